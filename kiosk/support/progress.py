"""How slow work reports its progress."""

from collections.abc import Callable

# A callback that receives the fraction of the work that is done, from 0 to 1.
Progress = Callable[[float], None]


def between(start: float, end: float, progress: Progress) -> Progress:
    """Returns a callback for one step, which fills the progress bar from `start` to `end`."""
    return lambda done: progress(start + done * (end - start))
