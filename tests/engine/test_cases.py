"""Positions with a known outcome, one to a line of tests/fixtures/cases/."""

import json
from pathlib import Path

import msgspec
import pytest

from games.engine.record import convert_record
from games.engine.replay import IllegalAction, Replay

FILES = sorted((Path(__file__).parents[1] / "fixtures" / "cases").glob("*.jsonl"))
CASES = [json.loads(line) for file in FILES for line in file.read_text().splitlines()]


def outcome(record):
    replay = Replay(convert_record(record))
    try:
        state = replay.final_state()
    except IllegalAction as illegal:
        return {"refused": illegal.index}
    found = msgspec.to_builtins(replay.ruleset.describe(state))
    found["legal"] = [str(action) for action in replay.ruleset.legal_actions(state)]
    if state.result:
        found |= {"scores": list(state.result.scores), "winners": list(state.result.winners)}
    return found


def test_the_cases_are_found():
    assert {case["record"]["ruleset"] for case in CASES} == {"survive", "escape"}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_a_case_has_its_known_outcome(case):
    found = outcome(case["record"])
    assert found.get("refused") == case["expect"].get("refused")
    for key, expected in case["expect"].items():
        if key == "explorers":
            assert {name: found[key][name] for name in expected} == expected
        elif isinstance(expected, list) and key != "scores":
            assert sorted(found.get(key, [])) == sorted(expected)
        else:
            assert found[key] == expected
