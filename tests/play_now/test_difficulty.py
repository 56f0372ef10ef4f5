import pytest
from django.test import Client
from pytest_django.asserts import assertContains

from accounts.models import User
from games.core.models import Game
from games.play_now import difficulty
from games.privacy import guests
from tests.accounts.factories import UserFactory

pytestmark = pytest.mark.django_db


def bots_after(client, **fields):
    client.post("/play-now/", {"ruleset": "escape", **fields})
    return sorted(Game.objects.latest("pk").seats.exclude(bot="").values_list("bot", flat=True))


def test_the_level_is_remembered_on_every_device(client):
    client.force_login(user := UserFactory())
    assert bots_after(client) == ["easy", "easy", "normal"]
    assert bots_after(client, difficulty="expert") == ["expert"] * 3
    (other := Client()).force_login(user)
    assertContains(other.get("/"), '<option value="expert" selected>')
    assert bots_after(other) == ["expert"] * 3


def test_a_guests_level_passes_to_their_account(client):
    assert bots_after(client, difficulty="hard") == ["hard"] * 3
    guests.hand_over(User.objects.get(), user := UserFactory())
    assert difficulty.of(user) == "hard"


def test_an_unknown_level_makes_no_guest_and_no_game(client):
    response = client.post("/play-now/", {"ruleset": "escape", "difficulty": "x"}, follow=True)
    assertContains(response, "Choose how hard")
    assert not User.objects.exists()
