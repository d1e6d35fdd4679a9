"""Supports word lists that spell MAMA'S as MAMAS and MEE-ETEN as MEEETEN.

With such a list, hyphens and apostrophes are removed from a command before it is checked. Events
store the resulting word, so a replay does not depend on this module.
"""

from dataclasses import replace

from kiosk.engine import commands
from kiosk.engine.classic.commands import PlayWord, VetoWord
from kiosk.engine.game import PinnedList
from kiosk.engine.moves import Move

_WITHOUT_SIGNS = str.maketrans("", "", "-'\u2019")


def as_laid(word: str, word_list: PinnedList) -> str:
    """Removes hyphens and apostrophes from `word`, if the list spells words without them.

    Otherwise `word` is returned unchanged. A slip with a hyphen or apostrophe then scores zero.
    """
    return word.translate(_WITHOUT_SIGNS) if word_list.joined else word


def with_words_as_laid(command: commands.Command, word_list: PinnedList) -> commands.Command:
    def laid(move: Move) -> Move:
        return move._replace(word=as_laid(move.word, word_list))

    match command:
        case commands.EnterSlip(slip=slip):
            return replace(command, slip=replace(slip, word=as_laid(slip.word, word_list)))
        case commands.LayWord() | commands.CorrectWord() | PlayWord():
            return replace(command, move=laid(command.move))
        case commands.CorrectRack(move=Move() as move):
            return replace(command, move=laid(move))
        case VetoWord(better=Move() as better):
            return replace(command, better=laid(better))
        case commands.RuleOnWord(word=word):
            return replace(command, word=as_laid(word, word_list))
    return command
