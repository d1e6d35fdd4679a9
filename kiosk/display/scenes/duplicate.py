"""Chooses the scene that the wall shows in a duplicate game."""

from kiosk.display.drawing.canvas import Canvas
from kiosk.display.scenes.layout import ScreenLayout
from kiosk.display.scenes.lists import draw_between_turns
from kiosk.display.scenes.review import draw_review
from kiosk.display.scenes.turn import draw_turn
from kiosk.views.wall import WallView


def draw_duplicate(canvas: Canvas, view: WallView, layout: ScreenLayout) -> None:
    if view.page == "review":
        draw_review(canvas, view, layout)
    elif view.page != "board" and view.is_between_play:
        draw_between_turns(canvas, view, layout)
    else:
        draw_turn(canvas, view, layout)
