"""A table's pace and company, as its host chooses them."""

import pytest
from django.urls import reverse

from games.blocks import services as blocks
from games.core import play
from games.core.models import Game
from games.core.refusals import Refused
from games.lobby import services as lobby
from tests.accounts.factories import UserFactory
from tests.lobbies import open_lobby, table_setup
from tests.tables import start_game

pytestmark = pytest.mark.django_db


def post_setup(client, **fields):
    client.force_login(UserFactory())
    usual = {"name": "Friday", "ruleset": "survive", "survive-size": 3}
    return client.post(reverse("games:new"), usual | fields, follow=True)


def test_the_lobby_shows_the_chosen_clock_and_a_qr_code(client):
    page = post_setup(client, pace="live", live_clock="brisk", minutes=99, on_timeout="turn").text
    assert "Live, 5 min + 15 s a turn" in page
    assert "A bot plays that turn" in page
    assert 'class="qr"' in page
    assert "style=" not in page


@pytest.mark.parametrize(
    "bad", [{"days": 8}, {"minutes": 0}, {"pace": "warp"}, {"allows_spectators": "on"}]
)
def test_a_bad_choice_opens_no_lobby(client, bad):
    assert post_setup(client, **bad).context["form"].errors
    assert not Game.objects.exists()


def test_a_rated_game_has_no_bots():
    rated, casual = open_lobby(is_rated=True), open_lobby()
    with pytest.raises(Refused, match="ratings compare people"):
        lobby.add_bot(rated.pk, rated.host, "easy")
    assert rated.seats.count() == 1
    lobby.add_bot(casual.pk, casual.host, "easy")
    with pytest.raises(Refused, match="ratings compare people"):
        lobby.edit(casual.pk, casual.host, table_setup(is_rated=True))


def test_on_one_device_the_host_names_the_others_and_nobody_joins(client):
    post_setup(client, pace="shared", is_public="on")
    game = Game.objects.get()
    for label in ["bo", "BO", "", "x" * 25, "a\0"]:
        client.post(reverse("games:add_player", args=[game.pk]), {"label": label})
    with pytest.raises(Refused, match="device"):
        lobby.join(game.pk, UserFactory(), invite=game.invite)
    lobby.start(game.pk, game.host)
    assert {seat.name for seat in game.seats.all()} == {game.host.username, "bo"}
    assert "On one device" in client.get("/").text


def test_the_host_of_a_shared_device_cannot_move_for_a_bot():
    game = start_game(users=["easy", UserFactory()], is_shared=True)
    with pytest.raises(play.NotSeated):
        play.resign(game.pk, game.host)


def test_nobody_joins_a_lobby_across_a_block():
    bo, cy = UserFactory.create_batch(2)
    game = open_lobby(others=[bo])
    blocks.block(bo, cy)
    with pytest.raises(Refused, match="cannot join"):
        lobby.join(game.pk, cy, invite=game.invite)
