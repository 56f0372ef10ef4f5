from datetime import timedelta

import pytest
import time_machine
from django.urls import reverse

from games.clocks import halts, seating, vacations
from games.core.models import Actor
from games.engine.events import Noted
from games.wording.notes import note_line
from tests.accounts.factories import UserFactory
from tests.clocks.passing import notes_of
from tests.tables import player, start_game

pytestmark = pytest.mark.django_db


def test_a_deadline_is_shown_in_the_viewers_time_zone(client):
    with time_machine.travel("2031-03-03 12:00 +0000", tick=False):
        game = start_game(users=[UserFactory(time_zone="Asia/Tokyo"), UserFactory()], pace="days")
        client.force_login(player(game, 1))
        for url in (reverse("games:clock_strip", args=[game.pk]), "/"):
            assert "Thu 6 Mar, 21:00 JST" in client.get(url).text


def test_a_spectator_sees_the_clocks_but_has_no_say(client):
    game = start_game(pace="live", is_public=True, allows_spectators=True)
    seating.offer(game.pk, player(game, 1), 1)
    client.force_login(UserFactory())
    page = client.get(reverse("games:clock", args=[game.pk])).text
    assert "15:00" in page
    assert "/substitute/" not in page
    assert client.post(reverse("games:agree", args=[game.pk, "stop"])).status_code == 404
    assert game.name in client.get("/").text


def test_a_bad_motion_or_seat_is_refused(client):
    game = start_game()
    client.force_login(player(game, 1))
    for name, argument in [("agree", "void"), ("replace_absent", 10**30), ("offer_seat", 0)]:
        assert client.post(reverse(f"games:{name}", args=[game.pk, argument])).status_code == 302
    assert client.post(reverse("games:withdraw_seat", args=[game.pk, 10**30])).status_code == 302
    assert notes_of(game) == []


def test_a_substitutes_link_changes_nothing_on_get(client):
    game, cy = start_game(), UserFactory()
    seating.offer(game.pk, player(game, 1), 1)
    url = seating.links_by(player(game, 1), game.pk).get().get_absolute_url()
    assert "Sign up to take it" in client.get(url).text
    client.force_login(cy)
    client.get(url)
    assert notes_of(game) == []
    assert client.post(url).url == game.get_absolute_url()
    assert player(game, 1) == cy
    assert client.get(url).status_code == 410


def test_the_vacation_page_counts_days(client):
    ada = UserFactory()
    client.force_login(ada)
    assert client.post(reverse("games:vacation"), {"days": 31}).context["form"].errors
    assert "on vacation until" in client.post("/vacation/", {"days": 5}, follow=True).text
    client.post(reverse("games:come_back"))
    assert (vacations.current(ada), vacations.days_left(ada)) == (None, 29)


@pytest.mark.parametrize(
    ("halt", "word"), [(halts.pause, "Paused by an admin"), (halts.void, "Void")]
)
def test_the_home_page_names_a_halted_game(client, halt, word):
    game = start_game()
    halt(game.pk, Actor.ADMIN)
    client.force_login(player(game, 1))
    assert f">{word}<" in client.get("/").text


@pytest.mark.parametrize("kind", ["extend", "agree", "replace", "vacation", "unheard-of"])
def test_any_note_of_an_imported_record_has_a_line(kind):
    assert note_line(Noted(kind, None, "9" * 24), None, {})


def test_a_downtime_note_says_how_long():
    seconds = str(int(timedelta(hours=3).total_seconds()))
    assert "3\xa0hours" in note_line(Noted("downtime", None, seconds), None, {})
