import pytest

from tests.engine.positions import escape


def test_the_active_seat_picks_whom_a_dolphin_protects_even_within_one_colour():
    game = escape(roll="dolphin 3", dolphin="E3", blue1="E2", blue2="E2").play(
        "steer dolphin E3 E2"
    )
    assert (game.waiting, game.legal()) == ((1, "pick"), ["pick blue1", "pick blue2"])
    assert game.play("pick blue2").where("blue1", "blue2") == ["E2", "E2 dolphin"]
    assert game.waiting == (2, "move")


def test_the_roll_follows_the_pick_for_a_turned_dolphin():
    game = escape(step="sink", F3="rock dolphin", red1="F3", blue1="F3", dice=["dolphin 1"])
    assert game.play("sink F3", "pick red1").waiting == (1, "creature")


def test_a_pair_stays_a_pair():
    game = escape(blue1="E2 dolphin", dolphin="E2", red1="E3").play("move red1 E2")
    assert game.where("red1", "blue1") == ["E2", "E2 dolphin"]


@pytest.mark.parametrize("creature", ["shark", "monster", "octopus", "dolphin"])
def test_a_protected_swimmer_is_safe_and_stops_no_creature(creature):
    creatures = {"dolphin": "E2 E3"} if creature == "dolphin" else {"dolphin": "E2", creature: "E3"}
    game = escape(roll=f"{creature} 2", blue1="E2 dolphin", **creatures)
    game.play(f"steer {creature} E3 E2")
    assert (game.where("blue1"), game.waiting) == ("E2 dolphin", (1, "creature"))


def test_a_dolphin_goes_with_its_swimmer_even_among_sharks():
    game = escape(red1="E3 dolphin", dolphin="E3", shark="E2").play("move red1 E2")
    assert game.where("red1") == "E2 dolphin"
    assert sorted(game.position.creatures) == ["dolphin E2", "shark E2"]


def test_a_free_dolphin_saves_one_who_swims_in_beside_a_shark():
    game = escape(red1="E3", dolphin="E2", shark="E2")
    assert game.play("move red1 E2").where("red1") == "E2 dolphin"


def tip_out_a_crew(dolphins):
    crew = dict.fromkeys(["red1", "blue1", "blue2"], "E2 aboard")
    game = escape(roll="octopus 1", octopus="E3", ships="E2", shark="E2", dolphin=dolphins, **crew)
    return game.play("steer octopus E3 E2")


def test_the_pick_comes_after_the_crew_is_tipped_out_and_before_anyone_is_eaten():
    game = tip_out_a_crew("E2")
    assert game.where("red1", "blue1", "blue2") == ["E2"] * 3
    assert game.play("pick red1").where("red1", "blue1", "blue2") == ["E2 dolphin", "lost", "lost"]


def test_two_dolphins_take_two_picks():
    game = tip_out_a_crew("E2 E2").play("pick red1")
    assert game.legal() == ["pick blue1", "pick blue2"]
    assert game.play("pick blue2").where("blue1", "blue2") == ["lost", "E2 dolphin"]


def test_a_dolphin_cannot_save_a_crew_from_a_monster():
    game = escape(roll="monster 1", monster="E3", ships="E2", blue1="E2 aboard", dolphin="E2")
    assert game.play("steer monster E3 E2").where("blue1") == "lost"


def test_the_dice_move_a_free_dolphin_first():
    game = escape(roll="dolphin 1", dolphin="E2 E2", blue1="E2 dolphin")
    assert game.play("steer dolphin E2 E3").where("blue1") == "E2 dolphin"


@pytest.mark.parametrize(("sharks", "fate"), [("", "E2"), ("E2", "lost")])
def test_the_dice_take_a_dolphin_from_its_swimmer(sharks, fate):
    game = escape(roll="dolphin 1", dolphin="E2", blue1="E2 dolphin", shark=sharks)
    assert game.play("steer dolphin E2 E3").where("blue1") == fate


def test_of_several_pairs_the_active_seat_picks_who_loses_a_dolphin_and_steers_on():
    game = escape(roll="dolphin 2", dolphin="E2 E2", red1="E2 dolphin", blue1="E2 dolphin")
    game.play("steer dolphin E2 E3", "pick blue1")
    assert game.where("red1", "blue1") == ["E2 dolphin", "E2"]
    assert game.play("steer dolphin E3 E4").waiting == (2, "move")


@pytest.mark.parametrize("action", ["board red1 B2", "land red1"])
def test_a_dolphin_stays_behind_and_takes_up_with_another(action):
    game = escape(red1="B2 dolphin", blue1="B2", dolphin="B2", ships="B2").play(action)
    assert (game.where("blue1"), game.position.creatures) == ("B2 dolphin", ["dolphin B2"])


def test_the_move_step_goes_on_after_a_pick():
    game = escape(red1="B2 dolphin", blue1="B2", blue2="B2", dolphin="B2")
    game.play("land red1", "pick blue2")
    assert (game.waiting, game.state.points) == ((1, "move"), 2)
