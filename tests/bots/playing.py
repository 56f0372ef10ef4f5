"""Seats a bot at a table made by `tests.engine.positions`."""

from random import Random

from games import bots

THINKERS = ("easy", "normal", "hard", "expert")
RIVALS = ("normal", "hard", "expert")


def choice(level, ruleset, state, seed=0):
    view, memory = ruleset.view(state, state.seat), ruleset.memory(state, state.seat)
    return bots.choose(level, ruleset, view, memory, Random(seed))


def decide(level, game, seed=0):
    action = str(choice(level, game.ruleset, game.state, seed))
    game.play(action)
    return action


def play_steps(level, game, *steps, seed=0):
    """What the bot does for as long as its turn stays in these steps."""
    turn, actions = game.state.turn, []
    while game.state.step in steps and game.state.turn == turn:
        actions.append(decide(level, game, seed))
    return actions
