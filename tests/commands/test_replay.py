import json
import os
import subprocess
import sys
from typing import NamedTuple

import pytest
from django.core.management import load_command_class

from tests.engine.records import ROOT, STORED, example_in

EXAMPLE = json.loads(example_in("records.md", "json"))
BEFORE_THE_DEFENCE = EXAMPLE | {"actions": EXAMPLE["actions"][:-1]}


class Outcome(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def replay(tmp_path, capsys):
    """Runs the command on a record or a path. A query would fail: no test here has a database."""

    def run(record, *flags):
        if isinstance(record, dict):
            (tmp_path / "game.json").write_text(json.dumps(record))
            record = tmp_path / "game.json"
        command = load_command_class("games", "replay")
        try:
            command.run_from_argv(["atlantis", "replay", str(record), *flags])
        except SystemExit as stop:
            return Outcome(stop.code, *capsys.readouterr())
        return Outcome(0, *capsys.readouterr())

    return run


@pytest.mark.parametrize("path", STORED, ids=lambda path: path.stem)
def test_a_stored_game_always_replays_to_the_same_result(path, replay):
    expected = json.loads(path.with_suffix(".expected.json").read_text())
    assert replay(path, "--json").json == expected


def test_finished_and_half_played_games_of_both_rulesets_are_stored():
    records = [json.loads(path.read_text()) for path in STORED]
    kinds = {(record["ruleset"], "fairness" in record) for record in records}
    assert kinds == {(name, over) for name in ("survive", "escape") for over in (True, False)}


def test_json_has_the_whole_position_and_the_legal_actions(replay):
    outcome = replay(BEFORE_THE_DEFENCE, "--json")
    assert (outcome.code, outcome.err) == (0, "")
    assert outcome.json == {
        "position": {
            "seat": 2,
            "step": "defend",
            "roll": "shark",
            "tiles": {"J8": "mountain volcano"},
            "explorers": {"red1": "F3 aboard", "blue1": "C2", "blue2": "safe"},
            "values": {"red1": 5, "blue1": 1, "blue2": 1},
            "ships": ["F3"],
            "creatures": ["shark C2"],
            "hands": {"2": ["cancel-shark"]},
        },
        "legal": ["defend", "allow"],
    }


def test_a_printed_position_can_start_another_record(replay):
    printed = replay(EXAMPLE, "--json").json
    assert (
        replay(EXAMPLE | {"position": printed["position"], "actions": []}, "--json").json == printed
    )


def test_a_finished_game_has_scores_and_winners(replay):
    finished = EXAMPLE | {"actions": [*EXAMPLE["actions"], "done", "sink J8"]}
    report = replay(finished, "--json").json
    assert (report["legal"], report["scores"], report["winners"]) == ([], [0, 1], [2])
    assert replay(finished).out.endswith("Game over (volcano). Scores: 0, 1. Won by seat 2.\n")


@pytest.mark.parametrize(
    ("seat", "hand", "legal"), [("1", "face-down", []), ("2", "cancel-shark", ["defend", "allow"])]
)
def test_a_seat_is_shown_only_what_it_may_see(seat, hand, legal, replay):
    report = replay(BEFORE_THE_DEFENCE, "--json", "--seat", seat).json
    position = report["position"]
    assert (position["tiles"], position["values"]) == ({"J8": "mountain"}, {})
    assert (position["hands"], report["legal"]) == ({"2": [hand]}, legal)


def test_the_position_is_drawn_as_text(replay):
    assert replay(BEFORE_THE_DEFENCE).out.splitlines() == [
        "A           .   .   .   .   .   .   .",
        "B     o   .   .   .   .   .   .   .   .   o",
        "C   o   .*  .   .   .   .   .   .   .   .   o",
        "D     .   .   .   .   .   .   .   .   .   .",
        "E   .   .   .   .   .   .   .   .   .   .   .",
        "F .   .   .*  .   .   .   .   .   .   .   .   .",
        "G   .   .   .   .   .   .   .   .   .   .   .",
        "H .   .   .   .   .   .   .   .   .   .   .   .",
        "I   .   .   .   .   .   .   .   .   .   .   .",
        "J     .   .   .   .   .   .   m   .   .   .",
        "K   o   .   .   .   .   .   .   .   .   .   o",
        "L     o   .   .   .   .   .   .   .   .   o",
        "M           .   .   .   .   .   .   .",
        ". sea  o landing  m mountain  * has pieces",
        "",
        "C2  blue1 (1), shark",
        "F3  ship, red1 (5) aboard",
        "safe: blue2 (1)",
        "seat 2 holds cancel-shark",
        "Seat 2 (blue) decides, in the defend step. The roll is shark.",
    ]


def test_the_drawing_for_a_seat_keeps_the_secrets_too(replay):
    lines = replay(BEFORE_THE_DEFENCE, "--seat", "1").out.splitlines()
    assert {"F3  ship, red1 aboard", "seat 2 holds face-down"} <= set(lines)


def test_the_first_illegal_action_is_named_and_the_exit_code_is_1(replay):
    record = EXAMPLE | {"actions": ["done", "sink J8", "sink A5"]}
    reason = "Every beach tile must sink before any mountain tile"
    as_json, as_text = replay(record, "--json"), replay(record)
    assert (as_json.code, as_json.json) == (1, {"refused": 1, "reason": reason})
    assert (as_text.code, as_text.out) == (1, "")
    assert f"actions[1]: {reason}" in as_text.err


@pytest.mark.parametrize(
    ("record", "flags", "cause"),
    [
        (EXAMPLE | {"actions": ["sink J8", "fly"]}, [], "actions[1]: “fly” is not one of"),
        (EXAMPLE | {"players": 9}, [], "This game is for 2 to 6 players"),
        (EXAMPLE, ["--seat", "3"], "This game has no seat 3"),
        (EXAMPLE, ["--seat", "0"], "This game has no seat 0"),
        (ROOT / "missing.json", [], "No such file"),
        (ROOT / "docs", [], "Is a directory"),
        (ROOT / "manage.py", [], "Not JSON at line 1"),
    ],
)
def test_bad_input_is_explained_on_standard_error_and_the_exit_code_is_2(
    record, flags, cause, replay
):
    outcome = replay(record, "--json", *flags)
    assert (outcome.code, outcome.out) == (2, "")
    assert cause in outcome.err


def test_the_command_needs_no_database_and_writes_no_file(tmp_path):
    settings = {"ATLANTIS_DATA_DIR": str(tmp_path / "data"), "DATABASE_URL": "no-such-database"}
    done = subprocess.run(
        [sys.executable, ROOT / "manage.py", "replay", STORED[0], "--json"],
        capture_output=True,
        cwd=tmp_path,
        env=os.environ | settings,
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert json.loads(done.stdout)["position"]["explorers"]
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("flags", [[], ["--seat", "1"]])
@pytest.mark.parametrize(
    ("note", "standing"),
    [
        ("pause", "The game is paused."),
        ("stop", "The game was stopped before its end."),
        ("void", "The game is void."),
    ],
)
def test_nothing_is_legal_in_a_game_that_is_paused_stopped_or_void(note, standing, flags, replay):
    record = EXAMPLE | {"actions": [f"note {note}"]}
    assert replay(record, "--json", *flags).json["legal"] == []
    assert replay(record, *flags).out.splitlines()[-1] == standing
