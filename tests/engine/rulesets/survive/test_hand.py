import pytest

from games.engine.rulesets.survive import violations
from tests.engine.positions import survive


def test_a_dolphin_carries_a_swimmer_three_hexes_for_no_points_and_no_sea_move():
    game = survive(red1="E5", hands={1: "dolphin"})
    game.play("play dolphin", "move red1 E4", "move red1 E3", "move red1 E2")
    assert (game.state.step, game.state.points, game.position.hands) == ("move", 3, {})
    assert game.play("move red1 E1").where("red1") == "E1"


@pytest.mark.parametrize("action", ["board red1 C1", "land red1"])
def test_a_ride_cannot_board_or_land(action):
    game = survive(red1="C2", ships="C1", hands={1: "dolphin"}).play("play dolphin", "move red1 C1")
    assert game.refuses(action, violations.DolphinCarriesSwimmers)


def test_a_ride_ends_when_its_swimmer_is_lost():
    game = survive(red1="E3", shark="E2", hands={1: "dolphin"}).play("play dolphin", "move red1 E2")
    assert game.where("red1") == "lost"
    assert game.waiting == (1, "move")


@pytest.mark.parametrize("back", ["dolphin", "wind"])
def test_a_ride_may_stop_after_no_hex_and_the_tile_is_spent(back):
    game = survive(ships="E3", hands={1: f"{back} {back}"}).play(f"play {back}", "done")
    assert game.position.hands == {"1": [back]}
    assert game.refuses(f"play {back}", violations.OneTileATurn)


def test_the_wind_blows_one_ship_three_hexes_for_no_points():
    game = survive(red1="E5 aboard", ships="E5 A5", hands={1: "wind"})
    assert game.play("play wind", "sail E5 E4").refuses("sail A5 A6", violations.OneRider)
    game.play("sail E4 E3", "sail E3 E2")
    assert (game.where("red1"), game.state.step, game.state.points) == ("E2 aboard", "move", 3)


def test_the_wind_drops_when_its_ship_is_sunk():
    game = survive(red1="E3 aboard", ships="E3", whale="E2", hands={1: "wind"})
    assert game.play("play wind", "sail E3 E2").waiting == (1, "move")
    assert game.where("red1") == "E2"


def test_a_seat_with_no_explorer_may_blow_an_empty_ship_but_not_sail_it():
    game = survive(red9="lost", ships="E3", hands={1: "wind"})
    assert game.legal() == ["play wind", "done"]
    assert game.play("play wind", "sail E3 E2", "done").waiting == (1, "sink")


def test_a_ride_needs_a_first_hex():
    hemmed_in = dict.fromkeys(["A4", "B4", "B3"], "beach wind")
    game = survive(**hemmed_in, red9="A3", ships="A3", hands={1: "dolphin wind"})
    assert game.legal("play") == []


def test_the_wind_does_not_blow_another_seats_ship():
    game = survive(blue1="E3 aboard", ships="E3", hands={1: "wind"})
    assert game.refuses("play wind", violations.NothingToRide)


@pytest.mark.parametrize("creature", ["serpent", "shark", "whale"])
def test_a_creature_tile_sends_one_to_any_vacant_sea(creature):
    game = survive(blue1="A4", ships="A5", hands={1: f"move-{creature}"}, **{creature: "E3 A6"})
    targets = {text.split()[-1] for text in game.legal(f"play move-{creature} E3")}
    assert len(targets) == 133 - 7
    assert targets.isdisjoint(["A4", "A5", "A6", "E3", "J8", "M3", "M4"])
    game.play(f"play move-{creature} E3 L11")
    assert set(game.position.creatures) == {f"{creature} A6", f"{creature} L11"}
    assert (game.state.step, game.state.points) == ("move", 3)


def test_a_kept_tile_is_played_from_the_next_turn():
    game = survive(step="sink", F3="beach dolphin", F4="forest whale", dice=["shark", "shark"])
    game.play("sink F3", "done", "sink F4")
    assert game.legal("play") == ["play dolphin"]


def test_a_seat_that_holds_only_a_useless_tile_is_still_asked():
    assert survive(red9="lost", hands={1: "cancel-whale"}).legal() == ["done"]
