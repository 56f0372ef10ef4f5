"""The front page's picture: a real game between bots, stopped part of the way through."""

import threading
from functools import cache
from random import Random

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games import bots
from games.drawing.board import draw_diagram
from games.engine import rulesets
from games.engine.chance import Chance
from games.engine.state import View

RULES = next(iter(rulesets.CURRENT.values()))
SEED, PLAYERS, TURNS = 3, 4, 13

# Or each of a crowd that comes to a fresh server would play the game through.
_playing = threading.Lock()


def draw_picture() -> SafeString:
    label = _("A game under way: explorers leave a sinking island by ship, among sea creatures.")
    with _playing:
        position = _position()
    return draw_diagram(RULES.board, position, label=label)


@cache
def _position() -> View:
    chance, rng = Chance.repeatable(RULES, SEED), Random(SEED)
    state = RULES.start(PLAYERS, (), chance.layout())
    while state.turn < TURNS:
        view, memory = RULES.view(state, state.seat), RULES.memory(state, state.seat)
        action = bots.choose("easy", RULES, view, memory, rng)
        state, _events = RULES.apply(state, state.seat, action, chance.roll)
    return RULES.view(state, None)
