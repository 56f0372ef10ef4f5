"""Positions in which any sensible player would do the same."""

from collections import Counter

import pytest

from games.engine.hexes import AROUND, distance
from tests.bots.playing import RIVALS, THINKERS, choice, decide, play_steps
from tests.engine.positions import escape, new_game, position, survive

every_thinker = pytest.mark.parametrize("level", THINKERS)
every_rival = pytest.mark.parametrize("level", RIVALS)
both_games = pytest.mark.parametrize("name", ["survive", "escape"])

TIME_TO_SPARE = dict.fromkeys(["G5", "G6", "G7", "H6", "H7", "F6", "F7", "I6", "I7"], "forest wind")


@every_rival
@both_games
def test_a_bot_sails_in_and_lands(level, name):
    game = position(name, ships="B4", red1="B4 aboard", red9="lost")
    play_steps(level, game, "move")
    assert game.where("red1") == "safe"


@every_rival
def test_the_most_valuable_land_first_when_the_volcano_is_next(level):
    crew = dict.fromkeys(["red1", "red2", "red3"], "B3 aboard")
    game = survive(ships="B3", values={"red1": 1, "red2": 6, "red3": 4}, **crew)
    play_steps(level, game, "move")
    assert game.where("red1", "red2", "red3") == ["B2 aboard", "safe", "safe"]


@every_rival
def test_the_last_berth_goes_to_the_more_valuable(level):
    game = survive(
        **TIME_TO_SPARE,
        ships="F5",
        red1="F5 aboard",
        red2="F5 aboard",
        red3="G5",
        red4="G5",
        values={"red3": 1, "red4": 6},
    )
    play_steps(level, game, "move")
    assert "aboard" in game.where("red4")


@every_rival
def test_an_empty_ship_is_fetched(level):
    game = survive(**TIME_TO_SPARE, ships="E3", red1="G5", red9="lost", values={"red1": 6})
    play_steps(level, game, "move")
    assert "aboard" in game.where("red1")


@every_thinker
@both_games
def test_nobody_swims_into_a_shark(level, name):
    for seed in range(3):
        game = position(name, red1="B3", shark="B2")
        play_steps(level, game, "move", seed=seed)
        assert game.where("red1") != "lost"


@every_rival
def test_a_creature_is_sent_at_the_leader(level):
    game = survive(
        options="until_last_explorer",
        players=3,
        roll="shark",
        shark="C6",
        blue1="C4",
        green1="C8",
        green2="safe",
    )
    play_steps(level, game, "creature")
    assert game.where("blue1", "green1") == ["C4", "lost"]


@every_thinker
def test_a_creature_is_led_away_from_the_bots_own(level):
    game = survive(**TIME_TO_SPARE, roll="serpent", serpent="C3", ships="C2", red1="C2 aboard")
    play_steps(level, game, "creature")
    assert distance(game.state.creatures[0].hex, "C2") == 2


@both_games
def test_easy_spares_a_swimmer_in_reach(name):
    game = position(name, roll="shark" if name == "survive" else "shark 2", shark="B4", blue1="B3")
    play_steps("easy", game, "creature")
    assert game.where("blue1") == "B3"


@every_rival
def test_a_diving_monster_takes_a_rivals_ship(level):
    game = escape(roll="monster dive", monster="K9", ships="B3", blue1="B3 aboard")
    assert decide(level, game) == "steer monster K9 B3"


@every_thinker
def test_a_dolphin_is_brought_to_the_bots_swimmer(level):
    game = escape(roll="dolphin 2", dolphin="C5", red1="C3", shark="D3")
    play_steps(level, game, "creature")
    assert game.where("red1") == "C3 dolphin"


@pytest.mark.parametrize(("level", "lures"), [("easy", False), ("normal", False), ("hard", True)])
def test_only_hard_lures_a_dolphin_from_a_rival(level, lures):
    game = escape(roll="dolphin 1", dolphin="C4", blue1="C4 dolphin", red1="C3")
    play_steps(level, game, "creature")
    assert (game.where("red1") == "C3 dolphin") is lures


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_bot_does_not_sink_the_tile_under_its_own(level):
    game = survive(step="sink", D5="mountain shark", D8="mountain shark", red1="D5", red2="J8")
    assert decide(level, game) == "sink D8"


def test_the_expert_does_not_sink_the_tile_under_one_of_its_own_who_has_a_chance():
    forests = dict.fromkeys(["D5", "D8"], "forest shark")
    peaks = dict.fromkeys(TIME_TO_SPARE, "mountain shark")
    game = survive(step="sink", red1="D5", ships="C5", **forests, **peaks)
    assert decide("expert", game) == "sink D8"


@pytest.mark.parametrize(("level", "sinks"), [("easy", False), ("normal", True), ("hard", True)])
def test_only_easy_spares_the_tile_under_a_rival(level, sinks):
    peaks = dict.fromkeys(["D5", "D8", "G3", "G9", "J5", "J8"], "mountain shark")
    game = survive(options="until_last_explorer", step="sink", blue1="D5", **peaks)
    assert (decide(level, game) == "sink D5") is sinks


@every_thinker
def test_a_bot_defends(level):
    game = survive(roll="shark", shark="B4", blue1="B3", hands={2: "cancel-shark"})
    assert decide(level, game.play("steer shark B4 B3")) == "defend"


@every_thinker
def test_the_wind_is_played_for_a_laden_ship(level):
    crew = dict.fromkeys(["red1", "red2", "red3"], "E3 aboard")
    values = dict.fromkeys(crew, 4)
    game = survive(**TIME_TO_SPARE, ships="E3", hands={1: "wind"}, values=values, **crew)
    assert play_steps(level, game, "move", "ride")[0] == "play wind"
    assert "safe" in game.where(*crew)


@every_rival
def test_a_dolphin_tile_saves_a_swimmer_on_the_last_turn(level):
    game = survive(red1="B5", hands={1: "dolphin"}, values={"red1": 3})
    play_steps(level, game, "move", "ride")
    assert game.where("red1") == "safe"


@every_rival
def test_a_serpent_is_summoned_from_the_bots_ship_to_a_rival(level):
    game = survive(
        **TIME_TO_SPARE,
        players=4,
        serpent="C2",
        ships="D3 K9",
        red1="D3 aboard",
        blue1="K9 aboard",
        values={"red1": 6},
        hands={1: "move-serpent"},
    )
    assert decide(level, game).startswith("play move-serpent")
    serpent = game.state.creatures[0].hex
    assert distance(serpent, "D3") > 2
    assert set(AROUND[serpent]) & set(game.state.explorers.values())


@every_thinker
def test_the_order_of_placing_does_not_give_values_away(level):
    game = new_game("survive", players=4)
    firsts = Counter(choice(level, game.ruleset, game.state, seed).value for seed in range(60))
    assert len(firsts) >= 5
    assert max(firsts.values()) < 30


@every_rival
def test_a_ship_is_launched_beside_the_bots_own(level):
    game = new_game("survive", players=4)
    while game.state.step == "place":
        decide(level, game, seed=len(game.state.explorers))
    ship = choice(level, game.ruleset, game.state).target
    assert any(n.startswith("red") and at in AROUND[ship] for n, at in game.state.explorers.items())
