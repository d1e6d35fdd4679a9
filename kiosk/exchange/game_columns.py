"""The column headers that are recognised in game files and slips files.

They are the kiosk's own headers, those of the club's score sheet, and French ones.
"""

from dataclasses import replace
from functools import partial

from kiosk.exchange.turn_headers import RUNNING_TOTAL_HEADER, TURN_HEADER, with_header_joined
from kiosk.support.i18n import later
from kiosk.tables.columns import Columns

# The headers of a square in French notation, where H4 means across and 4H down.
REFERENCE = "ref reference"
FRENCH_RACK = "tirage"

_TABLE = "tafelnummer tafelnr tafel table"
_TURN = (
    "turn beurt beurtnummer beurtnr turnnumber turnno",
    "ronde round zet coup coups tour ncoup coupn",
)
_SHARED = {
    "turn": _TURN,
    "word": (
        "word woord woordindrukletters gelegdwoord wordlaid wurd wurdynhaadletters leinwurd",
        "mot mots motretenu motjoue motpose motplace solution solutions solutionretenue",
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
# No direction column is required, since the direction may be written with the square.
MOVE_COLUMNS = {later("Word"): ("word",), later("Square"): ("square",)}

GAME_COLUMNS = Columns(
    {
        **_SHARED,
        # In a game file, a header that just says "number" can only mean the turn's number.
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
            _TABLE,
        ),
        "claimed": ("claimed ptn", "punten points pts score"),
        "paper_points": ("paperpoints puntenoppapier oppapier",),
        "sheet_total": ("sheettotal",),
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
        # The word and square columns are required only if the file has no points column.
        **{title: (*columns, "paper_points", "claimed") for title, columns in MOVE_COLUMNS.items()},
    },
)

_PLAYER_ROW = {
    "player": (
        "spelersnummer spelernummer spelersnr spelernr playernumber playerno spilersnumer",
        "lidnummer lidnr",
    ),
    "table": (_TABLE,),
    # Ranks are not imported. Their column is read only to find labels such as "Maximum", which show
    # that a row is not about a player.
    "place": ("plaats place plak", "rang rank", "pl pos positie"),
    "number": ("nummer number numer nr no n",),
    # A column with one of these headers may hold either numbers or names.
    "either": ("player speler spiler joueur deelnemer lid spelerbeurt playerturn",),
    "name": ("name naam namme nom spelersnaam naamspeler", "achternaam familienaam surname"),
    "first_name": ("voornaam firstname foarnamme prenom",),
    "infix": ("tussenvoegsel",),
    "total": (
        "total totaal tot totaalpunten puntentotaal totalpoints totaalscore eindtotaal eindscore",
        "punten points ptn pts score som sum",
        "resultaat uitslag result",
    ),
    # The word column is recognised only to report a mistake. A file of results has no words, so a
    # file with this column is really a slips file that lacks its turn column.
    "word": _SHARED["word"],
}
_WHO = {later("Player"): ("player", "table", "number", "either", "name")}
_OF_PLAYERS = frozenset(
    header for column in _WHO["Player"] for group in _PLAYER_ROW[column] for header in group.split()
)
GRID_COLUMNS = Columns(
    _PLAYER_ROW,
    {**_WHO, later("Total, or a column for each turn"): ("1",)},
    TURN_HEADER,
    join_header=partial(with_header_joined, of_players=_OF_PLAYERS),
)
RUNNING_TOTAL_COLUMNS = replace(GRID_COLUMNS, numbered=RUNNING_TOTAL_HEADER)
TOTAL_COLUMNS = replace(GRID_COLUMNS, required={**_WHO, later("Total"): ("total",)})
