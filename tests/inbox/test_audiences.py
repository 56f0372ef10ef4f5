"""The table of who is told of what, and the news that each row of a log brings."""

import ast
import re
from datetime import timedelta

import pytest

from games.clocks import deadlines, halts, seating, vacations, votes
from games.core import play
from games.core.models import Actor
from games.engine import course
from games.inbox import reading
from games.inbox.audiences import WHO_IS_TOLD, Change
from games.inbox.models import Kind, News
from games.inbox.wording import HEADLINES
from tests.accounts.factories import UserFactory
from tests.servers import ROOT
from tests.tables import make_any_move, play_until, start_game


def kinds_of_note_that_the_site_writes():
    for path in ROOT.glob("games/**/*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Note" and node.args:
                first = node.args[0]
                yield getattr(first, "value", None) or getattr(course, getattr(first, "id", ""), "")


def test_the_table_has_every_note_and_every_change_to_a_lobby():
    written = {kind for kind in kinds_of_note_that_the_site_writes() if isinstance(kind, str)}
    documented = set(re.findall(r"`note ([a-z]+)", (ROOT / "docs/records.md").read_text()))
    # That one is only ever added to a record.
    notes = (written | documented) - {"", "order"}
    assert {"timeout", "pause", "reveal"} <= written
    paired = {key.split()[0] for key in WHO_IS_TOLD if isinstance(key, str)}
    assert paired == notes | {"start", "end", "resign"}
    assert set(Change) <= set(WHO_IS_TOLD)
    assert set(HEADLINES) == set(Kind)


@pytest.fixture
def people(db):
    return [UserFactory(username=name) for name in ("ada", "bo", "cy")]


@pytest.fixture
def game(people):
    game = start_game(users=people, seed=1, name="Reef", pace="days", on_timeout="seat")
    assert told() == dict.fromkeys(["ada", "bo", "cy"], "Reef has started")
    return game


def told():
    """Who has been told what since the last look."""
    heard = {}
    for news, words in reading.worded(News.objects.order_by("pk")):
        heard.setdefault(news.user.username, []).append(words.headline)
    News.objects.all().delete()
    return {name: "; ".join(headlines) for name, headlines in heard.items()}


def run_out(game, time_machine):
    game.refresh_from_db()
    time_machine.move_to(game.deadline + timedelta(seconds=1))
    deadlines.time_out(deadlines.SCHEDULE.take(game.pk))


def test_a_move_is_no_news(game):
    play_until(game, lambda state: state.turn == 2)
    assert told() == {}


def test_a_vote_asks_once_and_its_outcome_reaches_all_but_its_last_voter(game, people):
    ada, bo, cy = people
    votes.agree(game.pk, ada, "pause")
    assert told() == dict.fromkeys(["bo", "cy"], "Your vote is wanted in Reef")
    votes.agree(game.pk, bo, "pause")
    assert told() == {}
    votes.agree(game.pk, cy, "pause")
    assert told() == dict.fromkeys(["ada", "bo"], "Reef is paused")
    halts.end_pause(game.pk, bo)
    assert told() == dict.fromkeys(["ada", "cy"], "The pause in Reef is over")
    votes.agree(game.pk, ada, "stop")
    told()
    votes.decline(game.pk, cy, "stop")
    assert told() == dict.fromkeys(["ada", "bo"], "cy has closed the vote in Reef")


def test_a_first_time_out_says_what_the_next_will_cost(game, people, time_machine):
    run_out(game, time_machine)
    [(_news, words)] = reading.worded(reading.news_of(people[0]))
    assert "a bot takes your seat" in words.detail
    assert told() == {"ada": "Your time ran out in Reef"}
    with play.appending(game.pk) as log:
        log.append(1, log.now.state.choices[0], Actor.BOT)
    make_any_move(game)
    make_any_move(game)
    run_out(game, time_machine)
    others = dict.fromkeys(["bo", "cy"], "A bot now plays for ada in Reef")
    assert told() == {"ada": "A bot has your seat in Reef"} | others
    seating.take_back(game.pk, people[0])
    assert told() == dict.fromkeys(["bo", "cy"], "ada is back in Reef")


def test_a_change_of_player_reaches_the_one_who_left(game, people):
    seating.offer(game.pk, people[0], 1)
    seating.accept(seating.links_by(people[0], game.pk).get().token, UserFactory(username="di"))
    others = dict.fromkeys(["bo", "cy"], "di has taken over a seat in Reef")
    assert told() == {"ada": "You no longer have a seat in Reef"} | others
    seating.replace(game.pk, 2, UserFactory(username="ed"), Actor.ADMIN)
    assert told() == {
        "bo": "You no longer have a seat in Reef",
        "ed": "An admin has given you a seat in Reef",
    } | dict.fromkeys(["di", "cy"], "ed has taken over a seat in Reef")


def test_whoever_has_resigned_hears_only_of_the_end(game, people):
    ada, bo, cy = people
    play.resign(game.pk, cy)
    assert told() == dict.fromkeys(["ada", "bo"], "cy has resigned from Reef")
    vacations.begin(bo, 3)
    assert told() == {"ada": "bo is on vacation from Reef"}
    play.resign(game.pk, ada)
    assert told() == dict.fromkeys(["ada", "bo", "cy"], "Reef is over")


def test_a_game_on_one_device_brings_news_only_of_an_admin(people):
    game = start_game(users=[people[0], "easy"], is_shared=True, name="Sofa")
    play.resign(game.pk, people[0], 1)
    assert told() == {}
    halts.void(game.pk, Actor.ADMIN)
    assert told() == {"ada": "An admin has declared Sofa void"}
