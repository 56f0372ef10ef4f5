import pytest
from django.urls import reverse

from games.blocks import services as blocks
from games.chat import services as chat
from games.moderation import reports
from games.moderation.models import AuditEntry, Report
from tests.accounts.factories import UserFactory
from tests.desk.pages import text_of, url
from tests.tables import player, start_game

MINE = "/reports/"


@pytest.fixture
def game(db, client):
    game = start_game()
    chat.say(game, player(game, 2), "<b>Rude</b>")
    client.force_login(player(game, 1))
    return game


def send(client, text="Look at this", **about):
    return client.post(reverse("games:report", query=about), {"text": text})


def test_a_game_a_line_and_a_person_join_the_queue_in_order_and_once(client, game):
    bo = player(game, 2)
    for about in [{"game": game.pk}, {"line": game.chat.get().pk}, {"user": bo.pk}] * 2:
        assert send(client, **about).url == MINE
    client.force_login(UserFactory(is_staff=True, is_superuser=True))
    queue = client.get(url("report_changelist", state="waiting")).context["cl"].result_list
    assert [(report.topic, report.game, report.person) for report in queue] == [
        ("game", game, None),
        ("line", game, bo),
        ("person", None, bo),
    ]
    assert "&lt;b&gt;Rude" in text_of(client, url("report_change", queue[1].pk))


def test_only_what_one_can_see_can_be_reported(client, game):
    client.force_login(UserFactory())
    for about in [
        {"game": game.pk},
        {"line": game.chat.get().pk},
        {"user": "x"},
        {"user": 10**30},
        {},
    ]:
        assert send(client, **about).status_code == 404


def test_a_report_past_a_limit_is_refused_with_its_text_kept(client, game):
    assert "at most 2000" in send(client, "x" * 2001, game=game.pk).text
    assert send(client, "x\r\n" * 1000, game=game.pk).status_code == 302
    for number in range(reports.MAX_UNANSWERED - 1):
        send(client, f"Again {number}", game=game.pk)
    refused = send(client, "One too many", game=game.pk).text
    assert "10 reports waiting" in refused
    assert "One too many" in refused
    assert Report.objects.count() == reports.MAX_UNANSWERED


def test_the_reporter_alone_reads_the_first_answer(client, game):
    send(client, game=game.pk)
    address = url("report_change", Report.objects.get().pk)
    client.force_login(UserFactory(is_staff=True, is_superuser=True))
    client.post(address, {"text": "<i>All is well</i>"})
    assert "already been answered" in client.post(address, {"text": "Or not"}).text
    assert AuditEntry.objects.get().deed == "answer"
    client.force_login(player(game, 1))
    assert "&lt;i&gt;All is well" in text_of(client, MINE)
    client.force_login(player(game, 2))
    assert "All is well" not in text_of(client, MINE)


def test_an_admin_cannot_answer_a_report_of_themselves(client, game):
    admin = UserFactory(is_staff=True, is_superuser=True)
    send(client, user=admin.pk)
    client.force_login(admin)
    client.post(url("report_change", Report.objects.get().pk), {"text": "Dismissed"})
    assert Report.objects.get().answered is None


def test_a_block_is_listed_silences_chat_and_can_be_lifted(client, game):
    ada, bo = player(game, 1), player(game, 2)
    assert client.get(reverse("games:block", args=[bo.pk])).status_code == 405
    for other in (bo, bo, ada):
        client.post(reverse("games:block", args=[other.pk]))
    assert (blocks.blocked_by(ada), blocks.blocked_by(bo)) == ({bo.pk}, set())
    assert blocks.between(bo, ada)
    assert f"Unblock {bo}" in text_of(client, MINE)
    assert chat.chat_for(game, ada).lines == []
    client.post(reverse("games:unblock", args=[bo.pk]))
    assert not blocks.between(ada, bo)


def test_blocks_have_a_limit(client, game, monkeypatch):
    monkeypatch.setattr(blocks, "MAX_BLOCKS", 1)
    for other in UserFactory.create_batch(2):
        page = client.post(reverse("games:block", args=[other.pk]), follow=True)
    assert "at most 1 people" in page.text


def test_a_spectator_cannot_read_admins_reasons(client, db):
    game = start_game(is_public=True, allows_spectators=True)
    client.force_login(UserFactory())
    assert client.get(reverse("games:interventions", args=[game.pk])).status_code == 404
