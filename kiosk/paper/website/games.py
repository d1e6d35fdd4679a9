"""The pages of one finished game: its report, its replay, and each member's own page."""

from collections.abc import Mapping
from dataclasses import replace

from kiosk.club.documents import Document, shown
from kiosk.club.game_report import report_of, search_of
from kiosk.club.game_review import greatest_losses, own_turns, tops_of
from kiosk.club.member_season import game_figures
from kiosk.club.people import People
from kiosk.club.ranking import game_document, ranking
from kiosk.club.records import Records
from kiosk.club.results import Entry, Result, Score
from kiosk.club.would_be_places import would_be_places
from kiosk.engine.lexicon import Lexicon
from kiosk.engine.search import Search
from kiosk.paper.board_picture import board_picture
from kiosk.paper.website.pages import Page, member_game_name
from kiosk.paper.website.replay_data import replay_data
from kiosk.paper.website.turn_boards import TurnBoards
from kiosk.store.members import Member
from kiosk.support.i18n import _


class PublishedGame:
    def __init__(self, records: Records, result: Result, people: People, number: int) -> None:
        """`number` is used in the names of the game's files: 12 gives game-12.html."""
        self._records, self._result, self._people, self._number = records, result, people, number
        self._report_name, self._replay_name = f"game-{number}.html", f"replay-{number}.html"
        self._report = report_of(records, result, people, signed=False)
        assert self._report.board_of
        self.game = self._report.board_of
        self._search = search_of(records, self.game)
        self._tops = tops_of(self.game, self._search) if self._search else {}
        self._boards = TurnBoards(self.game, self._tops)

    def report_page(self, heading: Document | None = None) -> Page:
        """Builds the page with the game's report and rankings.

        If `heading` is given, the page gets that document's title and subtitle.
        """
        rankings = ranking(self._result, self._people, self._records.settings.club).listings
        document = replace(
            heading or self._report,
            listings=[*self._report.listings, *rankings],
            warning=self._report.warning,
        )
        extras = {
            "board": board_picture(self.game),
            "links": {self._replay_name: _("Play this game again")},
        }
        return Page(self._report_name, document, extras=extras, game=self._result.entry.id)

    def replay_page(self) -> Page:
        entry = self._result.entry
        search = self._search or self._search_in_words_of_the_game()
        places = would_be_places(self._result, self._people)
        extras = {
            "boards": self._boards,
            "data": replay_data(self.game, search, self._tops, places),
            "report": self._report_name,
            "day": shown(entry.day),
            "list_note": self._list_note(),
        }
        return Page(self._replay_name, self._document(entry.name), "replay/replay.html", extras)

    def member_page(self, member: Member, score: Score) -> Page:
        turns = own_turns(self.game, score.player)
        name = self._people.member(member).name
        extras = {
            "figures": game_figures(score, len(self._result.scores)),
            "boards": self._boards,
            "turns": turns,
            "losses": greatest_losses(turns),
            "list_note": self._list_note(),
            "links": {
                self._replay_name: _("Play this game again"),
                self._report_name: _("Game report"),
                f"member-{member.id}.html": _("Whole season"),
            },
        }
        file_name = member_game_name(member.id, self._number)
        return Page(file_name, self._document(name), "member_game.html", extras)

    def _document(self, title: str) -> Document:
        return game_document(self._result, self._records.settings.club, title, [])

    def _search_in_words_of_the_game(self) -> Search:
        """Returns a move search for a game whose word list is lost.

        The search knows only the words that the game's own events record as valid.
        """
        search = Search.of(Lexicon.of([]), self.game.rules)
        return search.with_rulings(self.game.recorded_vocabulary.overrides)

    def _list_note(self) -> str:
        if not self._search:
            return _(
                "This game's word list is lost. The tops are unknown, and only words that were"
                " played that day are known."
            )
        if not self.game.word_list.binds_up_to:
            return _("The word list is not official. A jury might accept a word that it lacks.")
        return ""


def list_of_replays(games: Mapping[int, Entry], heading: Document) -> Page:
    """Builds the page that lists the games to replay. It shows no words, as they are the answers.

    The keys of `games` are the numbers in the file names: 12 for replay-12.html.
    """
    document = replace(heading, title=_("Play again"), listings=[])
    return Page("play.html", document, "replay/list.html", {"games": games})
