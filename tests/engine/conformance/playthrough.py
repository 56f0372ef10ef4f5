"""Seeded games of any ruleset, at every kind of table."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import cache
from random import Random
from typing import NamedTuple

from games.engine.actions import Action, Resign
from games.engine.chance import Chance
from games.engine.errors import BadTable
from games.engine.hexes import HEXES, distance
from games.engine.ruleset import Ruleset
from games.engine.state import State

MAX_ACTIONS = 10_000


class Table(NamedTuple):
    ruleset: Ruleset
    players: int
    options: tuple[str, ...] = ()
    temper: str = "uniform"
    resigning: bool = False

    def __str__(self):
        words = [self.ruleset.name, str(self.players), *self.options, self.temper]
        return "-".join(words + ["resigning"] * self.resigning)


class Ply(NamedTuple):
    before: State
    seat: int
    action: Action
    after: State
    events: list


@dataclass
class Playthrough:
    table: Table
    plies: list[Ply] = field(default_factory=list)

    def __post_init__(self):
        self.ruleset = self.table.ruleset
        chance = Chance.repeatable(self.ruleset, self.table, self.table.options)
        self.layout, self.dice = chance.layout(), chance.roll
        self.opening = self.start(self.layout)
        self.viewers = [None, *self.opening.seats]

    def start(self, layout):
        return self.ruleset.start(self.table.players, self.table.options, layout)

    def apply(self, state, seat, action):
        return self.ruleset.apply(state, seat, action, self.dice)

    def rng(self):
        return Random(str(self.table))

    def sample(self, count):
        """Some plies of each step, so that the rare steps get their share."""
        by_step = defaultdict(list)
        for ply in self.plies:
            by_step[ply.before.step, ply.before.occasion].append(ply)
        rng = self.rng()
        return [ply for all in by_step.values() for ply in rng.sample(all, min(count, len(all)))]


def tables(ruleset):
    """Each number of players with no option, with each one, with a mixture, and with leavers."""
    rng = Random(ruleset.name)
    found = []
    for players in ruleset.player_counts:
        singles = [(option,) for option in ruleset.options]
        for options in [(), *singles]:
            if _can_play(ruleset, players, options):
                found.append(Table(ruleset, players, options))
        found.append(Table(ruleset, players, _mixture(ruleset, players, rng)))
        found.append(Table(ruleset, players, _mixture(ruleset, players, rng), resigning=True))
    tempers = list(TEMPERS)
    return [table._replace(temper=tempers[n % len(tempers)]) for n, table in enumerate(found)]


def _can_play(ruleset, players, options):
    try:
        ruleset.check_table(players, options)
    except BadTable:
        return False
    return True


def _mixture(ruleset, players, rng):
    options = ()
    for option in rng.sample(ruleset.options, len(ruleset.options)):
        if rng.random() < 0.6 and _can_play(ruleset, players, (*options, option)):
            options += (option,)
    return options


def play(table):
    game = Playthrough(table)
    rng, state = game.rng(), game.opening
    while not state.result:
        assert len(game.plies) < MAX_ACTIONS, "the game does not end"
        if table.resigning and rng.random() < 0.008:
            seat = rng.choice([state.seat, *(n for n in state.seats if n not in state.resigned)])
            action = Resign(seat)
        else:
            legal = game.ruleset.legal_actions(state)
            assert legal, "nobody can act, but the game is not over"
            seat, action = state.seat, TEMPERS[table.temper](game.ruleset, state, legal, rng)
        after, events = game.apply(state, seat, action)
        game.plies.append(Ply(state, seat, action, after, events))
        state = after
    return game


def _uniform(ruleset, state, legal, rng):
    return rng.choice(legal)


def _huddling(ruleset, state, legal, rng):
    """Heads for the crowd, which brings on picks, attacks, defences and dolphins."""
    crowd = Counter(state.explorers.values())
    if rng.random() < 0.3:
        return rng.choice(_of_one_verb(legal, rng))
    return max(legal, key=lambda action: crowd[getattr(action, "target", None)] + rng.random())


def _fleeing(ruleset, state, legal, rng):
    """Heads for the isles, which brings on full ships and landings."""

    def progress(action):
        if action.verb in ("land", "board"):
            return 2
        if action.verb not in ("move", "sail"):
            return 0
        origin = getattr(action, "origin", None) or state.explorers[action.explorer]
        aboard = len(state.ships[origin]) if action.verb == "sail" else 1
        return aboard * (to_safety[origin] - to_safety[action.target])

    if rng.random() < 0.3:
        return rng.choice(_of_one_verb(legal, rng))
    to_safety = _distances(ruleset.board.landings)
    return max(legal, key=lambda action: progress(action) + rng.random())


@cache
def _distances(landings):
    return {hex: min(distance(hex, landing) for landing in landings) for hex in HEXES}


def _of_one_verb(legal, rng):
    kind = rng.choice(list(dict.fromkeys(map(type, legal))))
    return [action for action in legal if type(action) is kind]


TEMPERS = {"uniform": _uniform, "huddling": _huddling, "fleeing": _fleeing}
