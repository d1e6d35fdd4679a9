"""What makes a hall cheap to start in a test: a short word list, and no worker process."""

import pickle
import re
from concurrent.futures import Future
from contextlib import contextmanager
from functools import cache
from unittest.mock import patch

from kiosk.engine.lexicon import Lexicon
from kiosk.words import built_in
from tests.support import WORDS

_real_index = built_in.index


@cache
def short_words():
    """The default list's words of up to four letters, and `WORDS`."""
    whole = _real_index(built_in.DEFAULT).decode()
    return Lexicon.of([*re.findall(r"^.{2,4}$", whole, re.MULTILINE), *WORDS])


class InlineWorker:
    """Does each job at once, in this process, so a test never waits for a search."""

    def __init__(self, *_limits):
        pass

    def submit(self, job, *arguments):
        future = Future()
        try:
            future.set_result(_as_if_sent(job(*_as_if_sent(arguments))))
        except Exception as error:
            future.set_exception(error)
        return future

    def close(self):
        pass


def _as_if_sent(value):
    """Fails on a value that could not travel to or from a real worker."""
    return pickle.loads(pickle.dumps(value))


@contextmanager
def quick_hall(short_list=True):
    """Halls that are opened in this block search in the test's own process.

    With `short_list`, the list called "default" holds only `short_words`.
    """
    index = (lambda _name: short_words().index) if short_list else _real_index
    with patch("kiosk.hall.moves.Worker", InlineWorker), patch.object(built_in, "index", index):
        yield
