"""The settings, for the commands that follow them."""

from kiosk import i18n
from kiosk.files import DataFolder
from kiosk.settings import Settings, load_settings


def use_settings(data: DataFolder) -> Settings:
    settings = load_settings(data.settings)
    i18n.use(settings.language)
    return settings


def with_words(settings: Settings, words: str | None) -> Settings:
    """`--words` goes before the settings."""
    game = settings.game.model_copy(update={"words": words or settings.game.words})
    return settings.model_copy(update={"game": game})
