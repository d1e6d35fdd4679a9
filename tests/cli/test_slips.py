import json
from unittest.mock import ANY

import numpy as np
import pypdfium2
import pytest
from PIL import Image, ImageDraw, ImageFont, ImageOps

from kiosk.support import fonts
from tests.writing import desk, grey, written

GOOD = {"player": 5, "turn": 1, "word": "TAFEL", "square": "H8", "direction": "V", "claimed": 28}


def lines(output):
    return [json.loads(line) for line in output.splitlines()]


def test_print_write_by_the_layout_and_read(cli, tmp_path, words_file):
    pdf, scan, game = tmp_path / "slips.pdf", tmp_path / "scan.png", tmp_path / "game.tsv"
    cli("slips", "print", "--players", "5-8", "--turns", "1", "--style", "camera", "--out", pdf)
    layout = json.loads(cli("slips", "layout", "--json")[1])
    assert (len(layout["across"]), len(layout["down"])) == (15, 15)
    assert layout["across"][0] == layout["down"][0]
    with pypdfium2.PdfDocument(pdf) as document:
        page = document[0].render(scale=5 * 25.4 / 72).to_pil()
    assert page.size == pytest.approx([5 * side for side in layout["page"][2:]], abs=1)
    font = ImageFont.truetype(fonts.REGULAR, 36)
    for slip, word in zip(layout["slips"], ("TAFEL", "TAFAL"), strict=False):
        for field, text in {"down": word, "square": "H8", "claimed": "28"}.items():
            for (x, y, width, height), character in zip(layout[field], text, strict=False):
                middle = (5 * (slip[0] + x + width / 2), 5 * (slip[1] + y + height / 2))
                ImageDraw.Draw(page).text(middle, character, "navy", font, anchor="mm")
    page.save(scan)
    game.write_text("turn\track\tword\tsquare\tdirection\n1\tTAFELSK\tKAT\tH8\tH\n")

    for options, doubt in ((["--game", game], "zero"), ([], "unlisted")):
        code, out, _err = cli("slips", "read", scan, *options, "--words", words_file, "--json")
        good, misspelt, unfilled, _last = lines(out)
        assert code == 0
        # Without the game nothing bears out the digits, and the bar is higher.
        verdict = {"sure": True, "doubts": []} if options else {"sure": ANY, "doubts": ANY}
        assert good == {"image": str(scan), **GOOD, "asks": False, **verdict}
        assert (misspelt["word"], misspelt["sure"]) == ("TAFAL", False)
        assert doubt in misspelt["doubts"]
        assert [unfilled[key] for key in (*GOOD, "sure")] == [7, 1, "", None, None, None, False]


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("photo.jpg", lambda image: image.resize((3600, 2545))),
        ("cmyk.jpg", lambda image: image.convert("CMYK")),
        ("mirrored.webp", ImageOps.mirror),
        ("deep.png", lambda image: Image.fromarray(grey(np.array(image)).astype(np.uint16) * 257)),
        (
            "see-through.png",
            lambda image: Image.merge(
                "LA", (image.convert("L").point(lambda _: 0), ImageOps.invert(image.convert("L")))
            ),
        ),
        ("scan.pdf", lambda image: image),
        ("scan.tif", lambda image: image.convert("P")),
    ],
)
def test_files_as_phones_and_scanners_write_them(cli, tmp_path, words_file, name, change):
    change(Image.fromarray(written(5, 1, "TAFEL H8 V 28"))).save(tmp_path / name)
    (line,) = lines(cli("slips", "read", tmp_path / name, "--words", words_file, "--json")[1])
    assert {key: line[key] for key in GOOD} == GOOD


def test_each_page_of_a_scan_is_read_though_another_file_is_absent(cli, tmp_path, words_file):
    first, second = (Image.fromarray(desk(written(player, 1, ""))) for player in (1, 2))
    first.save(tmp_path / "scan.tif", save_all=True, append_images=[second])
    files = (tmp_path / "absent.jpg", tmp_path / "scan.tif")
    code, out, _err = cli("slips", "read", *files, "--words", words_file, "--json")
    assert (code, [line["player"] for line in lines(out)]) == (2, [1, 2])


@pytest.mark.parametrize("size", [(1, 1), (3000, 2), (640, 480)])
def test_a_picture_without_slips_is_no_error(cli, tmp_path, words_file, size):
    Image.new("L", size, 200).save(tmp_path / "desk.png")
    code, out, err = cli("slips", "read", tmp_path / "desk.png", "--words", words_file, "--json")
    assert (code, out, "No slip was found" in err) == (0, "", True)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "does not exist"),
        (b"", "damaged"),
        (b"%PDF-1.4 and no more", "damaged"),
        (b"\xff\xd8\xff\xe0 cut short", "damaged"),
        (b"\0\0\0\x18ftypheic", "HEIC"),
        (b"P5 12000 11000 255 ", "megapixels"),
        (b"P5 90000 90000 255 ", "megapixels"),
    ],
)
def test_an_unusable_file_is_named(cli, tmp_path, words_file, content, cause):
    if content is not None:
        (tmp_path / "photo.jpg").write_bytes(content)
    code, _out, err = cli("slips", "read", tmp_path / "photo.jpg", "--words", words_file)
    assert (code, cause in err, "photo.jpg" in err) == (2, True, True)
