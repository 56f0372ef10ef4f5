"""Short records for the coach to judge."""

from games.engine.record import convert_record, read_record
from tests.engine.records import ROOT

# Red's 6 can land at once. A serpent lies beside it, and Blue is one point ahead.
SHORE = {
    "format": 1,
    "ruleset": "survive",
    "players": 2,
    "position": {
        "tiles": {"F3": "beach wind", "F5": "beach shark", "H8": "mountain volcano"},
        "explorers": {"red1": "B2", "red2": "H8", "blue1": "F5", "blue2": "safe"},
        "values": {"red1": 6, "red2": 1, "blue1": 2, "blue2": 1},
        "creatures": ["serpent C2"],
    },
    "dice": ["whale", "serpent", "whale"],
}
WASTED = ["move red1 B3", "done", "sink F3", "done", "sink F5", "steer serpent C2 B2"]


def shore(*actions, dice=None, **position):
    changes = {"actions": list(actions), "position": SHORE["position"] | position}
    return convert_record(SHORE | changes | ({"dice": dice} if dice else {}))


def stored(name):
    return read_record((ROOT / f"tests/fixtures/records/{name}.json").read_bytes())
