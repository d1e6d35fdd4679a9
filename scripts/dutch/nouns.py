"""Nouns: which words are nouns, and their plurals. A compound follows its last part."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from scripts.dutch.compounds import Compounds
from scripts.dutch.evidence import Evidence
from scripts.dutch.rules import Form, Rule
from scripts.dutch.spelling import diminutives, is_plain, opened, plurals, syllables

_NOUN_FLAGS = ("Y", "Za", "Zb", "Zc", "Zd", "Ze", "Zf", "Zh", "Zi")
# A compound is countable if this share of its last part's compounds has a plural.
_USUAL_SHARE = 0.8
_FEWEST_EXAMPLES = 5
# On the Zipf scale.
_EVERYDAY, _COMMON = 2.5, 3.0
_LONGEST_SHORT_NOUN = 6
_ABSTRACT = ("heid", "teit", "isme", "schap", "dom")


def nouns(evidence: Evidence, verbs_and_adjectives: set[str]) -> set[str]:
    """The words that a source calls a noun, or inflects as one. None is a plural."""
    listed, lemmas = evidence.classes["noun"], evidence.forms.keys()
    flagged = {word for word in evidence.stems if evidence.has_flag(word, *_NOUN_FLAGS)}
    other_classes = evidence.classes["adj"] | evidence.classes["verb"] | verbs_and_adjectives
    inflected = {
        word
        for word in lemmas - listed - other_classes
        if is_plain(word)
        and len(word) > 1
        and evidence.has_form(word, plurals(word) | diminutives(word))
    }
    found = {word for word in listed | flagged | inflected if is_plain(word) and len(word) > 1}
    every_plural = {plural for noun in found for plural in plurals(noun)}
    return found - (every_plural - lemmas)


class Plurals:
    def __init__(
        self,
        evidence: Evidence,
        compounds: Compounds,
        nouns: set[str],
        verbs: set[str],
        adjectives: set[str],
    ) -> None:
        self._evidence, self._compounds = evidence, compounds
        self._verbs, self._adjectives = verbs, adjectives
        # The plurals that a source shows. A last part is shorter than its compounds, so it
        # is done before them.
        self.shown: dict[str, set[str]] = {}
        # For each last part, how often its compounds have each plural, and how many there are.
        self._plural_counts: dict[str, Counter[str]] = defaultdict(Counter)
        self._compound_counts = Counter[str]()
        for noun in sorted(nouns, key=lambda each: (len(each), each)):
            self.shown[noun] = self._shown_plurals(noun)
            if noun in evidence.checked and (last := compounds.last_part(noun)):
                start = len(noun) - len(last)
                self._plural_counts[last].update(
                    plural[start:] for plural in sorted(self.shown[noun])
                )
                self._compound_counts[last] += 1

    def forms(self, noun: str) -> Iterator[Form]:
        for plural in sorted(self.shown[noun]):
            yield Form(plural, noun, Rule.PLURAL, self._is_credible(plural, noun))
        if not self.shown[noun] and (suggested := self._plural_after_last_part(noun)):
            # Too often wrong to score unasked: "gamepad" does not go like "pad".
            plural, _is_usual = suggested
            yield Form(plural, noun, Rule.COMPOUND_PLURAL, is_sure=False)
        # Wiktionary also has the plurals that OpenTaal has passed over, such as "opgaves".
        for plural in sorted(plurals(noun) - self.shown[noun]):
            # Its "uurs" and "dags" are old genitives.
            is_genitive = plural == noun + "s" and syllables(noun) == 1 and bool(self.shown[noun])
            if self._evidence.has_form(noun, {plural}) and not is_genitive:
                yield Form(plural, noun, Rule.PLURAL, is_sure=False)

    def is_verb_or_adjective(self, word: str) -> bool:
        return (
            word in self._verbs or word in self._adjectives or word in self._evidence.classes["adj"]
        )

    def is_counted_like_its_last_part(self, noun: str) -> bool:
        _plural, is_usual = self._plural_after_last_part(noun) or ("", False)
        return is_usual

    def _is_credible(self, plural: str, noun: str) -> bool:
        """The sources also give a plural to what is not counted: "onmachten", "verlatenheden"."""
        evidence = self._evidence
        if plural in evidence.checked or evidence.frequency(plural):
            return True
        # The other spelling of this ending is a word, so this may be a mistake: "menieën".
        if plural.endswith("ieën") and plural.replace("ieën", "iën") in evidence.checked:
            return False
        # If a noun is in everyday use, texts would show its plural too: not so "hagels".
        if len(noun) > _LONGEST_SHORT_NOUN:
            is_common = evidence.frequency(noun) >= _EVERYDAY
        else:
            is_common = evidence.frequency(noun) >= _COMMON and plural not in evidence.accepted
        return not is_common and not noun.endswith(_ABSTRACT)

    def _shown_plurals(self, noun: str) -> set[str]:
        evidence = self._evidence
        found = plurals(noun) & evidence.listed
        if noun in self._adjectives:
            found.discard(noun + "s")
        last = self._compounds.last_part(noun)
        if last and self.shown.get(last):
            agreeing = {noun.removesuffix(last) + plural for plural in self.shown[last]}
            found = (found & agreeing) | (found & evidence.checked)
        # "balen" is spelled like a plural of "bal", but belongs to "baal".
        own = {plural for plural in found if evidence.has_form(noun, {plural})}
        if own:
            return own & evidence.checked or own & evidence.accepted or own
        if len(found) == 1 and evidence.has_flag(noun, "Z"):
            return found
        return {plural for plural in found if plural not in evidence.lemmas} - self._verbs

    def _plural_after_last_part(self, noun: str) -> tuple[str, bool] | None:
        """The plural that the last part suggests, and whether nearly all its compounds have one."""
        last = self._compounds.last_part(noun)
        if last is None or last not in self._compounds.usual_last_parts:
            return None
        if self.is_verb_or_adjective(noun):
            return None
        # "gekanker" is ge- and a verb, not a kind of "anker".
        if noun.startswith("ge") and any(stem + "en" in self._verbs for stem in opened(noun[2:])):
            return None
        for ending, count in self._plural_counts[last].most_common(1):
            if ending in self.shown.get(last, ()):
                # Most compounds of "water" have no plural, though "water" has.
                enough = max(_FEWEST_EXAMPLES, self._compound_counts[last] * _USUAL_SHARE)
                return noun.removesuffix(last) + ending, count >= enough
        return None
