"""The volunteers' Dutch guides, as a folder of web pages.

Each guide is a Markdown file in this folder. The console serves the pages, and the box's menu saves
the same ones on a USB stick. In a guide, bold is used only to quote a text that the kiosk shows in
Dutch, such as a button's label. A test checks that each such text exists.
"""

import re
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markdown_it import MarkdownIt
from markdown_it.token import Token

from kiosk.support import fonts, i18n
from kiosk.support.i18n import _

FOLDER = Path(__file__).parent
PICTURES = FOLDER / "pictures"

# Maps each web page's file name to its Markdown file and its label in the menu.
_PAGES = {
    "index.html": ("README.md", "Handleiding"),
    "spelleider.html": ("spelleider.md", "Spelleider"),
    "jury.html": ("jury.md", "Jury"),
    "secretaris.html": ("secretaris.md", "Secretaris"),
    "organisator.html": ("organisator.md", "Organisator"),
}


def file_names() -> list[str]:
    return [*_PAGES, *_plain_files()]


def content(name: str, console: str = "") -> bytes:
    """Returns the content of the file `name`, which is one of `file_names()`.

    If `console` is given, a web page gets a link "Back to the console" to that address.
    """
    if name in _PAGES:
        return _page(name, console).encode()
    return _plain_files()[name].read_bytes()


def _plain_files() -> dict[str, Path]:
    return {f"pictures/{path.name}": path for path in sorted(PICTURES.glob("*.png"))} | {
        "page/style.css": FOLDER / "page" / "style.css",
        "page/print.js": FOLDER / "page" / "print.js",
        "page/regular.ttf": fonts.REGULAR,
        "page/bold.ttf": fonts.BOLD,
    }


def _page(name: str, console: str) -> str:
    source, title = _PAGES[name]
    markdown = MarkdownIt("commonmark").enable("table")
    tokens = markdown.parse((FOLDER / source).read_text("utf-8"))
    _link_to_pages(tokens)
    parts = _give_headings_anchors(tokens)
    templates = Environment(
        loader=FileSystemLoader(FOLDER / "page"), autoescape=True, undefined=StrictUndefined
    )
    return templates.get_template("page.html").render(
        _=_,
        language=i18n.language(),
        console=console,
        here=name,
        title=title,
        menu={page: label for page, (_source, label) in _PAGES.items()},
        parts=parts,
        text=markdown.renderer.render(tokens, markdown.options, {}),
    )


def _link_to_pages(tokens: list[Token]) -> None:
    """Changes each link to a Markdown file into a link to its web page: jury.md to jury.html."""
    page_of = {source: page for page, (source, _label) in _PAGES.items()}
    for token in tokens:
        for link in token.children or ():
            if link.type == "link_open":
                file, hash_sign, anchor = str(link.attrs["href"]).partition("#")
                link.attrs["href"] = page_of.get(file, file) + hash_sign + anchor


def _give_headings_anchors(tokens: list[Token]) -> dict[str, str]:
    """Gives each heading an id to link to. Returns a map from id to text for the h2 headings.

    The ids are made as GitHub makes them, so that the same links work in the Markdown on GitHub.
    """
    parts = {}
    for index, token in enumerate(tokens):
        if token.type == "heading_open":
            heading = tokens[index + 1].content
            anchor = re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
            token.attrs["id"] = anchor
            if token.tag == "h2":
                parts[anchor] = heading
    return parts
