"""What the worker's reviewing process runs."""

import os

from games.engine.record import Record
from games.review.findings import Part, review

TURNS_AT_A_TIME = 8
LOWEST_PRIORITY = 19


def next_part(record: Record, done: int) -> Part:
    # Below even the bots, for whom somebody is waiting.
    if hasattr(os, "nice"):
        os.nice(LOWEST_PRIORITY)
    return review(record, done, TURNS_AT_A_TIME)
