"""How the club plays. A game keeps the settings that it began with."""

from dataclasses import replace
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from kiosk.engine.board import Axis
from kiosk.engine.messages import RefusedError
from kiosk.engine.rules import Rules
from kiosk.engine.rulesets import DUPLICATE, rule_set
from kiosk.i18n import _, later, say
from kiosk.settings.section import Section
from kiosk.words.library import DEFAULT

Seconds = Annotated[float, Field(ge=1, le=3600)]
Turns = Annotated[int, Field(ge=0, le=99)]


class GameSettings(Section):
    rules: str = Field(
        default=DUPLICATE.name,
        title=later("Rule set"),
        json_schema_extra={
            "labels": {
                "duplicate": later("Duplicate"),
                "french": later("French duplicate"),
                "french-joker": later("French duplicate with joker"),
            }
        },
    )
    words: str = Field(default=DEFAULT, title=later("Word list"))
    first_signal: Seconds = Field(
        default=DUPLICATE.first_signal, title=later("First signal (seconds)")
    )
    second_signal: Seconds = Field(
        default=DUPLICATE.second_signal, title=later("Second signal (seconds)")
    )
    # These three follow the rule set unless given.
    turns: Turns | None = Field(default=None, title=later("Number of turns (0: no limit)"))
    break_after: Turns | None = Field(default=None, title=later("Break after turn (0: no break)"))
    lay_top: bool | None = Field(default=None, title=later("Lay the computer's top"))
    letters_on: Literal["columns", "rows"] = Field(
        default="columns",
        title=later("The board has its letters on the"),
        json_schema_extra={"labels": {"columns": later("columns"), "rows": later("rows")}},
    )

    @model_validator(mode="after")
    def _make_sense(self) -> Self:
        # 2.30 would be meant as minutes.
        if self.first_signal % 1 or self.second_signal % 1:
            raise ValueError(_("Give the signals in whole seconds, such as 150 and 180."))
        if self.first_signal >= self.second_signal:
            raise ValueError(_("The first signal must come before the second."))
        try:
            rule_set(self.rules)
        except RefusedError as error:
            raise ValueError(say(error.message)) from error
        return self

    def as_rules(self) -> Rules:
        rules = rule_set(self.rules)
        return replace(
            rules,
            first_signal=self.first_signal,
            second_signal=self.second_signal,
            turn_limit=rules.turn_limit if self.turns is None else self.turns or None,
            break_after=rules.break_after if self.break_after is None else self.break_after or None,
            axis=Axis(self.letters_on),
            lays_top=rules.lays_top if self.lay_top is None else self.lay_top,
        )
