from datetime import UTC, datetime, timedelta

import time_machine
from django.utils import timezone

from games.chat import services as chat
from games.clocks import halts
from games.core import play
from games.core.models import Actor
from games.core.models.guard import log_unguarded
from games.desk.timeline import timeline
from games.notices.models import Notice
from tests.desk.pages import text_of, url
from tests.tables import act, play_until, player, start_game


def test_log_chat_and_notices_stand_in_order_and_a_pause_is_not_thinking(db):
    with time_machine.travel(datetime(2020, 5, 1, tzinfo=UTC), tick=False) as clock:
        game = start_game()
        ada = player(game, 1)
        notice = {"user": ada, "game": game, "kind": "turn", "transport": "mail"}
        for seconds, happen in [
            (5, lambda: Notice.objects.create(sent=timezone.now(), **notice)),
            (5, lambda: halts.pause(game.pk, Actor.ADMIN)),
            (1000, lambda: chat.say(game, ada, "Back")),
            (1000, lambda: halts.resume(game.pk, Actor.ADMIN)),
            (60, lambda: act(game, "place 4 F5")),
        ]:
            clock.shift(seconds)
            happen()
    moments = timeline(game, None, with_secrets=True)
    assert [m.kind for m in moments] == ["note", "notice", "note", "chat", "note", "action"]
    assert "sent" in moments[1].lines[0].text
    assert (moments[2].made_by, moments[-1].made_by) == ("admin", "player")
    assert moments[-1].thinking == "1 min 10 s"
    assert moments[-1].board == f"/games/{game.pk}/replay/?at=3"


def test_an_undo_is_told(db):
    game = start_game(seed=1)
    state = play_until(game, lambda state: state.turn == 1)
    act(game, next(str(one) for one in state.choices if str(one).startswith("move")), "undo")
    told = timeline(game, None, with_secrets=False)[-1]
    assert player(game, 1).username in told.lines[0].text
    assert "back" in told.lines[0].text


def test_a_damaged_log_is_named_and_told_as_far_as_it_is_sound(client, moderator):
    game = start_game()
    act(game, "place 4 F5")
    play.resign(game.pk, player(game, 1))
    assert "Verified" in text_of(client, url("game_timeline", game.pk))
    with log_unguarded():
        game.actions.filter(seq=2).update(notation="nonsense")
    page = text_of(client, url("game_timeline", game.pk))
    assert "does not verify: row 2" in page
    assert "is placed on F5" in page


def test_the_status_page_shows_lag_failures_and_stalled_games(client, moderator):
    game = start_game(name="Sleepy")
    calm = text_of(client, url("game_status"))
    assert not any(word in calm for word in ("Late", "refused", "Sleepy"))
    game.bot_due = timezone.now() - timedelta(hours=3, minutes=5)
    game.updated = timezone.now() - timedelta(days=8)
    game.save()
    Notice.objects.create(user=moderator, kind="turn", transport="mail", error="Mail refused")
    troubled = text_of(client, url("game_status"))
    assert all(word in troubled for word in ("3 h 5 min", "Late", "Mail refused", "Sleepy"))
