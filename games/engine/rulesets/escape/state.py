"""Escape adds nothing to the state but its own kind of box."""

from games.engine.rulesets.escape.box import EscapeBox
from games.engine.state import State


class EscapeState(State, frozen=True, kw_only=True):
    box: EscapeBox
