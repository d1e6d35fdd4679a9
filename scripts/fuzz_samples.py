"""Small, valid inputs of every kind, for the fuzzer to damage."""

import gzip
import io
import json
import tarfile
import zipfile

from PIL import Image

WORDS = ["TAFEL", "TAFELS", "KAT", "TAK", "SLA", "EN", "TE", "AF", "EET", "IJS", "NA", "DE", "OS"]

MOVES = ["tafel h8 v", "(T)AFEL, 8 D, horizontaal", "w[ij]s O15H", "reünie A01 down", "auto's B2 H"]
RACKS = ["AEFKLT?", "a e f * _", "W,IJ,S,A,E,N,D"]
SQUARES = ["H8", "8-d", "O 15", "A01"]
TYPED_SLIPS = ["TAFEL H8 V 24", "(T)AK 8D H ?", "- 12", "KAT - -", "H9", "24?"]
CODES = ["10012037", '&àà&éà"è', "200659", "300012", "1-25, 31;40\u201342"]
SCANS = ["10012037\r\n200659\r", "\x0210012037\x03\t300012"]

# A game file, and below the line of tildes its slips file.
GAMES = [
    """# day: 2027-09-22
turn\track\tword\tsquare\tdirection\tscore\tcancelled
1\tTA?ELSK\tTAfEL\tH8\tH\t20\t
2\tQXAEEEE\t\t\t\t\tyes
3\tKASEEND\tTAK\tH8\tV\t6\t
~~~
turn,player,name,word,square,direction,claimed,late,awarded,absent,refused
1,1,Simulated one,TA(F)EL,H8,H,20,,,,
1,2,Simulated two,KAST,H8,V,16?,,,,KAST
2,1,,AXE,I8,V,,,,,
3,1,,TAK,H8,V,6,yes,4,,
3,2,,,,,,,,yes,
""",
    """# rules: french
# rule: tiles = "dutch-ij"
# turns: 2
Beurt;Letters;Woord;Plaats;Richting;Punten
1;WIJSAEND;WIJS;8H;horizontaal;22
Totaal;;;;;22
~~~
Beurt;Speler;Woord;Plaats;Richting;Punten
1;007;"wijs";H8;V;22
1;8;-;-;-;0
""",
    """turn,rack,word,square,direction,score,void
1,TAFELSK,TAFEL,H8,H,28,
2,SLAENRD,SLA,M8,V,22,yes
~~~
turn,player,word,square,direction,paper_points,awarded,absent
1,1,,,,28?,,
1,2,,,,0,4,yes
2,1,SLA,M8,V,,,
2,2,,,,22,,
""",
]

MEMBERS = [
    'Leden\n\nNr;Voornaam;Naam;Club;Status\n1;Test;Een;"Ronse";actief\n007;Test;Twee;ronse;gast\n',
    "number,name,category,active\n1,Simulated one,A,yes\n,Simulated two,B,no\nTotal,2\n",
]

ENTRANTS = [
    "Interclub\nTafel;Naam;Club;Ploeg;Reeks\n1;Test Een;Ronse;A;1\n;Test Twee;ronse;;2\n3;;;;\n",
]

LISTS = [
    "# a list\naap\nauto's\nKat\nreünie\ntafel (de)\nzee*\n",
    'Woordenlijst 2027\n\nnr;woord;soort\n1;aap;zn\n2;"kat";zn\n3;tafel;zn\n4;zee;zn\n',
    "Words of 3 letters:\nAAP BAL KAT TAK\nTOL VIS WAL ZEE\n",
    "Update\n+ aap\n+;kat\n- tafel\n",
]
# An .aff file, and below the line of tildes its .dic file.
DICTIONARIES = [
    """SET ISO8859-1
FORBIDDENWORD F
PFX O Y 1
PFX O 0 on .
SFX S Y 2
SFX S 0 s/S [^s]
SFX S f ven [aeo]f
~~~
4
tafel/S\tpo:noun
graf/SO st:graf
en\\/of
grafs/F
""",
    "FLAG num\nAF 1\nAF 7,8\nSFX 7 N 1\nSFX 7 0 je .\n~~~\n1\nboek/1\n",
]

POSITIONS = [
    json.dumps({"id": 1, "board": ["." * 15] * 7 + ["TAfEL".center(15, ".")] + ["." * 15] * 7})[:-1]
    + ', "rack": "KAT?S"}\n'
]

GCGS = [
    """#character-encoding UTF-8
#player1 one Simulated one
#player2 two Simulated two
#note a remark
>two: ACEHLST 8D CHATS +26 26
>one: ?DEIORX H8 .Ix +2 2
>one: ?DEIORX -- -2 0
>two: -3 +0 26
>one: F6 OX(A) +12 12
>one: (challenge) +10 22
>two: EEEEEEE - +0 26
>two: (time) -10 16
>one: AAAAAAA (AAAAAAA) -7 15
>two: EEEEEEE (EEEEEEE) -7 9
""",
    """#player1 a
#player2 b
#player3 c
#kiosk-rule base = "classic"
#kiosk-rule tiles = "dutch-ij"
#kiosk-rule classic.veto = "more"
#kiosk-rule classic.blank_swap = "before-a-move"
#kiosk-day 2027-09-22
>a: AKT 8H KAT +12 12
#kiosk-veto
>a: AKT -- -12 0
>a: ?AKEEEN 8H tAK +8 8
#kiosk-swap H8
>b: D[IJ] H8 .[IJ]D +8 8
>c: QX -QX +0 0
""",
    """#player1 a
#player2 b
#kiosk-rule base = "classic"
#kiosk-rule tiles = "A4/1 K4/3"
#kiosk-rule rack_size = 2
>a: AK 8H KA +58 58
>b: AK H8 .AK +57 57
>a: AK 10H .AK +63 121
>a: (AK) +4 125
>b: AK (AK) -4 53
""",
]

RULE_SETS = [
    '''base = "classic"
tiles = "A6/1 E9/1 O4/1 D3/2 K2/3 N5/1 S3/2 T3/2 IJ1/4 ?1/0"
rack_size = 5
full_rack_bonus = 20
board = """
W3 .  L2 .  W3
.  W2 .  W2 .
L3 .  W2 .  L3
.  W2 .  W2 .
W3 .  L2 .  W3
"""
[classic]
veto = "twice"
clock = 60
''',
    """base = "french-joker"
tiles = "english"
vowels = "AEIOU"
board = "21x21"
double_set = true
rack_size = 8
two_of_each_until = 3
y_is_ij = true
i_and_j = false
turns = 2
""",
]

SETTINGS = [
    """language = "nl"  # or fy
club.name = "De Blanco"
pins = { next = 5, back = 6 }

[game]
rules = "french"
words = "default"
first_signal = 120
large_board = true

[wall]
alphabet = "Antwerpen, IJmuiden"

[classic]
passes = 3

[devices]
lamps = true
"""
]

SHEET = (
    '<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><sheetData>\n'
    '<row r="1"><c r="A1" t="s"><v>0</v></c><c r="B1" t="s"><v>1</v></c></row>\n'
    '<row r="2"><c r="A2"><v>7</v></c><c r="B2" t="inlineStr"><is><t>kat</t></is></c></row>\n'
    '<row r="3"><c r="A3"><v>8</v></c><c r="B3" t="b"><v>1</v></c></row>\n'
    "</sheetData></worksheet>"
)


def workbook(sheet: bytes) -> bytes:
    """The smallest valid .xlsx around this sheet."""
    schemas = "http://schemas.openxmlformats.org"
    main = f'xmlns="{schemas}/spreadsheetml/2006/main"'
    links = f"{schemas}/officeDocument/2006/relationships"
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml"
    parts = {
        "[Content_Types].xml": f'<Types xmlns="{schemas}/package/2006/content-types">'
        f'<Override PartName="/xl/workbook.xml" ContentType="{kind}.sheet.main+xml"/>'
        f'<Override PartName="/xl/sharedStrings.xml" ContentType="{kind}.sharedStrings+xml"/>'
        "</Types>",
        "_rels/.rels": f'<Relationships><Relationship Id="a" Type="{links}/officeDocument" '
        'Target="xl/workbook.xml"/></Relationships>',
        "xl/workbook.xml": f'<workbook {main} xmlns:r="{links}"><sheets>'
        '<sheet name="One" sheetId="1" r:id="a"/></sheets></workbook>',
        "xl/_rels/workbook.xml.rels": "<Relationships>"
        f'<Relationship Id="a" Type="{links}/worksheet" Target="sheet.xml"/>'
        f'<Relationship Id="b" Type="{links}/sharedStrings" Target="sharedStrings.xml"/>'
        "</Relationships>",
        "xl/sharedStrings.xml": f"<sst {main}><si><t>Nr</t></si><si><t>Naam</t></si></sst>",
    }
    return zipped({name: text.encode() for name, text in parts.items()} | {"xl/sheet.xml": sheet})


def zipped(files: dict[str, bytes]) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, each in files.items():
            archive.writestr(zipfile.ZipInfo(name), each, zipfile.ZIP_DEFLATED, 1)
    return content.getvalue()


def archives() -> list[bytes]:
    words, tar = LISTS[0].encode(), io.BytesIO()
    with tarfile.open(fileobj=tar, mode="w") as archive:
        member = tarfile.TarInfo("package/lïst.txt")
        member.size = len(words)
        archive.addfile(member, io.BytesIO(words))
    return [
        zipped({"readme.txt": b"A list", "list.gz": gzip.compress(words, mtime=0)}),
        gzip.compress(words, mtime=0),
        tar.getvalue()[:3072],
        workbook(SHEET.encode()),
    ]


def photos() -> list[bytes]:
    files = []
    for kind in ("JPEG", "PNG", "TIFF", "BMP", "WEBP", "GIF", "PPM", "PDF"):
        exif, file = Image.Exif(), io.BytesIO()
        # Turned a quarter.
        exif[0x0112] = 6
        Image.new("RGB", (8, 6), "red").save(file, kind, exif=exif, creationDate="", modDate="")
        files.append(file.getvalue())
    return files
