"""Rebuild the default word list: python -m scripts.build_word_list [--packages DIR]

It needs Debian's apt-get and dpkg-deb, and pip. The same packages always give the same words.
"""

import argparse
import gzip
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from random import Random

from kiosk.engine.lexicon import Lexicon
from kiosk.words.built_in import JOINED_FILE, WORDS_FILE
from scripts.dutch.assembly import Assembly
from scripts.dutch.evidence import gather
from scripts.dutch.review import read_review
from scripts.dutch.sources import fetch

SAMPLE_SIZE = 300


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--packages", type=Path, default=Path("build/word-sources"), metavar="DIR")
    parser.add_argument("--sample", type=int, metavar="SEED", help="print generated forms to judge")
    parser.add_argument("--why", nargs="+", default=[], metavar="WORD", help="print their origin")
    arguments = parser.parse_args()

    evidence = gather(fetch(arguments.packages))
    assembly = Assembly(evidence, read_review())
    words = assembly.words()
    _write(WORDS_FILE, words)
    _write(JOINED_FILE, assembly.joined(words))
    for rule, count in Counter(rule for _form, _lemma, rule in words.values()).most_common():
        print(f"{count:>9,}  {rule}")
    for word in arguments.why:
        print(word, *words.get(word.lower(), ["is not in the list"]), sep="\t")
    if arguments.sample is not None:
        generated = sorted(
            (form, lemma, rule)
            for form, lemma, rule in words.values()
            if form != lemma and form not in evidence.checked and form not in evidence.lemmas
        )
        print(f"{SAMPLE_SIZE} of the {len(generated):,} inflected forms that no source lists:")
        for derivation in sorted(Random(arguments.sample).sample(generated, SAMPLE_SIZE)):
            print(*derivation, sep="\t")


def _write(path: Path, words: Iterable[str]) -> None:
    lexicon = Lexicon.of(word.upper() for word in words)
    # Without a time stamp, the same words give the same bytes.
    path.write_bytes(gzip.compress(lexicon.index, mtime=0))
    print(f"{len(lexicon):,} words written to {path.name}")


if __name__ == "__main__":
    main()
