from functools import cache

import pytest

from games.engine.actions import Action, Note, Undo
from games.engine.events import Event, Noted, Undone
from games.engine.rulesets import CURRENT
from tests.engine.conformance import checks
from tests.engine.conformance.playthrough import play, tables

TABLES = [table for ruleset in CURRENT.values() for table in tables(ruleset)]
each_ruleset = pytest.mark.parametrize("ruleset", CURRENT.values(), ids=CURRENT)

# No ruleset sees these: test_course.py covers them.
OF_THE_COURSE = {Note, Noted, Undo, Undone}


@pytest.fixture(scope="module")
def played():
    """Plays each table once for all the tests here, and lets the games go afterwards."""
    return cache(play)


def games_of(ruleset, played):
    return [played(table) for table in tables(ruleset)]


@pytest.mark.parametrize("check", checks.OF_EACH_GAME, ids=lambda check: check.__name__)
@pytest.mark.parametrize("table", TABLES, ids=str)
def test_a_game_ends_and_keeps_the_promise(table, check, played):
    check(played(table))


@each_ruleset
def test_another_process_replays_every_game_the_same(ruleset, played):
    checks.another_process_replays_the_same(*games_of(ruleset, played))


@each_ruleset
def test_the_games_cover_every_table_and_step(ruleset, played):
    games = games_of(ruleset, played)
    assert {game.table.players for game in games} == set(ruleset.player_counts)
    assert {game.table.options for game in games} >= {(option,) for option in ruleset.options}
    plies = [ply for game in games for ply in game.plies]
    assert {ply.before.step for ply in plies} == set(ruleset.steps)
    assert {"land", "resign"} <= {ply.action.verb for ply in plies}


def test_the_games_cover_every_kind_of_action_and_event(played):
    plies = [ply for table in TABLES for ply in played(table).plies]
    assert {type(ply.action) for ply in plies} == set(Action.__subclasses__()) - OF_THE_COURSE
    told = {type(event) for ply in plies for event in ply.events}
    assert told == set(Event.__subclasses__()) - OF_THE_COURSE
