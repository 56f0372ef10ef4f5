"""The engine's speed beside catanatron's: `python -m tests.benchmarks.engine_speed`.

Each round times both engines in turn, in processor time, so that a busy machine slows them alike.
Needs requirements/benchmarks.txt; docs/bots.md has the figures.
"""

import argparse
import platform
from importlib.metadata import version
from random import Random
from statistics import mean, median
from time import process_time

from catanatron import Color, Game, RandomPlayer
from catanatron.game import TURNS_LIMIT

from games.bots.match import Match
from games.bots.standings import Standings
from games.engine import rulesets
from games.engine.chance import Chance
from games.engine.replay import Replay

PLAYERS = 4
ACTIONS_A_ROUND = 4000
REPLAYED_GAMES = 10
PLAYOUT_TARGET = 2
"""At least this many times catanatron's actions a second."""
SIMULATE_TARGET = 1.5
"""The same, for all that `simulate` does with random bots in one process."""
REPLAY_TARGET = 150
"""A game replays in less time than catanatron takes for this many actions."""


def catanatron_game(rng):
    """Like our own, its time leaves out the dealing of the board."""
    game = Game([RandomPlayer(colour) for colour in Color], seed=rng.randrange(1, 2**32))
    began = process_time()
    while game.winning_color() is None and game.state.num_turns < TURNS_LIMIT:
        game.play_tick()
    return len(game.state.actions), process_time() - began


def playout(name):
    ruleset = rulesets.named(name)

    def play(rng):
        def dice(_index):
            """From `random`, as catanatron's are."""
            return rng.choice(state.box.rolls)

        state = ruleset.start(PLAYERS, (), Chance.repeatable(ruleset, rng.random()).layout())
        actions, began = 0, process_time()
        while not state.result:
            action = rng.choice(ruleset.legal_actions(state))
            state, _events = ruleset.apply(state, state.seat, action, dice)
            actions += 1
        return actions, process_time() - began

    return play


def simulated_game(rng):
    """Its time has everything: the deal, each bot's view, the fair dice and the record."""
    match = Match("survive", ("random",) * PLAYERS, seed=rng.randrange(2**32))
    standings, began = Standings(match.levels), process_time()
    standings.add(match.play(0))
    return standings.actions, process_time() - began


def actions_a_second(play, rng):
    actions = seconds = 0
    while actions < ACTIONS_A_ROUND:
        more, taken = play(rng)
        actions, seconds = actions + more, seconds + taken
    return actions / seconds


def seconds_a_replay(records):
    """From the record's text to the last state: notation is parsed and every action is checked."""
    began = process_time()
    for record in records:
        Replay(record).final_state()
    return (process_time() - began) / len(records)


def spread(figures, style):
    return f"{median(figures):{style}} ({min(figures):{style}} to {max(figures):{style}})"


def verdict(met):
    return "met" if met else "MISSED"


def compare(title, ours, theirs, target):
    ratios = [one / other for one, other in zip(ours, theirs, strict=True)]
    print(f"{title}: {spread(ours, ',.0f')} actions/s")
    print(f"  {spread(ratios, '.2f')} times catanatron's")
    print(f"  target, at least {target}: {verdict(median(ratios) >= target)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, choices=range(1, 101), default=15, metavar="1..100")
    rounds = parser.parse_args().rounds

    match = Match("survive", ("normal",) * PLAYERS, seed=1)
    records = [match.play(number).record for number in range(REPLAYED_GAMES)]
    rng = Random(1)
    theirs, survive, simulated, escape, replays = [], [], [], [], []
    for _ in range(rounds):
        survive.append(actions_a_second(playout("survive"), rng))
        theirs.append(actions_a_second(catanatron_game, rng))
        simulated.append(actions_a_second(simulated_game, rng))
        replays.append(seconds_a_replay(records))
        escape.append(actions_a_second(playout("escape"), rng))
    costs = [seconds * rate for seconds, rate in zip(replays, theirs, strict=True)]
    length = mean(len(record.actions) for record in records)

    print(f"Python {platform.python_version()}; median (least to most) of {rounds} rounds")
    print(f"catanatron {version('catanatron')}: {spread(theirs, ',.0f')} actions/s")
    print(f"Escape playouts: {spread(escape, ',.0f')} actions/s")
    compare("Survive playouts", survive, theirs, PLAYOUT_TARGET)
    compare("Survive by simulate, with random bots", simulated, theirs, SIMULATE_TARGET)
    print(f"Survive replay, {length:.0f} actions: {spread([s * 1000 for s in replays], '.1f')} ms")
    print(f"  as long as {spread(costs, '.0f')} of catanatron's actions")
    print(f"  target, under {REPLAY_TARGET}: {verdict(median(costs) < REPLAY_TARGET)}")


if __name__ == "__main__":
    main()
