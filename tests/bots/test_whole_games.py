from dataclasses import replace
from itertools import cycle, islice

import pytest

from games import bots
from games.bots.levels import THINKERS
from games.bots.match import Match
from games.engine import rulesets
from games.engine.actions import Embark, Jump, Land, Move, Sail, Steer
from games.engine.replay import Replay
from tests.bots.playing import decide
from tests.engine.positions import new_game

# Options share tables where they can, to keep this quick.
TABLES = [
    ("survive", 2, "two_colours until_last_tile"),
    ("survive", 4, "open_values crowded_island serpents_survive_whirlpools"),
    ("survive", 3, "all_equal"),
    ("survive", 5, "until_last_explorer"),
    ("survive", 6, ""),
    ("survive", 4, "dolphins_and_dive_dice"),
    ("escape", 2, ""),
    ("escape", 3, ""),
    ("escape", 4, "short_game"),
]


@pytest.fixture(autouse=True)
def hurried_hard(monkeypatch):
    """The same search, on a smaller budget."""
    hurried = replace(THINKERS["hard"], plans=2, second_looks=2, worlds=2)
    monkeypatch.setitem(THINKERS, "hard", hurried)


def test_the_tables_cover_every_option_and_number_of_players():
    for name, ruleset in rulesets.CURRENT.items():
        tables = [table for table in TABLES if table[0] == name]
        assert {players for _, players, _ in tables} == set(ruleset.player_counts)
        assert {option for *_, options in tables for option in options.split()} == set(
            ruleset.options
        )


def retraced_steps(record):
    """Actions that take a piece back to where it has already been in the same step."""
    replay = Replay(record)
    step, trails = None, {}
    for (state, _events), action in zip(replay.moments(), replay.actions, strict=False):
        if step != (state.turn, state.step):
            step, trails = (state.turn, state.step), {}
        if isinstance(action, Embark | Jump | Land):
            # A ship that has fetched or dropped somebody has a reason to turn back.
            trails = {piece: trail for piece, trail in trails.items() if piece in state.explorers}
        if isinstance(action, Sail | Steer) and action.origin != action.target:
            trail = trails.pop(action.origin, [action.origin])
            trails[action.target] = [*trail, action.target]
        elif (
            isinstance(action, Move | Embark) and state.explorers[action.explorer] != action.target
        ):
            trail = trails.get(action.explorer, [state.explorers[action.explorer]])
            trails[action.explorer] = [*trail, action.target]
        else:
            continue
        if action.target in trail:
            yield state.seat, state.turn, str(action)


@pytest.mark.parametrize(("name", "players", "options"), TABLES)
def test_hand_made_levels_play_to_the_end_without_dithering_or_stalling(name, players, options):
    hand_made = [level for level in reversed(bots.LEVELS) if level != "expert"]
    levels = tuple(islice(cycle(hand_made), max(players, len(hand_made))))
    for table in {levels[:players], levels[-players:]}:
        record = Match(name, table, seed=1, options=tuple(options.split())).play(0).record
        assert [step for step in retraced_steps(record) if table[step[0] - 1] != "random"] == []
        assert Replay(record).final_state().result.cause != "stalled" or "random" in table


@pytest.mark.parametrize(("name", "players", "options"), TABLES)
def test_the_expert_plays_to_the_end_without_dithering_or_stalling(name, players, options):
    table = ("expert", *["easy"] * (players - 1))
    record = Match(name, table, seed=1, options=tuple(options.split())).play(0).record
    assert [step for step in retraced_steps(record) if step[0] == 1] == []
    assert Replay(record).final_state().result.cause != "stalled"


@pytest.mark.parametrize("name", rulesets.CURRENT)
@pytest.mark.parametrize("level", ["normal", "expert"])
def test_bots_play_on_after_a_resignation(name, level):
    game = new_game(name, players=3).play("resign 1")
    while not game.state.result:
        decide(level if game.state.seat == 2 else "easy", game)
    assert game.state.result.scores[0] == 0
    assert min(game.state.result.scores[1:]) > 0
