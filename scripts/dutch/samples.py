"""Which samples are judged: one of each rule that makes good words, and one of the whole list."""

from scripts.dutch.review import SAMPLES, Sample, draw, read_sample
from scripts.dutch.rules import Form, Rule

WHOLE_LIST = "whole-list"
# OpenTaal's words have been checked by people, the short words were all judged, and the last
# rule gives only hints.
_NOT_SAMPLED = (Rule.OPENTAAL, Rule.SHORT_WORD, Rule.COMPOUND_PLURAL)
_RULES = {rule.name.lower().replace("_", "-"): rule for rule in Rule if rule not in _NOT_SAMPLED}
SIZES = dict.fromkeys(_RULES, 100) | {WHOLE_LIST: 600}


def sample_of(name: str, words: dict[str, Form], seed: str) -> list[str]:
    if name == WHOLE_LIST:
        return draw(words, SIZES[name], seed)
    of_rule = (word for word, form in words.items() if form.rule is _RULES[name])
    return draw(of_rule, SIZES[name], seed)


def write_sample(name: str, words: dict[str, Form], seed: str | None) -> list[str]:
    """Draws the sample from the list as it is now, and returns the words still to be judged.

    With a seed the sample is fresh. Without one, the words that were judged keep their labels.
    """
    sample = Sample(seed, labels={}) if seed else read_sample(name)
    about = "The whole list" if name == WHOLE_LIST else f"The rule: {_RULES[name].description}"
    labels = {word: sample.labels.get(word, "?") for word in sample_of(name, words, sample.seed)}
    lines = [f"# {about}. Model-labelled. Seed {sample.seed}"]
    lines += [f"{word}\t{words[word].lemma}\t{label}" for word, label in labels.items()]
    (SAMPLES / f"{name}.tsv").write_text("\n".join([*lines, ""]), "utf-8")
    return [word for word, label in labels.items() if label == "?"]
