"""Drops the invisible characters that come with pasted text, from every field of every form."""

from functools import cached_property

from flask import Request
from werkzeug.datastructures import ImmutableMultiDict, MultiDict

from kiosk.tables.textfiles import without_invisible


class TidiedRequest(Request):
    @cached_property
    def args(self) -> ImmutableMultiDict[str, str]:
        return _tidied(super().args)

    def _load_form_data(self) -> None:
        super()._load_form_data()
        self.form = _tidied(self.form)


def _tidied(fields: MultiDict[str, str]) -> ImmutableMultiDict[str, str]:
    pairs = fields.items(multi=True)
    return ImmutableMultiDict([(name, without_invisible(text)) for name, text in pairs])
