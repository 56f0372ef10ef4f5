import re
from itertools import combinations

import pytest
from django.template import Context, Template

from games.drawing.symbols import sprite, symbol_names
from games.engine import rulesets
from games.engine.pieces import COLOURS
from tests.drawing.views import parse, symbols


def render(source):
    return Template("{% load drawing %}" + source).render(Context())


@pytest.mark.parametrize("box", rulesets.every_box())
def test_everything_in_the_box_has_a_symbol(box):
    tiles = box.tiles
    needed = {"ship", *COLOURS, *box.species}
    needed |= {tile.terrain for tile in tiles} | {f"back-{tile.back}" for tile in tiles}
    needed |= {f"die-{word}" for roll in box.rolls for word in roll.face.split()}
    assert needed <= symbol_names()


def test_the_sprite_is_whole_and_keeps_to_the_content_security_policy():
    ids = [element.get("id") for element in parse(sprite()).iterfind(".//*[@id]")]
    assert sorted(ids) == sorted(symbol_names())
    assert set(re.findall(r'href="#?([^"]*)"', sprite())) <= symbol_names()
    assert "style" not in sprite()


def test_no_two_colours_share_a_body_or_a_hat():
    def outlines(colour):
        pawn = parse(sprite()).find(f".//*[@id='{colour}']")
        return {part.get("d") for part in pawn if part.get("d")}

    for one, other in combinations(COLOURS, 2):
        assert outlines(one)
        assert outlines(one).isdisjoint(outlines(other))


def test_an_icon_is_hidden_from_screen_readers():
    icon = render('{% icon "back-wind" %}')
    assert symbols(icon) == ["back-wind"]
    assert parse(icon).get("aria-hidden") == "true"


def test_a_pawn_shows_a_letter_only_for_one_explorer():
    assert parse(render('{% pawn "red3" %}')).findtext(".//text") == "C"
    assert parse(render('{% pawn "red" %}')).findtext(".//text") is None


@pytest.mark.parametrize(
    ("face", "dice"),
    [("shark", ["die-shark"]), ("shark dive", ["die-shark", "die-dive"]), ("", ["die-blank"])],
)
def test_a_roll_shows_each_of_its_dice(face, dice):
    assert symbols(render(f'{{% dice "{face}" %}}')) == dice


def test_a_misspelt_icon_is_an_error():
    with pytest.raises(LookupError, match="shrak"):
        render('{% icon "shrak" %}')
