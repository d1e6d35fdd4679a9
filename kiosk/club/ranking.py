"""The ranking of one game: overall, per category, and per club."""

from collections.abc import Callable, Sequence

from kiosk.club.catalogue import Result, Score
from kiosk.club.documents import Document, Listing, shown
from kiosk.club.people import People, Person
from kiosk.club.places import mean_percent, places
from kiosk.settings.club import ClubSettings
from kiosk.support.i18n import _, ngettext

_Groups = dict[str, list[Score]]


def ranking(result: Result, people: People, club: ClubSettings) -> Document:
    categories = _grouped(result, people, lambda person: person.category)
    clubs = _grouped(result, people, lambda person: person.club)

    def listing(title: str, scores: Sequence[Score]) -> Listing:
        """It names a player's club or category only where those differ within it."""
        persons = [people.player(score) for score in scores]
        has_clubs = len({person.club for person in persons} - {""}) > 1
        has_categories = len({person.category for person in persons} - {""}) > 1
        ranks = places([score.standing.total for score in scores])
        rows = [
            [
                rank,
                score.standing.player,
                person.cell,
                person.club if has_clubs else "",
                person.category if has_categories else "",
                score.standing.total,
                score.standing.percent,
            ]
            for rank, score, person in zip(ranks, scores, persons, strict=True)
        ]
        header = [_("Place"), _("No."), _("Name"), _("Club"), _("Category"), _("Points"), "%"]
        return Listing(title, header, rows).without_empty_columns()

    listings = [listing(_("Ranking"), result.scores)]
    listings += [
        listing(_("Category {name}", name=name), each) for name, each in categories.items()
    ]
    if len(clubs) > 1:
        listings += [_between(clubs, club.team_size), *map(listing, clubs, clubs.values())]
    return game_document(result, club, _("Ranking"), listings)


def game_document(
    result: Result, club: ClubSettings, title: str, listings: Sequence[Listing]
) -> Document:
    entry = result.entry
    facts = (
        entry.name,
        shown(entry.day),
        ngettext("{count} player", "{count} players", len(result.scores)),
        _("Maximum {points}", points=result.maximum),
    )
    warning = _("This game was simulated.") if entry.simulated else ""
    return Document(title, " · ".join(filter(None, facts)), club.name, listings, warning)


def _grouped(result: Result, people: People, label_of: Callable[[Person], str]) -> _Groups:
    """Empty if one group would hold everyone."""
    groups: _Groups = {}
    for score in result.scores:
        groups.setdefault(label_of(people.player(score)), []).append(score)
    return {label: groups[label] for label in sorted(groups) if label} if len(groups) > 1 else {}


def _between(clubs: _Groups, team_size: int) -> Listing:
    played = {name: [s.standing for s in scores if s.has_played] for name, scores in clubs.items()}
    means = {}
    for name, standings in played.items():
        team = [standing.percent for standing in standings[: team_size or None]]
        means[name] = mean_percent(team + [0.0] * (team_size - len(team)))
    names = sorted(means, key=means.__getitem__, reverse=True)
    rows: list[list[str | int | float]] = [
        [place, name, len(played[name]), means[name]]
        for place, name in zip(places([means[name] for name in names]), names, strict=True)
    ]
    note = _("The mean of each club's best {count}; a missing player counts as 0.", count=team_size)
    header = [_("Place"), _("Club"), _("Players"), _("Mean")]
    return Listing(_("Clubs"), header, rows, note if team_size > 1 else "")
