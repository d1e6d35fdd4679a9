"""Loads the settings for the commands that use them."""

from contextlib import suppress

from kiosk.settings import Settings, load_settings
from kiosk.support import i18n
from kiosk.support.errors import KioskError
from kiosk.support.files import DataFolder


def use_settings(data: DataFolder, words: str | None = None) -> Settings:
    """Loads the settings and applies their language. `words` replaces their word list."""
    settings = load_settings(data.settings)
    i18n.use(settings.language)
    return with_words(settings, words)


def use_language(data: DataFolder) -> None:
    """Applies the language from the settings. Does nothing if the settings cannot be read."""
    with suppress(KioskError):
        use_settings(data)


def with_words(settings: Settings, words: str | None) -> Settings:
    """Returns the settings with `words` as the word list, or unchanged if `words` is None."""
    game = settings.game.model_copy(update={"words": words or settings.game.words})
    return settings.model_copy(update={"game": game})
