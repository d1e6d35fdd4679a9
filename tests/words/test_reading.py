import codecs
import gzip
import io
import random
import tarfile
import zipfile
from pathlib import Path

import pytest

from kiosk.support.errors import KioskError
from kiosk.tables import textfiles
from kiosk.words.importer import archives, parts, word_filter
from kiosk.words.importer.files import load
from kiosk.words.importer.losses import FewWordsError
from kiosk.words.importer.reading import read_list
from kiosk.words.options import EVERY_COLUMN, Capitals, ReadingOptions, parse_column
from kiosk.words.report import Reason
from tests import spreadsheets

TEXT = """aap beer café dak egel fiets gans haas ijs jas kat lam muis noot oom pen qat reünie
sla tak uil vis waar woord xylofoon yen zee"""
SORTED = TEXT.split()
SHUFFLED = random.Random(1).sample(SORTED, len(SORTED))
EXPECTED = [word.upper().replace("É", "E").replace("Ü", "U") for word in SORTED]


def read(content, name="list.txt", **options):
    content = content.encode() if isinstance(content, str) else content
    return read_list({Path(name): content}, ReadingOptions(**options))


def words_in(content, name="list.txt", **options):
    return list(read(content, name, **options).lexicon)


def each(template, words):
    return "".join(
        template.format(w=word, n=n, size=len(word), kind=("zn", "ww")[n % 2], W=word.upper())
        for n, word in enumerate(words, 1)
    )


def grid(words, width, gap):
    return "".join(gap.join(words[n : n + width]) + "\n" for n in range(0, len(words), width))


def zipped(files):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


TEXTS = {
    "plain": lambda words: each("{w}\n", words),
    "capitals": lambda words: each("{W}\r\n", words),
    "initials": lambda words: each("{w}\r", words).title(),
    "any case": lambda words: "\n".join(
        (str.lower, str.upper, str.title)[n % 3](word) for n, word in enumerate(words)
    ),
    "two lists joined": lambda words: each("{w}\n", words[:18]) + each("{W}\n", words[18:]),
    "padded": lambda words: each("  {w} \t\n\n", words),
    "twice": lambda words: each("{w}\n{w}\n", words),
    "quoted": lambda words: each('"{w}";;\n', words),
    "marked": lambda words: each("{w}*\n", words),
    "json": lambda words: '["' + '", "'.join(words) + '"]',
    "comments": lambda words: "# van de club\n" + each("{w}\n", words) + "# einde\n",
    "title": lambda words: "Woordenlijst van de club 2025\n\n" + each("{w}\n", words),
    "one-word title": lambda words: "Clublijst\n=========\n" + each("{W}\n", words),
    "list's name": lambda words: "SWL\n\n" + each("{W}\n", words),
    "bare name": lambda words: "WOORDENLIJST\n" + each("{W}\n", words),
    "header": lambda words: "Woord\n" + each("{W}\n", words),
    "numbered": lambda words: each("{n}. {w}\n", words),
    "bullets": lambda words: each("- {w}\n", words),
    "points": lambda words: each("{W} {size}\n", words),
    "columns": lambda words: "nr;woord;soort\n" + each("{n};{w};{kind}\n", words),
    "unknown header": lambda words: "item,size\n" + each("{w},{size}\n", words),
    "no header": lambda words: each("{n}\t{w}\t{kind}\n", words),
    "excel's hint": lambda words: "sep=;\nWoord;Punten\n" + each("{w};{size}\n", words),
    "title and header": lambda words: (
        "Lijst van Ronse;\n;\nWoord;Vertaling\n" + each("{w};x{w}\n", words)
    ),
    "meanings": lambda words: each('{w},"een {kind}, zie\nnoot {n}"\n', words),
    "dictionary": lambda words: each("{W} een woord, zie {w}s\n", words),
    "spaces": lambda words: grid(words, 5, " "),
    "commas": lambda words: grid(words, 4, ", "),
    "one line": lambda words: ",".join(words),
    "title and spaces": lambda words: "Woordenlijst Ronse\n" + grid(words, 6, "  "),
    "headings": lambda words: (
        "Lijst 1:\n" + grid(words[:15], 5, " ") + "Deel 2\n" + grid(words[15:], 5, " ")
    ),
    "stems": lambda words: f"{len(words)}\n" + each("{w}/ZaYb\n", words),
}


@pytest.mark.parametrize("order", [SORTED, SHUFFLED], ids=["sorted", "shuffled"])
@pytest.mark.parametrize("form", TEXTS)
def test_every_ordinary_layout_gives_the_same_words(form, order):
    assert words_in(TEXTS[form](order)) == EXPECTED


@pytest.mark.parametrize(
    "encoding",
    ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "cp850", "mac_roman"],
)
def test_every_ordinary_encoding(encoding):
    assert words_in(each("{w}\r\n", SORTED).encode(encoding)) == EXPECTED


def test_other_spellings_of_a_letter():
    content = "café\nreünie\n".encode()
    content += codecs.BOM_UTF8 + "\u0133s\nzee\u0308n\nta\xadfel\n".encode()
    assert words_in(content) == ["CAFE", "IJS", "REUNIE", "TAFEL", "ZEEN"]


def test_the_word_woord_is_a_header_only_where_something_else_says_so():
    assert words_in("woord\nkat\nzee\n") == ["KAT", "WOORD", "ZEE"]
    assert words_in("woord\nzee\nkat\n", "list.csv") == ["KAT", "ZEE"]
    assert "WOORD" not in words_in("woord\n" + each("{w}\n", SORTED[:12]))


def test_a_word_added_at_the_top_is_no_title():
    assert "ZEBRA" in words_in("zebra\n" + each("{W}\n", SORTED))


def test_a_list_that_starts_with_a_number_is_no_hunspell_dictionary():
    assert words_in("010\nen/of\n" + each("{w}\n", SORTED)) == EXPECTED


@pytest.mark.parametrize("text", ["woord;punten\n", "woord;soort\n" + ";zn\n;ww\n" * 9])
def test_a_table_without_words_gives_none_from_its_header_or_its_word_classes(text):
    with pytest.raises(KioskError, match="not look like a word list"):
        read(text, "list.csv")


def test_the_row_under_a_header_is_never_a_title():
    assert words_in("woord;punten\naap;onbekend\nkat;6\nzee;6\n", "a.csv") == ["AAP", "KAT", "ZEE"]


def test_headings_do_not_pass_for_a_column_in_a_short_list():
    assert words_in(TEXTS["headings"](SORTED[:10])) == EXPECTED[:10]


def test_a_last_line_with_one_word_does_not_make_it_one_word_a_line():
    assert words_in("aap beer café\ndak egel fiets\ngans\n") == EXPECTED[:7]


def test_archives():
    text = each("{w}\n", SORTED)
    halves = {"a/1.txt": each("{w}\n", SORTED[:9]), "a/2.txt": each("{W}\n", SORTED[9:])}
    extras = {"LEESMIJ.txt": "Dit is de lijst", "__MACOSX/a/._1.txt": b"\0\5"}
    assert words_in(gzip.compress(text.encode()), "list.txt.gz") == EXPECTED
    assert (
        words_in(zipped({"l.xlsx": spreadsheets.xlsx(a=[[word] for word in SORTED])})) == EXPECTED
    )
    reading = read(zipped(halves | extras), "list.zip")
    assert list(reading.lexicon) == EXPECTED
    assert reading.report.left_out[Reason.PART].examples == ["LEESMIJ.txt"]


def test_workbooks():
    table = [["Lijst 2025"], [], [None, "Nr", "Woord", "Uitleg"]]
    table += [[None, n, True if w == "waar" else w, 'de "x"\ny'] for n, w in enumerate(SORTED)]
    assert words_in(spreadsheets.xlsx(Info=[["Zie blad twee"]], lijst=table, leeg=[])) == EXPECTED
    in_columns = list(zip(SORTED[:9], SORTED[9:18], SORTED[18:], strict=True))
    assert words_in(spreadsheets.xlsx(lijst=in_columns)) == EXPECTED
    in_sheets = spreadsheets.xlsx(a=[[w] for w in SORTED[:9]], b=[[w] for w in SORTED[9:]])
    assert words_in(in_sheets) == EXPECTED


@pytest.mark.parametrize("kind", ["xls", "ods"])
def test_older_and_other_workbooks(kind):
    book = getattr(spreadsheets, kind)(lijst=[["Woord", "Nr"], *([word, 1] for word in SORTED)])
    assert words_in(zipped({f"lijst.{kind}": book}), "lijst.zip") == EXPECTED


def test_a_workbook_with_shared_strings_as_excel_writes_it():
    strings = "<sst><si><t>kat</t></si><si><r><t>z</t></r><r><t>ee</t></r></si></sst>"
    rows = '<row><c t="s"><v>1</v></c></row><row><c t="s"><v>0</v></c></row>'
    with zipfile.ZipFile(io.BytesIO(spreadsheets.xlsx(a=[["x"]]))) as other:
        book = {name: other.read(name) for name in other.namelist()}
    book["xl/worksheets/sheet1.xml"] = f"<worksheet><sheetData>{rows}</sheetData></worksheet>"
    assert words_in(zipped(book | {"xl/sharedStrings.xml": strings})) == ["KAT", "ZEE"]
    with pytest.raises(KioskError, match="damaged workbook"):
        read(zipped(book | {"xl/sharedStrings.xml": "<sst/>"}))


AFFIXES = """SET ISO8859-1
FORBIDDENWORD F
NEEDAFFIX N
ONLYINCOMPOUND C
PFX P Y 1
PFX P 0 op .
SFX S Y 2
SFX S 0 t [^t]
SFX S ak akke/E .
SFX E Y 1
SFX E 0 n e
"""
DICTIONARY = "5\nbak/PS\nroer/SN\nopbakt/F\neier/C\nreünie\tpo:noun\n"
SPELLED_OUT = ["BAK", "BAKKE", "BAKKEN", "BAKT", "OPBAK", "OPBAKKE", "OPBAKKEN", "REUNIE", "ROERT"]


def test_a_hunspell_dictionary_is_spelled_out_with_the_affixes_beside_it(tmp_path):
    (tmp_path / "nl.dic").write_text(DICTIONARY, "latin-1")
    assert read_list(load(tmp_path / "nl.dic"), ReadingOptions()).report.count(Reason.AFFIXED) == 4
    (tmp_path / "nl.aff").write_text(AFFIXES)
    assert list(read_list(load(tmp_path / "nl.dic"), ReadingOptions()).lexicon) == SPELLED_OUT
    (tmp_path / "index.js").write_text("module.exports = load")
    with tarfile.open(fileobj=(file := io.BytesIO()), mode="w:gz") as archive:
        archive.add(tmp_path, "package")
    assert words_in(file.getvalue(), "dictionary.tgz") == SPELLED_OUT


@pytest.mark.parametrize(
    ("rules", "entry", "expected"),
    [
        (
            ["PFX O 0 on", "SFX B 0 baar/H", "SFX H 0 heid"],
            "denk/OB",
            "denk denkbaar denkbaarheid ondenk ondenkbaar ondenkbaarheid",
        ),
        (
            ["PFX O 0 on", "SFX B 0 baar/H", "SFX H 0 heid/O"],
            "denk/B",
            "denk denkbaar denkbaarheid ondenkbaarheid",
        ),
        (["PFX G 0 ge/T", "SFX T 0 te"], "berg/G", "berg geberg gebergte"),
        (["PFX G 0 ge/X", "SFX T 0 t/X", "SFX E 0 en"], "hark/GTE", "geharkt hark harken"),
        (["PFX O 0 op", "PFX G 0 ge/X", "SFX T 0 t/XG"], "hark/OT", "geharkt hark ophark"),
        (
            ["PFX G 0 ge/X", "SFX T 0 t/XE", "SFX E 0 e"],
            "hark/GT",
            "geharkt geharkte hark",
        ),
        (["PFX G 0 ge/N", "SFX T 0 t/N"], "hark/GT", "hark"),
        (["SFX V ga ging"], "ga/V", "ga"),
    ],
)
def test_affixes_combine_as_hunspell_allows(rules, entry, expected):
    headed = "".join(f"{rule[:5]} Y 1\n{rule} .\n" for rule in rules)
    files = {
        Path("nl.dic"): f"1\n{entry}\n".encode(),
        Path("nl.aff"): f"CIRCUMFIX X\nNEEDAFFIX N\n{headed}".encode(),
    }
    assert list(read_list(files, ReadingOptions()).lexicon) == expected.upper().split()


MIXED = "kat\nzee\nvis\nqzx\nkat\nreünie\nGent\nBTW\nauto's\nmee-eten\nu\n3d\na priori\nuil\n"


def test_the_report_accounts_for_every_entry():
    report = read(MIXED + "onoverzichtelijkheid\n").report
    assert (report.taken, report.repeated) == (6, 1)
    assert {reason: tally.examples for reason, tally in report.left_out.items()} == {
        Reason.CAPITAL: ["Gent", "BTW"],
        Reason.JOINED: ["auto's", "mee-eten"],
        Reason.SHORT: ["u"],
        Reason.SIGN: ["3d"],
        Reason.SPACE: ["a priori"],
        Reason.LONG: ["onoverzichtelijkheid"],
    }


@pytest.mark.parametrize(
    ("options", "gained", "lost"),
    [
        ({"joined": True}, {"AUTOS", "MEEETEN"}, set()),
        ({"accents": False}, set(), {"REUNIE"}),
        ({"longest": 5}, set(), {"REUNIE"}),
        ({"shortest": 4}, set(), {"KAT", "ZEE", "VIS", "QZX", "UIL"}),
        ({"capitals": Capitals.WORDS}, {"GENT", "BTW"}, set()),
    ],
)
def test_options(options, gained, lost):
    assert set(words_in(MIXED, **options)) == (set(words_in(MIXED)) | gained) - lost


def test_a_file_of_which_few_lines_give_a_word_is_read_only_when_someone_insists():
    text = each("{w}\n{w}-{w}\n{w}'s\n{w}4\n", SORTED)
    with pytest.raises(FewWordsError, match=r"only 27 words from 108 lines.*hyphen.*aap-aap"):
        read(text)
    files = {Path("list.txt"): text.encode()}
    assert list(read_list(files, ReadingOptions(), anyway=True).lexicon) == EXPECTED


def test_a_column_that_repeats_a_few_words_asks_too():
    with pytest.raises(FewWordsError, match="Repeated: 25"):
        read(each("{kind};{w}\n", SORTED), column=1)


def test_what_the_options_leave_out_is_no_reason_to_ask():
    assert words_in(each("{w}\n", SORTED), shortest=6) == ["REUNIE", "XYLOFOON"]


def test_two_columns_of_words_need_a_choice():
    text = "".join(f"{a};{b}\n" for a, b in zip(SORTED[:12], SHUFFLED, strict=False))
    with pytest.raises(KioskError, match="more than one column"):
        read(text)
    assert words_in(text, column=parse_column("A")) == EXPECTED[:12]
    assert len(words_in(text, column=EVERY_COLUMN)) == len({*SORTED[:12], *SHUFFLED[:12]})


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "holds no words"),
        (b"1\n2\n3\n", "digit"),
        (b"de kat en de hond\nen de vis en de kat\nde hond en de vis\nen zo de rest\n", "not look"),
        (bytes(range(256)), "not a text file"),
        (b"%PDF-1.4\nkat\n", "PDF"),
        (b"\xd0\xcf\x11\xe0 old workbook", "damaged workbook"),
        (b'kat;1\n"zee;2\nvis;3\n', "line 2: A quotation mark"),
        (gzip.compress(b"kat\n" * 999)[:-9], "damaged archive"),
        (zipped({"a.txt": "kat\n"})[:-9], "damaged archive"),
        (zipped({"a.txt": "kat\n", "b.txt": b"\1\0\0\0\0\2" * 9 + b"\xff"}), "b.txt is not"),
        (b"Rar!\x1a\7", "another way"),
    ],
)
def test_what_is_no_list_is_refused_with_its_cause(content, cause):
    with pytest.raises(KioskError, match=cause):
        read(content)


@pytest.mark.parametrize(
    ("module", "limit", "content", "cause"),
    [
        (textfiles, "LONGEST_LINE", "kat\n" + "a" * 99, "line 2: This line is longer than 20"),
        (parts, "MOST_LINES", "\n" * 99 + "kat", "more than 20 lines"),
        (word_filter, "MOST_ENTRIES", each("{w}\n", SORTED), "more than 20 entries"),
        (archives, "LARGEST_LIST", gzip.compress(b"kat\n" * 9), "once unpacked"),
        (archives, "LARGEST_LIST", zipped({"a": "kat\n" * 4, "b": "kat\n" * 4}), "once unpacked"),
        (archives, "MOST_PARTS", zipped({str(n): "kat" for n in range(21)}), "more than 20 files"),
        (parts, "LARGEST_WORKBOOK", spreadsheets.xlsx(a=[["kat"]]), "once unpacked"),
    ],
    ids=lambda value: value if isinstance(value, str) and value.isupper() else "",
)
def test_limits(monkeypatch, module, limit, content, cause):
    monkeypatch.setattr(module, limit, 20)
    with pytest.raises(KioskError, match=cause):
        read(content)


def test_progress_only_rises_and_ends_complete():
    seen = []
    read_list({Path("a.txt"): b"Kat\nzee\n" * 60_000}, ReadingOptions(), seen.append, anyway=True)
    assert len(seen) > 3
    assert seen == sorted(seen)
    assert seen[-1] == 1


def test_an_affix_file_may_be_as_long_as_the_frisian_one():
    files = {Path("fy.dic"): b"1\nkat\n", Path("fy.aff"): b"REP a b\n" * 240_000}
    assert list(read_list(files, ReadingOptions()).lexicon) == ["KAT"]
