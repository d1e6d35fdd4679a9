"""The column headers, and the words for a status, that secretaries use in a list of members."""

from kiosk.store.members import Status
from kiosk.support.i18n import later
from kiosk.tables.columns import Columns

# The columns that can hold a first name. Each row uses the first of them that is filled in.
FIRST_NAMES = ("calling", "first", "given", "initials")

MEMBER_COLUMNS = Columns(
    {
        "number": (
            "spelersnummer spelernummer spelersnr spelernr nrspeler nummerspeler spelerid"
            " playernumber playerno playernr playerid spilersnumer",
            "lidnummer lidnr lidno ledennummer ledennr lidmaatschapsnummer lidid clubnummer clubnr"
            " membernumber memberno membernr memberid membershipnumber membershipno lidnumer",
            "nummer number numero numer",
            "nr no num n nmr #",
            "id volgnummer volgnr startnummer startnr bondsnummer",
            "speler player spiler lid member",
        ),
        "calling": ("roepnaam ropnamme",),
        "first": ("voornaam firstname givenname forename first prenom foarnamme",),
        "given": ("voornamen firstnames",),
        "initials": ("voorletters initialen initials",),
        "infix": ("tussenvoegsel tussenvoegsels tussenv tv tussen voorvoegsel infix prefix",),
        "last": ("achternaam familienaam famnaam lastname surname familyname last efternamme",),
        "name": (
            "volledigenaam fullname naamenvoornaam naamvoornaam voornaamennaam voornaamnaam"
            " voorenachternaam spelersnaam spelernaam naamspeler playername naamlid membername",
            "naam name namen nom namme",
            "speler player spiler deelnemer",
            "lid member",
        ),
        "club": ("club clubnaam clubname vereniging scrabbleclub klup",),
        "category": (
            "categorie category kategory cat",
            "reeks klasse afdeling divisie division class",
        ),
        "status": ("status lidstatus actiefgast actiefofgast activeguest activeorguest lidgast",),
        "active": ("actief active aktyf",),
        "guest": ("gast guest gastspeler",),
        "off_website": (
            "nietopdewebsite nietopwebsite keepoffthewebsite notonthewebsite netopdewebside",
        ),
    },
    required={later("Number"): ("number",), later("Name"): ("name", "last", *FIRST_NAMES)},
)
STATUSES = {
    word: status
    for status, words in {
        Status.ACTIVE: "actief aktief aktyf active a lid member actieflid erelid"
        " bestuur bestuurslid",
        Status.GUEST: "gast guest g gastspeler bezoeker visitor",
        Status.FORMER: "oudlid aldlid exlid inactief nietactief passief gestopt"
        " former inactive left",
    }.items()
    for word in words.split()
}
