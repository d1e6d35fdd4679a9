"""Answering the question that is open, and asking about a word that the list lacks."""

from kiosk.engine import commands
from kiosk.engine.corrections import Signature
from kiosk.engine.moves import Placement
from kiosk.hall.controls.state import (
    Action,
    Question,
    Result,
    Situation,
    State,
    do,
    without_question,
)
from kiosk.support.i18n import _
from kiosk.support.presses import Button
from kiosk.words.hints import hint_for


def answer(state: State, is_yes: bool, at: Situation) -> Result:
    if state.question is None:
        return Result(state)
    action = state.question.yes if is_yes else state.question.no
    if action is None:
        return Result(without_question(state).without_line())
    return do(state, action, at.now)


def press(state: State, button: Button, at: Situation) -> Result:
    """NEXT is yes and BACK is no. PAUSE drops the question, for when the word was mistyped."""
    if button is Button.PAUSE:
        return Result(without_question(state).without_line())
    if button is Button.VIEW:
        return Result(state)
    return answer(state, button is Button.NEXT, at)


def by_the_box() -> Signature:
    """For the game's history. The box has no way to ask for a name."""
    return Signature(_("Jury"), _("Entered at the box"))


def ruling(word: str, accepted: bool) -> commands.RuleOnWord:
    return commands.RuleOnWord(word, accepted, by=by_the_box())


def is_it_good(word: str, placement: Placement) -> str:
    """The question about a word that the list lacks. It names no word, since the room reads it."""
    main_word, *cross_words = placement.words
    if word == main_word:
        text = _("The list lacks this word.")
    elif len(cross_words) == 1:
        text = _("The list lacks the cross word.")
    else:
        text = _("The list lacks cross word {number}.", number=cross_words.index(word) + 1)
    if hint := hint_for(word):
        text += " " + _("Hint: {hint}.", hint=hint.kind_text)
    return text + " " + _("Is the word good?")


def about_words(
    whose: str, words: tuple[str, ...], placement: Placement, on_buttons: bool
) -> Question:
    """Asks about each of these words of a slip in turn, until one is refused."""
    word, *others = words
    following = about_words(whose, tuple(others), placement, on_buttons) if others else None
    saved = _("The ruling is saved.")
    return Question(
        f"{whose} {is_it_good(word, placement)}",
        yes=Action(ruling(word, True), saved, question=following),
        no=Action(ruling(word, False), saved),
        on_buttons=on_buttons,
        enter_says_yes=False,
    )
