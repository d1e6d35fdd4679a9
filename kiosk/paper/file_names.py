"""The names of the files that can be exported for a game, a season, the members or a tournament."""

from kiosk.support.i18n import later

FORMATS = ("pdf", "xlsx", "csv")

GAME_DOCUMENTS = {
    "ranking": later("Ranking"),
    "report": later("Game report"),
    "sheets": later("Score sheets"),
}
RECORD_FILES = ("game.tsv", "slips.csv", "result.json")
GAME_FILES = (*(f"{name}.{kind}" for name in GAME_DOCUMENTS for kind in FORMATS), *RECORD_FILES)

SEASON_DOCUMENTS = {
    "standings": later("Season's standings"),
    "statistics": later("Statistics"),
    "rota": later("First draw"),
    "results": later("Every member in every game"),
}
# `results` has no PDF: with a column for each game, it is too wide for a page.
SEASON_FILES = tuple(
    f"{name}.{kind}"
    for name in SEASON_DOCUMENTS
    for kind in FORMATS
    if (name, kind) != ("results", "pdf")
)

MEMBER_FILES = tuple(f"members.{kind}" for kind in FORMATS)

TOURNAMENT_DOCUMENTS = {
    "results": later("Result"),
    "seating": later("Seating list"),
    "entrants": later("Entrants"),
    "cards": later("Table cards"),
    "slips": later("Slips"),
    "sheets": later("Score sheets"),
}
TOURNAMENT_FILES = (
    *(f"{name}.{kind}" for name in ("results", "seating", "entrants") for kind in FORMATS),
    *("cards.pdf", "slips.pdf", "sheets.pdf"),
)
