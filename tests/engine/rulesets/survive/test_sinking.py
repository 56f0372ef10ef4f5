import pytest

from games.engine.events import Rolled
from games.engine.hexes import AROUND
from games.engine.rulesets.survive.box import STANDARD
from tests.engine.positions import new_game, survive


def test_beaches_sink_first_then_forests_then_mountains():
    game = survive(step="sink", F3="forest wind", F8="beach wind")
    assert game.legal() == ["sink F8"]
    assert game.play("sink F8", "done").legal() == ["sink F3"]
    assert game.play("sink F3", "done").legal() == ["sink J8"]


def test_the_coast_sinks_before_the_inland():
    game = survive(step="sink", G6="beach wind", **dict.fromkeys(AROUND["G6"], "beach wind"))
    assert set(game.legal()) == {f"sink {hex}" for hex in AROUND["G6"]}


def test_a_landlocked_beach_sinks_before_any_forest():
    game = survive(step="sink", G6="beach wind", **dict.fromkeys(AROUND["G6"], "forest wind"))
    assert game.legal() == ["sink G6"]


def test_the_lagoon_counts_as_sea():
    game = survive(step="sink", **dict.fromkeys(STANDARD.board.island, "beach wind"))
    assert len(game.legal()) == 22 + 6
    assert "sink G5" in game.legal()


def test_a_turned_shark_eats_those_who_stood_there_with_no_defence():
    game = survive(step="sink", F3="beach shark", blue1="F3", hands={2: "cancel-shark"})
    assert game.play("sink F3").where("blue1") == "lost"
    assert game.position.creatures == ["shark F3"]


def test_a_turned_whale_leaves_them_swimming():
    game = survive(step="sink", F3="beach whale", blue1="F3").play("sink F3")
    assert (game.where("blue1"), game.position.creatures) == ("F3", ["whale F3"])


def test_three_board_a_turned_ship_unasked():
    game = survive(step="sink", F3="beach ship", red1="F3", blue1="F3", blue2="F3").play("sink F3")
    assert game.where("red1", "blue1", "blue2") == ["F3 aboard"] * 3
    assert game.waiting == (2, "move")


def test_of_four_the_sinker_picks_three_and_each_boards_at_once():
    crowd = dict.fromkeys(["blue1", "blue2", "blue3", "blue4"], "F3")
    game = survive(step="sink", F3="beach ship", **crowd).play("sink F3", "pick blue4")
    assert (game.waiting, game.where("blue4")) == ((1, "pick"), "F3 aboard")
    assert game.legal() == ["pick blue1", "pick blue2", "pick blue3"]
    game.play("pick blue1", "pick blue3")
    assert (game.waiting, game.where("blue2")) == ((2, "move"), "F3")


def test_a_whirlpool_empties_the_sea_around_it_and_spares_the_land():
    game = survive(
        **{"step": "sink", "F3": "beach whirlpool", "F4": "forest wind"},
        **{"red1": "F3", "red2": "F4", "blue1": "E2 aboard", "blue2": "E3", "blue3": "E1"},
        **{"ships": "E2 F2 F1", "serpent": "G2", "shark": "G3 G1", "whale": "E3"},
    ).play("sink F3")
    assert game.where("red1", "blue1", "blue2") == ["lost"] * 3
    assert game.where("red2", "blue3") == ["F4", "E1"]
    assert (game.position.ships, game.position.creatures) == (["F1"], ["shark G1"])
    assert "F4" in game.state.tiles


@pytest.mark.parametrize("back", sorted(STANDARD.hand_backs))
def test_any_other_tile_goes_to_the_sinkers_hand(back):
    game = survive(seat=2, step="sink", F3=f"beach {back}").play("sink F3")
    assert game.position.hands == {"2": [back]}


def test_the_volcano_ends_the_game_at_once_and_only_the_safe_score():
    game = survive(
        **{"red1": "safe", "red2": "safe", "red3": "B2 aboard", "blue1": "safe"},
        **{"step": "sink", "ships": "B2", "values": {"red1": 2, "red3": 6, "blue1": 4}},
    ).play("sink J8")
    result = game.state.result
    assert (result.cause, result.scores, result.winners) == ("volcano", (3, 4), (2,))
    assert game.where("red3", "red9") == ["lost", "lost"]
    assert game.told(Rolled) == game.legal() == []


def test_a_tie_is_shared():
    game = survive(players=3, step="sink", red1="safe", green1="safe").play("sink J8")
    assert game.state.result.winners == (1, 3)


def test_the_volcano_erupts_on_turn_33_to_40():
    game = new_game("survive")
    while not game.state.result:
        game.play(game.legal()[-1])
    assert 33 <= game.state.turn <= 40
