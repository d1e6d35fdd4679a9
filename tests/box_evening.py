"""Two turns as the box judges them: points without a word, and a void turn."""

from kiosk.engine import commands
from kiosk.engine.judging import Slip
from tests.clubs import CHAIR


def box_evening(table):
    """Players 1 to 4 end with 28, 12, 0 and 9 points, of a maximum of 28."""
    table.collect("TAFELSK")
    _judge_on_paper(table, 1, 28, asks=True)
    table.enter(2, "KAT H8 H")
    _judge_on_paper(table, 3, 0)
    _judge_on_paper(table, 4, 20)
    table.do(commands.AwardPoints(table.turn.id, 4, 9, by=CHAIR))
    table.lay("TAFEL H8 H")
    table.collect("SLAENRD")
    table.enter(1, "SLA M8 V")
    _judge_on_paper(table, 2, 20)
    _judge_on_paper(table, 3, 15, late=True)
    table.lay("SLA M8 V")
    table.do(commands.VoidTurn(table.turn.id, by=CHAIR))
    return table


def _judge_on_paper(table, player, points, **marks):
    table.do(commands.EnterSlip(table.turn.id, player, Slip(paper_points=points, **marks)))
