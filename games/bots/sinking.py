"""Which tile to sink, and whom to pick when that calls for a choice."""

from collections import Counter, defaultdict

from msgspec.structs import replace

from games.bots.outlook import Outlook
from games.engine.actions import Action, Pick, Sink
from games.engine.dolphins import PARTING
from games.engine.hexes import AROUND, Hex
from games.engine.state import State

TIE_BREAK = 0.2
"""How much the first glance still counts once a sinking has been played out."""
DUCKING = 0.05
"""How much of its chance an explorer loses by falling in, even when the back is harmless."""


def choose(outlook: Outlook) -> Action:
    glance = _at_a_glance(outlook)
    sinks = sorted(glance, key=glance.__getitem__, reverse=True)
    if not outlook.level.second_looks:
        return sinks[0]
    worlds = [outlook.imagine() for _ in range(outlook.level.worlds)]
    backs = _backs(worlds, outlook.view.tiles[sinks[0].target])
    return max(
        sinks[: outlook.level.second_looks],
        key=lambda sink: _played_out(outlook, worlds[0], sink, backs) + TIE_BREAK * glance[sink],
    )


def _at_a_glance(outlook: Outlook) -> dict[Sink, float]:
    """By who stands on each tile and, with foresight, whom a whirlpool there would take."""
    view, knowledge = outlook.view, outlook.knowledge
    at_stake: dict[Hex, float] = defaultdict(float)
    for name, hex in view.explorers.items():
        at_stake[hex] += outlook.at_stake(name)

    def gain(hex: Hex) -> float:
        terrain = view.tiles[hex]
        loss = at_stake[hex] * (knowledge.share(terrain, knowledge.deadly_backs) + DUCKING)
        if outlook.level.farsighted:
            near = [n for n in AROUND[hex] if knowledge.whirlpools_take_land or n not in view.tiles]
            whirls = knowledge.share(terrain, knowledge.whirling_backs)
            loss += sum(at_stake[n] for n in near) * whirls
        return outlook.rng.random() * outlook.level.whim / 200 - loss

    return {sink: gain(sink.target) for sink in view.legal if isinstance(sink, Sink)}


def _backs(worlds: list[State], terrain: str) -> Counter[str]:
    """Tiles of one terrain are alike from above, so each is a sample of what any might hide."""
    return Counter(
        world.backs[hex] for world in worlds for hex in world.tiles if world.tiles[hex] == terrain
    )


def _played_out(outlook: Outlook, world: State, sink: Sink, backs: Counter[str]) -> float:
    total = 0.0
    for back, count in backs.items():
        state = outlook.after(replace(world, backs={**world.backs, sink.target: back}), sink)
        total += count * outlook.worth(state, outlook.prospects(state))
    return total / backs.total()


def pick(outlook: Outlook) -> Action:
    """Being picked is good for an explorer, unless it is to lose its dolphin."""
    picks = [action for action in outlook.view.legal if isinstance(action, Pick)]
    favour = min if outlook.view.occasion == PARTING else max
    return favour(picks, key=lambda action: outlook.stakes[action.explorer])
