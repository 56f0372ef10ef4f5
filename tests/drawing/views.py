"""Views to draw: composed by hand, or taken from seeded random games."""

from random import Random
from xml.etree import ElementTree

from games.engine import rulesets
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


def playout(name, seed, players=4, options=()):
    """The first seat's view after every action of a random game."""
    ruleset, rng = rulesets.named(name), Random(seed)
    layout = {
        hex: tile
        for hexes, tiles in ruleset.box(options).heaps
        for hex, tile in zip(hexes, rng.sample(tiles, len(tiles)), strict=True)
    }
    state = ruleset.start(players, options, layout)
    rolls = state.box.rolls
    while not state.result:
        action = rng.choice(state.choices)
        state, _ = ruleset.apply(state, state.seat, action, lambda _: rng.choice(rolls))
        yield ruleset.view(state, 1)


def parse(markup):
    return ElementTree.fromstring(markup)


def pieces(markup):
    return [element.get("data-piece") for element in parse(markup).iterfind(".//*[@data-piece]")]


def symbols(markup):
    return [element.get("href").removeprefix("#") for element in parse(markup).iter("use")]
