"""Nobody may see a tile's back or a placed value, and only its holder may see a hand."""

from collections.abc import Mapping
from functools import lru_cache
from random import Random

from games.engine.guessing import Unseen
from games.engine.pieces import COLOUR_OF, Explorer, Seat, Tile, explorers_in
from games.engine.ruleset import Memory
from games.engine.rulesets.survive.box import SurviveBox
from games.engine.rulesets.survive.state import SurviveState, SurviveView
from games.engine.state import Step, View, recast


def own_values(state: SurviveState, seat: Seat | None) -> Memory:
    own = explorers_in(state.colours[seat - 1]) if seat else ()
    return {name: value for name, value in state.values.items() if name in own}


def view(state: SurviveState, viewer: Seat | None) -> SurviveView:
    placing = state.colours[viewer - 1] if viewer and state.step is Step.PLACE else ()
    return recast(
        state,
        SurviveView,
        viewer=viewer,
        legal=state.choices if viewer == state.seat else (),
        held={seat: _terrains(hand) for seat, hand in state.hands.items()},
        hand=state.hands[viewer] if viewer else (),
        reserve={colour: state.reserves[colour] for colour in placing},
        known_values=_known_values(state, viewer),
    )


@lru_cache(maxsize=4096)
def _terrains(hand: tuple[Tile, ...]) -> tuple[str, ...]:
    """Sorted, since the order of a hand would tell which tile was played from it."""
    return tuple(sorted(tile.terrain for tile in hand))


def _known_values(state: SurviveState, viewer: Seat | None) -> Memory:
    if state.result:
        return state.values
    return own_values(state, viewer) if "open_values" in state.options else {}


def imagine(box: SurviveBox, view: View, memory: Memory, rng: Random) -> SurviveState:
    unseen = Unseen(box.tiles, [*view.turned, *view.hand], rng)
    hands = {
        seat: view.hand
        if seat == view.viewer
        else tuple(Tile(terrain, unseen.draw(terrain, box.hand_backs)) for terrain in terrains)
        for seat, terrains in view.held.items()
    }
    backs = {hex: unseen.draw(terrain) for hex, terrain in view.tiles.items()}
    values, reserves = _imagine_values(box, view, {**memory, **view.known_values}, rng)
    return recast(
        view, SurviveState, box=box, hands=hands, backs=backs, values=values, reserves=reserves
    )


def _imagine_values(
    box: SurviveBox, view: View, known: Memory, rng: Random
) -> tuple[Mapping[Explorer, int], Mapping[str, tuple[int, ...]]]:
    unused = {
        colour: list(box.values[view.players]) for colours in view.colours for colour in colours
    }
    seen = [(COLOUR_OF[name], value) for name, value in known.items()]
    seen += [(colour, value) for colour, left in view.reserve.items() for value in left]
    for colour, value in seen:
        if value in unused[colour]:
            unused[colour].remove(value)
    values = dict(known)
    for name in [*view.explorers, *view.safe, *view.lost]:
        if name not in values:
            heap = unused[COLOUR_OF[name]]
            # A composed position may have more explorers than the box.
            values[name] = heap.pop(rng.randrange(len(heap))) if heap else 1
    return values, {colour: tuple(left) for colour, left in unused.items()} | dict(view.reserve)
