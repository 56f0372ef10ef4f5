from unittest.mock import patch

import pytest
from channels.db import database_sync_to_async as sync
from channels.layers import get_channel_layer
from django.contrib.auth.models import AnonymousUser

from games.chat import services as chat
from games.clocks import seating
from games.core import access, snapshots
from games.core.announcing import group_of
from games.core.models import Actor
from tests.accounts.factories import UserFactory
from tests.screen.page import data_of, hexes_in, rows_spanned
from tests.tables import act, play_until, player

pytestmark = pytest.mark.django_db(transaction=True)


async def ask(socket, **message):
    await socket.send_json_to(message)
    return await frame_from(socket)


async def frame_from(socket):
    while (frame := await socket.receive_from(10)).startswith('<i id="signal"'):
        socket.signals.append(frame)
    return frame


async def is_quiet(socket):
    """But for signals, which are kept."""
    while not await socket.receive_nothing(0.2):
        socket.signals.append(await socket.receive_from())
    return all(signal.startswith('<i id="signal"') for signal in socket.signals)


async def test_a_move_reaches_every_seat_once_and_only_the_next_gets_choices(connect):
    red, blue = await connect(1), await connect(2)
    mine = await ask(red, seq="0", action="place 4 F5")
    theirs = await frame_from(blue)
    for frame in (mine, theirs):
        assert rows_spanned(frame) == (0, 1)
        assert hexes_in(frame) == {"F5"}
    assert data_of(mine)["choices"] == ""
    assert data_of(theirs)["choices"].startswith("place 1,")
    assert await is_quiet(red)


async def test_a_page_that_is_up_to_date_is_sent_nothing_but_the_seq(connect):
    red = await connect(1)
    assert red.greeting == '<i id="seq" data-seq="0" data-from="0"></i>'


async def test_a_page_that_slept_gets_the_whole_board(game, connect):
    await sync(act)(game, "place 4 F5", "place 4 F6")
    snapshots.forget_all()
    red = await connect(1, seq=0)
    assert rows_spanned(red.greeting) == (None, 2)
    assert red.greeting.count('class="tile"') == 40
    assert "is placed on F6" in red.greeting


async def test_a_heartbeat_that_crossed_a_frame_brings_the_whole_board_only_if_repeated(connect):
    red, blue = await connect(1), await connect(2)
    await ask(red, seq=0, action="place 4 F5")
    await frame_from(blue)
    assert rows_spanned(await ask(blue, seq=0)) == (1, 1)
    assert rows_spanned(await ask(blue, seq=0)) == (None, 1)


async def test_a_heartbeat_makes_up_for_a_lost_message_and_renews_the_group(game, connect):
    layer = get_channel_layer()
    with patch.object(layer, "group_add", wraps=layer.group_add) as joined:
        blue = await connect(2)
    for call in joined.call_args_list:
        await layer.group_discard(*call.args)
    await sync(act)(game, "place 4 F5")
    assert await is_quiet(blue)
    assert hexes_in(await ask(blue, seq=0)) == {"F5"}
    await sync(act)(game, "place 4 F6")
    assert hexes_in(await frame_from(blue)) == {"F6"}


async def test_a_move_made_by_another_process_is_read_from_the_log(game, connect, monkeypatch):
    blue = await connect(2)
    with monkeypatch.context() as elsewhere:
        elsewhere.setattr("games.core.play.announce_action", lambda *_: None)
        await sync(act)(game, "place 4 F5")
    snapshots.forget_all()
    await get_channel_layer().group_send(group_of(game.pk), {"type": "game.advanced", "seq": 1})
    assert hexes_in(await frame_from(blue)) == {"F5"}


async def test_a_refusal_names_the_rule_to_its_sender_alone(connect):
    red, blue = await connect(1), await connect(2)
    assert "There is no tile on A5" in await ask(red, seq=0, action="place 4 A5")
    assert "is not one of the actions" in await ask(red, seq=0, action="<b>")
    assert await is_quiet(blue)


async def test_a_double_tap_is_played_once_and_without_complaint(game, connect):
    red = await connect(1)
    await ask(red, seq=0, action="place 4 F5")
    assert '<p id="banner"></p>' in await ask(red, seq=0, action="place 4 F5")
    assert await game.actions.acount() == 2


async def test_strangers_are_turned_away(connect):
    for user in (AnonymousUser(), await sync(UserFactory)()):
        assert not (await connect(user=user)).is_open


@pytest.mark.parametrize("text", ["{", "[]", '{"seq": -1}', '{"seq": 1e99}', "[" * 9000])
async def test_a_malformed_message_closes_the_socket(connect, text):
    red = await connect(1)
    await is_quiet(red)
    await red.send_to(text)
    assert (await red.receive_output(10))["code"] == 4400


async def test_a_route_is_played_whole_or_not_at_all(game, connect):
    state = await sync(play_until)(game, lambda state: state.turn == 1)
    red = await connect(1, seq=game.seq)
    step = next(a for a in state.choices if a.verb == "move" and a.target in state.tiles)
    back = f"move {step.explorer} {state.explorers[step.explorer]}"
    assert "is not next to" in await ask(
        red, seq=game.seq, action=f"{step},move {step.explorer} A5"
    )
    assert f'data-seq="{game.seq + 2}"' in await ask(red, seq=game.seq, action=f"{step},{back}")
    assert "takes that back" in await ask(red, seq=game.seq + 2, action="undo")


async def test_a_player_cannot_write_a_note(game, connect):
    assert "written by the site" in await ask(await connect(1), seq=0, action="note void")
    assert await game.actions.acount() == 1


async def test_a_socket_closes_when_its_seat_changes_hands(game, connect):
    red, blue = await connect(1), await connect(2)
    await is_quiet(red)
    await sync(seating.replace)(game.pk, 1, await sync(UserFactory)(username="sub"), Actor.ADMIN)
    assert (await red.receive_output(10))["code"] == 4403
    assert "<bdi>sub</bdi>" in await frame_from(blue)


async def test_players_see_who_is_here_and_hear_of_chat_but_spectators_do_not(game, connect):
    game.is_public = game.allows_spectators = True
    await game.asave()
    red, blue = await connect(1), await connect(2)
    spectator = await connect(user=await sync(UserFactory)())
    assert await is_quiet(red)
    assert 'data-here="0 1 2"' in red.signals[-1]
    await blue.disconnect()
    assert await is_quiet(red)
    assert 'data-here="0 1"' in red.signals[-1]

    await sync(chat.say)(game, await sync(player)(game, 2), "hello")
    assert await is_quiet(red)
    assert await is_quiet(spectator)
    assert "data-chat" in red.signals[-1]
    assert "data-chat" not in "".join(spectator.signals)


async def test_a_spectator_gets_the_public_view_and_cannot_act(game, connect):
    game.is_public = game.allows_spectators = True
    await game.asave()
    spectator = await connect(user=await sync(UserFactory)())
    await sync(act)(game, "place 4 F5")
    frame = await frame_from(spectator)
    assert hexes_in(frame) == {"F5"}
    assert "choices" not in frame
    await is_quiet(spectator)
    await spectator.send_json_to({"seq": 1, "action": "place 4 F6"})
    assert (await spectator.receive_output(10))["code"] == 4403


async def test_a_silent_socket_shows_nothing_of_a_seat_that_was_lost(game, connect):
    red = await connect(1, seq=None)
    await sync(seating.replace)(game.pk, 1, await sync(UserFactory)(), Actor.ADMIN)
    await red.send_json_to({"seq": 0, "action": ""})
    assert (await red.receive_output(10)).get("code") == 4403


async def test_a_seat_that_is_lost_in_the_middle_of_a_heartbeat_shows_no_more(game, connect):
    red, substitute, visit = await connect(1), await sync(UserFactory)(), access.visit
    await is_quiet(red)

    def visit_then_lose_the_seat(*arguments):
        found = visit(*arguments)
        if player(game, 1) != substitute:
            seating.replace(game.pk, 1, substitute, Actor.ADMIN)
        return found

    with patch.object(access, "visit", visit_then_lose_the_seat):
        await red.send_json_to({"seq": 1})
        assert (await red.receive_output(10)).get("code") == 4403


async def test_a_page_from_before_an_upgrade_is_told_to_reload(connect):
    socket = await connect(1, seq=None, version="older")
    assert await socket.receive_output(10) == {"type": "websocket.close", "code": 4403}
