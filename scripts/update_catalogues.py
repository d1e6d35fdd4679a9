"""Bring the translations in kiosk/locale up to date with the messages in the code.

New messages are added untranslated, and the tests fail until they are filled in.
"""

from babel.messages import Catalog, extract, pofile

from kiosk.cli import kiosk
from kiosk.cli.usage import translated
from kiosk.support.i18n import CATALOGUES

_SOURCES = [("**.py", "python"), ("**.html", "jinja2.ext:babel_extract")]
# The engine does not translate: it raises and returns templates.
_KEYWORDS: dict[str, tuple[int, ...] | None] = {
    "_": None,
    "ngettext": (1, 2),
    "later": None,
    "message": None,
    "RefusedError": None,
    "UnreadableError": None,
    "IllegalMoveError": None,
    "SecondSlipError": None,
    "UnlistedWordError": None,
}
# The messages of click that the kiosk's commands can show. A pair is a singular and a plural.
_CLICK_MESSAGES: tuple[str | tuple[str, str], ...] = (
    "Usage:",
    "Options",
    "Commands",
    "Positional arguments",
    "default: {default}",
    "required",
    "Show this message and exit.",
    "Missing command.",
    "Missing argument",
    "Missing option",
    "Choose from:\n\t{choices}",
    "No such command {name!r}.",
    "No such option {name!r}.",
    ("Did you mean {possibility}?", "(Did you mean one of: {possibilities}?)"),
    ("Got unexpected extra argument ({args})", "Got unexpected extra arguments ({args})"),
    "Option {name!r} does not take a value.",
    ("Option {name!r} requires an argument.", "Option {name!r} requires {nargs} arguments."),
    "Invalid value for {param_hint}: {message}",
    "{value!r} is not a valid {number_type}.",
    "{value} is not in the range {range}.",
    ("{value!r} is not {choice}.", "{value!r} is not one of {choices}."),
)


def messages_in_code() -> Catalog:
    template = Catalog()
    for _file, _line, text, _comments, _context in extract.extract_from_dir(
        CATALOGUES.parent, _SOURCES, keywords=_KEYWORDS
    ):
        template.add(text)
    for text in (*_CLICK_MESSAGES, *_help_texts()):
        template.add(text)
    return template


def _help_texts() -> list[str]:
    """Returns the texts that are looked up when the help of every command is translated."""
    texts = []

    def note(text: str) -> str:
        texts.append(text)
        return text

    translated(kiosk, note)
    return texts


def main() -> None:
    template = messages_in_code()
    for path in CATALOGUES.glob("*/LC_MESSAGES/kiosk.po"):
        with path.open("rb") as file:
            catalogue = pofile.read_po(file)
        catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
        with path.open("wb") as file:
            pofile.write_po(file, catalogue, width=100, sort_output=True, ignore_obsolete=True)
        print(f"{path}: {sum(not message.string for message in catalogue)} to translate")


if __name__ == "__main__":
    main()
