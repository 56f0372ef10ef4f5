"""What Escape adds to the state. None of it is secret."""

from games.engine.hexes import Hex
from games.engine.state import State, Step, View


class EscapeState(State, frozen=True, kw_only=True):
    interrupted: Step | None = None
    """The step that goes on after a pick."""
    heading: Hex | None = None
    """Where the steered dolphin goes, once it is settled whom it leaves."""


class EscapeView(View, frozen=True, kw_only=True):
    interrupted: Step | None
    heading: Hex | None
