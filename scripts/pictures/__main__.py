"""Make the pictures of docs/ and kiosk/guides/ again: python -m scripts.pictures [PART...]

It needs Chromium, as the browser tests do. Without a part it makes them all.
"""

import click

from scripts.pictures import box, evening, interclub, paper

_PARTS = {
    "evening": evening.take_pictures,
    "box": box.take_pictures,
    "interclub": interclub.take_pictures,
    "large-interclub": interclub.take_pictures_of_the_demo,
    "paper": paper.take_pictures,
}


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(_PARTS)))
def main(parts: tuple[str, ...]) -> None:
    for part in parts or _PARTS:
        _PARTS[part]()
        print(f"Made: {part}")


if __name__ == "__main__":
    main()
