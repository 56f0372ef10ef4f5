import re

from django.utils import translation

from games.drawing.board import draw_board, draw_diagram
from games.drawing.geometry import CENTRES
from games.drawing.symbols import symbol_names
from games.engine import rulesets
from games.engine.hexes import HEXES
from tests.drawing.views import parse, pieces, symbols, view

BOARD = rulesets.named("survive").board
SEEN = view(["shark K4"], tiles={"F5": "beach"}, explorers={"red1": "F5"}, ships={"E3": ()})


def test_a_tap_target_for_every_hex_lies_between_the_ground_and_the_pieces():
    (_sea, ground), (marks, targets), (above,), () = parse(draw_board(BOARD, SEEN))
    layers = [[figure.get("data-piece") for figure in layer] for layer in (*ground, *marks, *above)]
    assert layers == [["tile-F5"], [], ["ship1"], ["red1", "shark2"]]
    assert [target.get("data-hex") for target in targets] == list(HEXES)


def test_the_board_draws_from_the_sprite_and_has_no_inline_style():
    markup = draw_board(BOARD, SEEN)
    assert set(symbols(markup)) <= symbol_names()
    assert symbols(markup).count("landing") == len(BOARD.landings)
    assert "style" not in markup


def test_numbers_are_not_localised():
    def drawings():
        return draw_board(BOARD, SEEN) + draw_diagram(BOARD, SEEN, arrows=[("F5", "E3")], label="")

    with translation.override("de"):
        german = drawings()
    assert german == drawings()
    assert not re.search(r"\d,\d", german)


def test_a_diagram_has_no_ids_or_tap_targets():
    diagram = parse(draw_diagram(BOARD, SEEN, marks=["F5"], label="A beach"))
    assert not [each for each in diagram.iter() if {"id", "data-hex"} & each.attrib.keys()]


def test_a_diagram_is_cropped_to_its_hexes():
    markup = draw_diagram(BOARD, SEEN, around=["F5", "F6"], label="A beach")
    x, y, width, height = map(int, parse(markup).get("viewBox").split())
    inside = [hex for hex, at in CENTRES.items() if 0 < at.x - x < width and 0 < at.y - y < height]
    assert inside == ["F5", "F6"]
    assert pieces(markup) == ["tile-F5", "red1"]


def test_a_diagram_of_a_landing_hex_shows_its_isle():
    saved = view(safe={"red1": "north-west", "blue1": "south-east"})
    assert pieces(draw_diagram(BOARD, saved, around=["B2"], label="Ashore")) == ["red1"]


def test_the_label_of_a_diagram_stays_text():
    label = '"Sharks" & <whales>'
    assert parse(draw_diagram(BOARD, SEEN, label=label)).get("aria-label") == label
