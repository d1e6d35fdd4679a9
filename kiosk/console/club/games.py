"""The list of games, and each game's ranking, documents and players."""

from pathlib import Path

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue

from kiosk.club.days import season_of
from kiosk.club.people import People
from kiosk.club.ranking import ranking
from kiosk.club.results import Result
from kiosk.club.season import current_season
from kiosk.console import forms
from kiosk.console.club.fields import download, optional_day, require_certainty, season_asked
from kiosk.console.club.records_access import RecordsAccess
from kiosk.console.refusals import refused_on
from kiosk.hall.requests import Answer, Request, StartGame
from kiosk.paper.file_names import GAME_DOCUMENTS, GAME_FILES, RECORD_FILES
from kiosk.paper.publishing import game_file
from kiosk.store.members import Member
from kiosk.store.seats import OnTheDay
from kiosk.support.errors import KioskError
from kiosk.support.files import MEGABYTE
from kiosk.support.i18n import _


def add_routes(club: Blueprint, access: RecordsAccess) -> None:
    @club.get("/games")
    def games() -> ResponseReturnValue:
        with access.open() as records:
            entries, rules = records.catalogue.entries(), records.settings.club
            year = season_asked() or current_season(entries, rules)
            # Every season's list includes the games that are in play or have no date.
            listed = [
                each
                for each in entries
                if not (each.finished and each.day) or season_of(each.day, rules) == year
            ]
            return render_template(
                "club/games.html",
                year=year,
                seasons=records.seasons(),
                entries=listed[::-1],
                documents=GAME_DOCUMENTS,
                results={
                    each.id: records.catalogue.result(each) for each in listed if each.finished
                },
            )

    @club.get("/games/<id:game_id>")
    def game(game_id: int) -> ResponseReturnValue:
        with access.open() as records:
            entry, people = records.catalogue.entry(game_id), records.people()
            result = records.catalogue.result(entry) if entry.finished else None
            return render_template(
                "club/game.html",
                entry=entry,
                result=result,
                document=result and ranking(result, people, records.settings.club),
                documents=GAME_DOCUMENTS,
                record_files=RECORD_FILES,
            )

    @club.get(f"/games/<id:game_id>/<any{GAME_FILES}:name>")
    def game_document(game_id: int, name: str) -> ResponseReturnValue:
        with access.open() as records:
            entry, path = records.catalogue.entry(game_id), Path(name)
        title = _(GAME_DOCUMENTS[path.stem]) if path.stem in GAME_DOCUMENTS else path.stem
        content = access.in_worker(game_file, game_id, name)
        return download(content, f"{title} {entry.day or ''} {entry.id}", path.suffix)

    @club.post("/games/<id:game_id>/label")
    @refused_on("club.game")
    def label(game_id: int) -> ResponseReturnValue:
        form = request.form
        with access.open() as records:
            entry, is_ticked = records.catalogue.entry(game_id), "counts" in form
            # The kiosk decides whether a game counts for the season, unless the secretary overrides
            # that. So store an override only if the secretary changed the checkbox.
            counts = entry.chosen_to_count if is_ticked == entry.counts else is_ticked
            records.catalogue.label(game_id, optional_day(form["day"]), form["title"], counts)
        return redirect(f"/club/games/{game_id}?saved", 303)

    @club.get("/games/<id:game_id>/players")
    def players(game_id: int) -> str:
        with access.open() as records:
            result, people = records.catalogue.result_of(game_id), records.people()
        return render_template(
            "club/game_players.html",
            result=result,
            choices=_choices(people),
            changed_since=_changed_since(result, people),
        )

    @club.post("/games/<id:game_id>/players")
    @refused_on("club.players")
    def link_players(game_id: int) -> ResponseReturnValue:
        request.max_content_length = MEGABYTE
        with access.open() as records:
            result, people = records.catalogue.result_of(game_id), records.people()
            with records.database.writing():
                records.catalogue.link(game_id, _changed_links(result, people))
                records.catalogue.take_from_register(game_id, _ticked(result, people))
        return redirect(f"/club/games/{game_id}?saved", 303)

    @club.post("/games/<id:game_id>/delete")
    @refused_on("club.game")
    def delete(game_id: int) -> ResponseReturnValue:
        require_certainty()
        with access.open() as records:
            records.catalogue.delete(game_id)
        access.reload_hall()
        return redirect("/club/games?saved", 303)

    @club.post("/games/<id:game_id>/again")
    @refused_on("club.game")
    def play_again(game_id: int) -> ResponseReturnValue:
        reply = access.services.hall.submit(Request(StartGame(again=game_id)))
        if reply.answer is Answer.DOUBTFUL_DATE:
            return redirect(f"/upkeep/date?again={game_id}", 303)
        if reply.answer is not Answer.DONE:
            raise KioskError(reply.text)
        return redirect("/", 303)


def _choices(people: People) -> list[tuple[int, str]]:
    return [
        (member.id, f"{member.number or ''} {people.member(member).name}".strip())
        for member in people.members.values()
    ]


def _changed_since(result: Result, people: People) -> list[tuple[Member, OnTheDay, OnTheDay]]:
    """Returns the members whose status, club or category has changed since this game.

    Each item is (the member, those details on the day of the game, those details now).
    """
    changed = []
    for score in result.scores:
        member = people.members.get(score.member or 0)
        if member and member.name and OnTheDay.of(member) != score.seat.on_the_day:
            changed.append((member, score.seat.on_the_day, OnTheDay.of(member)))
    return changed


def _ticked(result: Result, people: People) -> list[Member]:
    """Returns the members whose status, club and category are to be updated in this game.

    The secretary ticks them in the form.
    """
    members = (member for member, _then, _now in _changed_since(result, people))
    return [member for member in members if f"as-now-{member.id}" in request.form]


def _changed_links(result: Result, people: People) -> list[tuple[int, int | None]]:
    """Returns (player number, member id) for each player that the form links to another member.

    The member id is None for a non-member, which the form sends as 0.
    """
    links = []
    for score in result.scores:
        player = score.player
        chosen = forms.number(request.form.get(str(player), str(score.member or 0)))
        if chosen != score.member:
            links.append((player, chosen if chosen in people.members else None))
    return links
