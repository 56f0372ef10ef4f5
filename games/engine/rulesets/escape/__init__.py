"""Escape from Atlantis (1996). The most Atlanteans on the coral isles wins.

    Set-up               `placing`
    1. Move              `moving`
    2. Sink a tile       `sinking`
    3. Roll and steer    `steering`

`box` holds the board, tiles, creatures and dice, and `attacks` what happens when pieces meet. A
choice of swimmer for a dolphin interrupts any step with `picking`. How the game starts, ends and is
scored is below.
"""

from collections.abc import Collection
from random import Random

from games.engine import turns
from games.engine.errors import _
from games.engine.guessing import Unseen
from games.engine.pieces import COLOURS, Layout, Seat, owner
from games.engine.position import Position, describe, read_position, require
from games.engine.ruleset import Memory, Ruleset
from games.engine.rulesets.escape import moving, picking, placing, sinking, steering
from games.engine.rulesets.escape.box import BOX, EscapeBox
from games.engine.rulesets.escape.state import EscapeState
from games.engine.state import Step, View, recast
from games.engine.survey import afoot, anyone_in_play


class Escape(Ruleset[EscapeState]):
    name = "escape"
    version = 1
    player_counts = range(2, 5)
    options = ("short_game",)
    board = BOX.board
    steps = {
        Step.PLACE: placing,
        Step.MOVE: moving,
        Step.SINK: sinking,
        Step.PICK: picking,
        Step.CREATURE: steering,
    }

    def box(self, options: Collection[str]) -> EscapeBox:
        return BOX

    def _set_up(self, players: int, options: frozenset[str], layout: Layout) -> EscapeState:
        box = self.box(options)
        state = EscapeState(
            colours=_deal_colours(players),
            options=options,
            box=box,
            tiles={hex: tile.terrain for hex, tile in layout.items()},
            backs={hex: tile.back for hex, tile in layout.items()},
            ships=dict.fromkeys(box.starting_ships[players], ()),
            step=Step.PLACE,
            queue=turns.in_rounds([box.atlanteans] * players),
        )
        return turns.next_in_set_up(state)

    def _goal_reached(self, state: EscapeState) -> str | None:
        if not anyone_in_play(state):
            return "last-explorer"
        short = "short_game" in state.options
        if short and {"citadel", "acropolis"}.isdisjoint(state.tiles.values()):
            return "last-tile"
        return None

    def scores(self, state: EscapeState) -> tuple[int, ...]:
        owners = [owner(explorer, state.players) for explorer in state.safe]
        return tuple(owners.count(seat) for seat in state.seats)

    def view(self, state: EscapeState, viewer: Seat | None) -> View:
        """Only the symbols under the tiles are secret, and from everybody."""
        legal = state.choices if viewer == state.seat else ()
        return recast(state, View, viewer=viewer, legal=legal)

    def imagine(self, view: View, memory: Memory, rng: Random) -> EscapeState:
        box = self.box(view.options)
        unseen = Unseen(box.tiles, view.turned, rng)
        backs = {hex: unseen.draw(terrain) for hex, terrain in view.tiles.items()}
        return self.with_choices(recast(view, EscapeState, box=box, backs=backs))

    def _compose(self, players: int, options: frozenset[str], position: Position) -> EscapeState:
        box = self.box(options)
        state = read_position(position, _deal_colours(players), options, box)
        require(not any(position.hands.values()), _("This game has no hands"))
        require(set(position.values.values()) <= {1}, _("Every Atlantean is worth 1"))
        for hex in state.tiles:
            fits = len(afoot(state, hex)) <= box.tile_room
            require(fits, _("More than three stand on {hex}"), hex=hex)
        return recast(state, EscapeState)

    def describe(self, state: EscapeState) -> Position:
        return describe(state, state.backs)


def _deal_colours(players: int) -> tuple[tuple[str, ...], ...]:
    return tuple((colour,) for colour in COLOURS[:players])
