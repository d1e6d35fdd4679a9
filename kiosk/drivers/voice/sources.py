"""Provides a clip's sound: the club's recording if there is one, and otherwise espeak-ng."""

import io
import re
import shutil
import subprocess
import wave
from pathlib import Path

from kiosk.drivers.device import MissingError
from kiosk.support.i18n import _

_KINDS = (".wav", ".ogg", ".flac", ".mp3")
_WORDS_A_MINUTE = "135"
_TIMEOUT_SECONDS = 10


def recordings_in(folder: Path) -> dict[str, Path]:
    """Maps lower-case clip names to the sound files in the folder. Empty if there is no folder."""
    files = sorted(folder.iterdir()) if folder.is_dir() else []
    return {
        file.stem.strip().lower(): file
        for file in files
        if file.suffix.lower() in _KINDS and not file.name.startswith(".")
    }


def has_synthesiser() -> bool:
    return shutil.which("espeak-ng") is not None


def spoken_language(language: str) -> str:
    """Returns the language to speak. espeak-ng has no Frisian, so Frisian becomes Dutch."""
    return "nl" if language == "fy" else language


def synthesise(text: str, language: str) -> bytes:
    """The spoken text, as the bytes of a WAV file."""
    command = ["espeak-ng", "-v", language, "-s", _WORDS_A_MINUTE, "-b", "1", "--stdout"]
    if language == "en":
        # Add a comma, or espeak-ng says the letter A like the article "a".
        text = re.sub(r"^A ", "A, ", text)
    try:
        done = subprocess.run(
            command, input=text.encode(), capture_output=True, timeout=_TIMEOUT_SECONDS, check=True
        )
        return _with_true_length(done.stdout)
    except (OSError, subprocess.SubprocessError, wave.Error, EOFError) as error:
        raise MissingError(_("espeak-ng does not work; install it again.")) from error


def _with_true_length(stream: bytes) -> bytes:
    """Mend the WAV header: when espeak-ng writes to a pipe, it states a length of 2 GB."""
    whole = io.BytesIO()
    with wave.open(io.BytesIO(stream)) as source, wave.open(whole, "wb") as target:
        target.setparams(source.getparams()._replace(nframes=0))
        target.writeframes(source.readframes(len(stream)))
    return whole.getvalue()
