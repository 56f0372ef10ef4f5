"""What the tiles may still hide."""

from collections import Counter
from fractions import Fraction
from typing import Any

from msgspec.structs import replace

from games.engine.actions import DONE, Action, Allow
from games.engine.effects import Erupts
from games.engine.pieces import Tile
from games.engine.rehearsal import after, imagined
from games.engine.ruleset import Ruleset
from games.engine.state import State, View


def unseen(rules: Ruleset[Any], view: View) -> Counter[Tile]:
    """Each is still standing, in another's hand, or went down without being turned."""
    return Counter(rules.box(view.options).tiles) - Counter([*view.turned, *view.hand])


def volcano_chance(rules: Ruleset[Any], view: View) -> Fraction | None:
    """That it is turned before the viewer's next turn. None if no eruption is to come.

    For someone who has no next turn, it is that of the seat whose turn it is now.
    """
    effects = rules.box(view.options).effects
    terrains = {tile.terrain for tile in unseen(rules, view) if effects[tile.back] == Erupts()}
    suspects = {hex for hex, terrain in view.tiles.items() if terrain in terrains}
    if not suspects or view.result:
        return None
    seat = view.viewer if view.viewer and view.viewer not in view.resigned else view.active
    # Nobody knows which tile hides it, so only the number sunk matters, and that is not a choice.
    # A ship under every tile keeps the rehearsal from ending early.
    state = replace(imagined(rules, view), backs=dict.fromkeys(view.tiles, "ship"))
    while not state.result and not (state.turn > view.turn and state.active == seat):
        state, _events = after(rules, state, _least_effort(state))
    return Fraction(len(suspects.difference(state.tiles)), len(suspects))


def _least_effort(state: State) -> Action:
    return next((idle for idle in (DONE, Allow()) if idle in state.choices), state.choices[0])
