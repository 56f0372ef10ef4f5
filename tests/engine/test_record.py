import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.engine import text
from games.engine.errors import BadRecord
from games.engine.record import MAX_BYTES, read_record, write_record
from games.engine.replay import IllegalAction, Replay
from tests.engine.records import STORED, example_in

EXAMPLE = example_in("records.md", "json")
ESCAPE = {
    "format": 1,
    "ruleset": "escape",
    "players": 3,
    "position": {
        "step": "creature",
        "roll": "dolphin 2",
        "tiles": {"F3": "rock whirlpool"},
        "explorers": {"red1": "E2 dolphin", "blue1": "E3 aboard", "green1": "F3"},
        "ships": ["E3"],
        "creatures": ["dolphin E2", "shark E2"],
    },
    "actions": ["steer dolphin E2 E3", "done", "jump blue1", "resign 3", "done", "sink F3"],
}
fuzzing = settings(derandomize=True, max_examples=300, deadline=None, database=None)


def record(position=None, **keys):
    document = {"format": 1, "ruleset": "survive", "players": 2, "position": position} | keys
    return json.dumps(document).encode()


def final_state(data):
    return Replay(read_record(data)).final_state()


@pytest.mark.parametrize("path", STORED, ids=lambda path: path.stem)
def test_a_record_is_written_back_with_the_same_meaning(path):
    read = read_record(path.read_bytes())
    assert read_record(write_record(read).encode()) == read


@pytest.mark.parametrize(
    "data",
    [
        *(EXAMPLE.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32")),
        EXAMPLE.replace("\n", "\r\n").encode(),
        EXAMPLE.upper().encode(),
        EXAMPLE.replace(" ", "  ").encode(),
    ],
    ids=range(7),
)
def test_encoding_letter_case_and_spacing_do_not_matter(data):
    assert final_state(data) == final_state(EXAMPLE.encode())


def test_rolls_and_tiles_that_a_record_leaves_out_are_repeatable():
    first, second = (Replay(read_record(record(dice=["whale"]))) for _ in range(2))
    assert first.opening == second.opening
    rolls = [first.dice(index).face for index in range(20)]
    assert rolls == [second.dice(index).face for index in range(20)]
    assert (rolls[0], set(rolls)) == ("whale", {"shark", "whale", "serpent"})


def all_one_tile():
    layout = json.loads(STORED[-1].read_text())["layout"]
    return dict.fromkeys(layout, "beach shark")


FOUR = ["red1", "red2", "red3", "red4"]
FAULTS = [
    (b" \n", "The file is empty"),
    (b'{"format": 1,\n}', "Not JSON at line"),
    (b'{"format": "\xff"}', "Not Unicode text, at byte 12"),
    (b"[]", "Expected `object`, got `array`"),
    (b"[" * 100_000, "nested at most 8 deep"),
    (b"[" * 10 + b"]" * 10, "nested at most 8 deep"),
    (b"9" * 5000, "A number is too long"),
    (b" " * (MAX_BYTES + 1), "at most 1000000 bytes"),
    (b'{"format": 1, "Format": 1}', "appears twice"),
    (b'{"format": 1}', "missing required field `ruleset`"),
    (record(format=2, future=True), "Only records of format 1"),
    (record(format="1"), "Expected `int`, got `str` - at `$.format`"),
    (record(action=[]), "unknown field `action`"),
    (record(ruleset="x" * 201), "at most 200 characters"),
    (record(ruleset="\x1b[32m"), "unprintable character"),
    (record(ruleset="chess"), "“chess” is not one of survive, escape"),
    (record(rules_version=99), "There is no version 99"),
    (record(players=7), "for 2 to 6 players"),
    (record(options=["short_game"]), "no option “short_game”"),
    (record(dice=["shark 2"]), "dice: The dice of this game cannot show “shark 2”"),
    (record(actions=["done", "fly"]), "actions[1]: “fly” is not one of"),
    (record({}, layout={}), "a position or a layout, not both"),
    (record(layout={"F3": "beach shark"}), "do not match the island"),
    (record(layout=all_one_tile()), "not the tiles in the box"),
    (record({"seat": 3}), "There is no seat 3"),
    (record({"step": "defend"}), "starts at move, sink or creature"),
    (record({"step": "creature"}), "needs a roll"),
    (record({"tiles": {"note": "mine"}}), "“note” is not a hex"),
    (record({"tiles": {"F3": "rock shark"}}), "not a terrain and a back of this game"),
    (record({"tiles": {"F3": "beach shark"}, "ships": ["F3"]}), "is on the tile F3"),
    (record({"ships": ["E3", "e3"]}), "more than one ship on E3"),
    (record({"creatures": ["octopus E3"]}), "not a creature of this game"),
    (record({"creatures": ["shark E3"] * 101}), "at most 100 creatures"),
    (record({"explorers": {"green1": "E3"}}), "Nobody at this table plays the colour of green1"),
    (record({"explorers": {"red1": "E3 flying"}}), "red1 cannot be at"),
    (record({"explorers": {"red1": "E3 aboard"}}), "has no ship"),
    (record({"explorers": {"red1": "E3 dolphin"}}), "has no dolphin"),
    (record({"ships": ["E3"], "explorers": dict.fromkeys(FOUR, "E3 aboard")}), "overloaded"),
    (record({"values": {"red1": 4}}), "has a value, but no place"),
    (record({"explorers": {"red1": "E3"}, "values": {"red1": 7}}), "must be worth 1 to 6"),
    (record({"hands": {"3": []}}), "There is no seat 3"),
    (record({"hands": {"1": ["volcano"]}}), "A hand cannot hold “volcano”"),
    (record({"hands": {"1": ["wind"] * 41}}), "at most 40 tiles"),
    (record({"hands": {"1": ["wind"]}}, ruleset="escape"), "This game has no hands"),
    (record({"values": {"red1": 2}}, ruleset="escape"), "Every Atlantean is worth 1"),
    (
        record(
            {"tiles": {"F3": "rock ship"}, "explorers": dict.fromkeys(FOUR, "F3")}, ruleset="escape"
        ),
        "More than three stand on F3",
    ),
]


@pytest.mark.parametrize(("data", "cause"), FAULTS, ids=[cause for _, cause in FAULTS])
def test_a_file_that_is_no_record_is_told_why(data, cause):
    with pytest.raises(BadRecord) as error:
        Replay(read_record(data))
    assert cause in str(error.value)


def assert_played_or_refused(data):
    """Any other exception fails the test."""
    with suppress(BadRecord, IllegalAction):
        replay = Replay(read_record(data))
        state = replay.final_state()
        assert bool(state.result) != bool(replay.ruleset.legal_actions(state))
        assert text.draw(replay.ruleset.board, replay.ruleset.describe(state))


def slots(value):
    """Every container in a document, with each of its keys."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from slots(value[key])


SAMPLES = [EXAMPLE, json.dumps(ESCAPE)]
PARTS = [json.dumps(owner[key]) for sample in SAMPLES for owner, key in slots(json.loads(sample))]
junk = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=4), inner, max_size=2)
    ),
    max_leaves=4,
)


@fuzzing
@given(st.sampled_from(SAMPLES), st.data())
def test_a_record_with_parts_replaced_is_played_or_refused(sample, data):
    document = json.loads(sample)
    for _ in range(data.draw(st.integers(1, 2))):
        owner, key = data.draw(st.sampled_from(list(slots(document))))
        if data.draw(st.booleans()):
            del owner[key]
        else:
            owner[key] = data.draw(st.sampled_from(PARTS).map(json.loads) | junk)
    assert_played_or_refused(json.dumps(document).encode())


@fuzzing
@given(st.integers(0, len(EXAMPLE)), st.integers(0, 8), st.binary(max_size=8))
def test_a_record_with_bytes_damaged_is_played_or_refused(start, length, damage):
    data = EXAMPLE.encode()
    assert_played_or_refused(data[:start] + damage + data[start + length :])
