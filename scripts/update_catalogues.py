"""Bring the translations in kiosk/locale up to date with the messages in the code.

New messages are added untranslated, and the tests fail until they are filled in.
"""

from babel.messages import Catalog, extract, pofile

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


def messages_in_code() -> Catalog:
    template = Catalog()
    for _file, _line, text, _comments, _context in extract.extract_from_dir(
        CATALOGUES.parent, _SOURCES, keywords=_KEYWORDS
    ):
        template.add(text)
    return template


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
