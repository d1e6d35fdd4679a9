"""The box's menu items for missing slips: a player came late or left, or a slip is lost."""

from collections.abc import Iterator, Sequence
from functools import partial

from kiosk.engine import commands
from kiosk.engine.game import Absence, Game
from kiosk.engine.standings import first_turn_played, late_comers, turns_owed
from kiosk.hall.controls.menu_items import asking_first, submenu
from kiosk.hall.controls.questions import by_the_box
from kiosk.hall.controls.state import Item, Menu
from kiosk.hall.missing_slips import player_label, whose_slips_are_missing
from kiosk.support.i18n import _, ngettext

# The most players to name in the warning about missing slips, so that it stays readable.
_MOST_NAMED = 8


def absence_items(game: Game) -> Iterator[Item]:
    if late := late_comers(game):
        yield submenu(_("A player came later"), (_coming_later(each, game) for each in late))
    owed = turns_owed(game, [turn for turn in game.turns if game.takes_slips(turn)])
    choices = {each: _turns_to_leave_at(each, owed.get(each, ()), game) for each in game.players}
    if leaving := [_leaving(player, turns, game) for player, turns in choices.items() if turns]:
        yield submenu(_("A player has left"), leaving)


def finishing_item(game: Game) -> Item:
    owed = turns_owed(game, game.laid_turns)
    if not owed:
        return asking_first(_("Finish the game"), "", commands.FinishGame())
    count = ngettext(
        "{count} slip is missing, and scores nothing.",
        "{count} slips are missing, and score nothing.",
        sum(map(len, owed.values())),
    )
    warning = f"{count} {whose_slips_are_missing(game, _MOST_NAMED)}"
    return asking_first(_("Finish with slips missing"), warning, commands.FinishGame())


def _coming_later(player: int, game: Game) -> Item:
    first, label = first_turn_played(game, player), player_label(player, game)
    warning = _(
        "No slip is expected before turn {number}. Choose No if an earlier slip is still to come.",
        number=first,
    )
    absent = commands.MarkAbsence(player, Absence(1, first - 1), by=by_the_box())
    question = _("{player} came later?", player=label)
    done = _("{player} is absent before turn {number}.", player=label, number=first)
    return asking_first(label, warning, absent, player, question, done)


def _turns_to_leave_at(player: int, owed: Sequence[int], game: Game) -> list[int]:
    """Returns each turn that may be the first one without this player."""
    last_played = max((turn.number for turn in game.turns if player in turn.verdicts), default=0)
    turns = [number for number in owed if number > last_played]
    coming = max((turn.number for turn in game.turns if game.takes_slips(turn)), default=0) + 1
    return turns if game.is_over or game.is_absent(player, coming) else [*turns, coming]


def _leaving(player: int, turns: Sequence[int], game: Game) -> Item:
    label = player_label(player, game)
    if len(turns) == 1:
        return _gone_from(turns[0], player, game, label, player)
    # Several of the player's latest slips may be missing, so ask when the player left. The kiosk
    # cannot tell a slip that was never written from one that the jury has yet to enter.
    return Item(label, partial(_asking_since_when, player, turns, game), player)


def _asking_since_when(player: int, turns: Sequence[int], game: Game) -> Menu:
    items = tuple(
        _gone_from(turn, player, game, _("Gone from turn {number} on", number=turn), turn)
        for turn in turns
    )
    return Menu(
        player_label(player, game), _("Which is the first turn without this player?"), items
    )


def _gone_from(first: int, player: int, game: Game, label: str, number: int) -> Item:
    warning = _("No slip is expected from turn {number} on.", number=first)
    absent = commands.MarkAbsence(player, Absence(first, None), by=by_the_box())
    who = player_label(player, game)
    question = _("{player} has left?", player=who)
    done = _("{player} is absent from turn {number} on.", player=who, number=first)
    return asking_first(label, warning, absent, number, question, done)
