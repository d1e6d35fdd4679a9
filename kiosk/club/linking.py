"""Works out which member each player of a game is, from the player's name and number."""

from collections.abc import Iterable, Mapping

from kiosk.club.catalogue import Catalogue
from kiosk.club.members import by_name, name_key
from kiosk.club.people import People
from kiosk.club.results import Result
from kiosk.club.season import Season
from kiosk.store.members import Member


def recognise(names: Mapping[int, str], members: Iterable[Member]) -> dict[int, Member]:
    """Matches players to members, and maps each matched player's number to the member.

    `names` maps player numbers to names, which may be empty. The surest matches are made first. No
    member is matched to two players.
    """
    known = [member for member in members if member.name]
    holders = {member.number: member for member in known}
    namesakes = by_name(known)
    found: dict[int, Member] = {}

    def credit(player: int, member: Member) -> None:
        if player not in found and member not in found.values():
            found[player] = member

    # First match by number and name together. Part of the member's name is enough.
    for player, name in names.items():
        holder, words = holders.get(player), name_key(name)
        if holder is None or not words:
            continue
        is_another_members_name = words in namesakes and holder not in namesakes[words]
        if set(words) <= set(name_key(holder.name)) and not is_another_members_name:
            credit(player, holder)

    # Then match by name alone, because numbers may have differed in another year or club.
    players_left: dict[tuple[str, ...], list[int]] = {}
    for player in names.keys() - found.keys():
        players_left.setdefault(name_key(names[player]), []).append(player)
    for words, players in players_left.items():
        if len(players) == 1 and len(namesakes.get(words, ())) == 1:
            player, member = players[0], namesakes[words][0]
            # Do not mistake a visitor for a member with the same name. For example, member 7 is An
            # Claes, and no member has number 50. If the file lists a nameless player 7 and "50 An
            # Claes", then player 7 is the member and player 50 is a visitor.
            is_visitor = player not in holders and names.get(member.number) == ""
            if not is_visitor:
                credit(player, member)

    # Finally match players without a name by their number alone.
    for player, name in names.items():
        if not name and player in holders:
            credit(player, holders[player])
    return found


def recognise_in_copy(
    names: Mapping[int, str], members: Iterable[Member], replaced: Iterable[Result]
) -> dict[int, Member]:
    """Matches players to members when an imported game replaces the stored games `replaced`.

    If player 7 was a certain member in a replaced game, player 7 stays that member. The other
    players are matched by `recognise`.
    """
    everyone = {member.id: member for member in members}
    recognised = recognise(names, everyone.values())
    kept: dict[int, Member] = {}
    for score in (score for result in replaced for score in result.scores):
        player, seat = score.player, score.seat
        if player not in names:
            continue
        # If the new file gives this player another name, do not keep the old game's member.
        is_other_name = names[player] and name_key(names[player]) != name_key(seat.name)
        if is_other_name and (seat.name or player in recognised):
            continue
        if seat.member in everyone and everyone[seat.member] not in kept.values():
            kept[player] = everyone[seat.member]
        elif seat.is_linked:
            recognised.pop(player, None)
    others = {player: each for player, each in recognised.items() if each not in kept.values()}
    return others | kept


def recognisable(result: Result, people: People) -> dict[int, int]:
    """Suggests a member for the players who are not yet linked to one, by name or number.

    Returns a map from player number to member id.
    """
    if not result.unlinked:
        return {}
    in_the_game = {score.member for score in result.scores}
    names = {score.player: score.seat.name for score in result.unlinked}
    found = recognise(names, people.members.values())
    return {player: member.id for player, member in found.items() if member.id not in in_the_game}


def link_recognised(catalogue: Catalogue, season: Season) -> None:
    for result in season.results:
        if links := recognisable(result, season.people):
            catalogue.link(result.entry.id, links.items())
