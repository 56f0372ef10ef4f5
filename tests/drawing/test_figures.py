from itertools import combinations, pairwise

import pytest
from msgspec.structs import replace

from games.core.cast import Cast
from games.drawing.figures import change, figures
from games.drawing.spot import Scene
from games.drawing.symbols import symbol_names
from tests.drawing.views import parse, symbols, view
from tests.screen.games import snapshots_of

CREW = ("red1", "blue2", "green3")
TABLES = [("survive", []), ("survive", ["open_values", "dolphins_and_dive_dice"]), ("escape", [])]


def drawn(*creatures, **fields):
    return figures(Scene.of(view(creatures, **fields)))


def texts(figure):
    return [text.text for text in parse(figure.draw()).iter("text")]


def scenes_of(ruleset, options, seed):
    played = snapshots_of(ruleset, 4, options, seed, undos=0.1)
    return [Scene(now.view(1), now.cast) for now in played]


def test_standing_swimming_and_aboard_are_told_apart():
    at = {"red1": "E3"}
    standing = drawn(explorers=at, tiles={"E3": "beach"})["red1"]
    swimming, aboard = drawn(explorers=at)["red1"], drawn(explorers=at, ships={"E3": ("red1",)})
    assert (symbols(standing.draw()), symbols(swimming.draw())) == (["red"], ["red", "wave"])
    assert (swimming.place.is_aboard, aboard["red1"].place.is_aboard) == (False, True)


def test_the_only_number_on_a_piece_is_a_known_value():
    at = {"red3": "E3"}
    assert texts(drawn(explorers=at)["red3"]) == ["C"]
    assert texts(drawn(explorers=at, known_values={"red3": 6})["red3"]) == ["C", "6"]
    stacked = drawn("shark E3", "shark E3", safe=dict.fromkeys(["red1", "red2"], "south-east"))
    assert [texts(figure) for figure in stacked.values()] == [[], [], ["A"], ["B"]]


@pytest.mark.parametrize("count", [5, 6, 12, 45])
@pytest.mark.parametrize("ships", [{}, {"E3": CREW}])
def test_every_piece_of_a_crowd_has_a_place_of_its_own(count, ships):
    swimmers = [f"yellow{number}" for number in range(1, count + 1)]
    everyone = dict.fromkeys([*swimmers, *ships.get("E3", ())], "E3")
    found = drawn("whale E3", explorers=everyone, ships=ships)
    assert len(found) == len(everyone) + len(ships) + 1
    for one, other in combinations((found[name].place for name in swimmers), 2):
        assert abs(complex(one.x - other.x, one.y - other.y)) >= 80 * one.scale


def test_a_newcomer_to_an_isle_displaces_nobody():
    before = view(safe={"red2": "north-west"}, explorers={"blue1": "B2"})
    after = view(safe={"red2": "north-west", "blue1": "north-west"})
    assert list(change(Scene.of(before), Scene.of(after)).places) == ["blue1"]


def test_a_step_draws_nothing_again():
    tiles = {"F4": "beach", "F5": "beach"}
    before, after = (Scene.of(view(tiles=tiles, explorers={"red1": hex})) for hex in tiles)
    drawings, places, gone = change(before, after)
    assert (drawings, list(places), gone) == ("", ["red1"], [])


def test_a_loss_leaves_a_mark_where_it_was():
    [mark] = figures(Scene(view(lost=("red1",)), Cast({}, 0, (("red1", "E3"),)))).values()
    assert (mark.name, mark.place.on) == ("loss-red1", "E3")


@pytest.mark.parametrize(("options", "stays"), [([], True), (["until_last_tile"], False)])
def test_the_volcano_stays_only_if_it_ended_the_game(options, stays):
    assert ("volcano" in figures(scenes_of("survive", options, 1)[-1])) == stays


@pytest.mark.parametrize(("ruleset", "options"), TABLES)
def test_a_change_is_exactly_what_differs_on_the_whole_board(ruleset, options):
    scenes = scenes_of(ruleset, options, 1)
    # Forwards, backwards, many moves at once, and to a viewer who knows no value.
    pairs = [*pairwise(scenes), *pairwise(scenes[::-3]), *pairwise(scenes[::17])]
    pairs += [(one, one._replace(view=replace(one.view, known_values={}))) for one in scenes[::9]]
    for before, after in pairs:
        (drawings, places, gone), old, new = change(before, after), figures(before), figures(after)
        redrawn = [f for name, f in new.items() if name not in old or old[name].draw() != f.draw()]
        moved = {n: f.place for n, f in new.items() if n not in old or old[n].place != f.place}
        assert (set(gone), places) == (old.keys() - new.keys(), moved)
        assert drawings == "".join(figure.draw() for figure in redrawn)
        assert set(symbols(f"<g>{drawings}</g>")) <= symbol_names()
