"""The rankings of one game: overall, by category and by club.

They use the category and club that each player had on the day of the game.
"""

from collections.abc import Callable, Sequence

from kiosk.club.documents import Cell, Document, Link, Listing, shown
from kiosk.club.people import People
from kiosk.club.results import Entry, Result, Score, mean_percent
from kiosk.engine.standings import places
from kiosk.settings.club import ClubSettings
from kiosk.store.seats import OnTheDay
from kiosk.support.i18n import _, ngettext

_Groups = dict[str, list[Score]]


def ranking(result: Result, people: People, club: ClubSettings) -> Document:
    categories = _grouped(result, lambda on_the_day: on_the_day.category)
    clubs = _grouped(result, lambda on_the_day: on_the_day.club)
    title = _("Provisional ranking") if result.entry.is_provisional else _("Ranking")
    groups = [
        _players(_("Category {name}", name=name), scores, people)
        for name, scores in categories.items()
    ]
    if len(clubs) > 1:
        groups.append(_clubs(clubs, people, club.team_size))
        groups += [_players(name, scores, people) for name, scores in clubs.items()]
    overall = _players(title, result.scores, people)
    return game_document(result, club, title, [overall, *(each for each in groups if each.rows)])


def game_document(
    result: Result, club: ClubSettings, title: str, listings: Sequence[Listing]
) -> Document:
    """Wraps the listings in a document with the standard heading for a game."""
    entry = result.entry
    facts = (
        entry.name,
        shown(entry.day),
        ngettext("{count} player", "{count} players", len(result.scores)),
        _("Maximum {points}", points=result.maximum),
    )
    return Document(title, " · ".join(filter(None, facts)), club.name, listings, _warning(entry))


def _warning(entry: Entry) -> str:
    sentences = []
    if entry.simulated:
        sentences.append(_("This game was simulated."))
    if entry.is_provisional:
        words = ", ".join(entry.summary.doubtful_words)
        sentences.append(_("Provisional: the jury has yet to rule on {words}.", words=words))
    return " ".join(sentences)


def _grouped(result: Result, name_of: Callable[[OnTheDay], str]) -> _Groups:
    """Groups the scores by the name that `name_of` returns, such as the player's club.

    The groups are in alphabetical order. A score with an empty group name is left out. The result
    is empty if everyone is in the same group.
    """
    groups: _Groups = {}
    for score in result.scores:
        groups.setdefault(name_of(score.seat.on_the_day), []).append(score)
    if len(groups) < 2:
        return {}
    return {name: groups[name] for name in sorted(groups) if name}


def _players(title: str, scores: Sequence[Score], people: People) -> Listing:
    """Builds a ranking table.

    It has a club column only if the players are from several clubs. The same goes for categories.
    """
    has_clubs = len({score.seat.on_the_day.club for score in scores} - {""}) > 1
    has_categories = len({score.seat.on_the_day.category for score in scores} - {""}) > 1
    rows: list[list[Cell | Link]] = []
    for place, score in zip(places([each.standing.total for each in scores]), scores, strict=True):
        person, on_the_day = people.player(score), score.seat.on_the_day
        if person.is_shown:
            club = on_the_day.club if has_clubs else ""
            category = on_the_day.category if has_categories else ""
            total, percent = score.standing.total, score.standing.percent
            rows.append([place, score.player, person.cell, club, category, total, percent])
    header = [_("Place"), _("No."), _("Name"), _("Club"), _("Category"), _("Points"), "%"]
    return Listing(title, header, rows).without_empty_columns()


def _clubs(clubs: _Groups, people: People, team_size: int) -> Listing:
    played = {name: [each for each in scores if each.has_played] for name, scores in clubs.items()}
    means = {name: _team_mean(scores, team_size) for name, scores in played.items()}
    names = sorted(means, key=lambda name: means[name], reverse=True)
    rows: list[list[Cell]] = []
    for place, name in zip(places([means[name] for name in names]), names, strict=True):
        are_shown = [people.player(score).is_shown for score in clubs[name]]
        if any(are_shown):
            # Omit the club's mean if one of its players is kept off the website, since that
            # player's result could be worked out from the mean.
            rows.append([place, name, len(played[name]), means[name] if all(are_shown) else None])
    note = _("The mean of each club's best {count}; a missing player counts as 0.", count=team_size)
    header = [_("Place"), _("Club"), _("Players"), _("Mean")]
    return Listing(_("Clubs"), header, rows, note if team_size > 1 else "")


def _team_mean(scores: Sequence[Score], team_size: int) -> float:
    """Returns the mean percentage of the best `team_size` scores, or of all if `team_size` is 0.

    `scores` must be sorted best first.
    """
    percentages = [score.standing.percent for score in scores]
    if team_size:
        missing = [0.0] * team_size
        percentages = (percentages + missing)[:team_size]
    return mean_percent(percentages)
