from games.advice.cruxes import Crux, crux_of
from games.advice.explaining import slip_in_words
from games.advice.reasons import Fate, Plight, Reason
from games.advice.verdicts import Slip
from games.bots.learned.analysis import unimproved
from games.engine.notation import parse
from tests.bots.test_forecasts import seen
from tests.bots.test_tactics import TIME_TO_SPARE
from tests.engine.positions import survive

WIND = {"hands": {1: "wind"}}


def crux(ships, better, worse, red1="E4", **table):
    game = survive(**TIME_TO_SPARE, red1=red1, blue1="G5", ships=ships, **table)
    known = game.ruleset, *seen(game.ruleset, game.state)
    ways = [unimproved(*known, list(map(parse, line))) for line in (better, worse)]
    return crux_of(*known, "red1", *ways)


def test_the_ship_that_is_brought_to_a_swimmer_tells_and_not_the_far_one():
    fetching = ["sail K9 K10", "sail G3 F4", "sail F4 E4"]
    assert crux("G3 K9", fetching, ["done"]) == Crux("sail G3 E4")


def test_a_played_step_is_named_if_it_was_better_left_out():
    leaving = ["sail E4 F4", "sail F4 G3", "sail G3 H3"]
    assert crux("E4 K9", ["sail K9 K10"], leaving) == Crux("sail E4 H3", was_played=True)


def test_a_step_is_told_in_words_and_a_review_that_has_none_still_reads():
    def told(crux):
        worse, better = (Fate(safety, Plight.SWIMMING, "E4") for safety in (0.3, 0.6))
        return slip_in_words(Slip(0, 0.1, (), (), Reason("red1", 5, worse, better), crux))

    assert "but with this step: “Sail from G3 to E4.”" in told(Crux("sail G3 E4"))
    assert "but without this step: “Sink F3.”" in told(Crux("sink F3", was_played=True))
    assert "changes what is around it" in told(None)


def test_a_wind_is_not_credited_with_the_move_that_it_left_a_point_for():
    fetching = ["play wind", "sail H3 G3", "sail G3 F4", "sail F4 E4", "move red1 E4"]
    assert crux("H3", fetching, ["move red1 E4"], red1="E5", **WIND) == Crux("sail H3 E4")


def test_the_journey_that_a_wind_gave_is_named():
    fetching = ["play wind", "sail H3 G3", "sail G3 F4", "sail F4 E4", "move red2 G7"]
    assert crux("H3", fetching, ["done"], red2="G6", **WIND) == Crux("sail H3 E4")


def test_a_step_that_explains_next_to_nothing_is_not_named():
    game = survive(**TIME_TO_SPARE, red1="E4", blue1="G5", ships="G3 K9")
    known = game.ruleset, *seen(game.ruleset, game.state)
    for step in game.legal("sail K9"):
        idle, other = (unimproved(*known, [parse(text)]) for text in (step, "done"))
        for gap in (0.3, -0.3):
            apart = other._replace(safety={"red1": idle.safety["red1"] - gap})
            assert crux_of(*known, "red1", idle, apart) is None


def test_of_two_sinkings_the_one_beside_the_explorer_is_named():
    tiles = dict.fromkeys(["E5", "I8", "J6", "J7"], "beach shark")
    game = survive(**TIME_TO_SPARE, **tiles, red1="E4", blue1="G5", ships="K9").play("done")
    known = game.ruleset, *seen(game.ruleset, game.state)
    near, far = (unimproved(*known, [parse(text)]) for text in ("sink E5", "sink J7"))
    assert crux_of(*known, "red1", far, near) == Crux("sink E5", was_played=True)
    assert crux_of(*known, "red1", near, far) == Crux("sink E5")
