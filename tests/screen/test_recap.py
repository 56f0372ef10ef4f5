from datetime import timedelta

import pytest
from msgspec.structs import replace

from games.clocks import deadlines, seating
from games.core import play, snapshots
from games.core.models import Actor
from games.core.roster import Roster
from games.core.snapshots import Entry
from games.engine import events as told
from games.engine.actions import Note
from games.screen.recap import recap_of
from games.wording.narration import who
from tests.accounts.factories import UserFactory
from tests.tables import act, play_until, player, start_game, state_of

pytestmark = pytest.mark.django_db


def recap(game, seat=1):
    game.refresh_from_db()
    return recap_of(game, snapshots.latest(game), seat, Roster.of_game(game))


def recap_after(*entries, **table):
    """Seat 1 decided at row 1. The entries follow it, and leave the table as given."""
    game = start_game()
    now = snapshots.latest(game)
    recent = (Entry(1, 1, (), "player"), *entries)
    course = replace(now.course, state=replace(now.state, **table))
    now = replace(now, seq=len(recent), recent=recent, course=course)
    return recap_of(game, now, 1, Roster.of_game(game))


def test_the_board_page_tells_what_was_missed_until_the_seat_moves(client):
    game = start_game(3, seed=1)
    play_until(game, lambda state: state.turn == 2)
    own_last_row = game.seq
    play_until(game, lambda state: state.turn == 4)
    with play.appending(game.pk) as log:
        log.append(1, Note("agree", 1, "pause"), Actor.PLAYER)
    assert recap(game).since == own_last_row
    client.force_login(player(game, 1))
    assert "2 tiles sunk" in client.get(game.get_absolute_url()).text
    act(game, "done")
    assert recap(game) is None


@pytest.mark.parametrize(
    ("rule", "cost"),
    [("turn", "waited 1\xa0week, 2\xa0days in all"), ("seat", "a bot takes your seat")],
)
def test_a_turn_that_a_bot_played_was_missed_and_the_next_has_a_cost(time_machine, rule, cost):
    game = start_game(3, seed=1, pace="days", on_timeout=rule)
    play_until(game, lambda state: state.turn == 4)
    last_decision = game.actions.filter(seat=1).latest("seq").seq
    time_machine.move_to(game.deadline + timedelta(seconds=1))
    deadlines.time_out(deadlines.SCHEDULE.take(game.pk))
    while (state := state_of(game)).turn == 4:
        with play.appending(game.pk) as log:
            log.append(state.seat, state.choices[-1], Actor.BOT)
    missed = recap(game)
    assert missed.since == last_decision
    assert missed.totals.startswith("3 tiles sunk")
    assert "Your time ran out, and a bot played for you." in missed.lines
    assert any(cost in line for line in missed.lines)


def test_a_substitute_is_not_told_that_the_last_players_time_out_was_theirs(time_machine):
    game = start_game(3, seed=1, pace="days")
    play_until(game, lambda state: state.turn == 4)
    time_machine.move_to(game.deadline + timedelta(seconds=1))
    deadlines.time_out(deadlines.SCHEDULE.take(game.pk))
    assert "Your time ran out." in recap(game).lines
    seating.replace(game.pk, 1, UserFactory(), Actor.ADMIN)
    assert recap(game) is None
    time_machine.move_to(game.deadline + timedelta(seconds=1))
    deadlines.time_out(deadlines.SCHEDULE.take(game.pk))
    assert "Your time ran out." in recap(game).lines


def test_my_losses_lead_and_an_undone_rescue_is_no_rescue():
    missed = recap_after(
        Entry(2, 2, (told.Landed("blue1", "B2"),)),
        Entry(3, 2, (told.Noted("agree", 2, "pause"),)),
        Entry(4, 2, (told.Undone(2),)),
        Entry(5, 2, (told.TileSunk(2, "F5", "beach"), told.Lost(("blue2",), "F5", "shark"))),
        Entry(6, 1, (told.Allowed(1, "shark", "E2"), told.Lost(("red1",), "E2", "shark")), "order"),
    )
    assert missed.lines == [
        f"You lost {who('red1')} to the shark on E2.",
        "1 tile sunk · 0 saved · 2 lost",
        f"{who('blue2')} is lost to the shark on F5.",
    ]


def test_it_tells_who_was_tipped_out_or_left_swimming_and_which_tile_was_spent():
    missed = recap_after(
        Entry(2, 2, (told.ShipSunk("E2", ("red1", "blue1"), "whale"),)),
        Entry(3, 2, (told.TileSunk(2, "F5", "beach"),)),
        Entry(4, 1, (told.TilePlayed(1, "cancel-shark"),), "order"),
        explorers={"red1": "E2", "blue1": "E2", "red2": "F5", "red3": "A1"},
        tiles={},
    )
    assert [line.text for line in missed.befell] == [
        f"The whale tipped {who('red1')} into the sea on E2.",
        "Your standing order spent a tile: repel a shark.",
        f"{who('red2')} was left swimming on F5.",
    ]


def test_only_its_own_seat_learns_that_a_standing_order_made_a_row():
    entry = Entry(4, 1, (), "order")
    assert [entry.seen_by(viewer).actor for viewer in (1, 2, None)] == ["order", "", ""]
