import pytest

from tests.engine.positions import escape


def test_the_last_one_ashore_ends_the_game_and_the_most_saved_wins():
    game = escape(red9="B2", red1="safe", blue9="safe").play("land red9")
    result = game.state.result
    assert (result.cause, result.scores, result.winners) == ("last-explorer", (2, 1), (1,))


def test_a_tie_is_shared():
    assert escape(red9="B2", blue9="safe").play("land red9").state.result.winners == (1, 2)


def test_play_goes_on_after_the_acropolis_sinks():
    assert escape(step="sink").play("sink J8").waiting == (2, "move")


def test_the_short_game_ends_once_the_citadel_and_the_acropolis_are_gone():
    game = escape(options="short_game", step="sink", F3="citadel ship", blue1="safe")
    assert not game.play("sink F3").state.result
    assert game.play("done", "sink J8").state.result.winners == (2,)


def test_a_whirlpool_can_end_the_short_game_while_land_stands():
    game = escape(options="short_game", step="sink", J7="land whirlpool", F3="land ship")
    assert game.play("sink J7").state.result.cause == "last-tile"


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_game_stalls_after_ten_idle_turns_for_each_seat(players):
    game = escape(players=players, bare=True, red1="E1", blue1="E3", **idlers(players))
    assert not game.pass_turns(10 * players - 1).state.result
    assert game.pass_turns(1).state.result.cause == "stalled"


def idlers(players):
    return dict.fromkeys(["green1", "yellow1"][: players - 2], "E5")


def test_the_turn_that_sinks_the_last_tile_is_not_idle():
    game = escape(step="sink").play("sink J8")
    assert not game.pass_turns(19).state.result


@pytest.mark.parametrize("action", ["land red2", "move red2 B3"])
def test_a_landing_or_a_loss_starts_the_count_again(action):
    game = escape(bare=True, red1="E1", red2="B2", blue1="E3", shark="B3")
    game.pass_turns(18).play(action).pass_turns(1)
    assert not game.pass_turns(19).state.result
    assert game.pass_turns(1).state.result.cause == "stalled"
