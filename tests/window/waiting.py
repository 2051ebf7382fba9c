"""Waiting that holds on a busy machine."""

import functools
import os
import sys
import time
from typing import Callable, Optional, TypeVar

T = TypeVar("T")

SOAK = os.environ.get("WARREN_SOAK") == "1"

# Only a failing test waits this long.
PATIENCE_S = 60.0


def wait_for(what: str, look: Callable[[], Optional[T]]) -> T:
    """Returns the first true value that `look` gives."""
    deadline = time.monotonic() + PATIENCE_S
    while not (seen := look()):
        if time.monotonic() > deadline:
            raise AssertionError(f"Waited in vain for {what}")
        time.sleep(0.03)
    return seen


def sleep_until(moment: float) -> None:
    time.sleep(max(0.0, moment - time.monotonic()))


class Late(AssertionError):
    """The machine did not keep the pace that a test is about, so the attempt shows nothing."""


def again_if_late(test: Callable[[T], None]) -> Callable[[T], None]:
    """Every other failure counts at once."""

    @functools.wraps(test)
    def attempts(case: T) -> None:
        for _ in range(9):
            try:
                return test(case)
            except Late as late:
                print(f"({late}; again)", end=" ", file=sys.stderr, flush=True)
        return test(case)

    return attempts
