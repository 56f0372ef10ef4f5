"""A piece that lacks its words must fail here, and not on the board of a running game."""

import pytest
from msgspec.structs import replace

from games.engine import rulesets
from games.engine.effects import Ride
from games.engine.state import Step
from games.wording import pieces
from games.wording.steps import prompt
from tests.engine.positions import survive

every_box = pytest.mark.parametrize("box", rulesets.every_box())


@every_box
def test_everything_in_the_box_has_its_words(box):
    assert set(box.terrains) <= pieces.TERRAINS.keys()
    assert box.species.keys() <= pieces.CREATURES.keys()
    assert {roll.creature for roll in box.rolls} <= pieces.FACES.keys()
    assert box.effects.keys() <= pieces.BACKS.keys()
    assert box.hand_backs.keys() <= pieces.HAND_TILES.keys()


def test_every_ride_has_a_prompt_of_its_own():
    effects = [item for box in rulesets.every_box() for item in box.effects.items()]
    rides = {back for back, effect in effects if isinstance(effect, Ride)}
    view = replace(survive().view(1), step=Step.RIDE)
    assert len({prompt(replace(view, occasion=back)) for back in rides}) == len(rides) > 0
