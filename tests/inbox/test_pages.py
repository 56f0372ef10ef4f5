import json
from datetime import timedelta

import pytest
from channels.db import database_sync_to_async as call
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from pytest_django.asserts import assertContains, assertNotContains

from games.clocks import halts
from games.core.models import Actor
from games.inbox import reading, services
from games.inbox.models import Kind, News
from games.privacy.departure import delete_account
from tests.accounts.factories import UserFactory
from tests.lobby.test_sockets import PATIENCE, socket_to
from tests.tables import make_any_move, start_game


@pytest.fixture
def ada(client, db):
    user = UserFactory(username="ada")
    client.force_login(user)
    return user


def test_news_is_on_every_device_until_it_is_read_on_one(client, ada):
    phone = Client()
    phone.force_login(ada)
    start_game(users=[UserFactory(), ada], name="<Reef>")
    for device in (client, phone):
        assertContains(device.get("/"), "&lt;Reef&gt; has started")
    assertContains(phone.get("/inbox/"), 'class="news unread"')
    assertNotContains(client.get("/"), "has started")
    assertContains(client.get("/inbox/"), 'class="news"')


def test_marking_as_read_spares_what_the_page_had_not_shown(client, ada):
    start_game(users=[UserFactory(), ada], name="Reef")
    shown = ada.news.get().pk
    start_game(users=[UserFactory(), ada], name="Atoll")
    page = client.post("/inbox/read/", {"latest": shown}, follow=True)
    assertContains(page, "Atoll has started")
    assertNotContains(page, "Reef has started")


def test_a_games_page_reads_its_own_news_but_for_an_admins_words(client, ada):
    here, there = (start_game(users=[UserFactory(), ada], name=name) for name in ("Reef", "Atoll"))
    toast = client.post("/inbox/glance/", {"latest": 0, "game": here.pk})
    assertContains(toast, "Atoll has started")
    assert [news.game for news in ada.news.filter(is_read=False)] == [there]
    halts.pause(here.pk, Actor.ADMIN)
    services.give_reason(here, 0, "Looking into a report")
    assertContains(client.post("/inbox/glance/", {"latest": 0, "game": here.pk}), "Reef is paused")
    assertContains(client.get("/inbox/"), "Looking into a report")


def test_every_page_counts_what_waits_in_its_title_header_and_icon(client, ada):
    for users in ([ada, "easy"], [ada, "easy"], ["easy", ada]):
        start_game(users=users)
    page = client.get("/rules/")
    for part in ["<title>(2) ", 'data-count="waiting"><b>2</b>', 'href="/inbox/icon-2.svg"']:
        assertContains(page, part)
    assertContains(client.get("/inbox/icon-10.svg"), ">9+<")


@pytest.mark.parametrize("kind", Kind)
def test_every_kind_has_words_even_once_its_person_is_gone(ada, kind):
    bo = UserFactory(username="bo")
    game = start_game(users=[ada, "easy"], name="Reef", pace="days")
    services.tell([ada.pk], kind, game, person_id=bo.pk)
    delete_account(bo, by_admin=False)
    [(_news, words)] = reading.worded(reading.news_of(ada))
    assert words.headline
    assert not {"bo", "{name}", "{game}"} & set(f"{words.headline} {words.detail}".split())


def test_a_repeat_takes_the_place_of_what_is_unread(ada):
    for _ in range(3):
        services.tell([ada.pk], Kind.REINSTATED)
    ada.news.update(is_read=True)
    services.tell([ada.pk], Kind.REINSTATED)
    assert ada.news.count() == 2


def test_a_full_inbox_takes_the_queries_of_one_with_little_in_it(client, ada):
    def queries_after(games):
        for _ in range(games):
            start_game(users=[UserFactory(), ada])
        with CaptureQueriesContext(connection) as captured:
            client.get("/inbox/")
        return len(captured)

    assert queries_after(1) == queries_after(40)


def test_old_news_is_pruned(ada):
    for kind in (Kind.SUSPENDED, Kind.REPORT_ANSWERED, Kind.REINSTATED):
        services.tell([ada.pk], kind)
    ada.news.exclude(kind=Kind.REINSTATED).update(expires=timezone.now() - timedelta(seconds=1))
    [(pk, due), *_] = services.EXPIRY.upcoming(1)
    services.prune(services.EXPIRY.claim(pk, due))
    assert News.objects.get().kind == Kind.REINSTATED


@pytest.mark.django_db(transaction=True)
async def test_the_counts_follow_the_turn_and_the_news():
    async def counts():
        heard = json.loads(await socket.receive_from(PATIENCE))
        return heard["waiting"], heard["unread"]

    ada, bo = await call(UserFactory.create_batch)(2)
    game = await call(start_game)(users=[ada, bo])
    socket = socket_to("/ws/inbox/", bo)
    await socket.connect(PATIENCE)
    assert await counts() == ([], 1)
    await call(make_any_move)(game)
    assert await counts() == ([game.pk], 1)
    await call(services.mark_read)(bo, News.objects.all())
    assert await counts() == ([game.pk], 0)
    await call(make_any_move)(game)
    assert await counts() == ([], 0)
    await socket.disconnect(timeout=PATIENCE)
