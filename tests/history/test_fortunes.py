from msgspec.structs import replace

from games.engine.record import convert_record
from games.engine.replay import Replay
from games.history.fortunes import Fortune, Fortunes

RECORD = {
    "format": 1,
    "ruleset": "survive",
    "players": 2,
    "position": {
        "tiles": {"F3": "beach ship", "F5": "beach shark", "H8": "mountain volcano"},
        "explorers": {"red1": "B2", "red2": "H8", "blue1": "F5", "blue2": "H8"},
        "values": {"red1": 5, "red2": 2, "blue1": 4, "blue2": 6},
    },
    "dice": ["whale", "whale"],
    "actions": ["land red1", "done", "sink F5", "done", "sink F3", "done", "sink H8"],
}


def fortunes(actions):
    replay = Replay(convert_record(RECORD | {"actions": actions}))
    # With a table from set-up in front, as every stored game has.
    states = [moment.state for moment in replay.moments()]
    states.insert(0, replace(states[0], turn=0))
    return Fortunes(states, replay.ruleset.view(states[-1], 1))


def test_a_finished_game_counts_treasure():
    found = fortunes(RECORD["actions"])
    assert [row.fortunes for row in found.by_turn[:2]] == [
        {1: Fortune(0, 7, 0), 2: Fortune(0, 10, 0)},
        {1: Fortune(5, 2, 0), 2: Fortune(0, 6, 4)},
    ]


def test_a_running_game_counts_only_heads():
    found = fortunes(RECORD["actions"][:3])
    assert not found.counts_treasure
    assert found.by_turn[-1].fortunes == {1: Fortune(1, 1, 0), 2: Fortune(0, 1, 1)}
