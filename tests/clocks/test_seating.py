"""Votes, absent players and substitutes."""

import pytest

from games.blocks import services as blocks
from games.clocks import halts, links, seating, votes
from games.core import play, snapshots
from games.core.models import Actor, Game, Status
from games.core.refusals import Refused
from games.moderation.models import Deed
from games.privacy import departure
from tests.accounts.factories import UserFactory
from tests.clocks.passing import clocks_of, notes_of, pass_time
from tests.tables import act, make_any_move, play_until, player, start_game

pytestmark = pytest.mark.usefixtures("traveller")


def agree(game, motion, *seats):
    for seat in seats:
        votes.agree(game.pk, player(game, seat), motion)
    game.refresh_from_db()


def link_for(game, seat, by):
    seating.offer(game.pk, by, seat)
    return seating.links_by(by, game.pk).get().token


def works(token):
    return links.end_of(links.find(token)) is None


def test_a_pause_needs_every_person_still_playing_and_anyone_ends_it():
    game = start_game(users=[*UserFactory.create_batch(3), "easy"])
    play.resign(game.pk, player(game, 3))
    agree(game, "pause", 1, 1)
    assert not game.is_paused
    agree(game, "pause", 2)
    assert game.is_paused
    halts.end_pause(game.pk, player(game, 2))
    assert notes_of(game) == ["agree 1 pause", "agree 2 pause", "pause", "resume"]


def test_one_voice_against_closes_a_vote():
    game = start_game(3)
    agree(game, "stop", 1, 2)
    votes.decline(game.pk, player(game, 3), "stop")
    agree(game, "stop", 3)
    assert game.status == Status.RUNNING
    agree(game, "stop", 1, 2)
    assert (game.status, game.deadline) == (Status.STOPPED, None)


def test_a_vote_lapses_once_everyone_has_had_a_turn_to_answer():
    game = start_game()
    play_until(game, lambda state: state.turn == 1)
    agree(game, "stop", 1)
    play_until(game, lambda state: state.turn == 3)
    assert "stop" in snapshots.latest(Game.objects.get(pk=game.pk)).votes
    play_until(game, lambda state: state.turn == 4)
    agree(game, "stop", 2)
    assert game.status == Status.RUNNING


def test_an_admin_can_pause_a_game_that_only_bots_are_left_in():
    game = start_game(users=[UserFactory(), "easy", "easy"])
    play.resign(game.pk, player(game, 1))
    halts.pause(game.pk, Actor.ADMIN)
    assert notes_of(game) == ["pause 0 admin"]


def test_a_pause_ends_when_the_last_person_deletes_their_account():
    game = start_game(users=[*UserFactory.create_batch(2), "easy"])
    agree(game, "pause", 1, 2)
    for seat, is_paused in ((1, True), (2, False)):
        departure.delete_account(player(game, seat), by_admin=False)
        game.refresh_from_db()
        assert game.is_paused == is_paused
    assert game.bot_due


@pytest.mark.parametrize(("pace", "minutes"), [("none", 10080), ("days", 10080), ("live", 10)])
def test_the_others_may_replace_an_idle_player_whatever_the_clock(traveller, pace, minutes):
    game = start_game(3, pace=pace)
    pass_time(traveller, minutes=minutes - 1)
    with pytest.raises(Refused):
        seating.replace_absent(game.pk, player(game, 2), 1)
    pass_time(traveller, minutes=1)
    with pytest.raises(Refused):
        seating.replace_absent(game.pk, player(game, 2), 3)
    seating.replace_absent(game.pk, player(game, 2), 1)
    assert game.seats.get(number=1).bot


def test_nobody_at_a_shared_device_is_absent_since_they_could_not_take_the_seat_back(traveller):
    game = start_game(is_shared=True)
    game.seats.filter(number=2).update(user=None, label="bo")
    act(game, "place 4 F5")
    pass_time(traveller, days=7)
    with pytest.raises(Refused):
        seating.replace_absent(game.pk, game.host, 2)


def test_one_player_can_end_a_paused_game_that_all_the_others_have_left(traveller):
    game = start_game(4)
    agree(game, "pause", 1, 2, 3, 4)
    pass_time(traveller, days=70)
    halts.end_pause(game.pk, player(game, 3))
    pass_time(traveller, days=7)
    agree(game, "stop", 3)
    assert game.status == Status.RUNNING
    pass_time(traveller, days=1)
    agree(game, "stop", 3)
    assert game.status == Status.STOPPED


def test_an_overnight_pause_leaves_nobody_absent_at_a_live_table(traveller):
    game = start_game(pace="live")
    agree(game, "pause", 1, 2)
    pass_time(traveller, hours=12)
    halts.end_pause(game.pk, player(game, 2))
    assert not clocks_of(game).is_absent(1)


def test_stalling_gives_no_veto_and_no_say_over_the_others(traveller):
    game = start_game(3)
    pass_time(traveller, days=7)
    agree(game, "stop", 1)
    pass_time(traveller, days=7)
    agree(game, "stop", 1)
    assert game.status == Status.RUNNING
    votes.decline(game.pk, player(game, 1), "stop")
    agree(game, "stop", 2)
    with pytest.raises(Refused, match="make a move"):
        votes.decline(game.pk, player(game, 1), "stop")
    agree(game, "stop", 3)
    assert game.status == Status.STOPPED


def test_a_link_seats_one_substitute_and_nobody_twice():
    game, (cy, di) = start_game(), UserFactory.create_batch(2)
    ada, bo = player(game, 1), player(game, 2)
    token = link_for(game, 1, ada)
    with pytest.raises(Refused, match="two seats"):
        seating.accept(token, bo)
    seating.accept(token, cy)
    with pytest.raises(Refused, match="has been used"):
        seating.accept(token, di)
    with pytest.raises(Refused, match="cannot take another"):
        seating.accept(link_for(game, 2, bo), ada)
    with pytest.raises(play.NotSeated):
        play.resign(game.pk, ada)
    assert player(game, 1) == cy
    assert seating.has_sat(ada, game)
    assert not seating.has_sat(di, game)


def test_anothers_seat_is_on_offer_only_while_they_are_absent(traveller):
    game = start_game()
    with pytest.raises(Refused):
        link_for(game, 1, player(game, 2))
    pass_time(traveller, days=7)
    token = link_for(game, 1, player(game, 2))
    assert works(token)
    make_any_move(game)
    assert not works(token)


def test_a_link_refuses_the_blocked_and_runs_out(traveller):
    game, cy = start_game(), UserFactory()
    token = link_for(game, 1, player(game, 1))
    blocks.block(player(game, 2), cy)
    with pytest.raises(Refused, match="cannot join"):
        seating.accept(token, cy)
    pass_time(traveller, days=7)
    assert not works(token)


def test_a_seat_that_an_admin_gave_to_a_bot_is_not_on_offer():
    game = start_game(players=3)
    seating.replace(game.pk, 1, None, Actor.ADMIN)
    departure.delete_account(player(game, 2), by_admin=False)
    with pytest.raises(Refused, match="not free"):
        link_for(game, 1, player(game, 3))
    assert works(link_for(game, 2, player(game, 3)))


def test_whom_an_admin_replaces_cannot_take_the_seat_back():
    game = start_game()
    ada = player(game, 1)
    seating.replace(game.pk, 1, None, Actor.ADMIN)
    with pytest.raises(play.NotSeated):
        seating.take_back(game.pk, ada)


def test_an_admin_who_looked_at_the_secrets_cannot_be_a_substitute():
    game, admin = start_game(), UserFactory(is_staff=True)
    game.audit_entries.create(deed=Deed.REVEAL, admin=admin)
    with pytest.raises(Refused, match="secrets"):
        seating.accept(link_for(game, 1, player(game, 1)), admin)
