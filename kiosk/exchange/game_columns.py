"""The headers of game and slips files: the kiosk's own, the score sheet's, and French ones."""

from kiosk.support.i18n import later
from kiosk.tables.columns import Columns

# The headers of a French reference, such as H4 or 4H, whose order gives the direction.
REFERENCE = "ref reference"
FRENCH_RACK = "tirage"

_TURN = ("turn beurt beurtnummer beurtnr turnnumber turnno", "ronde round zet coup tour ncoup")
_SHARED = {
    "turn": _TURN,
    "word": (
        "word woord woordindrukletters gelegdwoord wordlaid wurd wurdynhaadletters leinwurd",
        "mot motretenu motjoue motpose motplace solution solutionretenue",
    ),
    "square": (
        "square coord coordinaat coordinaten coordinate coordinates",
        REFERENCE,
        "vak vakje fekje positie plaats position pos place case coordonnees",
    ),
    "direction": ("direction hv richting schrijfrichting rjochting", "dir sens"),
    "accepted": ("accepted goedgekeurd",),
    "refused": ("refused afgekeurd",),
    "listed": ("listed",),
    "unlisted": ("unlisted",),
}
# The direction needs no column, since it may be written onto the square.
MOVE_COLUMNS = {later("Word"): ("word",), later("Square"): ("square",)}

GAME_COLUMNS = Columns(
    {
        **_SHARED,
        # In a game file a bare number can only be the turn's.
        "turn": (*_TURN, "n no nr num numero #"),
        "rack": ("rack trekking", "letters rek", FRENCH_RACK, "lettres"),
        "score": ("score maxptn maxpunten maksptn", "ptn punten points pts", "top"),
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
            "player speler spiler joueur",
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
