"""How the club plays. A game keeps the settings that it began with."""

from dataclasses import asdict, replace
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from kiosk.engine.board import Axis
from kiosk.engine.messages import RefusedError
from kiosk.engine.rules import ClassicRules, Rules
from kiosk.engine.rulesets import DUPLICATE, TILE_SETS
from kiosk.settings.classic import ClassicSettings
from kiosk.settings.rule_files import RuleFile, Turns, load_rules
from kiosk.settings.section import Section
from kiosk.support.errors import KioskError, explain
from kiosk.support.i18n import _, later
from kiosk.words.built_in import DEFAULT

Seconds = Annotated[float, Field(ge=1, le=3600)]
TileSetName = Literal["dutch", "dutch-ij", "frisian", "frisian-q-blank", "french", "english"]


class GameSettings(Section):
    rules: str = Field(
        default=DUPLICATE.name,
        title=later("Rule set"),
        json_schema_extra={
            "labels": {
                "duplicate": later("Duplicate"),
                "french": later("French duplicate"),
                "french-joker": later("French duplicate with joker"),
                "classic": later("Classic"),
                "classic-english": later("Classic, English tournament rules"),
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
    # For the settings below, None means that the rule set's value is used.
    turns: Turns | None = Field(default=None, title=later("Number of turns (0: no limit)"))
    break_after: Turns | None = Field(default=None, title=later("Break after turn (0: no break)"))
    lays_top: bool | None = Field(default=None, title=later("Lay the computer's top"))
    tiles: TileSetName | None = Field(
        default=None,
        title=later("Tiles"),
        json_schema_extra={
            "labels": {
                "dutch": later("Dutch"),
                "dutch-ij": later("Dutch, with the IJ tile"),
                "frisian": later("Frisian, without the Q"),
                "frisian-q-blank": later("Frisian, with the Q as a blank"),
                "french": later("French"),
                "english": later("English"),
            }
        },
    )
    y_is_ij: bool | None = Field(default=None, title=later("The Y may stand for IJ"))
    i_and_j: bool | None = Field(default=None, title=later("IJ may be laid as I and J"))
    large_board: bool = Field(default=False, title=later("A board of 21 x 21, with a double set"))
    letters_on: Literal["columns", "rows"] = Field(
        default="columns",
        title=later("The board has its letters on the"),
        json_schema_extra={"labels": {"columns": later("columns"), "rows": later("rows")}},
    )

    @model_validator(mode="after")
    def _check_signals_and_rules(self) -> Self:
        # Refuse fractions: someone who types 2.30 means two and a half minutes, not 2.3 seconds.
        if self.first_signal % 1 or self.second_signal % 1:
            raise ValueError(_("Give the signals in whole seconds, such as 150 and 180."))
        if self.first_signal >= self.second_signal:
            raise ValueError(_("The first signal must come before the second."))
        try:
            self.as_rules()
        except (KioskError, RefusedError) as error:
            raise ValueError(explain(error)) from error
        return self

    def as_rules(self) -> Rules:
        changes = RuleFile(
            **self.model_dump(
                include={"turns", "break_after", "lays_top", "tiles", "y_is_ij", "i_and_j"}
            ),
            board="21x21" if self.large_board else None,
            double_set=self.large_board,
        )
        rules = replace(changes.applied_to(self._rule_set), axis=Axis(self.letters_on))
        if rules.classic:
            return rules
        return replace(rules, first_signal=self.first_signal, second_signal=self.second_signal)

    def of_the_rule_set(self) -> dict[str, object]:
        """Maps each setting that may be left unset to the value that the rule set gives it."""
        rules = self._rule_set
        classic = ClassicSettings().applied_to(rules)
        house = asdict(classic.classic or ClassicRules())
        has_clock = house.pop("has_clock")
        tile_set_names = [name for name, tiles in TILE_SETS.items() if tiles == rules.tiles]
        return {
            "game.turns": rules.turn_limit or 0,
            "game.break_after": rules.break_after or 0,
            "game.lays_top": rules.lays_top,
            "game.tiles": tile_set_names[0] if tile_set_names else None,
            "game.y_is_ij": rules.tiles.y_is_ij,
            "game.i_and_j": rules.tiles.allows_i_and_j,
            "classic.clock": classic.second_signal if has_clock else 0,
            "classic.one_blank_a_word": classic.one_blank_a_word,
            **{f"classic.{key}": value for key, value in house.items()},
        }

    @cached_property
    def _rule_set(self) -> Rules:
        """The loaded rule set. It is cached, so deleting its file does not stop the kiosk."""
        return load_rules(self.rules)
