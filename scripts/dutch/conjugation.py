"""Which words are verbs, and what their present, past and past participle are."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from scripts.dutch.evidence import Evidence
from scripts.dutch.spelling import closed, ends_short, is_plain, opened, syllables

# These always take ge- after them: opgebeld.
_SEPARABLE = """aaneen achteraan achterna achterom achterop achterover achteruit af bij bijeen
binnen bloot boven buiten dicht dood dooreen droog fijn gelijk glad goed heen hoog in ineen kaal
kapot klaar klein langs leeg los mede mee na neder neer omhoog omlaag omver onderuit op opeen open
opzij plat recht rond samen schoon stil stuk tegemoet tegen terecht terug thuis toe uit uiteen vast
voorbij voorop voorover voort vooruit vrij warm weg zwart"""
# These may not: doorgelopen, but also doorlopen.
_EITHER = "aan achter door mis om onder over vol voor weer"
SEPARABLE = frozenset(_SEPARABLE.split())
PARTICLES = sorted(SEPARABLE | set(_EITHER.split()), key=lambda each: (-len(each), each))

_UNSTRESSED = ("be", "ge", "her", "ont", "ver", "er")
_VOICELESS = ("t", "k", "f", "s", "ch", "p", "x", "sj", "sh", "c")
# Their forms follow no rule.
_IRREGULAR = ("zijn", "hebben", "kunnen", "mogen", "zullen", "wezen", "komen", "willen")


@dataclass
class Conjugation:
    present: set[str] = field(default_factory=set)
    past: set[str] = field(default_factory=set)
    participles: set[str] = field(default_factory=set)
    # Of a verb with a particle, the verb that it follows: "bellen" for "opbellen".
    base: str | None = None

    @property
    def stem(self) -> str:
        return min(sorted(self.present), key=len, default="")


class Conjugator:
    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence
        words = evidence.checked | evidence.lemmas.keys()
        # A present participle points to a verb, but "vrijheidslievende" has no infinitive.
        infinitives = {word[:-2] for word in words if word.endswith(("ende", "ënde", "aande"))}
        likely = evidence.classes["verb"] | (infinitives & words)
        # The spelling checker flags verbs with Vi. If it also has a flag for a particle, the word
        # may be a verb only with that particle: "zonderen" is there for "afzonderen".
        likely |= {
            stem
            for stem in evidence.stems
            if evidence.has_flag(stem, "Vi")
            and (stem in evidence.forms or not evidence.has_flag(stem, "P"))
        }
        self._attested = {
            verb: conjugation
            for verb in likely
            if is_plain(verb) and len(verb) > 3 and (conjugation := self._conjugate(verb))
        }
        self._strong = self._strong_forms(likely)
        self._likely = likely
        for verb in self._strong:
            self._drop_false_weak_past(verb)

    def conjugations(self) -> Iterator[tuple[str, Conjugation]]:
        """Each verb that a source conjugates, and each that is a particle before such a verb."""
        for verb in sorted(self._likely):
            own = self._attested.get(verb)
            if found := self._inherited(verb, own) or own:
                yield verb, found

    def _conjugate(self, verb: str) -> Conjugation | None:
        if not verb.endswith(("en", "ën")) or verb.endswith(("doen", "zien")):
            return self._conjugate_short(verb)
        evidence = self._evidence
        is_verb = verb in evidence.classes["verb"] or verb + "d" in evidence.listed
        if not is_verb or verb.endswith(("aen", "een", "oen")):
            return None
        conjugation = Conjugation()
        stems = self._shown_stems(verb)
        for stem in stems:
            forms = {stem} | _third_person(stem)
            if verb.endswith(_IRREGULAR):
                conjugation.present |= forms & evidence.checked
            else:
                conjugation.present |= forms
                self._add_weak_forms(conjugation, verb, stem)
        return conjugation if stems else None

    def _shown_stems(self, verb: str) -> set[str]:
        """The possible stems of a verb that a source shows with an ending."""
        evidence, base = self._evidence, verb[:-2]
        # An English verb may keep its e or its double letter: update, paintball.
        native, loans = _stems(base), {base + "e", base}
        shown = {stem: _third_person(stem) | _weak_past(stem, base) for stem in native | loans}
        if stems := {stem for stem in native if evidence.has_form(verb, shown[stem])}:
            return stems
        # "gewerkt" and "gewerkte" do not make a verb of "gewerken".
        if verb.startswith("ge") and verb + "d" not in evidence.checked:
            return set()
        if stems := {stem for stem in native if shown[stem] & evidence.accepted}:
            return stems if len(stems) == 1 else set()
        # A strong verb such as "rijten" shows nothing but its stem.
        stems = native & evidence.listed
        if len(stems) == 1 and base.endswith("t") and evidence.has_form(verb, {verb + "d"}):
            return stems
        for source in (evidence.accepted, evidence.forms.get(verb, set())):
            if stems := {stem for stem in loans if len((shown[stem] | {stem}) & source) > 2}:
                return stems
        return set()

    def _conjugate_short(self, verb: str) -> Conjugation | None:
        """For gaan, staan, slaan, doen, zien, and the verbs that end in them."""
        if not verb.endswith(("gaan", "staan", "slaan", "doen", "zien")):
            return None
        forms = {verb[:-2] if verb.endswith("aan") else verb[:-1], verb[:-1] + "t"}
        return Conjugation(forms) if self._evidence.has_form(verb, forms) else None

    def _add_weak_forms(self, conjugation: Conjugation, verb: str, stem: str) -> None:
        """Adds the past and participle in -d or -t, if a source shows that the verb has them."""
        evidence, ending = self._evidence, _weak_ending(verb[:-2])
        past = {stem + ending + "e", stem + ending + "en"}
        # "zitten" and "bidden" look like a weak past, and are none.
        shown = (past - {verb, verb[:-1]}) & evidence.listed
        participle = stem if stem.endswith(ending) else stem + ending
        participles = set(_with_ge(participle)) & evidence.listed
        if not evidence.has_form(verb, shown | participles) and not past <= evidence.checked:
            return
        if shown or participles:
            conjugation.past |= past
        if shown and not participles and _takes_no_ge(verb):
            participles = ({participle} & evidence.listed) - conjugation.present
        conjugation.participles |= participles

    def _strong_forms(self, verbs: set[str]) -> dict[str, set[str]]:
        """The strong forms of each verb, found in its compounds: inliep and afliep give liep."""
        evidence = self._evidence
        tails: dict[str, Counter[str]] = defaultdict(Counter)
        for verb in verbs:
            particle, base = self._split(verb) or ("", verb)
            if particle in SEPARABLE or not particle:
                forms = evidence.forms.get(verb, set()) & evidence.checked
                tails[base].update(f[len(particle) :] for f in forms if f.startswith(particle))
        strong = {}
        for base, counts in tails.items():
            if own := self._attested.get(base):
                weak = own.present.union(
                    own.past, own.participles, *map(inflected, own.participles)
                )
                regular = weak | {base, base[:-1], base + "d", base + "de"}
                # If a weak verb has even one other form, it may be strong in another meaning.
                enough = 1 if own.past else 2
                strong[base] = {tail for tail, count in counts.items() if count >= enough} - regular
        return strong

    def _drop_false_weak_past(self, verb: str) -> None:
        """Wiktionary has "houwde". A strong verb has a weak past only if OpenTaal shows one."""
        conjugation = self._attested[verb]
        is_strong = any(
            not form.startswith(("ge", verb[:-2], conjugation.stem)) for form in self._strong[verb]
        )
        if is_strong and conjugation.past.isdisjoint(self._evidence.checked):
            conjugation.past = set()
            # It also has "gerijgd", and OpenTaal's "gedenkt" is no form of "denken".
            its_forms = self._evidence.forms.get(verb, set())
            conjugation.participles &= its_forms & self._evidence.accepted

    def _split(self, verb: str) -> tuple[str, str] | None:
        for particle in PARTICLES:
            if verb.startswith(particle) and verb[len(particle) :] in self._attested:
                return particle, verb[len(particle) :]
        return None

    def _inherited(self, verb: str, own: Conjugation | None) -> Conjugation | None:
        """The forms of a particle and a verb, taken from that verb. None for any other word."""
        if not (split := self._split(verb)):
            return None
        particle, base = split
        theirs, strong = self._attested[base], self._strong.get(base, set())
        present = {particle + form for form in theirs.present}
        # "toeteren" is not "toe" and "teren": its own present shows that.
        if own and own.present != present:
            return None
        # "bedelen" has two stems, and nothing shows which of them this verb has.
        if not own and len(present) > 2:
            return None
        own = own or Conjugation()
        result = Conjugation(present, own.past, own.participles, base)
        strong_past = {form for form in strong if not form.startswith("ge")}
        if theirs.past and strong_past:
            # The meaning decides between schepte and schiep, so a source must show the form.
            result.past = result.past | (
                {particle + form for form in strong} & self._evidence.listed
            )
            return result
        result.past = result.past | {particle + form for form in theirs.past | strong_past}
        if particle in SEPARABLE and not result.participles:
            participles = theirs.participles or (strong - strong_past)
            result.participles = {particle + form for form in participles}
        return result


def inflected(participle: str) -> set[str]:
    """The spellings that a past participle may have with -e: gewerkte, gezette, gehate."""
    if not participle.endswith(("d", "t")):
        return {participle + "e"} if participle.endswith("en") else set()
    if ends_short(participle):
        return {participle + participle[-1] + "e"}
    return {stem + "e" for stem in opened(participle)}


def _stems(base: str) -> set[str]:
    """The stems that spelling allows, given an infinitive without its -en."""
    if base.endswith("kom"):
        return {base}
    # ruziën has ruzie, but skiën has ski.
    if re.search("[^aeiou]i$", base) and not base.endswith("ski"):
        return {base + "e"}
    # The e of -eren may start a syllable of its own: evacueer, octrooieer, tatoeëer.
    if re.search("[iuy]er$|eër$", base):
        return closed(base) | {base[:-1] + "er"}
    return closed(base)


def _third_person(stem: str) -> set[str]:
    if stem.endswith("t"):
        return set()
    # A vowel that ends up in a closed syllable is doubled: ski, skiet; echo, echoot.
    if stem[-1] in "aiou" and stem[-2] not in "aeiou":
        return {stem + {"i": "e"}.get(stem[-1], stem[-1]) + "t"}
    return set() if stem.endswith("y") else {stem + "t"}


def _weak_ending(base: str) -> str:
    """The infinitive decides between t and d: blaffen, blafte; but leven, leefde."""
    return "t" if base.endswith(_VOICELESS) else "d"


def _weak_past(stem: str, base: str) -> set[str]:
    past = {stem + _weak_ending(base) + ending for ending in ("e", "en")}
    return past - {base + "en", base + "e"} or {stem}


def _with_ge(participle: str) -> Iterator[str]:
    """With ge- at the start or after a particle: gewerkt, opgebeld."""
    for particle in ("", *PARTICLES):
        if participle.startswith(particle):
            rest = participle[len(particle) :]
            first = {"e": "ë", "i": "ï", "u": "ü"}.get(rest[:1], rest[:1])
            yield f"{particle}ge{first}{rest[1:]}"


def _takes_no_ge(verb: str) -> bool:
    return verb.startswith((*_UNSTRESSED, *PARTICLES)) and syllables(verb) > 2
