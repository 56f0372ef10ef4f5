"""Sets up a table in a line or two, so that a test reads like an example from a rule book."""

import pytest

from games.engine import rulesets
from games.engine.actions import Resign
from games.engine.chance import Chance
from games.engine.hexes import HEXES
from games.engine.notation import parse
from games.engine.pieces import COLOURS
from games.engine.record import convert_record
from games.engine.replay import Replay
from games.engine.violations import Violation

CREATURES = sorted({kind for box in rulesets.every_box() for kind in box.species})
LAST_TILE = {"survive": {"J8": "mountain volcano"}, "escape": {"J8": "acropolis whirlpool"}}


class Game:
    def __init__(self, ruleset, state, dice, events=()):
        self.ruleset, self.state, self.dice, self.events = ruleset, state, dice, list(events)

    def play(self, *actions):
        for text in actions:
            self.state, events = self._apply(text)
            self.events += events
        return self

    def play_first_choices(self, *steps):
        """Hurry through these steps, and give the seat that decided each time."""
        seats = []
        while self.state.step in steps:
            seats.append(self.state.seat)
            self.play(self.legal()[0])
        return seats

    def pass_turns(self, count):
        end = self.state.turn + count
        while self.state.turn < end and not self.state.result:
            self.play("done")
        return self

    def refusal(self, text, seat=None):
        with pytest.raises(Violation) as refused:
            self._apply(text, seat)
        return refused.value

    def refuses(self, text, rule):
        return type(self.refusal(text)) is rule

    def legal(self, start=""):
        spelt = map(str, self.ruleset.legal_actions(self.state))
        return [text for text in spelt if text.startswith(start)]

    def where(self, *explorers):
        places = [self.position.explorers[name] for name in explorers]
        return places[0] if len(places) == 1 else places

    def view(self, seat):
        return self.ruleset.view(self.state, seat)

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def position(self):
        return self.ruleset.describe(self.state)

    @property
    def waiting(self):
        """Whose decision it is, and in which step."""
        return self.state.seat, self.state.step

    def _apply(self, text, seat=None):
        action = parse(text)
        seat = seat or (action.seat if isinstance(action, Resign) else self.state.seat)
        return self.ruleset.apply(self.state, seat, action, self.dice)


def position(ruleset, players=2, options="", dice=(), bare=False, **pieces):
    """A composed game: `red1="E3 aboard", ships="E3", shark="E2 A5", F3="beach whale"`.

    Other keywords are a position's own keys; a `roll` starts it at the creature step. So that play
    goes on, each seat also has a swimmer in row M and one tile stands on J8, unless it is `bare`.
    """
    spelt = {"tiles": {}, "explorers": {}, "creatures": []}
    if not bare:
        spelt["tiles"] |= LAST_TILE[ruleset]
        spelt["explorers"] |= {f"{COLOURS[n]}9": f"M{n + 3}" for n in range(players)}
    if "roll" in pieces:
        spelt["step"] = "creature"
    for key, value in pieces.items():
        if key in HEXES:
            spelt["tiles"][key] = value
        elif key in CREATURES:
            spelt["creatures"] += [f"{key} {hex}" for hex in value.split()]
        elif key.startswith(COLOURS):
            spelt["explorers"][key] = value
        elif key == "hands":
            spelt[key] = {str(seat): backs.split() for seat, backs in value.items()}
        else:
            spelt[key] = value.split() if key == "ships" else value
    record = {"ruleset": ruleset, "players": players, "options": options.split()}
    replay = Replay(convert_record({"format": 1, **record, "position": spelt, "dice": list(dice)}))
    return Game(replay.ruleset, replay.opening.state, replay.dice, replay.opening.events)


def survive(**table):
    return position("survive", **table)


def escape(**table):
    return position("escape", **table)


def new_game(name, players=2, options="", version=None):
    ruleset = rulesets.named(name, version)
    chance = Chance.repeatable(ruleset, options=options.split())
    return Game(ruleset, ruleset.start(players, options.split(), chance.layout()), chance.roll)
