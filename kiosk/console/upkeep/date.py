"""Confirming or correcting the kiosk's date."""

from datetime import date, datetime

from flask import Blueprint, Response, jsonify, render_template, request

from kiosk.console.services import Services
from kiosk.hall.requests import Answer
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _, long_date
from kiosk.upkeep.date_check import YEARS


def add_date_pages(pages: Blueprint, services: Services) -> None:
    upkeep = services.upkeep

    @pages.get("/date")
    def date_page() -> str:
        """Shows the date page.

        The optional query parameter `again` is the id of a game to play again once the date is set.
        """
        return render_template("upkeep/date.html", again=request.args.get("again", type=int))

    @pages.get("/api/date")
    def question() -> Response:
        """Returns the question that asks the user for today's date.

        The query parameter `now` holds the browser's time. Its date is offered as an answer.
        """
        today, in_browser = upkeep.date.now().date(), _browser_time().date()
        can_follow_browser = upkeep.is_installed or in_browser == today
        html = render_template(
            "upkeep/date_question.html",
            today=today,
            is_doubtful=upkeep.date.is_doubtful(),
            offered=in_browser if can_follow_browser and in_browser.year in YEARS else None,
            can_be_set=upkeep.is_installed,
            long_date=long_date,
        )
        return jsonify(html=html)

    @pages.post("/api/date")
    def set_date() -> Response:
        """Sets the date from a typed `day`, or from the browser's clock in `now`."""
        if "day" in request.args:
            upkeep.date.set_day(_typed_day())
        else:
            upkeep.date.set_moment(_browser_time())
        return jsonify(answer=Answer.DONE, text=upkeep.hall_link.report_new_date())


def _browser_time() -> datetime:
    try:
        return datetime.fromtimestamp(float(request.args["now"]))
    except (ValueError, OverflowError, OSError) as error:
        raise KioskError(_("The date of this tablet or laptop is wrong too.")) from error


def _typed_day() -> date:
    try:
        return date.fromisoformat(request.args["day"])
    except ValueError as error:
        raise KioskError(_("Give the day, the month and the year.")) from error
