"""What the jury would call out after a turn.

That is who found the word laid, who scored zero, and which words were refused. It also answers the
players who wrote "?" on their slip to ask whether their word is good.
"""

from kiosk.display.drawing.entries import Entry
from kiosk.display.drawing.lettering import NO_BREAK
from kiosk.display.parts.word import instruction
from kiosk.support.i18n import _, ngettext
from kiosk.views.wall import ReportView, WallView

# If at most this many players found the word laid, they are shown by name. If more did, they are
# shown by player number only.
_NAMED_FINDERS = 3
# The players who found the word are normally listed before those who scored zero. If there are more
# of them than this, the zeros come first, because those matter more.
_FEW_FINDERS = 12
# If more players than this found the word, the wall shows only how many did. Players who scored
# zero are always listed, however many there are.
_NUMBERED_FINDERS = 20


def announcements(view: WallView) -> list[Entry]:
    """Returns the announcements about the latest turn, and about earlier turns judged recently."""
    first, last = [], []
    if view.scene == "rack" and view.follows_cancelled_turn:
        first.append(Entry(cancellation(view)))
    elif view.scene == "rack" and view.last_word:
        first += [Entry("", instruction(blank)) for blank in view.last_word.blanks]
    for report in view.reports:
        if not report.is_news:
            continue
        if report.is_void:
            first.append(_void(report))
            continue
        good_news, bad_news = _successes(view, report), _failures(report)
        if report.turn != view.turn or view.is_between_play:
            good_news = _with_turn_heading(good_news, report)
            bad_news = _with_turn_heading(bad_news, report)
        if len(report.finders) + len(report.others_at_maximum) > _FEW_FINDERS:
            last += _with_turn_heading(good_news, report)
        else:
            first += good_news
        first += bad_news
    return first + last


def zeros_of_all_turns(view: WallView) -> list[Entry]:
    entries = []
    for report in view.reports:
        if report.is_void:
            entries.append(_void(report))
        else:
            entries += _with_turn_heading(_failures(report), report)
    return entries


def cancellation(view: WallView) -> str:
    return _("Turn {last} was cancelled: take slip {this}", last=view.turn - 1, this=view.turn)


def _void(report: ReportView) -> Entry:
    return Entry(_("Turn {number} does not count", number=report.turn))


def _failures(report: ReportView) -> list[Entry]:
    texts = {
        _("Zero"): _numbers(report.zeros),
        _("Refused"): ", ".join(report.refused_words),
        _("“?” is good"): _numbers(report.asked_and_good),
        _("“?” is not good"): _numbers(report.asked_and_refused),
    }
    return [Entry(f"{label}:", text) for label, text in texts.items() if text]


def _with_turn_heading(entries: list[Entry], report: ReportView) -> list[Entry]:
    return [entry._replace(heading=_("Turn {number}", number=report.turn)) for entry in entries]


def _successes(view: WallView, report: ReportView) -> list[Entry]:
    solo = () if report.solo is None else (report.solo,)
    lists: dict[str, tuple[int, ...]] = {_("Solo"): solo}
    if report is view.reports[0]:
        lists[_("Found by")] = () if report.finders == solo else report.finders
        others = report.others_at_maximum
        lists[_("Also the maximum")] = () if others == solo else others
    entries = [Entry(f"{label}:", _players(view, each)) for label, each in lists.items() if each]
    if report.vouchers and view.first_drawer:
        prize = ngettext(
            "{player} drew them, and wins {count} drink voucher",
            "{player} drew them, and wins {count} drink vouchers",
            report.vouchers,
            player=view.first_drawer,
        )
        entries.append(Entry(_("Seven tiles in turn 1!"), prize))
    return entries


def _players(view: WallView, players: tuple[int, ...]) -> str:
    if len(players) > _NUMBERED_FINDERS:
        return ngettext("{count} player", "{count} players", len(players)).replace(" ", NO_BREAK)
    names = {each.player: each.name for each in view.standings if each.name}
    if len(players) > _NAMED_FINDERS or not names.keys() >= set(players):
        return _numbers(players)
    return ", ".join(f"{names[player]}{NO_BREAK}({player})" for player in players)


def _numbers(players: tuple[int, ...]) -> str:
    """Formats player numbers as "no. 3, 24".

    Without "no.", a single number would look like a score.
    """
    text = _("no. {numbers}", numbers=", ".join(map(str, players)))
    return text.replace(" ", NO_BREAK, 1) if players else ""
