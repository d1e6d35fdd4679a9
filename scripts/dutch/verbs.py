"""The forms of verbs, and how sure each of them is."""

import re
from collections.abc import Iterator

from kiosk.words.compounds import cuts
from scripts.dutch.adjectives import as_plural_noun
from scripts.dutch.conjugation import Conjugation, Conjugator, inflected
from scripts.dutch.evidence import Evidence
from scripts.dutch.rules import CONJUGATION_RULES, Form, Rule
from scripts.dutch.spelling import plurals, with_e

_FORMS_OF_A_CONJUGATED_VERB = 3
# Wiktionary also joins other words to a verb, where the official spelling has a space.
_PARTICLES = """aan af bij bijeen binnen dicht door in los mee na neer om op open rond
samen terug toe uit vast vol voor voort weg"""
_ALWAYS_JOINED = frozenset(_PARTICLES.split())
# A verb with one of these particles often takes no object: "omwaren", "meefeesten".
_WITHOUT_OBJECT = ("meege", "nage", "omge", "rondge", "voortge")
_SHORTEST_OBJECT = 4
_AUXILIARIES = ("hebben", "kunnen", "moeten", "mogen", "willen")


class Verbs:
    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence
        self.conjugations = dict(Conjugator(evidence).conjugations())
        self._plurals = {
            plural
            for noun in evidence.classes["noun"] & evidence.checked
            for plural in plurals(noun)
        }
        self.confirmed = set(filter(self._is_confirmed, self.conjugations))

    def forms(self, verb: str) -> Iterator[Form]:
        forms = self._all_forms(verb, self.conjugations[verb])
        if verb in self.confirmed:
            yield from forms
        elif rule := self._rule_for_unconfirmed(verb) or self._rule_for_headword(verb):
            for form in forms:
                if form.rule in CONJUGATION_RULES:
                    yield form._replace(rule=rule)
                else:
                    yield form._replace(is_sure=False)
        else:
            # It may be no verb at all, so even a hint needs Wiktionary's word for it.
            is_verb = self._is_listed_separable(verb) or self._is_listed_and_conjugated(verb)
            for form in forms:
                if is_verb or self._evidence.has_form(verb, {form.written}):
                    yield form._replace(is_sure=False)

    def is_conjugated_separable(self, word: str) -> bool:
        """Whether it is a particle before a confirmed verb, and Wiktionary conjugates it."""
        if word not in self.conjugations:
            return False
        return self._is_listed_separable(word) and self._is_conjugated(word)

    def _is_listed_and_conjugated(self, verb: str) -> bool:
        # The participle of another verb can pass for the forms of a verb in ge-.
        is_listed = verb in self._evidence.classes["verb"] and not verb.startswith("ge")
        return is_listed and self._is_conjugated(verb)

    def _is_listed_separable(self, verb: str) -> bool:
        """Whether Wiktionary has it as a verb, and it is a particle before a confirmed verb."""
        base = self.conjugations[verb].base
        if base is None or base not in self.confirmed:
            return False
        return verb.removesuffix(base) in _ALWAYS_JOINED and verb in self._evidence.classes["verb"]

    def _is_conjugated(self, verb: str) -> bool:
        """Whether Wiktionary has several of its forms."""
        conjugation = self.conjugations[verb]
        own = conjugation.present | conjugation.past | conjugation.participles
        return len(own & self._evidence.forms.get(verb, set())) >= _FORMS_OF_A_CONJUGATED_VERB

    def _is_confirmed(self, verb: str) -> bool:
        """Whether OpenTaal has the infinitive, and shows that it is conjugated.

        One form is not enough: "gezegen" and "stukken" look like infinitives, and "steekhouden"
        has only a present participle.
        """
        conjugation = self.conjugations[verb]
        # Hardly anyone who lays a form of "buiten" or "binnen" means the verb.
        if verb not in self._evidence.accepted or verb in self._evidence.classes["adp"]:
            return False
        third_person = {form for form in conjugation.present if form.endswith("t")}
        has_present = self._shows(verb, third_person)
        has_present_participle = self._shows(verb, {verb + "d", verb + "de"})
        has_past = self._shows(verb, conjugation.past)
        has_past_participle = self._shows(verb, conjugation.participles)
        # "gehoord" and "gehoorde" belong to "horen", and make no verb of "gehoren".
        if verb.startswith("ge") and not (has_present and has_present_participle):
            return False
        # "gevallen" was once a verb, but today it is the participle of "vallen".
        if verb.startswith("ge") and self._evidence.has_form(verb[2:], {verb}):
            return False
        others = has_present + has_present_participle + has_past_participle
        return (has_past and others >= 1) or (has_present and others >= 2)

    def _shows(self, verb: str, forms: set[str]) -> bool:
        """Whether OpenTaal has one of these words, and it is not just a form of another word."""
        evidence = self._evidence
        accepted = forms & evidence.accepted
        if verb not in self._plurals:
            return bool(accepted)
        # "verzen" is a plural, and "verste" is no sign that it is a verb as well.
        return any(evidence.lemmas.get(form, {verb}) == {verb} for form in accepted)

    def _rule_for_unconfirmed(self, verb: str) -> Rule | None:
        """The rule by which a verb counts although only Wiktionary conjugates it."""
        evidence, conjugation = self._evidence, self.conjugations[verb]
        is_conjugated = self._is_conjugated(verb)
        if conjugation.base in self.confirmed:
            # OpenTaal has "afgeroest", but not "afroesten".
            has_participle = not evidence.checked.isdisjoint(conjugation.participles)
            if verb.removesuffix(conjugation.base) in _ALWAYS_JOINED:
                is_listed = verb in evidence.listed and self._is_listed_separable(verb)
                is_verb = is_conjugated or (is_listed and has_participle)
            else:
                is_verb = verb in evidence.checked and is_conjugated and has_participle
            # "vastberaden" looks like "vast" and "beraden".
            return Rule.SEPARABLE_VERB if is_verb and verb not in evidence.classes["adj"] else None
        # OpenTaal may have "venen" only as the plural of "veen".
        is_only_a_verb = evidence.lemmas.get(verb) == {verb} and verb not in self._plurals
        if verb in evidence.checked and is_only_a_verb and is_conjugated:
            return None if self._is_noun_and_verb(verb) else Rule.RARE_VERB
        return None

    def _is_noun_and_verb(self, verb: str) -> bool:
        """Many of these have only an infinitive, though Wiktionary conjugates "leerlooien"."""
        # "voeteren" only looks like "voet" and "eren".
        if self.conjugations[verb].base or verb.endswith("eren"):
            return False
        return any(
            len(first) >= _SHORTEST_OBJECT
            and first in self._evidence.classes["noun"]
            and last in self.confirmed
            for first, last in cuts(verb)
        )

    def _rule_for_headword(self, verb: str) -> Rule | None:
        """A headword is no past tense or participle, so "meefietsen" is an infinitive."""
        evidence, classes = self._evidence, self._evidence.classes
        if verb not in evidence.headwords or verb.startswith("ge"):
            return None
        # "stukken" is a verb too, but whoever lays "stukkende" means another word.
        if verb in self._plurals or any(verb in classes[name] for name in ("noun", "adj", "adp")):
            return None
        # The forms of these are mostly written as two words: "weg heeft".
        if verb.endswith(_AUXILIARIES):
            return None
        is_verb = verb in classes["verb"] or evidence.has_flag(verb, "Vi")
        base, participles = self.conjugations[verb].base, self.conjugations[verb].participles
        # With another first part, it may be a sport that has only an infinitive: "schoonrijden".
        follows_its_base = base in self.confirmed and (
            verb.removesuffix(base or "") in _ALWAYS_JOINED or bool(participles & evidence.checked)
        )
        is_conjugated = self._is_conjugated(verb) and not self._is_noun_and_verb(verb)
        return Rule.HEADWORD_VERB if is_verb and (follows_its_base or is_conjugated) else None

    def _all_forms(self, verb: str, conjugation: Conjugation) -> Iterator[Form]:
        for form in sorted({verb} | conjugation.present | conjugation.past):
            yield Form(form, verb, Rule.FINITE_VERB)
        yield Form(verb + "d", verb, Rule.PARTICIPLE)
        yield Form(verb + "de", verb, Rule.PARTICIPLE)
        for participle in sorted(conjugation.participles):
            yield from self._past_participle_forms(participle, verb)
        if not verb.endswith("aan"):
            yield Form(verb[:-1], verb, Rule.SUBJUNCTIVE)
        yield from self._doers(verb, conjugation)

    def _past_participle_forms(self, participle: str, verb: str) -> Iterator[Form]:
        evidence = self._evidence
        yield Form(participle, verb, Rule.PARTICIPLE)
        spellings = inflected(participle)
        for form in sorted(spellings):
            # Only some verbs have this form: "het geschaterde" is no Dutch.
            is_in_use = form in evidence.accepted or evidence.frequency(form) > 0
            # Wiktionary gives it to some of the others too. A particle, or a noun such as
            # "kadering", is a sign that the verb takes an object.
            has_particle = not form.startswith(("ge", *_WITHOUT_OBJECT))
            takes_object = has_particle or verb[:-2] + "ing" in evidence.checked
            is_sure = is_in_use or (form in evidence.listed and takes_object)
            if is_sure or form in evidence.listed or len(spellings) == 1:
                yield Form(form, verb, Rule.PARTICIPLE, is_sure)
            if is_sure:
                yield as_plural_noun(form, participle)

    def _doers(self, verb: str, conjugation: Conjugation) -> Iterator[Form]:
        """Words for those who do it: "de wandelenden", "wandelaarster", "zwemster"."""
        evidence = self._evidence
        stem = conjugation.stem
        if stem.endswith("r"):
            doer = stem + "der"
        elif stem == verb[:-2] and re.search("[^aeiou]e[ln]$", stem):
            doer = stem + "aar"
        else:
            doer = with_e(verb[:-2], "er")
        has_doer = doer in evidence.checked and doer + "s" in evidence.listed
        feminine = (doer if doer.endswith("aar") else stem) + "ster"
        # A "rockster" is a star, and a "Poolster" a name.
        is_another_word = feminine + "ren" in evidence.listed or feminine in evidence.names
        has_feminine = has_doer and not stem.endswith(("s", "st")) and not is_another_word
        # A doer may be a tool, such as an "opener". A word for a woman shows that people do it.
        is_done_by_people = has_feminine and (
            feminine in evidence.listed
            or feminine in evidence.classes["noun"]
            or evidence.frequency(feminine) > 0
        )
        if has_feminine:
            yield Form(feminine, doer, Rule.FEMININE, is_done_by_people)
            yield Form(feminine + "s", doer, Rule.FEMININE, is_done_by_people)
        yield Form(verb + "den", verb, Rule.PARTICIPLE_AS_NOUN, is_done_by_people)
