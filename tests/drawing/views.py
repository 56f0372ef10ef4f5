"""Views to draw, and ways to read a drawing."""

from xml.etree import ElementTree

from games.engine.pieces import Creature
from games.engine.state import Step, View


def view(creatures=(), tiles=None, **fields):
    return View(
        colours=(("red",), ("blue",)),
        options=frozenset(),
        step=Step.MOVE,
        viewer=1,
        legal=(),
        tiles=tiles or {},
        creatures=tuple(Creature(*creature.split()) for creature in creatures),
        **fields,
    )


def parse(markup):
    return ElementTree.fromstring(markup)


def pieces(markup):
    return [element.get("data-piece") for element in parse(markup).iterfind(".//*[@data-piece]")]


def symbols(markup):
    return [element.get("href").removeprefix("#") for element in parse(markup).iter("use")]
