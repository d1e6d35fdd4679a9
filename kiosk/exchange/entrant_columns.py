"""The column headers that hosts use in a list of entrants."""

import re

from kiosk.exchange.member_columns import FIRST_NAMES, MEMBER_COLUMNS
from kiosk.support.i18n import later
from kiosk.tables.columns import Columns

_MEMBERS = MEMBER_COLUMNS.headers

ENTRANT_COLUMNS = Columns(
    {
        # The headers that can mean "table number". Those for a member number or a federation number
        # are left out on purpose.
        "table": (
            "tafel tafelnummer tafelnr tafelno tafelnumer nrtafel nummertafel"
            " table tablenumber tableno tablenr seat zitplaats",
            "startnummer startnr deelnemersnummer deelnemernr spelersnummer spelernummer spelersnr"
            " spelernr playernumber playerno",
            "nummer number numero numer nr no num #",
        ),
        **{column: _MEMBERS[column] for column in (*FIRST_NAMES, "infix", "last")},
        "name": (
            f"{_MEMBERS['name'][0]} naamdeelnemer deelnemersnaam",
            "naam name namen nom namme",
            "deelnemer dielnimmer entrant participant speler player spiler",
        ),
        "club": _MEMBERS["club"],
        "team": ("ploeg ploegnaam ploech team teamnaam teamname equipe",),
    },
    required={later("Name"): ("name", "last", *FIRST_NAMES)},
)

# Matches the header of a category column, after `plain` has normalised it.
CATEGORY_HEADER = re.compile(
    r"reeks|serie|series|categorie|category|kategory|cat|klasse|class|afdeling|divisie|division"
    r"|leeftijd\w*|age\w*|senior\w*|jeugd|junior\w*|veteraan|veteranen"
    r"|geslacht|sekse|sexe?|gender|mv|vm|dames?|vrouw|vrouwen|women"
    r"|regio|region|provincie|province|district|land|country"
)
# Matches the header of a column with personal data, after `plain` has normalised it. The kiosk does
# not need such columns, so it does not store them.
PRIVATE_HEADER = re.compile(
    r".*(mail|telefoon|phone|adres|address|geboorte|birth).*"
    r"|tel|telnr|telnummer|gsm\w*|mobiel\w*|straat\w*|street|huisnr|huisnummer|postcode|iban"
    r"|rekening\w*"
)
