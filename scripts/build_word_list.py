"""Rebuild the default word list and the hints: python -m scripts.build_word_list

It needs Debian's apt-get and dpkg-deb, and pip. The same packages always give the same files.
"""

import argparse
import gzip
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from kiosk.engine.lexicon import Lexicon
from kiosk.words import hint_file
from kiosk.words.built_in import JOINED_FILE, WORDS_FILE
from scripts.dutch import samples
from scripts.dutch.assembly import Assembly
from scripts.dutch.evidence import gather
from scripts.dutch.hints import Hints
from scripts.dutch.review import read_review
from scripts.dutch.rules import Form
from scripts.dutch.sources import fetch


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--packages", type=Path, default=Path("build/word-sources"), metavar="DIR")
    parser.add_argument("--why", nargs="+", default=[], metavar="WORD", help="print their rules")
    parser.add_argument(
        "--sample", nargs="+", default=[], choices=samples.SIZES, help="draw these samples afresh"
    )
    parser.add_argument("--seed", help="for the fresh samples")
    arguments = parser.parse_args()
    if arguments.sample and not arguments.seed:
        parser.error("--sample needs a --seed")

    assembly = Assembly(gather(fetch(arguments.packages)), read_review())
    words = assembly.words()
    _write_list(WORDS_FILE, words)
    _write_list(JOINED_FILE, assembly.joined(words))
    hint_file.HINTS_FILE.write_bytes(hint_file.packed(Hints(assembly, words).entries()))
    for rule, count in Counter(form.rule for form in words.values()).most_common():
        print(f"{count:>9,}  {rule.description}")
    for word in arguments.why:
        _explain(word.lower(), words, assembly.forms)
    for name in samples.SIZES:
        seed = arguments.seed if name in arguments.sample else None
        if unjudged := samples.write_sample(name, words, seed):
            print(f"Still to judge in the sample {name}:", *unjudged)


def _write_list(path: Path, words: Iterable[str]) -> None:
    lexicon = Lexicon.of(word.upper() for word in words)
    # Without a time stamp, the same words give the same bytes.
    path.write_bytes(gzip.compress(lexicon.index, mtime=0))
    print(f"{len(lexicon):,} words written to {path.name}")


def _explain(word: str, words: dict[str, Form], forms: list[Form]) -> None:
    print(word, "is good" if word in words else "waits for the jury")
    for form in forms:
        if form.written == word:
            print(f"  {form.lemma}: {form.rule.description}", "" if form.is_sure else "(not sure)")


if __name__ == "__main__":
    main()
