"""Turns pydantic's validation errors into plain messages in the club's language."""

import difflib
from collections.abc import Mapping

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from kiosk.settings.section import Section, fields_by_key
from kiosk.support.errors import KioskError
from kiosk.support.i18n import _, later

_CAUSES = {
    "bool_type": later("give true or false"),
    "int_type": later("give a whole number"),
    "float_type": later("give a number"),
    "string_type": later("give a text between quotes"),
    "model_type": later("it is a table, such as [game]"),
    "greater_than_equal": later("the least is {ge}"),
    "less_than_equal": later("the most is {le}"),
    "string_too_long": later("at most {max_length} characters"),
    "string_too_short": later("it cannot be empty"),
    "literal_error": later("choose from {expected}"),
    "enum": later("choose from {expected}"),
}


class SettingsError(KioskError):
    """The settings are invalid.

    `by_key` maps each invalid key or table to its error message. The key "" stands for the whole
    file.
    """

    def __init__(self, sentence: str, by_key: Mapping[str, str] | None = None) -> None:
        super().__init__(sentence)
        self.by_key = by_key or {"": sentence}


def problems_in(error: ValidationError, model: type[Section]) -> SettingsError:
    known = list(fields_by_key(model))
    sentences, by_key = [], {}
    for problem in error.errors():
        key = ".".join(map(str, problem["loc"]))
        if problem["type"] == "extra_forbidden":
            sentence = cause = _unknown(key, known)
        elif problem["type"] == "value_error":
            cause = str(problem["ctx"]["error"])
            sentence = f"{key}: {cause}" if key else cause
        else:
            cause = _cause(problem)
            sentence = _("The value of {key} is wrong ({cause}).", key=key, cause=cause)
        sentences.append(sentence)
        # Pydantic's key for a list item ends in its index. Report the error under the list's key.
        containing = [each for each in known if key.startswith(f"{each}.")]
        by_key[containing[0] if containing else key] = cause
    return SettingsError(sentences[0], by_key)


def _cause(problem: ErrorDetails) -> str:
    if problem["type"] not in _CAUSES:
        return problem["msg"]
    facts = {
        name: f"{fact:g}" if isinstance(fact, float) else str(fact).replace("' or '", "', '")
        for name, fact in problem.get("ctx", {}).items()
    }
    return _(_CAUSES[problem["type"]], **facts)


def _unknown(key: str, known: list[str]) -> str:
    # First look for the same name in another table. A misplaced key is more likely than a misspelt
    # one.
    name = key.rpartition(".")[2]
    misplaced = [each for each in known if each.rpartition(".")[2] == name]
    tables = {each.partition(".")[0] for each in known}
    similar = misplaced or difflib.get_close_matches(key.lower(), [*known, *tables], n=1)
    if similar:
        return _("There is no setting {key}; did you mean {nearest}?", key=key, nearest=similar[0])
    return _("There is no setting {key}.", key=key)
