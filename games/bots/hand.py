"""When to play a tile from the hand."""

from collections.abc import Iterator

from games.bots import moving
from games.bots.outlook import Outlook
from games.bots.steering import Hunt
from games.engine.actions import Action, Allow, Defend, Play
from games.engine.effects import Summons
from games.engine.turns import MOVE_POINTS

KEEPING = 0.2
"""What a tile must gain now, in explorers, while there is time to find it a better use."""


def open_turn(outlook: Outlook) -> Action:
    """Play a tile if one is worth it, and otherwise move."""
    bar = max(0.01, KEEPING * outlook.clock[3])
    gain, play = max(_plays(outlook), key=lambda found: found[0], default=(0, None))
    return play if play and gain > bar else moving.choose(outlook)


def _plays(outlook: Outlook) -> Iterator[tuple[float, Action]]:
    hunts: dict[str, Hunt] = {}
    for play in outlook.view.legal:
        if not isinstance(play, Play):
            continue
        effect = outlook.knowledge.box.effects[play.back]
        if isinstance(effect, Summons) and play.origin and play.target:
            creature = effect.creature
            if creature not in hunts:
                hunts[creature] = Hunt(outlook, creature)
            yield hunts[creature].gain(play.origin, play.target), play
        else:
            yield _ride_gain(outlook, play), play


def _ride_gain(outlook: Outlook, play: Play) -> float:
    world = outlook.imagine()
    riding = outlook.after(world, play)
    staying = outlook.worth(world, outlook.prospects(world, MOVE_POINTS))
    return moving.best_plan(outlook, riding).worth - staying


def defend(outlook: Outlook) -> Action:
    """A cancel tile has no other use, and it also rids the sea of the creature."""
    return Defend() if Defend() in outlook.view.legal else Allow()
