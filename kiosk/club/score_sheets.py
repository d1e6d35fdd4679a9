"""Each player's score sheet, filled in as the jury judged the slips."""

from dataclasses import dataclass, replace

from kiosk.club.documents import Cell, Listing
from kiosk.club.people import People
from kiosk.club.results import Result, Score
from kiosk.engine.duplicate.unknown_turns import total_of
from kiosk.engine.game import Game, Turn
from kiosk.engine.judging import Outcome, Slip
from kiosk.engine.notation import format_word
from kiosk.support.i18n import _, say


@dataclass(frozen=True)
class SheetLine:
    turn: int
    square: str = ""
    direction: str = ""
    word: str = ""
    # `points` and `total` are None on a blank sheet. They are also None if the turn does not count
    # or is unknown.
    points: int | None = None
    total: int | None = None
    maximum: int | None = None
    maximum_total: int | None = None
    # The points that the player wrote. Set only if they differ from the points awarded.
    claimed: int | None = None
    remark: str = ""

    def cells(self) -> list[Cell]:
        sums = (self.points, self.total, self.maximum, self.maximum_total)
        return [self.turn, self.square, self.direction, self.word, *sums]


@dataclass(frozen=True)
class ScoreSheet:
    player: int | None
    name: str
    lines: list[SheetLine]
    score: Score | None = None
    # The jury's remark on the sheet as a whole.
    remark: str = ""


def sheet_header() -> list[str]:
    sums = [_("PTS"), _("CUM"), _("MAX PTS"), _("MAX CUM")]
    return [_("Turn").upper(), _("COORD"), _("HV"), _("WORD IN CAPITALS"), *sums]


def blank_sheet(turns: int, player: int | None = None, name: str = "") -> ScoreSheet:
    return ScoreSheet(player, name, [SheetLine(turn) for turn in range(1, turns + 1)])


def filled_sheets(game: Game, result: Result, people: People) -> list[ScoreSheet]:
    scores = sorted(result.scores, key=lambda score: score.player)
    return [
        ScoreSheet(
            score.player,
            people.player(score).name,
            _lines(game, score),
            score,
            sheet_remark(game, score.player),
        )
        for score in scores
    ]


def sheet_remark(game: Game, player: int) -> str:
    sentences = _corrections(game, None, player)
    if player in game.rest_of_total:
        sentences.append(_("The total stands for the turns that are not known."))
    if check := game.checked_sheets.get(player):
        if is_counted_on_wrongly(game, player):
            sentences.append(
                _(
                    "Counted on wrongly: the lines make {total}, not {written}.",
                    total=total_of(game, player),
                    written=check.written_total,
                )
            )
        sentences.append(_("Checked by {author}.", author=check.author))
    return " ".join(sentences)


def is_counted_on_wrongly(game: Game, player: int) -> bool:
    """Whether the player added up their score sheet wrongly.

    The total that the player wrote is right if it is the sum of the points that they claimed. It is
    also right if it equals the kiosk's total, either now or when the sheet was checked. Returns
    False for a sheet that has not been checked.
    """
    check = game.checked_sheets.get(player)
    if check is None or player in game.rest_of_total:
        return False
    verdicts = [turn.verdicts[player] for turn in game.counted_turns if player in turn.verdicts]
    claimed = sum(
        each.points if each.slip.claimed is None else each.slip.claimed for each in verdicts
    )
    return check.written_total not in (None, check.total_then, total_of(game, player), claimed)


def sheets_listing(sheets: list[ScoreSheet]) -> Listing:
    """Puts all sheets in one table, so that it can be filtered in a spreadsheet."""
    rows: list[list[Cell]] = []
    for sheet in sheets:
        rows += ([sheet.player, sheet.name, *line.cells(), line.remark] for line in sheet.lines)
        if sheet.score and sheet.remark:
            # Add a row with the sheet's total, in the column of the running total (CUM).
            cells = [_("Total"), None, None, None, None, sheet.score.standing.total, None, None]
            rows.append([sheet.player, sheet.name, *cells, sheet.remark])
    return Listing(_("Score sheets"), [_("Player"), _("Name"), *sheet_header(), _("Jury")], rows)


def _lines(game: Game, score: Score) -> list[SheetLine]:
    player, lines, maximum = score.player, [], 0
    total: int | None = 0
    for turn, points in zip(game.turns, score.standing.points, strict=True):
        if not turn.laid:
            lines.append(SheetLine(turn.number, remark=_("The turn was cancelled.")))
            continue
        slip = turn.verdicts[player].slip if player in turn.verdicts else Slip()
        written = SheetLine(
            turn.number,
            game.rules.axis.name_of(slip.square) if slip.square else "",
            slip.direction or "",
            _("(judged on paper)") if slip.is_points_only else format_word(slip.word),
        )
        if turn.void:
            lines.append(replace(written, remark=_("This turn counts for nobody.")))
            continue
        maximum += turn.score
        total = None if total is None or points is None else total + points
        remarks = [*_verdict(game, turn, player), *_corrections(game, turn.number, player)]
        lines.append(
            replace(
                written,
                points=points,
                total=total,
                maximum=turn.score,
                maximum_total=maximum,
                claimed=None if slip.claimed == points else slip.claimed,
                remark=" ".join(remarks),
            )
        )
    return lines


def _verdict(game: Game, turn: Turn, player: int) -> list[str]:
    verdict = turn.verdicts.get(player)
    if game.is_unknown(player, turn):
        return []
    if verdict is None:
        is_absent = game.is_absent(player, turn.number)
        return [_("Absent.") if is_absent else _("No slip was handed in.")]
    if verdict.reason:
        return [say(verdict.reason)]
    claimed = verdict.slip.claimed
    if verdict.outcome is Outcome.VALID and claimed not in (None, verdict.points):
        return [
            _("The word scores {points}, not {claimed}.", points=verdict.points, claimed=claimed)
        ]
    return []


def _corrections(game: Game, turn_number: int | None, player: int) -> list[str]:
    return [
        _(
            "Changed from {before} to {after} by {author}: {reason}.",
            before=change.before or 0,
            after=change.after or 0,
            author=correction.by.author,
            reason=(correction.by.reason or say(correction.cause)).rstrip("."),
        )
        for correction in game.corrections
        for change in correction.changes
        if (change.turn_number, change.player) == (turn_number, player)
    ]
