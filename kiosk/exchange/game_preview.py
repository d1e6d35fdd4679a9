"""What the secretary is shown of a game before it is imported."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from kiosk.club.documents import Cell, Listing
from kiosk.club.records import Records
from kiosk.club.twins import Twin, twins_of
from kiosk.engine import events
from kiosk.engine.standings import Standing, doubtful_words, standings
from kiosk.exchange.replaying import Replay
from kiosk.store.members import Member
from kiosk.support.i18n import _
from kiosk.words.hints import hint_for


@dataclass(frozen=True)
class Preview:
    day: date | None
    simulated: bool
    turns: int
    maximum: int
    standings: tuple[Standing, ...]
    names: Mapping[int, str]
    members: Mapping[int, int]
    objections: list[str]
    # The words that must be accepted or refused before the game can be stored.
    doubtful: list[str]
    twins: list[Twin]
    # The members who played under a number other than their member number, by player number.
    renumbered: Mapping[int, Member]
    # The words that were laid but are not in the word list. They count in this game. The secretary
    # may also accept them for later games.
    laid_unlisted: list[str]
    warnings: list[str]
    # The players who were matched to a member by number alone, since the file has no name for them.
    by_number_alone: list[int]
    tournament: int | None

    @property
    def credited_by_number(self) -> str:
        members = ", ".join(f"{player} {self.names[player]}" for player in self.by_number_alone)
        return _("Taken for these members by their number alone: {members}.", members=members)

    def hint(self, word: str) -> str:
        return hint.text if (hint := hint_for(word)) else ""

    @property
    def listing(self) -> Listing:
        rows: list[list[Cell]] = [
            [each.rank, each.player, self.names.get(each.player), each.total, each.percent]
            for each in self.standings
        ]
        header = [_("Place"), _("No."), _("Name"), _("Points"), "%"]
        note = _("Words that wait for the jury count as zero here.") if self.doubtful else ""
        return Listing(_("Ranking"), header, rows, note)

    @property
    def remarks(self) -> list[str]:
        remarks = [*self.objections, *self.warnings]
        if self.tournament:
            return remarks
        if self.simulated:
            remarks.append(_("This game was simulated, so it will not count for the season."))
        if others := sorted(self.names.keys() - self.members.keys()):
            numbers = ", ".join(map(str, others))
            remarks.append(_("Not recognised as members: players {numbers}.", numbers=numbers))
        for player, member in sorted(self.renumbered.items()):
            remarks.append(
                _(
                    "Player {player} is taken for {name}, whose number is {number}.",
                    player=player,
                    name=member.name,
                    number=member.number,
                )
            )
        return remarks


def preview_of(
    records: Records, replayed: Replay, nameless: Sequence[int], tournament: int | None
) -> Preview:
    """Builds the preview. `nameless` has the players for whom the file gives no name."""
    game = replayed.game
    register = {member.id: member for member in records.register.named()}
    credited = {player: register[each] for player, each in game.members.items() if each in register}
    # The replay accepts each unlisted word that was laid, because later moves build on it.
    accepted = [event.word for event in replayed.history if isinstance(event, events.WordRuled)]
    return Preview(
        day=date.fromisoformat(game.day) if game.day else None,
        simulated=game.simulated,
        turns=len(game.turns),
        maximum=game.maximum,
        standings=standings(game),
        names=game.names,
        members=game.members,
        objections=replayed.objections,
        doubtful=doubtful_words(game),
        twins=twins_of(game, records.catalogue, tournament),
        renumbered={
            player: member
            for player, member in credited.items()
            if member.number not in (0, player)
        },
        laid_unlisted=[word for word in accepted if len(word) > game.word_list.binds_up_to],
        warnings=replayed.warnings,
        by_number_alone=[player for player in nameless if player in game.members],
        tournament=tournament,
    )
