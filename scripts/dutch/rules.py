"""The rules by which a word gets into the list or gets a hint, and the forms that they give."""

from enum import Enum
from typing import NamedTuple

from kiosk.words.hints import Kind


class Rule(Enum):
    """Each rule that makes good words has a judged sample, `reviewed/samples/NAME.tsv`."""

    OPENTAAL = "OpenTaal's list has it", Kind.LISTED
    SHORT_WORD = "a short word, judged one by one", Kind.LISTED
    CHECKER_STEM = "a stem of OpenTaal's spelling checker", Kind.LISTED

    FINITE_VERB = "the present or past of a verb", Kind.VERB_FORM
    PARTICIPLE = "a participle, with or without -e", Kind.VERB_FORM
    SUBJUNCTIVE = "a subjunctive", Kind.VERB_FORM
    PARTICIPLE_AS_NOUN = "a present participle as a plural noun", Kind.VERB_FORM
    SEPARABLE_VERB = "a form of a separable verb that only Wiktionary conjugates", Kind.VERB_FORM
    RARE_VERB = "a form of another verb that only Wiktionary conjugates", Kind.VERB_FORM
    HEADWORD_VERB = "a form of a verb that OpenTaal has only as an infinitive", Kind.VERB_FORM
    FEMININE = "a doer in -ster", Kind.FEMININE

    ADJECTIVE_ENDING = "an adjective with -e or -s", Kind.ADJECTIVE_FORM
    DEGREE = "a comparative or superlative", Kind.ADJECTIVE_FORM
    ADJECTIVE_AS_NOUN = "an adjective or past participle as a noun", Kind.ADJECTIVE_FORM

    COMPOUND = "a compound that only Wiktionary has", Kind.COMPOUND
    PLURAL = "a plural that a source shows", Kind.PLURAL
    COMPOUND_PLURAL = "a compound's plural, after its last part", Kind.PLURAL
    DIMINUTIVE = "a diminutive that a source shows", Kind.DIMINUTIVE
    COMPOUND_DIMINUTIVE = "a compound's diminutive, after its last part", Kind.DIMINUTIVE
    USUAL_DIMINUTIVE = "a compound whose last part is often made small", Kind.DIMINUTIVE
    REGULAR_DIMINUTIVE = "a countable noun with the only possible suffix", Kind.DIMINUTIVE

    def __init__(self, description: str, kind: Kind) -> None:
        self.description = description
        # The kind of hint that its forms get.
        self.kind = kind


CONJUGATION_RULES = (Rule.FINITE_VERB, Rule.PARTICIPLE, Rule.SUBJUNCTIVE)


class Form(NamedTuple):
    # With its accents, hyphens and apostrophes.
    written: str
    lemma: str
    rule: Rule
    # False if the form is well made, but there is too little evidence that it is a word.
    # It then gets only a hint.
    is_sure: bool = True
