import pytest

from games.drawing.pieces import draw_spot
from games.drawing.spot import spots
from games.drawing.symbols import symbol_names
from games.engine import rulesets
from tests.drawing.views import parse, pieces, playout, symbols, view

CREW = ("red1", "blue2", "green3")


def drawn(key, *creatures, oob=False, **fields):
    return draw_spot(spots(view(creatures, **fields))[key], oob=oob)


def texts(markup):
    return [text.text for text in parse(markup).iter("text")]


def test_a_spot_is_a_nested_svg_that_htmx_can_swap():
    swapped = parse(drawn("h-F5", oob=True))
    assert (swapped.tag, swapped.get("id"), swapped.get("hx-swap-oob")) == ("svg", "h-F5", "true")
    assert "hx-swap-oob" not in drawn("h-F5")


def test_standing_swimming_and_aboard_are_drawn_differently():
    at = {"red1": "E3"}
    assert symbols(drawn("h-E3", explorers=at, tiles={"E3": "beach"})) == ["beach", "red"]
    assert symbols(drawn("h-E3", explorers=at)) == ["ripples", "red", "wave"]
    assert symbols(drawn("h-E3", explorers=at, ships={"E3": ("red1",)})) == ["ship", "red", "hull"]


def test_an_explorer_shows_its_number_and_only_a_known_value():
    at = {"red3": "E3"}
    assert texts(drawn("h-E3", explorers=at)) == ["E3", "3"]
    assert texts(drawn("h-E3", explorers=at, known_values={"red3": 6})) == ["E3", "3", "6"]


def test_a_paired_dolphin_is_drawn_once_with_its_swimmer():
    pair = drawn("h-E3", "dolphin E3", explorers={"red1": "E3"}, protected=frozenset({"red1"}))
    assert pieces(pair) == ["red1", "dolphin"]
    assert "escort" in symbols(pair)


def test_creatures_of_one_kind_are_counted():
    sharks = drawn("h-E3", "shark E3", "shark E3")
    assert pieces(sharks) == ["shark"]
    assert "\N{MULTIPLICATION SIGN}2" in texts(sharks)


def test_a_crowded_hex_shows_every_piece():
    everyone = (*CREW, "red2", "blue1")
    crowd = drawn(
        "h-E3", "shark E3", "whale E3", explorers=dict.fromkeys(everyone, "E3"), ships={"E3": CREW}
    )
    assert sorted(pieces(crowd)) == sorted([*everyone, "ship", "shark", "whale"])


def test_those_who_do_not_fit_are_counted():
    crowd = drawn("h-E3", explorers={f"red{number}": "E3" for number in range(1, 14)})
    assert len(pieces(crowd)) == 9
    assert "+4" in texts(crowd)


def test_an_isle_counts_each_colour():
    safe = dict.fromkeys(["red1", "red2", "blue1"], "south-east")
    isle = drawn("i-south-east", safe=safe)
    assert pieces(isle) == ["red", "blue"]
    assert [text[1:] for text in texts(isle)] == ["2", "1"]


def test_ordinary_spots_are_small():
    standing = drawn("h-F10", oob=True, tiles={"F10": "mountain"}, explorers={"yellow10": "F10"})
    sailing = drawn("h-F10", oob=True, explorers=dict.fromkeys(CREW, "F10"), ships={"F10": CREW})
    assert len(standing) < 300
    assert len(sailing) < 550


@pytest.mark.parametrize("name", rulesets.CURRENT)
def test_every_spot_of_a_game_draws_from_the_sprite(name):
    for spot in {spot for seen in playout(name, seed=2) for spot in spots(seen).values()}:
        assert set(symbols(draw_spot(spot))) <= symbol_names()
