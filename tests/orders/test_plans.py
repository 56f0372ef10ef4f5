from random import Random

import pytest

from games.engine.hexes import distance
from games.engine.notation import parse
from games.orders import drafts, plans
from tests.engine.positions import new_game


def wishes(*notations):
    return [parse(text) for text in notations]


@pytest.mark.parametrize(
    ("name", "players", "options"),
    [
        ("survive", 2, "two_colours"),
        ("survive", 3, "all_equal open_values"),
        ("survive", 4, "crowded_island"),
        ("survive", 5, ""),
        ("survive", 6, ""),
        ("escape", 2, "short_game"),
        ("escape", 4, ""),
    ],
)
def test_plans_made_at_the_start_carry_any_table_through_set_up(name, players, options):
    game = new_game(name, players, options)
    kept = {
        seat: plans.suggest(game.ruleset, game.view(seat), Random(seat), "random")
        for seat in game.state.seats
    }
    while not game.state.turn:
        seat = game.state.seat
        action, later = plans.grant(kept[seat], game.view(seat))
        assert plans.piece_of(action) == plans.piece_of(kept[seat][0])
        kept[seat] = later
        game.play(str(action))
    assert not any(kept.values())


def test_a_taken_place_gives_way_to_the_nearest_that_the_plan_does_not_need():
    game = new_game("survive").play("place 1 D5")
    action, later = plans.grant(wishes("place 6 D5", "place 5 D6", "place 4 E4"), game.view(2))
    assert str(action) == "place 6 E5"
    assert later == wishes("place 5 D6", "place 4 E4")


def test_of_equally_near_places_one_of_the_same_terrain_is_taken():
    game = new_game("escape").play(*["place E5"] * 3)
    action, _later = plans.grant(wishes("place E5"), game.view(2))
    assert distance(action.target, "E5") == 1
    assert game.state.tiles[action.target] == game.state.tiles["E5"] != game.state.tiles["D5"]


def test_a_wish_for_a_piece_that_is_already_placed_is_passed_over():
    game = new_game("survive").play("place 6 D5", "place 1 D6")
    granted = plans.grant(wishes("place 6 E4", "place 5 E5"), game.view(1))
    assert granted == (parse("place 5 E5"), [])


def test_an_outdated_plan_keeps_what_still_fits():
    suggestion = wishes("place 1 D5", "place 2 D6", "launch C4")
    kept = plans.completed(wishes("launch C5", "place 6 E4", "place 2 E5"), suggestion)
    assert kept == wishes("place 2 E5", "place 1 D5", "launch C5")


@pytest.mark.parametrize(
    ("name", "piece", "places"), [("survive", "place 1", "D6 D5"), ("escape", "place", "D6 D6")]
)
def test_a_wish_moved_onto_another_changes_places_unless_both_fit(name, piece, places):
    game = new_game(name)
    draft = drafts.moved(game.ruleset, game.view(1), wishes(f"{piece} D5", f"{piece} D6"), 0, "D6")
    assert [wish.target for wish in draft] == places.split()
