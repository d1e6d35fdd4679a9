"""What the box's menu offers. Whatever cannot be undone asks first, with "No" selected."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta
from functools import partial

from kiosk.engine import commands
from kiosk.engine.game import Game, Phase, Turn
from kiosk.engine.judging import Outcome
from kiosk.engine.standings import doubtful_words, missing_slips
from kiosk.hall import machine
from kiosk.hall.controls import questions
from kiosk.hall.controls.slips import whose
from kiosk.hall.controls.state import Action, Item, Menu, Question, SelfTest, Situation
from kiosk.hall.requests import Command
from kiosk.hall.steps import duplicate, is_in_a_turn, steps_of
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _, long_date, ngettext

# Each in its own language, so that whoever cannot read the wall finds theirs.
_LANGUAGES = {"nl": "Nederlands", "fy": "Frysk", "en": "English"}
_TYPED_DATE = re.compile(r"([0-9]{1,2})\D([0-9]{1,2})\D([0-9]{4})|([0-9]{2})([0-9]{2})([0-9]{4})")
_YEARS = range(2000, 2200)


def main_menu(at: Situation) -> Menu:
    items = [Item(_("Close the menu"), Action())]
    if at.in_play:
        items += _game_items(at.in_play)
    items += _machine_items(at)
    return Menu(_("Menu"), items=tuple(items), is_main=True)


def date_screen(day: date, selected: int = 0) -> Menu:
    steps = {
        _("A day later"): 1,
        _("A week later"): 7,
        _("Four weeks later"): 28,
        _("A day earlier"): -1,
        _("A week earlier"): -7,
        _("Four weeks earlier"): -28,
    }
    items = [Item(_("This date is right"), Action(machine.SetDate(day)))]
    for label, days in steps.items():
        items.append(Item(label, partial(date_screen, day + timedelta(days), len(items))))
    advice = _("Is this today's date? You can also type it, as 31012027 and Enter.")
    return Menu(long_date(day), advice, tuple(items), selected, _typed_date)


def _typed_date(text: str) -> Menu:
    if found := _TYPED_DATE.fullmatch(text):
        day, month, year = (int(part) for part in found.groups() if part)
        with suppress(ValueError):
            if year in _YEARS:
                return date_screen(date(year, month, day))
    raise KioskError(_("That is no date. Type the day, the month and the year, as 31012027."))


def _game_items(game: Game) -> Iterator[Item]:
    by = questions.by_the_box()
    if question := _first_waiting_word(game):
        yield Item(_("Rule on a word that waits"), Action(question=question))
    if game.phase is Phase.RESULT and not doubtful_words(game):
        yield _finishing(game)
    if steps_of(game) is duplicate:
        yield from _turn_items(game)
    if game.phase not in (Phase.RESULT, Phase.SETTLING):
        warning = _("The result follows at once. A turn whose word is not laid does not count.")
        yield _asking_first(_("End the game early"), warning, commands.EndGame(by=by))


def _turn_items(game: Game) -> Iterator[Item]:
    if game.phase is Phase.COLLECTING:
        confirming = commands.ConfirmHighest(game.turns[-1].id)
        yield Item(_("The highest slip is in"), Action(confirming, _("The highest slip is in.")))
    if game.turns and not game.turns[-1].cancelled:
        turn = game.turns[-1]
        yield _asking_first(
            _("Cancel turn {number}", number=turn.number),
            _("It counts for nobody, and its tiles go back into the bag, also from the board."),
            commands.CancelTurn(turn.id, by=questions.by_the_box()),
        )
    if game.laid_turns:
        items = tuple(map(_voiding, reversed(game.laid_turns)))
        title = _("Void a turn")
        yield Item(title, partial(Menu, title, _void_means(), items))


def _voiding(turn: Turn) -> Item:
    command = commands.VoidTurn(turn.id, not turn.void, by=questions.by_the_box())
    if turn.void:
        return _asking_first(_("Count turn {number} again", number=turn.number), "", command)
    return _asking_first(_("Void turn {number}", number=turn.number), _void_means(), command)


def _void_means() -> str:
    return _("A void turn counts for nobody. Its word stays on the board.")


def _finishing(game: Game) -> Item:
    missing = sum(len(missing_slips(game, turn)) for turn in game.laid_turns)
    if missing == 0:
        return _asking_first(_("Finish the game"), "", commands.FinishGame())
    warning = ngettext(
        "{count} slip is missing, and scores nothing.",
        "{count} slips are missing, and score nothing.",
        missing,
    )
    return _asking_first(_("Finish with slips missing"), warning, commands.FinishGame())


def _first_waiting_word(game: Game) -> Question | None:
    """The latest turn's best slip first, since the room may be waiting for that one."""
    for turn in reversed(game.turns):
        by_score = sorted(turn.verdicts.items(), key=lambda pair: -pair[1].potential)
        for player, verdict in by_score if turn.doubtful_words else ():
            if verdict.outcome is Outcome.DOUBTFUL and verdict.placement:
                who = whose(game, turn, player)
                return questions.about_words(who, verdict.words_at_fault, verdict.placement, True)
    return None


def _machine_items(at: Situation) -> Iterator[Item]:
    is_free = not is_in_a_turn(at.game, at.clock_is_running)
    if at.machine.is_installed and is_free:
        yield Item(_("Save the documents on the USB stick"), Action(machine.SaveToStick()))
    if at.machine.stick is machine.Stick.UNKNOWN:
        title = _("Use this USB stick for backups")
        advice = _("Type or scan the club's PIN, and Enter.")
        yield Item(title, partial(Menu, title, advice, read_line=_adopting))
    if is_free:
        yield Item(_("Self-test"), SelfTest())
    yield Item(_("Date"), partial(date_screen, at.today))
    languages = tuple(
        Item(name, Action(machine.SetLanguage(code))) for code, name in _LANGUAGES.items()
    )
    title = "Taal / Language"
    yield Item(title, partial(Menu, title, items=languages))
    if at.machine.is_installed and is_free:
        kept = _("The game is saved, and goes on after the next start.") if at.in_play else ""
        yield _asking_first(_("Switch off"), kept, machine.SwitchOff())


def _adopting(pin: str) -> Action:
    return Action(machine.AdoptStick(pin))


def _asking_first(label: str, warning: str, command: Command) -> Item:
    choices = (Item(_("No"), Action()), Item(_("Yes"), Action(command)))
    return Item(label, partial(Menu, f"{label}?", warning, choices))
