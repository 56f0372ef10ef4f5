import re
from html import escape

import pytest

from accounts import services as accounts
from games.blocks import services as blocks
from games.chat import services as chat
from games.chat.models import ChatLine
from tests.accounts.factories import UserFactory
from tests.pages import HTMX, browser_of, seated, url
from tests.tables import player, start_game

pytestmark = pytest.mark.django_db


@pytest.fixture
def game():
    return start_game(is_public=True, allows_spectators=True)


def say(game, seat, text):
    return seated(game, seat).post(url("chat_say", game), {"text": text}, headers=HTMX).text


def heard(game, seat):
    return seated(game, seat).get(url("chat", game), headers=HTMX).text


def test_a_line_stays_text_and_is_unread_until_read(game):
    assert 'data-unread="0"' in say(game, 1, " <b>hi</b>\x00\n there ")
    assert "&lt;b&gt;hi&lt;/b&gt; there" in heard(game, 2)
    assert 'data-unread="1"' in heard(game, 2)
    seated(game, 2).post(url("chat_read", game))
    assert 'data-unread="0"' in heard(game, 2)


@pytest.mark.parametrize(
    ("text", "reason"), [(" ", "Write something"), ("x" * 501, "at most 500 characters")]
)
def test_a_bad_line_is_refused_with_the_reason(game, text, reason):
    assert reason in say(game, 1, text)
    assert not ChatLine.objects.exists()


def test_lines_are_limited_by_the_minute_and_by_the_game(game, monkeypatch, time_machine):
    time_machine.move_to(0, tick=False)
    for _ in range(20):
        chat.say(game, player(game, 1), "hi")
    assert "At most 20 lines a minute" in say(game, 1, "hi")
    time_machine.shift(60)
    monkeypatch.setattr(chat, "MAX_LINES_EACH", 20)
    assert "At most 20 lines in one game" in say(game, 1, "hi")


def test_muting_blocking_and_hiding_each_keep_a_line_away(game):
    say(game, 1, "rude")
    seated(game, 2).post(url("chat_mute", game), {"mute": "on"})
    assert "rude" not in heard(game, 2)
    seated(game, 2).post(url("chat_mute", game), {"mute": "off"})
    assert "rude" in heard(game, 2)
    blocks.block(player(game, 2), player(game, 1))
    assert "rude" not in heard(game, 2)
    chat.hide(ChatLine.objects.get())
    assert "rude" not in heard(game, 1)


def test_a_spectator_neither_reads_nor_writes(game):
    say(game, 1, "between us")
    client = browser_of(UserFactory())
    page = client.get(url("table", game))
    assert page.status_code == 200
    assert "between us" not in page.text
    assert client.get(url("chat", game)).status_code == 404
    assert client.post(url("chat_say", game), {"text": "psst"}).status_code == 404


def test_the_chat_outlasts_the_other_players_account_and_says_why_nothing_is_sent(game):
    say(game, 2, "Good game")
    accounts.delete(player(game, 2))
    assert "Good game" in seated(game, 1).get(url("table", game)).text
    assert "Nobody else is left at this table to read that" in say(game, 1, "Hello?")


def test_send_is_offered_only_while_somebody_is_left_to_read(game):
    def form():
        return re.search('<form id="chat-form"[^>]*>', seated(game, 1).get(url("table", game)).text)

    say(game, 1, "Good game")
    assert " hidden" not in form()[0]
    accounts.delete(player(game, 2))
    assert " hidden" in form()[0]


def test_a_page_that_polls_is_sent_only_news(game):
    [shown] = re.findall('name="shown" value="(.*?)"', heard(game, 2))

    def poll():
        return seated(game, 2).get(url("chat", game), {"shown": shown}, headers=HTMX)

    assert poll().status_code == 204
    say(game, 1, "news")
    assert "news" in poll().text


def test_without_scripts_a_refused_line_comes_back_in_its_field(game):
    text = "<x>" * 200
    page = seated(game, 1).post(url("chat_say", game), {"text": text}).text
    assert "at most 500 characters" in page
    assert f'value="{escape(text)}"' in page
