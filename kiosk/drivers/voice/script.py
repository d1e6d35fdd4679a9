"""What the voice says.

An announcement is a series of clips: short pieces of speech, such as "Turn" or "twelve". The set of
clips is fixed, so that a club can record them in its own voice.
"""

from typing import NamedTuple

from kiosk.support.i18n import in_language, later
from kiosk.views.wall import BLANK, Scene, WallView, WordView

_PHRASES = {
    "turn": later("Turn"),
    "blank": later("blank"),
    "first-signal": later("Write down your word"),
    "second-signal": later("Hand in your slip"),
    "word-laid": later("The word laid"),
    "across": later("across"),
    "down": later("down"),
    "points": later("points"),
    "blank-back": later("The blank goes back. Lay a real"),
    "blank-stays": later("The blank stays, as"),
}
# Numbers are spelled out in words, since espeak-ng reads "H 8." as an ordinal.
_BELOW_TWENTY = later(
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = later("twenty thirty forty fifty sixty seventy eighty ninety")
_TENS_AND_UNITS = later("{tens}-{units}")
_ROUND = {
    1000: (later("one thousand"), later("{count} thousand")),
    100: (later("one hundred"), later("{count} hundred")),
}


class Clip(NamedTuple):
    # The file name of the clip's recording. It is empty for the clip that says the word laid,
    # because a club cannot record every word beforehand.
    name: str
    text: str


class Call(NamedTuple):
    clips: tuple[Clip, ...]
    # The wall's scenes during which this announcement may continue. When the wall moves to any
    # other scene, the voice stops.
    lasts_through: tuple[Scene, ...]


class Script:
    def __init__(self, language: str, alphabet: dict[str, str]) -> None:
        self._language, self._alphabet = language, alphabet

    def call(self, view: WallView) -> Call | None:
        """Returns the announcement for this view.

        The voice speaks it only if it differs from the previous announcement.
        """
        if view.scene in ("rack", "thinking"):
            tiles = (self.letter(tile.letter) for tile in view.rack)
            return Call(
                (self.phrase("turn"), *self.number(view.turn), *tiles), ("rack", "thinking")
            )
        if view.scene == "writing":
            return Call((self.phrase("first-signal"),), ("writing",))
        if view.scene == "collecting":
            return Call((self.phrase("second-signal"),), ("collecting",))
        if view.scene == "laid" and view.last_word:
            return Call(self._word(view.last_word), ("laid", "ready", "break", "result"))
        if view.scene == "classic" and view.last_word:
            return Call(self._word(view.last_word), ("classic",))
        return None

    def everything(self) -> list[Clip]:
        """Returns every clip that a club can record, the most important first."""
        numbers = (*range(100), *range(100, 1001, 100))
        return [
            *map(self.letter, self._alphabet),
            *map(self.phrase, _PHRASES),
            *(clip for number in numbers for clip in self.number(number)),
        ]

    def phrase(self, name: str) -> Clip:
        return Clip(name, self._say(_PHRASES[name]))

    def letter(self, letter: str) -> Clip:
        """Returns a clip such as "A for Amsterdam".

        A letter alone would be unclear: many letters sound alike, and espeak-ng pronounces Y like
        IJ.
        """
        if letter == BLANK:
            return self.phrase("blank")
        word, spelt = self._alphabet.get(letter), _spelt(letter)
        text = self._say(later("{letter} for {word}"), letter=spelt, word=word) if word else spelt
        return Clip(spelt.lower(), text)

    def number(self, number: int) -> tuple[Clip, ...]:
        for size, (one, several) in _ROUND.items():
            count, rest = divmod(number, size)
            if count:
                text = self._say(one if count == 1 else several, count=self._small(count))
                return Clip(str(count * size), text), *(self.number(rest) if rest else ())
        return (Clip(str(number), self._small(number)),)

    def _word(self, word: WordView) -> tuple[Clip, ...]:
        blanks = (
            (
                self.phrase("blank-back" if blank.swapped else "blank-stays"),
                self.letter(blank.letter),
            )
            for blank in word.blanks
        )
        return (
            self.phrase("word-laid"),
            # Lower-case the word, or espeak-ng would read it as an abbreviation.
            Clip("", _spelt(word.word.upper()).lower()),
            self.letter(word.square[0]),
            *self.number(int(word.square[1:])),
            self.phrase("across" if word.is_across else "down"),
            *self.number(word.points),
            self.phrase("points"),
            *map(self.letter, word.word.upper()),
            *(clip for pair in blanks for clip in pair),
        )

    def _small(self, number: int) -> str:
        small = self._say(_BELOW_TWENTY).split()
        if number < len(small):
            return small[number]
        tens, units = self._say(_TENS).split()[number // 10 - 2], number % 10
        return self._say(_TENS_AND_UNITS, tens=tens, units=small[units]) if units else tens

    def _say(self, template: str, **values: object) -> str:
        return in_language(self._language, template, **values)


def _spelt(letters: str) -> str:
    return letters.replace("Ĳ", "IJ")
