"""The house rules of the classic game. A setting that is left out follows the rule set."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from kiosk.engine.rules import BlankSwap, ClassicRules, EndRacks, Rules, Veto
from kiosk.engine.rulesets import CLASSIC
from kiosk.settings.section import Section
from kiosk.support.i18n import later

_WARNING_SECONDS = 30


class ClassicSettings(Section):
    clock: Annotated[int, Field(ge=0, le=3600)] | None = Field(
        default=None, title=later("Seconds for a turn (0: no clock)")
    )
    challenges: bool | None = Field(
        default=None, title=later("Words are checked only when challenged")
    )
    challenge_bonus: Annotated[int, Field(ge=0, le=100)] | None = Field(
        default=None, title=later("Extra points for a good word that is challenged")
    )
    passes: Annotated[int, Field(ge=1, le=9)] | None = Field(
        default=None, title=later("The game ends when everyone has passed this often")
    )
    plays_on: bool | None = Field(default=None, title=later("Play on after someone is out"))
    end_racks: EndRacks | None = Field(
        default=None,
        title=later("Tiles left at the end"),
        json_schema_extra={
            "labels": {
                "standard": later("are taken off, and go to whoever is out"),
                "doubled": later("go twice to whoever is out"),
                "none": later("do not count"),
            }
        },
    )
    blank_swap: BlankSwap | None = Field(
        default=None,
        title=later("Swapping a blank on the board for its letter"),
        json_schema_extra={
            "labels": {
                "off": later("is not allowed"),
                "as-the-turn": later("takes the turn"),
                "before-a-move": later("may come before a move"),
            }
        },
    )
    veto: Veto | None = Field(
        default=None,
        title=later("A veto on the same spot"),
        json_schema_extra={
            "labels": {
                "off": later("is not allowed"),
                "more": later("needs more points"),
                "twice": later("needs twice the points"),
            }
        },
    )
    one_blank_a_word: bool | None = Field(default=None, title=later("At most one blank in a word"))

    def applied_to(self, rules: Rules) -> Rules:
        """Returns `rules` with these house rules applied.

        If `rules` is for duplicate, it is first converted to classic rules. The board, the tiles,
        the rack size and the full-rack bonus are kept.
        """
        if rules.classic is None:
            kept = ("layout", "axis", "tiles", "rack_size", "full_rack_bonus")
            rules = replace(CLASSIC, **{name: getattr(rules, name) for name in kept})
        given = self.model_dump(exclude_none=True, exclude={"clock", "one_blank_a_word"})
        house = replace(rules.classic or ClassicRules(), **given)
        if self.one_blank_a_word is not None:
            rules = replace(rules, one_blank_a_word=self.one_blank_a_word)
        if self.clock is not None:
            house = replace(house, has_clock=bool(self.clock))
        if self.clock:
            # The first signal comes half a minute before the turn ends. In a turn shorter than a
            # minute, it comes halfway.
            warning = max(self.clock / 2, self.clock - _WARNING_SECONDS)
            rules = replace(rules, first_signal=warning, second_signal=self.clock)
        return replace(rules, classic=house)
