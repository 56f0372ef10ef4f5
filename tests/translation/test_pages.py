import json
import random

import pytest
import time_machine
from django.conf import settings
from django.urls import reverse
from django.utils import timezone, translation

from games.core import access, play, snapshots
from games.play_now import tickets
from games.screen.screen import Screen
from tests.accounts.factories import UserFactory
from tests.browser.furnishing import furnish
from tests.tables import start_game
from tests.translation.reading import english_in, figures_in

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def one_ticket(monkeypatch):
    """Each page with Play now would have a ticket of its own, signed with the time."""
    promise = tickets.issue()
    monkeypatch.setattr(tickets, "Promise", lambda ticket, commitment: promise)


def in_both(client, path):
    """English first, so that a cache that forgot the language would show."""
    return [
        client.get(path, headers={"Accept-Language": code}, follow=True).text
        for code in ("en", "de")
    ]


def test_the_comparison_notices_english_and_a_decimal_comma():
    assert english_in('<p title="Your turn">Du bist dran</p>') == ["Your turn"]
    assert figures_in('<circle r="1.5">') != figures_in('<circle r="1,5">')


def test_every_page_comes_in_german_with_the_same_figures(client, capsys, monkeypatch):
    for module in ("games.orders.plan_views", "games.one_device.services"):
        monkeypatch.setattr(f"{module}.SystemRandom", lambda: random.Random(1))
    furnish()
    sessions, pages = json.loads(capsys.readouterr().out)
    with time_machine.travel(timezone.now(), tick=False):
        for label, (who, path) in pages.items():
            client.cookies[settings.SESSION_COOKIE_NAME] = sessions[who] if who else ""
            english, german = in_both(client, path)
            assert 'lang="de"' in german, label
            assert english_in(german) == [], label
            assert figures_in(german) == figures_in(english), label


def test_a_large_id_has_no_separator(client):
    ada = UserFactory(id=54321)
    game = start_game(users=[ada, "easy"], id=12345)
    client.force_login(ada)
    for path in ("/", reverse("games:table", args=[game.pk])):
        english, german = in_both(client, path)
        assert "/games/12345/" in german
        assert figures_in(german) == figures_in(english)


@pytest.mark.parametrize("ruleset", ["survive", "escape"])
def test_a_whole_game_and_its_replay_come_in_german_with_the_same_figures(client, ruleset):
    users, rng = UserFactory.create_batch(2), random.Random(1)
    game = start_game(users=users, seed=1, ruleset=ruleset)
    visit, now = access.visit(game.pk, users[0]), snapshots.latest(game)
    shown, frames = {}, {"en": "", "de": ""}
    while not now.state.result:
        action = str(rng.choice(now.state.choices))
        now = play.submit(game.pk, users[now.state.seat - 1], action, now.seq).now
        snapshots.keep(game, now)
        for language in frames:
            with translation.override(language):
                screen = Screen(visit, now, shown.get(language))
                frames[language] += screen.frame(shown.get(language))
                shown[language] = screen
    assert " würfelt: " in frames["de"]
    assert " rolls: " not in frames["de"]
    assert english_in(frames["de"]) == []
    assert figures_in(frames["de"]) == figures_in(frames["en"])

    client.force_login(users[0])
    english, german = in_both(client, reverse("games:replay", args=[game.pk]))
    assert figures_in(german) == figures_in(english)
    _english, playback = in_both(client, reverse("games:playback", args=[game.pk]))
    assert "Zug 2: " in playback
    assert "Turn 2: " not in playback
