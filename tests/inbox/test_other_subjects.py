"""News and waits that hang on something other than a game."""

from enum import StrEnum

import pytest
from django.utils import timezone
from pytest_django.asserts import assertContains, assertRedirects

from games.inbox import services, waits, wording
from games.inbox.counts import counts_of
from tests.accounts.factories import UserFactory
from tests.pages import browser_of
from tests.tables import player, start_game

pytestmark = pytest.mark.django_db


class Party(StrEnum):
    PLANNED = "party_planned"


def test_a_feature_words_its_own_news_and_two_subjects_are_two_items(monkeypatch):
    def words(news):
        return wording.Words(f"{news.title} is planned", "", news.path)

    monkeypatch.setitem(wording.worders, Party.PLANNED, words)
    user = UserFactory()
    for title in ("Supper", "Picnic", "Picnic"):
        services.tell([user.pk], Party.PLANNED, subject=services.Subject(title, f"/{title}/"))
    page = browser_of(user).get("/inbox/")
    assertContains(page, '<a href="/Supper/">Supper is planned</a>', count=1)
    assertContains(page, '<a href="/Picnic/">Picnic is planned</a>', count=1)


def test_each_is_counted_and_next_game_leads_to_it(monkeypatch):
    def parties(user):
        return [waits.Wait(None, "Reply", timezone.now(), path=at) for at in ("/rules/", "/inbox/")]

    monkeypatch.setattr(waits, "finders", [waits.turns, parties])
    game = start_game()
    assert counts_of(player(game, 1)).waiting == [game.pk, None, None]
    assertRedirects(browser_of(player(game, 1)).get(f"/games/{game.pk}/next/"), "/rules/")
