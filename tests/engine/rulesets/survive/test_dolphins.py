import pytest

from games.engine.errors import BadRecord
from games.engine.events import Paired, Parted
from games.engine.violations import NotAmongThem
from tests.engine.positions import survive
from tests.engine.rulesets.survive.test_dive_dice import table


def test_a_dolphin_is_a_tile_in_hand_or_a_piece_but_never_both():
    with pytest.raises(BadRecord, match="A hand cannot hold"):
        table(hands={1: "dolphin"})
    with pytest.raises(BadRecord, match="not a creature of this game"):
        survive(dolphin="E2")


@pytest.mark.parametrize(
    ("start", "action"), [("E3", "move red1 E2"), ("E2 aboard", "jump red1")], ids=["swim", "jump"]
)
def test_a_swimmer_pairs_with_a_free_dolphin_before_anything_eats_it(start, action):
    game = table(red1=start, ships="E2", dolphin="E2", shark="E2").play(action)
    assert game.where("red1") == "E2 dolphin"


def test_a_steered_dolphin_stops_when_it_pairs_but_passes_a_pair():
    game = table(roll="dolphin 3", dolphin="E4 E3", blue1="E3 dolphin", red1="E2")
    game.play("steer dolphin E4 E3", "steer dolphin E3 E2")
    assert game.where("blue1", "red1") == ["E3 dolphin", "E2 dolphin"]
    assert game.waiting == (2, "move")


@pytest.mark.parametrize("action", ["board red1 B2", "land red1"])
def test_a_dolphin_stays_behind_and_takes_up_with_another(action):
    game = table(red1="B2 dolphin", blue1="B2", dolphin="B2", ships="B2").play(action)
    assert (game.where("blue1"), game.position.creatures) == ("B2 dolphin", ["dolphin B2"])
    assert "red1" not in game.state.protected


def test_a_protected_swimmer_does_not_stop_a_shark_and_is_not_asked():
    game = table(roll="shark 2", shark="E3", blue1="E2 dolphin", dolphin="E2", hands={2: "wind"})
    assert game.play("steer shark E3 E2").waiting == (1, "creature")
    assert game.play("steer shark E2 E1").where("blue1") == "E2 dolphin"


def test_only_the_owner_of_the_unprotected_swimmer_is_asked():
    swimmers = {"blue1": "E2 dolphin", "green1": "E2", "hands": {2: "wind", 3: "wind"}}
    game = table(players=3, roll="shark 1", shark="E3", dolphin="E2", **swimmers)
    assert game.play("steer shark E3 E2").waiting == (3, "defend")


def test_there_is_no_defence_for_a_swimmer_whose_dolphin_is_led_away():
    game = table(
        roll="dolphin dive", blue1="E2 dolphin", dolphin="E2", shark="E2", hands={2: "cancel-shark"}
    )
    assert game.play("steer dolphin E2 A5").where("blue1") == "lost"


def test_the_active_seat_picks_which_of_two_pairs_is_parted():
    game = table(roll="dolphin 2", red1="E2 dolphin", blue1="E2 dolphin", dolphin="E2 E2")
    game.play("steer dolphin E2 E3", "pick blue1")
    assert game.where("red1", "blue1") == ["E2 dolphin", "E2"]
    assert game.play("steer dolphin E3 E4").waiting == (2, "move")


def test_protection_is_passed_from_one_of_two_to_one_of_two_others():
    pairs = {"blue1": "E2 dolphin", "blue2": "E2 dolphin", "dolphin": "E2 E2"}
    game = table(roll="starfish dive", red1="E2", red2="E2", **pairs)
    game.play("steer dolphin E2 E2", "pick blue2")
    assert game.refuses("pick blue2", NotAmongThem)
    assert game.play("pick red2").state.protected == {"blue1", "red2"}
    assert (game.told(Parted), game.told(Paired)) == (
        [Parted("blue2", "E2")],
        [Paired("red2", "E2")],
    )
    assert game.waiting == (2, "move")


def tipped_beside_a_shark(**more):
    crew = {"blue1": "E2 aboard", "blue2": "E2 aboard", "ships": "E2"}
    game = table(roll="whale 3", whale="E3", dolphin="E2", shark="E2", **crew, **more)
    return game.play("steer whale E3 E2")


def test_after_a_defence_is_declined_the_attacker_picks_whom_the_dolphin_saves():
    game = tipped_beside_a_shark(hands={2: "wind"}).play("allow")
    assert game.waiting == (1, "pick")
    assert game.play("pick blue2").where("blue1", "blue2") == ["lost", "E2 dolphin"]
    assert game.waiting == (2, "move")


def test_a_seat_that_resigns_in_a_pick_has_picked_the_first():
    game = tipped_beside_a_shark(players=3).play("resign 1")
    assert (game.where("blue1", "blue2"), game.waiting) == (["E2 dolphin", "lost"], (2, "move"))


def test_a_pick_in_the_middle_of_the_wind_goes_back_to_a_whole_move():
    crew = {"red1": "E3 aboard", "red2": "E3 aboard", "ships": "E3"}
    game = table(whale="E2", dolphin="E2", hands={1: "wind"}, **crew)
    game.play("play wind", "sail E3 E2", "pick red2")
    assert (game.where("red2"), game.waiting, game.state.points) == ("E2 dolphin", (1, "move"), 3)


def test_no_dolphin_saves_a_crew_from_a_serpent():
    game = table(roll="serpent 1", serpent="E3", dolphin="E2", blue1="E2 aboard", ships="E2")
    assert game.play("steer serpent E3 E2").where("blue1") == "lost"


def test_a_serpent_takes_a_ship_and_leaves_the_pair_beside_it():
    pieces = {"blue1": "E2 aboard", "blue2": "E2 dolphin", "blue3": "E2", "ships": "E2"}
    game = table(roll="serpent 1", serpent="E3", dolphin="E2", **pieces).play("steer serpent E3 E2")
    assert game.where("blue1", "blue2", "blue3") == ["lost", "E2 dolphin", "lost"]


def test_a_whirlpool_takes_a_pair():
    game = table(step="sink", F3="beach whirlpool", red1="E2 dolphin", dolphin="E2").play("sink F3")
    assert (game.where("red1"), game.position.creatures) == ("lost", [])
