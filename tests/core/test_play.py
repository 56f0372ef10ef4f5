import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.clocks import halts
from games.core import play, snapshots
from games.core.models import Actor, Game, Status
from games.core.models.guard import log_unguarded
from games.engine.actions import Resign
from games.engine.errors import BadNotation
from games.engine.state import Step
from games.engine.violations import NotYourDecision
from tests.accounts.factories import UserFactory
from tests.races import at_once
from tests.tables import act, play_until, player, start_game, state_of

pytestmark = pytest.mark.django_db
committing = pytest.mark.django_db(transaction=True)


def test_an_action_is_stored_in_standard_spelling_and_summarised():
    game = start_game()
    act(game, "  PLACE 4   f5")
    row = game.actions.get(seq=1)
    assert (row.seat, row.actor, row.notation) == (1, Actor.PLAYER, "place 4 F5")
    assert (game.status, game.seq, game.to_act) == (Status.RUNNING, 1, 2)


def test_each_row_is_chained_to_the_one_before():
    game = start_game()
    play_until(game, lambda state: state.turn == 3)
    previous = game.commitment
    for row in game.actions.order_by("seq"):
        assert row.hash == row.chained_to(previous) != row.chained_to(row.hash)
        previous = row.hash


def test_nothing_is_stored_for_a_stranger_the_wrong_seat_or_nonsense():
    game = start_game()
    for user, notation, error in [
        (UserFactory(), "place 4 F5", play.NotSeated),
        (player(game, 2), "place 4 F5", NotYourDecision),
        (player(game, 1), "dance", BadNotation),
    ]:
        with pytest.raises(error):
            play.submit(game.pk, user, notation, 0)
    assert game.actions.count() == 1


def test_a_repeat_is_known_for_one_and_not_applied_twice():
    game = start_game()
    act(game, "place 4 F5", "place 4 F6")
    with pytest.raises(play.Stale) as stale:
        play.submit(game.pk, player(game, 1), "place 4 F5", 0)
    assert stale.value.is_repeat
    assert stale.value.current.seq == 2 == game.actions.count() - 1


@pytest.mark.parametrize("seq", [0, 1, 3])
def test_a_legal_action_made_on_another_board_is_refused(seq):
    game = start_game()
    act(game, "place 4 F5", "place 4 F6")
    with pytest.raises(play.Stale) as stale:
        play.submit(game.pk, player(game, 1), "place 5 F4", seq)
    assert not stale.value.is_repeat


def test_guessing_at_a_placed_value_is_not_answered():
    """Else a seat could find out what it placed by sending each value again."""
    game = start_game()
    act(game, "place 4 F5")
    for value in (4, 5):
        with pytest.raises(play.Stale) as stale:
            play.submit(game.pk, player(game, 1), f"place {value} F5", 0)
        assert stale.value.is_repeat


def test_a_route_that_is_sent_again_is_known_for_a_repeat():
    game = start_game()
    state = play_until(game, lambda state: state.turn == 1)
    step = next(a for a in state.choices if a.verb == "move" and a.target in state.tiles)
    back = f"move {step.explorer} {state.explorers[step.explorer]}"
    play.submit(game.pk, player(game, 1), str(step), game.seq, back)
    with pytest.raises(play.Stale) as stale:
        play.submit(game.pk, player(game, 1), str(step), game.seq, back)
    assert stale.value.is_repeat


def test_a_pause_ends_when_the_last_person_resigns():
    game = start_game(users=[UserFactory(), "easy", "easy"])
    halts.pause(game.pk, Actor.PLAYER)
    play.resign(game.pk, player(game, 1))
    game.refresh_from_db()
    assert not game.is_paused
    assert game.bot_due


@committing
def test_a_database_that_was_put_back_is_believed_over_the_cache():
    game = start_game()
    act(game, "place 4 F5")
    with log_unguarded():
        game.actions.filter(seq=1).delete()
    Game.objects.update(seq=0, to_act=1)
    act(game, "place 4 F6")
    assert state_of(game).explorers == {"red1": "F6"}
    assert game.seq == 1


@committing
def test_eight_taps_at_once_store_one_row():
    game = start_game()
    user = player(game, 1)
    results = at_once(*[lambda: play.submit(game.pk, user, "place 4 F5", 0)] * 8)
    assert sorted(type(result).__name__ for result in results) == ["Log"] + ["Stale"] * 7
    assert game.actions.count() == 2


@committing
def test_twenty_tables_moving_at_once_lose_nothing():
    games = [start_game(seed=n) for n in range(20)]
    states = at_once(
        *[lambda game=game: play_until(game, lambda state: state.turn == 2) for game in games]
    )
    snapshots.forget_all()
    for game, state in zip(games, states, strict=True):
        assert state_of(game) == state
        assert list(game.actions.order_by("seq").values_list("seq", flat=True)) == list(
            range(game.seq + 1)
        )


@committing
def test_a_transaction_that_fails_leaves_no_trace_in_the_log_or_the_cache():
    game = start_game()

    def resign_then_fail():
        with play.appending(game.pk) as log:
            log.append(1, Resign(1), Actor.PLAYER)
            raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        resign_then_fail()
    assert state_of(game).result is None
    assert game.seq == snapshots.cached(game).seq == 0


def test_nothing_is_announced_or_cached_before_the_commit(django_capture_on_commit_callbacks):
    game = start_game()
    with django_capture_on_commit_callbacks() as callbacks:
        act(game, "place 4 F5")
    assert snapshots.cached(game) is None
    for callback in callbacks:
        callback()
    assert snapshots.cached(game).seq == 1


@committing
@pytest.mark.parametrize("ruleset", ["survive", "escape"])
def test_a_restart_deals_the_same_tiles_and_rolls_the_same_dice(ruleset):
    steady, restarted = (start_game(seed=5, ruleset=ruleset) for _ in range(2))
    play_until(steady, lambda state: state.turn == 4)
    for row in steady.actions.filter(seq__gt=0).order_by("seq"):
        snapshots.forget_all()
        act(restarted, row.notation)
    assert state_of(restarted) == state_of(steady)
    assert state_of(steady).rolls == 3


def test_replay_reads_the_stored_outcomes_and_not_the_secret():
    game = start_game(seed=1)
    state = play_until(game)
    Game.objects.update(secret="00" * 32)
    assert state_of(game) == state
    assert (game.status, game.to_act) == (Status.FINISHED, None)
    assert game.result["scores"] == list(state.result.scores)


def test_every_game_has_a_secret_of_256_bits_and_its_own_island():
    one, other = start_game(), start_game()
    assert len(bytes.fromhex(one.secret)) == 32
    assert state_of(one).backs != state_of(other).backs


@committing
def test_a_late_move_takes_as_many_queries_as_the_first():
    game = start_game(seed=2)

    def queries():
        user, choice = player(game, game.to_act), state_of(game).choices[0]
        with CaptureQueriesContext(connection) as captured:
            play.submit(game.pk, user, str(choice), game.seq)
        return len(captured)

    # Set-up is left out: each placement passes the turn, and looks for plans.
    play_until(game, lambda state: state.turn == 1)
    first = queries()
    play_until(game, lambda state: state.turn == 30)
    assert queries() == first <= 7


@committing
def test_a_process_that_is_behind_reads_only_the_tail(monkeypatch):
    game = start_game(seed=2)
    play_until(game, lambda state: state.turn == 5)
    old = snapshots.latest(game)
    state = play_until(game, lambda state: state.turn == 6)
    snapshots.forget_all()
    snapshots.keep(game, old)
    monkeypatch.delattr(snapshots, "opening")
    assert state_of(game) == state


@committing
def test_the_cache_is_bounded(monkeypatch):
    monkeypatch.setattr(snapshots, "CACHED_GAMES", 2)
    games = [start_game() for _ in range(3)]
    assert [bool(snapshots.cached(game)) for game in games] == [False, True, True]


def test_resigning_out_of_turn_skips_the_seat_and_the_last_one_left_wins():
    game = start_game(players=3)
    play_until(game, lambda state: state.step is Step.MOVE)
    play.resign(game.pk, player(game, 2))
    assert play_until(game, lambda state: state.turn == 2).active == 3
    play.resign(game.pk, player(game, 3))
    game.refresh_from_db()
    assert (game.resigned, game.result["winners"]) == ([2, 3], [1])
