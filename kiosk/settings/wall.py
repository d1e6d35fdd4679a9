"""How the wall looks and sounds."""

from kiosk.settings.section import Section


class WallSettings(Section):
    pass
