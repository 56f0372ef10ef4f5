import pytest

from games.engine.errors import BadTable
from games.engine.events import TurnBegan
from games.engine.violations import TileFull
from tests.engine.positions import new_game, survive


def test_open_values_shows_each_seat_its_own_and_no_others():
    game = new_game("survive", options="open_values").play("place 4 F5", "place 6 F6")
    known = [game.view(seat).known_values for seat in (1, 2, None)]
    assert known == [{"red1": 4}, {"blue1": 6}, {}]


def test_serpents_may_survive_whirlpools():
    table = {"step": "sink", "F3": "beach whirlpool", "serpent": "E2", "shark": "E2"}
    game = survive(options="serpents_survive_whirlpools", **table).play("sink F3")
    assert game.position.creatures == ["serpent E2"]


def test_with_two_colours_each_seat_places_twenty_explorers_and_four_ships():
    game = new_game("survive", options="two_colours")
    assert game.state.colours == (("red", "green"), ("blue", "yellow"))
    assert game.play("place green 4 F5", "place yellow 4 F6").where("green1") == "F5"
    assert game.play_first_choices("place") == [1, 2] * 19
    assert game.play_first_choices("launch") == [1, 2] * 4


def test_two_colours_share_three_points():
    game = survive(options="two_colours", red1="E1", green1="E3", green2="E5")
    assert game.play("move red1 E2", "move green1 E2", "move green2 E4").waiting == (1, "sink")


def test_two_colours_count_together_for_control():
    crew = dict.fromkeys(["red1", "green1", "blue1"], "E3 aboard")
    assert survive(options="two_colours", ships="E3", **crew).legal("sail")
    assert not survive(options="two_colours", seat=2, ships="E3", **crew).legal("sail")


def test_two_colours_count_together_for_score():
    safe = dict.fromkeys(["red1", "green1", "yellow1"], "safe")
    game = survive(options="two_colours", step="sink", values={"green1": 3}, **safe)
    assert game.play("sink J8").state.result.scores == (4, 1)


def test_a_seat_defends_its_second_colour():
    game = survive(options="two_colours", roll="shark", shark="E3", yellow1="E2", hands={2: "wind"})
    assert game.play("steer shark E3 E2").waiting == (2, "defend")


def test_on_a_crowded_island_only_the_outer_rim_takes_a_single_explorer():
    game = new_game("survive", options="crowded_island")
    game.play("place 1 E5", "place 1 E5", "place 1 D5", "place 1 G5", "place 1 G5")
    for hex in ("E5", "D5", "G5"):
        assert game.refuses(f"place 2 {hex}", TileFull)
    assert len(game.state.box.roomy_tiles) == 18


def test_in_version_1_the_lagoon_counted_as_sea_on_a_crowded_island():
    game = new_game("survive", options="crowded_island", version=1)
    assert game.play("place 1 E5", "place 1 E5", "place 1 G5").refuses("place 2 G5", TileFull)
    assert len(game.state.box.roomy_tiles) == 12


def test_all_may_be_worth_one():
    game = new_game("survive", 5, "all_equal")
    assert game.view(1).reserve == {"red": (1,) * 8}
    assert len(game.legal()) == 40


@pytest.mark.parametrize("option", ["until_last_explorer", "until_last_tile"])
def test_in_a_longer_game_the_volcano_is_a_whirlpool(option):
    game = survive(options=option, step="sink", F3="mountain shark", red1="J7").play("sink J8")
    assert (game.where("red1"), game.waiting) == ("lost", (2, "move"))


def test_play_may_end_with_the_last_tile():
    game = survive(options="until_last_tile", step="sink", J8="mountain cancel-shark", red1="safe")
    result = game.play("sink J8").state.result
    assert (result.cause, result.winners) == ("last-tile", (1,))


def test_play_may_go_on_without_tiles_until_the_last_explorer_lands():
    game = survive(options="until_last_explorer", bare=True, seat=2, red1="B2", blue1="lost")
    result = game.play("land red1").state.result
    assert (result.cause, result.scores) == ("last-explorer", (1, 0))


def test_no_new_turn_begins_when_the_last_explorer_is_eaten():
    game = survive(options="until_last_explorer", bare=True, roll="shark", shark="E3", blue1="E2")
    assert game.play("steer shark E3 E2").state.result.cause == "last-explorer"
    assert game.told(TurnBegan) == []


def test_playing_to_the_last_explorer_stops_after_ten_idle_turns_each():
    game = survive(options="until_last_explorer", bare=True, red1="E1", blue1="E5")
    assert not game.pass_turns(19).state.result
    assert game.pass_turns(1).state.result.cause == "stalled"


@pytest.mark.parametrize(
    ("players", "options", "reason"),
    [
        (1, "", "This game is for 2 to 6 players"),
        (7, "", "This game is for 2 to 6 players"),
        (2, "short_game", "This game has no option “short_game”"),
        (3, "two_colours", "Two colours each is for exactly two players"),
        (2, "until_last_explorer until_last_tile", "A game cannot end both"),
    ],
)
def test_a_table_that_cannot_work_is_refused(players, options, reason):
    with pytest.raises(BadTable, match=reason):
        new_game("survive", players, options)
