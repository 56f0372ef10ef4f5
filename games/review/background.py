"""What the worker's reviewing process runs."""

import os
from functools import cache

from games.engine.record import Record
from games.review.findings import Part, review

TURNS_AT_A_TIME = 4
BELOW_THE_BOTS = 5
"""Steps of niceness. At the very lowest priority, a busy machine would never finish a review."""


def next_part(record: Record, done: int) -> Part:
    _give_way()
    return review(record, done, TURNS_AT_A_TIME)


@cache
def _give_way() -> None:
    if hasattr(os, "nice"):
        os.nice(BELOW_THE_BOTS)
