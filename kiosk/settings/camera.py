"""How far the camera is trusted, and how long its pictures are kept."""

from kiosk.settings.section import Section


class CameraSettings(Section):
    pass
