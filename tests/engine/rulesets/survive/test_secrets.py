from games.engine.events import TileKept
from tests.engine.positions import new_game, survive


def test_a_placed_value_is_hidden_even_from_its_owner():
    def seen_after_set_up(first_value):
        game = new_game("survive").play(f"place {first_value} F5")
        game.play_first_choices("place")
        return game.view(1), [event.seen_by(1) for event in game.events]

    assert seen_after_set_up(6) == seen_after_set_up(1)


def test_what_is_left_to_place_is_its_owners_secret():
    game = new_game("survive").play("place 6 F5")
    assert game.view(1).reserve == {"red": (1, 1, 1, 2, 2, 3, 3, 4, 5)}
    assert list(game.view(2).reserve) == ["blue"]
    assert game.view(None).reserve == {}


def test_safe_and_lost_explorers_stay_face_down_until_the_end():
    game = survive(step="sink", red1="safe", blue1="lost", values={"red1": 5, "blue1": 6})
    assert game.view(1).known_values == {}
    game.play("sink J8")
    assert game.view(None).known_values == {"red1": 5, "blue1": 6, "red9": 1, "blue9": 1}


def test_a_kept_tile_shows_its_terrain_to_all_and_its_back_to_its_holder():
    game = survive(step="sink", F3="forest dolphin").play("sink F3")
    [kept] = game.told(TileKept)
    assert [kept.seen_by(seat).back for seat in (1, 2, None)] == ["dolphin", None, None]
    assert game.view(1).hand == (("forest", "dolphin"),)
    assert (game.view(2).hand, game.view(2).held) == ((), {1: ("forest",), 2: ()})


def test_only_the_deciding_seat_sees_the_legal_actions():
    game = survive(hands={1: "dolphin"})
    assert game.view(1).legal
    assert game.view(2).legal == game.view(None).legal == ()


def test_being_asked_to_defend_tells_the_others_nothing():
    def seen_by_the_attacker(back):
        game = survive(roll="shark", shark="E3", blue1="E2", hands={2: back})
        asked = game.play("steer shark E3 E2").view(1), str(game.refusal("defend", seat=1))
        return asked, game.play("allow").view(1), game.events

    assert seen_by_the_attacker("cancel-shark") == seen_by_the_attacker("wind")
