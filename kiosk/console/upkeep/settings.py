"""The settings editor, and choosing the PIN."""

from collections.abc import Mapping

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from kiosk.console.services import Services
from kiosk.console.upkeep.setting_fields import fields_by_table, table_title
from kiosk.settings.problems import SettingsError
from kiosk.settings.section import values_by_key
from kiosk.support.errors import KioskError, explain
from kiosk.support.i18n import _
from kiosk.words import built_in
from kiosk.words.imported_lists import ImportedLists
from kiosk.words.sentences import list_title

_LARGEST_FORM = 200_000


def add_settings_pages(pages: Blueprint, services: Services) -> None:
    def page(problems: Mapping[str, str], pin_problem: str = "") -> str:
        lists = {
            name: list_title(name)
            for name in (*built_in.NAMES, *ImportedLists(services.data).names())
        }
        tables, values = fields_by_table({"game.words": lists}), values_by_key(services.settings())
        fields = [field for table in tables.values() for field in table]
        saved = {field.key: field.text_of(values[field.key]) for field in fields}
        return render_template(
            "upkeep/settings.html",
            tables=tables,
            table_title=table_title,
            defaults=services.settings().game.of_the_rule_set(),
            # If the settings were refused, show what was typed instead of the saved values.
            typed={key: request.form.get(key, "") for key in saved} if problems else saved,
            shown={key: request.form.get(f"was {key}", saved[key]) for key in saved},
            problems=problems,
            others=[cause for key, cause in problems.items() if key not in saved],
            pin_problem=pin_problem,
        )

    @pages.get("/settings")
    def settings() -> str:
        return page({})

    @pages.post("/settings")
    def save_settings() -> ResponseReturnValue:
        request.max_content_length = _LARGEST_FORM
        changes, form = {}, request.form
        for fields in fields_by_table({}).values():
            for field in fields:
                # Save only the fields that this user changed. Saving all of them could undo what
                # someone else has saved since the page was opened.
                shown, value = form.get(f"was {field.key}"), field.value_of(form.get(field.key, ""))
                if shown is not None and value != field.value_of(shown):
                    changes[field.key] = value
        try:
            services.change_settings(changes)
        except SettingsError as error:
            return page(error.by_key), 400
        except (KioskError, OSError) as error:
            return page({"": explain(error)}), 400
        return redirect(url_for(".settings", saved=1), 303)

    @pages.post("/pin")
    def change_pin() -> ResponseReturnValue:
        try:
            if request.form.get("pin") != request.form.get("again"):
                raise KioskError(_("The two PINs differ."))
            services.access.change_pin(request.form.get("pin", ""))
        except (KioskError, OSError) as error:
            return page({}, explain(error)), 400
        return redirect("/", 303)
