"""The box's main menu, and its items for a tournament and for the machine."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta
from functools import partial

from kiosk.hall import machine
from kiosk.hall.controls.menu_camera import camera_items
from kiosk.hall.controls.menu_game import game_items
from kiosk.hall.controls.menu_items import asking_first, submenu
from kiosk.hall.controls.state import Action, Item, Menu, SelfTest, Situation, State
from kiosk.hall.requests import ChooseTournament, StartGame
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _, long_date

# Each language is named in that language, so that people can find theirs in any menu.
_LANGUAGES = {"nl": "Nederlands", "fy": "Frysk", "en": "English"}
_TYPED_DATE = re.compile(r"([0-9]{1,2})\D([0-9]{1,2})\D([0-9]{4})|([0-9]{2})([0-9]{2})([0-9]{4})")
_YEARS = range(2000, 2200)


def main_menu(state: State, at: Situation) -> Menu:
    items = [Item(_("Close the menu"), Action())]
    if at.in_play:
        items += game_items(state, at.in_play)
        items += camera_items(at.in_play, at)
    else:
        items += _tournament_items(at)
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


def _tournament_items(at: Situation) -> Iterator[Item]:
    if at.tournament is None:
        for offered in at.tournaments_on_offer:
            label = _("Play the tournament {name}", name=offered.name)
            yield Item(label, Action(ChooseTournament(offered.id)))
        return
    if at.tournament.results.is_over:
        warning = _("Its points are added to the tournament's standings.")
        yield asking_first(_("Play one more game"), warning, StartGame())
    yield Item(_("Back to the club's own evening"), Action(ChooseTournament(None)))


def _machine_items(at: Situation) -> Iterator[Item]:
    is_free = not at.is_in_a_turn
    if at.machine.is_installed and is_free:
        yield Item(_("Save the documents on the USB stick"), Action(machine.SaveToStick()))
    if at.machine.stick is machine.Stick.UNKNOWN:
        title = _("Use this USB stick for backups")
        advice = _("Type or scan the club's PIN, and Enter.")
        yield Item(title, partial(Menu, title, advice, read_line=_adopting))
    if is_free:
        yield Item(_("Self-test"), SelfTest())
    if at.machine.is_installed and is_free:
        yield Item(_("Sound and help"), partial(_sound_and_help, at.machine))
    if at.has_sheet_scanner or at.waiting_slips or at.accepts_sure:
        yield _accepting_sure_readings(at)
    yield Item(_("Date"), partial(date_screen, at.today))
    languages = (Item(name, Action(machine.SetLanguage(code))) for code, name in _LANGUAGES.items())
    yield submenu("Taal / Language", languages)
    if at.machine.is_installed and is_free:
        kept = _("The game is saved, and goes on after the next start.") if at.in_play else ""
        yield asking_first(_("Switch off"), kept, machine.SwitchOff())


def _sound_and_help(state: machine.MachineState) -> Menu:
    items = []
    for output in state.sound_choices:
        if output.is_in_use:
            label = _("Sound: {output} (in use)", output=output.label)
        else:
            label = _("Sound: {output}", output=output.label)
        items.append(Item(label, Action(machine.ChooseSound(output.card))))
    items.append(Item(_("Save a report on the USB stick"), Action(machine.SaveReport())))
    advice = _("Choose where the signals must sound. You hear one there at once.")
    return Menu(_("Sound and help"), advice if state.sound_choices else "", tuple(items))


def _accepting_sure_readings(at: Situation) -> Item:
    if at.accepts_sure:
        label, note = _("Let the jury confirm every reading"), ""
    else:
        label = _("Accept sure readings without the jury")
        note = _("A zero and the word to be laid are always confirmed by a person.")
    return asking_first(label, note, machine.AcceptSureReadings(not at.accepts_sure))


def _adopting(pin: str) -> Action:
    return Action(machine.AdoptStick(pin))
