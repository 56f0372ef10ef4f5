"""A seat that resigns is skipped, never defends and cannot win; its pieces stay where they are."""

import pytest

from games.engine.events import Rolled, TurnBegan
from games.engine.violations import NotYourShip
from tests.engine.positions import escape, new_game, survive

CROWD = dict.fromkeys(["blue1", "blue2", "blue3", "blue4"], "F3")


def launching(players):
    game = new_game("survive", players)
    game.play_first_choices("place")
    return game


def defending(players):
    game = survive(
        players=players,
        seat=players,
        roll="shark",
        shark="E3",
        red1="E2",
        hands={1: "cancel-shark"},
    )
    return game.play("steer shark E3 E2")


def picking_a_crew(players):
    return survive(players=players, step="sink", F3="beach ship", **CROWD).play("sink F3")


def picking_for_a_dolphin(players):
    game = escape(players=players, step="sink", F3="rock dolphin", blue1="F3", blue2="F3")
    return game.play("sink F3")


def parting_a_pair(players):
    pairs = {"dolphin": "E2 E2", "red1": "E2 dolphin", "blue1": "E2 dolphin"}
    return escape(players=players, roll="dolphin 2", **pairs).play("steer dolphin E2 E3")


# Each makes a game in which seat 1 decides in that step.
EVERY_STEP = [
    ("place", lambda n: new_game("survive", n)),
    ("place", lambda n: new_game("escape", n)),
    ("launch", launching),
    ("move", lambda n: survive(players=n)),
    ("move", lambda n: escape(players=n)),
    ("ride", lambda n: survive(players=n, hands={1: "dolphin"}).play("play dolphin")),
    ("sink", lambda n: survive(players=n, step="sink")),
    ("sink", lambda n: escape(players=n, step="sink")),
    ("pick", picking_a_crew),
    ("pick", picking_for_a_dolphin),
    ("pick", parting_a_pair),
    ("creature", lambda n: survive(players=n, roll="shark", shark="E3")),
    ("creature", lambda n: escape(players=n, roll="shark 2", shark="E3")),
    ("defend", defending),
]
in_every_step = pytest.mark.parametrize(("step", "table"), EVERY_STEP)


@in_every_step
def test_play_passes_on_when_the_deciding_seat_resigns(step, table):
    game = table(3)
    assert game.waiting == (1, step)
    tiles = game.state.tiles
    assert game.play("resign 1").waiting == (2, step if step in ("place", "launch") else "move")
    assert (game.state.tiles, game.told(Rolled)) == (tiles, [])


@in_every_step
def test_a_decision_stands_when_another_seat_resigns(step, table):
    game = table(3)
    before = game.position, game.legal()
    assert (game.play("resign 2").position, game.legal()) == before


@in_every_step
@pytest.mark.parametrize(("leaver", "winner"), [(1, 2), (2, 1)])
def test_the_last_seat_left_wins(step, table, leaver, winner):
    game = table(2)
    explorers = game.position.explorers
    result = game.play(f"resign {leaver}").state.result
    assert (result.cause, result.winners, game.legal()) == ("resignation", (winner,), [])
    assert game.position.explorers == explorers


def test_a_resigned_seat_places_nothing_more_and_has_no_turns():
    game = new_game("survive", 3).play("resign 1")
    assert game.play_first_choices("place", "launch") == [2, 3] * 12
    while game.state.turn < 5:
        game.play(game.legal()[-1])
    assert [began.seat for began in game.told(TurnBegan)] == [2, 3, 2, 3, 2]


def test_a_resigned_seat_is_not_asked_to_defend():
    game = survive(players=3, roll="shark", shark="E3", blue1="E2", hands={2: "cancel-shark"})
    assert game.play("resign 2", "steer shark E3 E2").where("blue1") == "lost"


def test_resigning_when_asked_lets_the_attack_through():
    assert defending(3).play("resign 1").where("red1") == "lost"


def test_a_seat_that_resigns_while_queued_to_defend_is_passed_over():
    table = {"blue1": "E2", "green1": "E2", "hands": {2: "wind", 3: "cancel-shark"}}
    game = survive(players=3, roll="shark", shark="E3", **table).play("steer shark E3 E2")
    assert game.play("resign 3", "allow").where("blue1", "green1") == ["lost", "lost"]


def test_an_attack_can_still_be_cancelled_after_the_attacker_resigns():
    game = defending(3).play("resign 3", "defend")
    assert (game.where("red1"), game.waiting) == ("E2", (1, "move"))


def test_a_pick_left_open_goes_to_those_placed_first():
    assert picking_a_crew(3).play("resign 1").where(*CROWD) == [*["F3 aboard"] * 3, "F3"]
    assert picking_for_a_dolphin(3).play("resign 1").where("blue1", "blue2") == ["F3 dolphin", "F3"]


def test_a_resigned_majority_still_holds_its_ship():
    game = survive(players=3, ships="E3", red1="E3 aboard", blue1="E3 aboard", blue2="E3 aboard")
    assert game.play("resign 2").refuses("sail E3 E2", NotYourShip)


def test_a_resigned_seat_cannot_win_with_the_highest_score():
    game = survive(players=3, step="sink", blue1="safe", green1="safe", values={"blue1": 6})
    result = game.play("resign 2", "sink J8").state.result
    assert (result.scores, result.winners) == ((0, 6, 1), (3,))


def test_nobody_waits_for_explorers_that_a_resigned_seat_left_behind():
    game = escape(players=3, red9="B2", blue9="lost").play("resign 3", "land red9")
    assert game.state.result.cause == "last-explorer"


@pytest.mark.parametrize("leaver", [1, 2, 3])
@pytest.mark.parametrize("idle_turns", [0, 1, 2, 24, 25, 26])
def test_those_who_stay_still_get_ten_idle_turns_each(leaver, idle_turns):
    game = escape(players=3, bare=True, red1="E1", blue1="E3", green1="E5")
    game.pass_turns(idle_turns).play(f"resign {leaver}").pass_turns(30)
    turns = [1, *(began.seat for began in game.told(TurnBegan))]
    assert game.state.result.cause == "stalled"
    assert [turns.count(seat) for seat in (1, 2, 3) if seat != leaver] == [10, 10]
