from games.advice.threats import at_stake, danger
from tests.engine.positions import escape, survive


def threats_to(game, hex):
    return sorted(danger(game.ruleset, game.view(1), hex).threats)


def test_each_creature_threatens_as_far_as_it_swims():
    game = survive(serpent="A4 A5", shark="A5 A6", whale="A6 A7")
    assert threats_to(game, "A3") == [
        ("serpent", ["A4"], 2),
        ("shark", ["A5"], 2),
        ("whale", ["A6"], 2),
    ]


def test_a_shark_does_not_swim_through_land_or_past_a_swimmer():
    assert threats_to(survive(shark="G3"), "G5") == [("shark", ["G3"], 2)]
    assert threats_to(survive(shark="G3", G4="beach shark"), "G5") == []
    assert threats_to(survive(shark="G3", blue1="G4"), "G5") == []


def test_a_tile_is_judged_as_if_it_had_sunk():
    game = survive(shark="G3", G4="beach ship", red1="G4")
    assert threats_to(game, "G4") == [("shark", ["G3"], 2)]


def test_in_escape_the_number_counts_and_a_dive_reaches_anywhere():
    game = escape(shark="A5", octopus="M9")
    assert threats_to(game, "A3") == [("octopus", ["M9"], 1), ("shark", ["A5"], 4)]


def test_with_dive_dice_a_starfish_counts_for_each_creature_but_once_in_all():
    table = {"serpent": "A6", "shark": "A4", "ships": "B3", "red1": "A3", "dolphin": "A3"}
    game = survive(options="dolphins_and_dive_dice", **table)
    # A dive never ends on a swimmer, and neither a ship nor the hex's own dolphin counts.
    assert threats_to(game, "A3") == [("serpent", ["A6"], 1 + 1), ("shark", ["A4"], 5 + 5)]
    assert danger(game.ruleset, game.view(1), "A3").rolls == 1 + 5 + 5


def test_neither_a_dolphin_nor_a_dive_that_cannot_attack_is_a_danger():
    game = survive(options="dolphins_and_dive_dice", shark="E2", whale="E4", dolphin="E2")
    found = danger(game.ruleset, game.view(1), "E3")
    assert "dolphin" in [threat.creature for threat in found.threats]
    assert found.rolls == 5 + 5 + 5


def test_the_next_roll_is_meant_even_in_the_middle_of_an_attack():
    game = survive(roll="shark", shark="A4", blue1="A5", hands={2: "wind"})
    game.play("steer shark A4 A5")
    assert game.waiting == (2, "defend")
    assert threats_to(game, "A7") == [("shark", ["A5"], 2)]


def test_a_whale_puts_the_crew_at_stake_and_not_the_swimmers_beside_it():
    game = survive(
        roll="whale", whale="A4", ships="A5", blue1="A5 aboard", blue2="A5", hands={2: "wind"}
    )
    game.play("steer whale A4 A5")
    assert at_stake(game.ruleset, game.view(2)) == {"blue1"}


def test_the_next_roll_is_meant_even_while_a_dolphin_is_being_parted_from_a_pair():
    pairs = {"red1": "E2 dolphin", "blue1": "E2 dolphin"}
    game = escape(roll="dolphin 1", dolphin="E2 E2 A4", red2="A5", blue2="A5", **pairs)
    game.play("steer dolphin E2 E3")
    assert game.waiting == (1, "pick")
    assert threats_to(game, "A6") == [("dolphin", ["A4", "E2"], 2)]
