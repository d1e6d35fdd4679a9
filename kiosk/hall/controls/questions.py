"""Answering the question that is open, and asking about a word that the list lacks."""

from dataclasses import replace

from kiosk.engine import commands
from kiosk.engine.corrections import Signature
from kiosk.engine.judging import Outcome, Verdict
from kiosk.engine.vocabulary import Vocabulary, WordStatus
from kiosk.hall.controls.state import (
    Action,
    AnsweredBy,
    Question,
    Result,
    Situation,
    State,
    do,
)
from kiosk.support.i18n import _
from kiosk.support.presses import Button
from kiosk.words.hints import hint_for


def answer(state: State, is_yes: bool, at: Situation) -> Result:
    if state.question is None:
        return Result(state)
    action = state.question.yes if is_yes else state.question.no
    state = replace(state, question_at=at.now)
    if action is None:
        return Result(state.without_entry())
    return do(state, action, at.now)


def press(state: State, button: Button, at: Situation) -> Result:
    """Answers the question: NEXT is yes, BACK is no, and PAUSE cancels it (for a mistyped word)."""
    if button is Button.PAUSE:
        return Result(state.without_entry())
    if button is Button.VIEW:
        return Result(state)
    return answer(state, button is Button.NEXT, at)


def by_the_box() -> Signature:
    """Returns the signature for corrections made at the box, which cannot ask for a name."""
    return Signature(_("Jury"), _("Entered at the box"))


def ruling(word: str, accepted: bool | None) -> commands.RuleOnWord:
    return commands.RuleOnWord(word, accepted, by=by_the_box())


def is_it_good(word: str, formed: tuple[str, ...]) -> str:
    """Returns the text of the question whether `word` is valid.

    `formed` lists the move's words, main word first. The text appears on the public wall, so it
    does not reveal the word.
    """
    main_word, *cross_words = formed
    if word == main_word:
        text = _("The list lacks this word.")
    elif len(cross_words) == 1:
        text = _("The list lacks the cross word.")
    else:
        text = _("The list lacks cross word {number}.", number=cross_words.index(word) + 1)
    if hint := hint_for(word):
        text += " " + _("Hint: {hint}.", hint=hint.kind_text)
    return text + " " + _("Is the word good?")


def about_slip(
    whose: str, verdict: Verdict, vocabulary: Vocabulary, answered_by: AnsweredBy
) -> Question | None:
    """Returns a question about the slip's first doubtful word, or None if it has none.

    Answering yes leads to the question about the next doubtful word. Answering no ends the series.
    """
    slip = verdict.slip
    formed = verdict.placement.words if verdict.placement else (slip.word.upper(),)
    waiting = list(verdict.words_at_fault) if verdict.outcome is Outcome.DOUBTFUL else []
    # A "?" on a slip must be answered even if the slip scores nothing.
    is_asked = slip.asks and slip.word.isalpha()
    if is_asked and not waiting and vocabulary.status(formed[0]) is WordStatus.DOUBTFUL:
        waiting = [formed[0]]
    question, saved = None, _("The ruling is saved.")
    for word in reversed(waiting):
        question = Question(
            f"{whose} {is_it_good(word, formed)}",
            yes=Action(ruling(word, True), saved, ruled=word, question=question),
            no=Action(ruling(word, False), saved, ruled=word),
            answered_by=answered_by,
        )
    return question
