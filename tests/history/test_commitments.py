"""Each way into a game shows its commitment first, and its fairness page claims only what held."""

import re
from datetime import timedelta
from functools import partial

import pytest
import time_machine
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts import guests
from games.clocks import halts
from games.core import play
from games.core.log import chance_of
from games.core.models import Actor, Game, Status
from games.core.models.guard import log_unguarded
from games.core.models.seat import SeedOrigin
from games.engine.chance import site_seed
from games.history.records import record_of
from games.invitations import services as invitations
from games.lobby import services as lobby
from games.play_now import services as quick_start
from games.play_now import tickets
from games.play_now.models import SpentTicket
from tests.accounts.factories import UserFactory
from tests.lobbies import open_lobby
from tests.pages import browser_of, url
from tests.races import at_once
from tests.tables import start_game

pytestmark = pytest.mark.django_db
SEED = "ab" * 16
LESSON_DONE = "/learn/survive/9/?played=land red1,sink G5"


def form_on(client, path, action):
    """The draw's fields in the first form that leads there. The page must show that commitment."""
    page = client.get(path).text
    form = re.search(f"<form[^>]*{action}.*?</form>", page, re.DOTALL)[0]
    fields = dict(re.findall('name="(commitment|ticket)" value="(.*?)"', form))
    assert f"<code>{fields['commitment']}</code>" in page
    return fields | {"seed": SEED}


def play_now(client, fields):
    client.post("/play-now/", {"ruleset": "survive"} | fields)
    return Game.objects.latest("pk")


def seed_at(game, user):
    return game.seats.values_list("seed", "seed_origin").get(user=user)


@pytest.mark.parametrize(("path", "is_member"), [("/", False), ("/", True), (LESSON_DONE, False)])
def test_play_now_keeps_the_commitment_of_a_page_that_stored_nothing(path, is_member):
    client = browser_of(UserFactory()) if is_member else Client()
    with CaptureQueriesContext(connection) as queries:
        fields = form_on(client, path, "/play-now/")
    assert all(query["sql"].startswith("SELECT") for query in queries)
    assert ("sessionid" in client.cookies) == is_member
    game = play_now(client, fields)
    assert game.commitment == fields["commitment"]
    assert game.secret not in fields["ticket"]
    assert seed_at(game, game.host) == (SEED, SeedOrigin.ANSWER)
    page = client.get(url("fairness", game)).text
    assert (page.count(">yours<"), page.count(str(SeedOrigin.ANSWER.label))) == (1, 1)
    assert f'id="own-seed">{SEED}<' in page


def test_against_bots_the_site_has_no_seed_to_choose(client):
    game = play_now(client, form_on(client, "/", "/play-now/"))
    theirs = game.seats.filter(user=None).order_by("pk").values_list("seed", flat=True)
    assert list(theirs) == [site_seed(game.secret, number) for number in (1, 2, 3)]


def test_a_page_used_twice_gives_a_second_game_with_another_secret_and_no_claim(client):
    fields = form_on(client, "/", "/play-now/")
    first, second = play_now(client, fields), play_now(client, fields)
    assert (second.status, second.secret != first.secret) == (Status.RUNNING, True)
    page = client.get(url("fairness", second)).text
    assert str(SeedOrigin.PLAYER.label) in page
    assert str(SeedOrigin.ANSWER.label) not in page


def test_a_published_secret_is_not_used_again_when_its_game_is_deleted_or_long_after(client):
    fields = form_on(client, "/", "/play-now/")
    game = play_now(client, fields)
    with log_unguarded():
        game.actions.all().delete()
    game.delete()
    for hours in (0, 23, 25, 100):
        with time_machine.travel(timezone.now() + timedelta(hours=hours)):
            tickets.redeem(tickets.issue().ticket)
            assert play_now(client, fields).secret != game.secret
    assert not SpentTicket.objects.filter(commitment=game.commitment).exists()


@pytest.mark.parametrize("ticket", ["", "0" * 32, "a:b:c", "\0é" * 999])
def test_a_ticket_that_the_site_did_not_issue_chooses_nothing(ticket):
    assert tickets.redeem(ticket) != tickets.redeem(ticket)
    assert not SpentTicket.objects.exists()


@pytest.mark.django_db(transaction=True)
def test_one_ticket_sent_four_times_at_once_serves_one_game():
    ticket, commitment = tickets.issue()
    press = partial(quick_start.play_now, ruleset="survive", ticket=ticket)
    games = at_once(*[partial(press, user) for user in UserFactory.create_batch(4)])
    assert [game.commitment for game in games].count(commitment) == 1


def test_without_javascript_the_page_says_that_nobody_sent_the_seed(client):
    game = play_now(client, form_on(client, "/", "/play-now/") | {"seed": ""})
    assert client.get(url("fairness", game)).text.count(str(SeedOrigin.SITE.label)) == 4


@pytest.mark.parametrize("make_user", [UserFactory, guests.create])
def test_each_instant_rematch_keeps_a_commitment_of_its_own(make_user):
    client = browser_of(user := make_user())
    game, sent = quick_start.play_now(user, "survive"), []
    for is_stale in (False, False, True):
        halts.void(Game.objects.latest("pk").pk, Actor.ADMIN)
        sent.append(sent[0] if is_stale else form_on(client, url("table", game), "/rematch/"))
        client.post(url("rematch", game), sent[-1])
        sequel = Game.objects.latest("pk")
        assert (sequel.commitment != sent[-1]["commitment"]) == is_stale
        assert seed_at(sequel, user) == (SEED, SeedOrigin.PLAYER if is_stale else SeedOrigin.ANSWER)
    assert len(set(Game.objects.values_list("secret"))) == 4


def test_all_at_a_table_are_shown_the_rematchs_commitment_before_or_after_it_opens():
    game = start_game(users=(users := UserFactory.create_batch(3)))
    clients = [browser_of(user) for user in users]
    early = [form_on(client, url("table", game), "/rematch/") for client in clients[:2]]
    for user in users[1:]:
        play.resign(game.pk, user)
    for client, fields in zip(clients, early, strict=False):
        client.post(url("rematch", game), fields)
    clients[2].post(url("rematch", game), form_on(clients[2], url("table", game), "/rematch/"))
    sequel = Game.objects.latest("pk")
    assert 'name="seed"' not in clients[1].get(url("table", game)).text
    clients[0].post(url("start", sequel))
    assert [seed_at(sequel, user) for user in users] == [(SEED, SeedOrigin.ANSWER)] * 3
    assert [seat.number for seat in sequel.seats.all()] == [1, 2, 3]


def test_accepting_joining_and_starting_each_follow_the_commitment():
    game, invited, linked = open_lobby(), UserFactory(), UserFactory()
    invitations.invite_named(game.pk, game.host, invited.username)
    for user, page, form, action in [
        (invited, "/", "/accept/", "accept_invitation"),
        (linked, url("invite", game), "act-with-seed", "join"),
        (game.host, url("lobby", game), "act-with-seed", "start"),
    ]:
        client = browser_of(user)
        client.post(url(action, game), form_on(client, page, form) | {"invite": game.invite})
        assert seed_at(game, user) == (SEED, SeedOrigin.ANSWER)


def test_a_seed_that_came_without_the_commitment_is_used_but_not_vouched_for():
    game, bo = open_lobby(), UserFactory()
    lobby.join(game.pk, bo, invite=game.invite, seed="b" * 32)
    lobby.start(game.pk, game.host, seed=SEED)
    assert [seed_at(game, user)[0] for user in (game.host, bo)] == [SEED, "b" * 32]
    assert str(SeedOrigin.ANSWER.label) not in browser_of(bo).get(url("fairness", game)).text


def test_whoever_joins_is_known_to_have_sent_a_seed_or_not():
    game, bo, cy = open_lobby(), UserFactory(), UserFactory()
    lobby.join(game.pk, bo, invite=game.invite, seed=SEED)
    lobby.join(game.pk, cy, invite=game.invite)
    lobby.start(game.pk, game.host, seed=SEED)
    assert seed_at(game, bo) == (SEED, SeedOrigin.PLAYER)
    assert seed_at(game, cy) == (site_seed(game.secret, 1), SeedOrigin.SITE)


def test_the_order_of_play_is_the_one_that_the_secret_and_seeds_draw():
    game = open_lobby(others=UserFactory.create_batch(5), size=6)
    lobby.start(game.pk, game.host)
    halts.void(game.pk, Actor.ADMIN)
    assert chance_of(game, game.seats.all()).is_in_order
    page = browser_of(game.host).get(url("fairness", game)).text
    assert "the order of play and every tile and roll are as drawn" in page


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_game_whose_order_was_not_drawn_from_its_secret_claims_none(seed):
    game = start_game(players=4, seed=seed)
    halts.void(game.pk, Actor.ADMIN)
    game.refresh_from_db()
    page = browser_of(game.host).get(url("fairness", game)).text
    assert ("cannot be checked" in page, "every tile and roll is as drawn" in page) == (True, True)
    assert page.count(str(SeedOrigin.UNKNOWN.label)) == 4
    assert record_of(game).actions == ["note void"]
