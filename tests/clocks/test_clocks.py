from datetime import timedelta

import pytest
from django.utils import timezone

from games.clocks import deadlines, halts, seating, vacations, votes
from games.core import bot_turns, play, snapshots
from games.core.models import Actor
from games.core.refusals import Refused
from games.engine.actions import Allow, Defend
from games.engine.state import Step
from games.lobby import services as lobby
from tests.accounts.factories import UserFactory
from tests.clocks.passing import DAY, bot_decision, clocks_of, notes_of, pass_time, work_off
from tests.lobbies import open_lobby
from tests.tables import act, make_any_move, play_until, player, start_game, state_of


def bot_moves(game):
    decision = bot_decision(game)
    bot_turns.answer(decision, decision.view.legal[0])
    return decision


def test_a_live_clock_is_charged_and_gains_its_increment(traveller):
    game = start_game(pace="live", minutes=5, increment=10)
    pass_time(traveller, seconds=40)
    make_any_move(game)
    pass_time(traveller, seconds=7)
    assert clocks_of(game).left == {1: 270, 2: 293}
    assert game.deadline == timezone.now() + timedelta(seconds=293)


def test_each_turn_over_days_starts_afresh(traveller):
    game = start_game(pace="days", days=2)
    pass_time(traveller, days=1)
    make_any_move(game)
    make_any_move(game)
    assert game.deadline == timezone.now() + timedelta(days=2)


def test_without_a_clock_there_is_no_deadline(traveller):
    game = start_game()
    pass_time(traveller, days=100)
    assert (clocks_of(game).deadline, notes_of(game)) == (None, [])


@pytest.mark.parametrize("pace", ["live", "days"])
def test_pausing_and_resuming_never_refills_a_clock(traveller, pace):
    game = start_game(pace=pace)
    pass_time(traveller, seconds=100)
    left = clocks_of(game).left
    for _ in range(3):
        votes.agree(game.pk, player(game, 1), "pause")
        votes.agree(game.pk, player(game, 2), "pause")
        pass_time(traveller, days=4)
        halts.end_pause(game.pk, player(game, 1))
    assert clocks_of(game).left == left
    assert game.deadline == timezone.now() + timedelta(seconds=left[1])


def test_a_table_that_waits_notes_a_time_out_once(traveller):
    game = start_game(pace="days", days=1)
    pass_time(traveller, hours=23)
    assert notes_of(game) == []
    pass_time(traveller, hours=1)
    pass_time(traveller, days=3)
    assert notes_of(game) == ["timeout 1"]
    make_any_move(game)
    assert game.deadline == timezone.now() + timedelta(days=1)


def test_a_bot_plays_one_turn_and_then_takes_the_seat(traveller):
    game = start_game(pace="days", days=1, on_timeout="seat")
    pass_time(traveller, days=1)
    bot_moves(game)
    assert not game.seats.get(number=1).bot
    make_any_move(game)
    pass_time(traveller, days=1)
    decision = bot_moves(game)
    assert decision.memory == {}
    assert game.seats.get(number=1).bot
    seating.take_back(game.pk, player(game, 1))
    assert not game.seats.get(number=1).bot
    first, second = ["timeout 1", "cover 1", "uncover 1"], ["timeout 1", "replace 1 bot"]
    assert notes_of(game) == [*first, *second, "return 1"]


def test_a_move_takes_the_seat_back_and_clears_the_count(traveller):
    game = start_game(pace="days", days=1, on_timeout="seat")
    pass_time(traveller, days=1)
    thought = bot_decision(game)
    make_any_move(game)
    bot_turns.answer(thought, thought.view.legal[0])
    make_any_move(game)
    pass_time(traveller, days=1)
    assert notes_of(game) == ["timeout 1", "cover 1", "return 1", "timeout 1", "cover 1"]
    assert not game.actions.filter(actor=Actor.BOT).exists()


def test_a_note_does_not_make_a_move_stale_or_let_it_be_stored_twice(traveller):
    game = start_game()
    notation, ada = str(state_of(game).choices[0]), player(game, 1)
    votes.agree(game.pk, player(game, 2), "pause")
    play.submit(game.pk, ada, notation, 0)
    with pytest.raises(play.Stale) as stale:
        play.submit(game.pk, ada, notation, 0)
    assert stale.value.is_repeat


def test_an_extension_revives_a_clock(traveller):
    game = start_game(pace="days", days=1)
    pass_time(traveller, days=2)
    deadlines.extend(game.pk, 1, timedelta(hours=5), Actor.ADMIN)
    assert clocks_of(game).deadline == game.deadline == timezone.now() + timedelta(hours=5)
    with pytest.raises(Refused):
        deadlines.extend(game.pk, 3, timedelta(hours=5), Actor.ADMIN)


def test_a_vacation_stops_the_clock_until_it_ends(traveller):
    game, live = start_game(pace="days", days=2), start_game(pace="live", minutes=180)
    ada = player(game, 1)
    live.seats.filter(number=2).update(user=ada)
    pass_time(traveller, hours=1)
    vacations.begin(ada, 10)
    assert notes_of(live) == []
    pass_time(traveller, days=8, hours=1)
    assert not clocks_of(game).is_absent(1)
    vacations.end(ada)
    assert clocks_of(game).left[1] == 2 * DAY - 3600
    assert game.deadline == timezone.now() + timedelta(hours=47)
    assert vacations.days_left(ada) == 21
    with pytest.raises(Refused):
        vacations.begin(ada, 22)
    pass_time(traveller, days=365)
    assert vacations.days_left(ada) == 30


@pytest.fixture
def two_at_a_time(monkeypatch):
    monkeypatch.setattr(vacations, "STEPS_AT_A_TIME", 2)


def test_a_vacation_is_noted_at_a_few_tables_at_once_and_at_the_rest_by_a_worker(
    traveller, two_at_a_time
):
    ada = UserFactory()
    games = [start_game(users=[ada, "easy"], pace="days") for _ in range(5)]
    away, back = f"vacation 1 {3 * DAY}", "vacation 1 0"
    vacations.begin(ada, 3)
    assert list(map(notes_of, games)) == [[away]] * 2 + [[]] * 3
    work_off(vacations.SCHEDULE, vacations.tell_tables)
    assert list(map(notes_of, games)) == [[away]] * 5
    vacations.end(ada)
    work_off(vacations.SCHEDULE, vacations.tell_tables)
    assert list(map(notes_of, games)) == [[away, back]] * 5


def test_a_table_that_has_yet_to_hear_of_a_vacation_times_nobody_out(traveller, two_at_a_time):
    ada = UserFactory()
    *_told, last = [start_game(users=[ada, "easy"], pace="days", days=1) for _ in range(3)]
    pass_time(traveller, hours=23, minutes=59, seconds=59)
    vacations.begin(ada, 3)
    pass_time(traveller, seconds=1)
    assert notes_of(last) == [f"vacation 1 {3 * DAY - 1}"]


def test_a_game_that_starts_during_a_vacation_knows_of_it(traveller):
    game = open_lobby(pace="days")
    vacations.begin(game.host, 2)
    lobby.add_bot(game.pk, game.host, "easy")
    lobby.start(game.pk, game.host)
    seat = game.seats.get(user=game.host).number
    assert notes_of(game) == [f"vacation {seat} {2 * DAY}"]
    assert clocks_of(game).away
    assert game.seq == 1


def attacked(seed):
    game = start_game(pace="live", seed=seed)
    assert play_until(game, lambda state: state.step is Step.DEFEND, seed).step is Step.DEFEND
    return game


USELESS, RIGHT = 34, 48


@pytest.mark.parametrize(
    ("seed", "says", "answer"),
    [(USELESS, "allow", Allow()), (RIGHT, "allow", Allow()), (RIGHT, None, Defend())],
)
def test_a_live_defence_takes_the_whole_window_off_the_clock(traveller, seed, says, answer):
    game = attacked(seed)
    assert (Defend() in state_of(game).choices) == (seed == RIGHT)
    seq, victim, left = game.seq, game.to_act, clocks_of(game).left
    if says:
        act(game, says)
    pass_time(traveller, seconds=9)
    assert clocks_of(game).window == 1
    assert game.seq == seq
    pass_time(traveller, seconds=1)
    assert game.actions.get(seq=seq + 1).notation == str(answer)
    assert clocks_of(game).left[victim] == left[victim]


def test_a_bots_allow_waits_too_but_a_played_tile_does_not(traveller):
    game = attacked(RIGHT)
    victim = player(game, game.to_act)
    seating.replace(game.pk, game.to_act, None, Actor.CLOCK)
    decision = bot_decision(game)
    bot_turns.answer(decision, Allow())
    game.refresh_from_db()
    assert (game.seq, game.bot_due) == (decision.seq, None)
    assert game.deadline == timezone.now() + timedelta(seconds=10)
    play.submit(game.pk, victim, "defend", game.seq)
    assert state_of(game).step is not Step.DEFEND


def test_a_replay_gives_the_same_clocks(traveller):
    game = start_game(pace="live", on_timeout="turn")
    pass_time(traveller, minutes=20)
    log = play.submit(game.pk, player(game, 1), str(state_of(game).choices[0]), game.seq)
    *_earlier, replayed = snapshots.replay(log.game)
    assert replayed.clocks == log.now.clocks
