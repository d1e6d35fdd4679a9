"""The headers of a game file and a slips file: the kiosk's own, and those of the score sheet."""

from kiosk.support.i18n import later
from kiosk.tables.columns import Columns

_SHARED = {
    "turn": ("turn beurt beurtnummer beurtnr turnnumber turnno", "ronde round zet"),
    "word": ("word woord woordindrukletters gelegdwoord wordlaid wurd wurdynhaadletters leinwurd",),
    "square": (
        "square coord coordinaat coordinaten coordinate coordinates",
        "vak vakje fekje positie plaats",
    ),
    "direction": ("direction hv richting schrijfrichting rjochting", "dir"),
    "accepted": ("accepted goedgekeurd",),
    "refused": ("refused afgekeurd",),
    "listed": ("listed",),
    "unlisted": ("unlisted",),
}
MOVE_COLUMNS = {
    later("Word"): ("word",),
    later("Square"): ("square",),
    later("Direction"): ("direction",),
}

GAME_COLUMNS = Columns(
    {
        **_SHARED,
        "rack": ("rack trekking", "letters rek"),
        "score": ("score maxptn maxpunten maksptn", "ptn punten points pts"),
        "cancelled": ("cancelled canceled geannuleerd",),
        "void": ("void voided ongeldig unjildich teltniet",),
    },
    required={later("Turn"): ("turn",), later("Rack"): ("rack",), **MOVE_COLUMNS},
)
SLIP_COLUMNS = Columns(
    {
        **_SHARED,
        "player": (
            "spelersnummer spelernummer spelersnr spelernr playernumber playerno spilersnumer",
            "player speler spiler",
            "lidnummer lidnr",
            "nummer number nr",
        ),
        "claimed": ("claimed ptn", "punten points pts score"),
        "paper_points": ("paperpoints puntenoppapier oppapier",),
        "name": ("name naam namme",),
        "late": ("late telaat",),
        "asks": ("asks vraagteken ?",),
        "awarded": ("awarded toegekend",),
        "missing": ("missing ontbreekt",),
        "absent": ("absent afwezig",),
    },
    required={
        later("Turn"): ("turn",),
        later("Player"): ("player",),
        # Slips that were all judged on paper need no columns for a move.
        **{title: (*columns, "paper_points") for title, columns in MOVE_COLUMNS.items()},
    },
)
