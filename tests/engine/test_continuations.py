"""Counts every line of play to a small depth from tricky positions, as chess engines do.

A change to how the choices are listed or carried out must leave these counts alone. Each line of
tests/fixtures/continuations.jsonl is a record, and the number of lines of 1, 2, … actions from it.
"""

import json

import pytest

from games.engine.record import convert_record
from games.engine.replay import Replay
from tests.engine.records import ROOT

LINES = (ROOT / "tests/fixtures/continuations.jsonl").read_text().splitlines()
KNOWN = [json.loads(line) for line in LINES]


def continuations(record, depth):
    replay, counts = Replay(convert_record(record)), [0] * depth

    def walk(state, level):
        counts[level] += len(state.choices)
        for action in state.choices if level + 1 < depth else ():
            walk(replay.ruleset.apply(state, state.seat, action, replay.dice)[0], level + 1)

    walk(replay.final_state(), 0)
    return counts


@pytest.mark.parametrize("known", KNOWN, ids=lambda known: known["name"])
def test_a_position_has_its_known_number_of_continuations(known):
    assert continuations(known["record"], len(known["counts"])) == known["counts"]
