"""What the jury would call out: who found the word, zeros, refused words, answers to a "?"."""

from kiosk.display.drawing.entries import Entry
from kiosk.display.parts.word import instruction
from kiosk.i18n import _, ngettext
from kiosk.views.wall import ReportView, WallView

# More players than this go by number alone.
_NAMED_FINDERS = 3
# More than this come after the zeros, which players must not miss.
_FEW_FINDERS = 12
_NO_BREAK = "\u00a0"


def announcements(view: WallView) -> list[Entry]:
    """The latest turn in full, and of earlier ones what the jury has just decided."""
    first, last = [], []
    if view.scene == "rack" and view.follows_cancelled_turn:
        first.append(Entry(cancellation(view)))
    elif view.scene == "rack" and view.last_word:
        first += [Entry("", instruction(blank)) for blank in view.last_word.blanks]
    for report in view.reports:
        if report.is_news:
            honours, lapses = _honours(view, report), faults(report)
            if report.turn != view.turn:
                honours, lapses = (
                    under_their_turn(honours, report),
                    under_their_turn(lapses, report),
                )
            if len(report.finders) + len(report.others_at_maximum) > _FEW_FINDERS:
                last += under_their_turn(honours, report)
            else:
                first += honours
            first += lapses
    return first + last


def cancellation(view: WallView) -> str:
    return _("Turn {last} was cancelled: take slip {this}", last=view.turn - 1, this=view.turn)


def faults(report: ReportView) -> list[Entry]:
    lists: dict[str, tuple[int | str, ...]] = {
        _("Zero"): report.zeros,
        _("Refused"): report.refused_words,
        _("“?” is good"): report.asked_and_good,
        _("“?” is not good"): report.asked_and_refused,
    }
    return [Entry(f"{label}:", ", ".join(map(str, each))) for label, each in lists.items() if each]


def under_their_turn(entries: list[Entry], report: ReportView) -> list[Entry]:
    return [entry._replace(heading=_("Turn {number}", number=report.turn)) for entry in entries]


def _honours(view: WallView, report: ReportView) -> list[Entry]:
    solo = () if report.solo is None else (report.solo,)
    lists: dict[str, tuple[int, ...]] = {_("Solo"): solo}
    if report is view.reports[0]:
        lists[_("Found by")] = () if report.finders == solo else report.finders
        others = report.others_at_maximum
        lists[_("Also the maximum")] = () if others == solo else others
    entries = [Entry(f"{label}:", _players(view, each)) for label, each in lists.items() if each]
    if report.vouchers and view.first_drawer:
        prize = ngettext(
            "{count} drink voucher for {player}",
            "{count} drink vouchers for {player}",
            report.vouchers,
            player=view.first_drawer,
        )
        entries.insert(0, Entry(_("Seven tiles in turn 1!"), prize))
    return entries


def _players(view: WallView, players: tuple[int, ...]) -> str:
    if len(players) > _NAMED_FINDERS:
        return ", ".join(map(str, players))
    names = {standing.player: standing.name for standing in view.standings}
    return ", ".join(
        f"{names[player]}{_NO_BREAK}({player})" if names.get(player) else str(player)
        for player in players
    )
