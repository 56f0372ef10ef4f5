"""Makes a game's twin: the same play from set-up, but for what one seat does not know."""

from collections import defaultdict

from msgspec.structs import replace

from games.engine.actions import Place
from games.engine.events import TileKept, TilePlayed, TileSunk, TileTurned


def other_layout(game, plies, viewer, rng):
    """Deal again the backs that `viewer` has not seen in these plies."""
    events = [event for ply in plies for event in ply.events]
    played = {(event.seat, event.back) for event in events if isinstance(event, TilePlayed)}
    unseen, keepers = set(game.layout), {}
    for event in events:
        match event:
            case TileSunk(_, hex):
                sunk = hex
            case TileTurned(hex):
                unseen.remove(hex)
            case TileKept(seat, _, back) if seat == viewer or (seat, back) in played:
                unseen.remove(sunk)
            case TileKept(seat):
                keepers[sunk] = seat

    # All saw that a tile went to a hand, so it must stay a tile that can, and that is not played.
    kept = {e.back for ply in game.plies for e in ply.events if isinstance(e, TileKept)}

    def fits(tile, hex):
        return hex not in keepers or (tile.back in kept and (keepers[hex], tile.back) not in played)

    layout, hexes = dict(game.layout), sorted(unseen)
    for _ in range(10 * len(hexes)):
        one, other = rng.choice(hexes), rng.choice(hexes)
        alike = layout[one].terrain == layout[other].terrain
        if alike and fits(layout[one], other) and fits(layout[other], one):
            layout[one], layout[other] = layout[other], layout[one]
    return layout


def other_actions(plies, viewer, rng):
    """Have the other seats place their values in another order."""
    actions = [ply.action for ply in plies]
    placings = defaultdict(list)
    for index, ply in enumerate(plies):
        if isinstance(ply.action, Place) and ply.seat != viewer:
            placings[ply.seat, ply.action.colour].append(index)
    for indexes in placings.values():
        for index, source in zip(indexes, rng.sample(indexes, len(indexes)), strict=True):
            actions[index] = replace(actions[index], value=plies[source].action.value)
    return actions
