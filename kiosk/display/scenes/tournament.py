"""A tournament's own pages, between turns: seating, standings, rankings and prize-giving."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from kiosk.display import theme
from kiosk.display.drawing.area import Area
from kiosk.display.drawing.canvas import Canvas
from kiosk.display.drawing.paging import current_page
from kiosk.display.parts.announcements import announcements
from kiosk.display.parts.heading import cut_heading, draw_heading
from kiosk.display.parts.jury_panel import draw_jury_panel, is_jury_at_work
from kiosk.display.parts.messages import draw_fitted_entries
from kiosk.display.parts.prompts import draw_notice, draw_prompt
from kiosk.display.parts.standings import PODIUM_ORDER, provisional
from kiosk.display.parts.tournament_lists import (
    draw_by_table,
    draw_leaders,
    draw_rankings,
    draw_seating,
)
from kiosk.display.scenes.layout import ScreenLayout
from kiosk.support.i18n import _
from kiosk.views.tournament import LineView, PodiumView, TournamentView
from kiosk.views.wall import WallView

# The standings show all players at the left, and one ranking at the right. The next ranking appears
# after this many pages of the list at the left.
_PAGES_PER_RANKING = 2
_STEP_HEIGHTS = {1: 0.5, 2: 0.4, 3: 0.3}
_NAMES_ON_A_STEP = 4
# The most height that a winner's name and club get, in percent of the wall's height.
_WINNER_HEIGHT = 24


def has_own_page(view: WallView) -> bool:
    return view.is_between_play and view.page in ("seating", "standings", "ranking", "prizes")


def draw_tournament(
    canvas: Canvas, view: WallView, tournament: TournamentView, layout: ScreenLayout
) -> None:
    heading, body = cut_heading(canvas, layout.page)
    if tournament.podium:
        _draw_podium(canvas, tournament.podium, _above_foot(canvas, view, body, layout))
        title, asides = tournament.podium.title, [_("Prize-giving"), tournament.name]
    elif view.page == "seating":
        area = _above_foot(canvas, view, body, layout)
        counter = draw_seating(canvas, tournament.seating, area, columns=3)
        title, asides = _("Find your table"), [tournament.name, tournament.stage, counter]
    elif view.page == "ranking":
        area = _above_foot(canvas, view, body, layout)
        title, counter = draw_rankings(canvas, tournament.rankings, area, columns=3)
        asides = [*_progress(view, tournament), counter]
    else:
        counter = _draw_standings(canvas, view, tournament, body)
        title, asides = _standings_title(view, tournament), [*_progress(view, tournament), counter]
    if view.page != "seating":
        title = provisional(tournament, title)
    draw_heading(canvas, title, " · ".join(filter(None, asides)), heading)


def _standings_title(view: WallView, tournament: TournamentView) -> str:
    if view.scene == "break":
        return _("Break: standings")
    return _("Result") if tournament.is_over else _("Standings")


def _progress(view: WallView, tournament: TournamentView) -> list[str]:
    maximum = _("Maximum {points}", points=tournament.maximum)
    if view.scene == "idle":
        return [tournament.name, maximum]
    return [tournament.stage, _("After turn {number}", number=view.turn), maximum]


def _above_foot(canvas: Canvas, view: WallView, area: Area, layout: ScreenLayout) -> Area:
    """Draws the wall's foot: what NEXT does, the jury's panel, a notice. Returns the area above."""
    height = 26 if is_jury_at_work(view.box) and view.scene != "idle" else 9
    foot, above = area.cut_bottom(height * canvas.unit, canvas.unit)
    left, right = layout.beside_jury_panel(foot)
    panel = draw_prompt(canvas, view, right)
    if view.scene != "idle":
        draw_jury_panel(canvas, view.box, panel)
    # Between games the jury's panel is left out, so that the list has more room. The box's answer
    # to a scan is then shown as a notice.
    answer = view.box.text if view.scene == "idle" else ""
    if text := view.notice or answer:
        draw_notice(canvas, text, left)
    elif view.page == "seating":
        # In a tournament the seating list replaces the welcome screen. So show here what that
        # screen would show: its warning, or else the console's addresses.
        welcome = view.welcome
        text = welcome.warning or " · ".join(welcome.addresses)
        canvas.paragraph(text, left, 2.4 * canvas.unit, canvas.palette.quiet, "left", bold=False)
    return above


def _draw_standings(canvas: Canvas, view: WallView, tournament: TournamentView, area: Area) -> str:
    """Draws all players, sorted by table number, at the left.

    The rankings and the jury's panel go at the right.
    """
    side, main = area.cut_right(area.width * 0.32, 2 * canvas.gap)
    side = draw_jury_panel(canvas, view.box, draw_prompt(canvas, view, side))
    if view.notice:
        notice, side = side.cut_bottom(side.height * 0.45, canvas.unit)
        draw_notice(canvas, view.notice, notice)
    elif view.scene != "idle" and (entries := announcements(view)):
        news, side = side.cut_bottom(max(side.height * 0.27, 12 * canvas.unit), canvas.unit)
        draw_fitted_entries(canvas, entries, news)
    slower = replace(canvas, pages_turned=canvas.pages_turned // _PAGES_PER_RANKING)
    draw_leaders(slower, tournament.rankings, side)
    return draw_by_table(canvas, tournament.rankings[0], main)


def _draw_podium(canvas: Canvas, podium: PodiumView, area: Area) -> None:
    columns = dict(zip(PODIUM_ORDER, area.columns(1, 1, 1, gap=canvas.gap), strict=True))
    for place in podium.places:
        column = columns[place]
        winners = [line for line in podium.called if line.place == place]
        step, above = column.cut_bottom(column.height * _STEP_HEIGHTS[place], canvas.unit)
        ink = theme.INK if winners else canvas.palette.quiet
        inside = canvas.panel(step, theme.MEDALS[place] if winners else None)
        number, score = inside.cut_top(min(inside.height, 20 * canvas.unit))[0].rows(2, 1)
        canvas.text(str(place), number, ink, "centre")
        if winners:
            points = str(winners[0].score)
            if len(winners) > _NAMES_ON_A_STEP:
                points += " · " + _("shared by {count}", count=len(winners))
            canvas.text(points, score, ink, "centre")
            _draw_winners(canvas, winners, above)


def _draw_winners(canvas: Canvas, winners: Sequence[LineView], area: Area) -> None:
    """Draws the winners who are tied for one prize.

    If they do not all fit, their names are shown one after another.
    """
    pages = ceil(len(winners) / _NAMES_ON_A_STEP)
    shown = current_page(canvas, winners, ceil(len(winners) / pages)).items
    area = area.cut_bottom(min(area.height, len(shown) * _WINNER_HEIGHT * canvas.unit))[0]
    for winner, row in zip(shown, area.rows(*[1] * len(shown), gap=canvas.unit), strict=True):
        if winner.club:
            club, row = row.cut_bottom(min(5 * canvas.unit, 0.4 * row.height))
            canvas.text(winner.club, club, canvas.palette.quiet, "centre", bold=False)
        canvas.paragraph(winner.name, row, min(6 * canvas.unit, row.width / 9), at_bottom=True)
