"""Survive: Escape from Atlantis. The most treasure on the safe isles wins.

    Set-up               `placing` explorers, then `launching` ships
    1. Play a tile       `hand`; a dolphin or the wind goes on to `riding`
    2. Move              `moving`
    3. Sink a tile       `sinking`; a crowded new ship goes on to `picking`
    4. Roll and steer    `steering`; an attack goes on to `defending`

`box` holds the board, tiles, creatures and dice, `attacks` what happens when pieces meet, and
`secrets` who may know what. A choice of swimmer for a dolphin interrupts any step with `picking`.
How the game starts, ends and is scored is below, and after it what later versions changed.
"""

from collections.abc import Collection
from random import Random

from msgspec.structs import replace

from games.engine import changes, turns
from games.engine.errors import BadTable, _
from games.engine.events import Events
from games.engine.pieces import COLOURS, Layout, Seat, owner
from games.engine.position import Position, describe, read_position
from games.engine.ruleset import Memory, Ruleset
from games.engine.rulesets.survive import (
    composing,
    defending,
    launching,
    moving,
    picking,
    placing,
    riding,
    secrets,
    sinking,
    steering,
)
from games.engine.rulesets.survive.box import (
    BOARD,
    LONGER_GAMES,
    STANDARD,
    SurviveBox,
    tiles_surrounded_by,
    with_options,
)
from games.engine.rulesets.survive.state import SurviveState
from games.engine.state import Step, View, recast
from games.engine.survey import afoot, anyone_in_play


class Survive(Ruleset[SurviveState]):
    name = "survive"
    version = 1
    player_counts = range(2, 7)
    options = (
        "open_values",
        "serpents_survive_whirlpools",
        "two_colours",
        "crowded_island",
        "all_equal",
        "until_last_explorer",
        "until_last_tile",
        "dolphins_and_dive_dice",
    )
    board = BOARD
    contents = STANDARD
    """The box, before any option changes it."""
    inland = tiles_surrounded_by("#")
    """The tiles that take two explorers on a crowded island."""
    steps = {
        Step.PLACE: placing,
        Step.LAUNCH: launching,
        Step.MOVE: moving,
        Step.RIDE: riding,
        Step.SINK: sinking,
        Step.PICK: picking,
        Step.CREATURE: steering,
        Step.DEFEND: defending,
    }

    def box(self, options: Collection[str]) -> SurviveBox:
        return with_options(self.contents, frozenset(options), self.inland)

    def check_table(self, players: int, options: Collection[str]) -> None:
        super().check_table(players, options)
        if "two_colours" in options and players != 2:
            raise BadTable(_("Two colours each is for exactly two players"))
        if LONGER_GAMES.issubset(options):
            raise BadTable(_("A game cannot end both at the last explorer and at the last tile"))

    def _set_up(self, players: int, options: frozenset[str], layout: Layout) -> SurviveState:
        colours = _deal_colours(players, options)
        box = self.box(options)
        values = box.values[players]
        state = SurviveState(
            colours=colours,
            options=options,
            box=box,
            tiles={hex: tile.terrain for hex, tile in layout.items()},
            backs={hex: tile.back for hex, tile in layout.items()},
            creatures=box.starting_creatures,
            reserves={colour: values for own in colours for colour in own},
            hands=dict.fromkeys(range(1, players + 1), ()),
            step=Step.PLACE,
            queue=turns.in_rounds([len(values) * len(own) for own in colours]),
        )
        return turns.next_in_set_up(state)

    def _goal_reached(self, state: SurviveState) -> str | None:
        if state.step is Step.ROLL and sinking.has_erupted(state):
            return "volcano"
        if not state.tiles and "until_last_tile" in state.options:
            return "last-tile"
        if "until_last_explorer" in state.options and not anyone_in_play(state):
            return "last-explorer"
        return None

    def _clear_up(self, state: SurviveState, events: Events) -> SurviveState:
        """Whoever is not on a safe isle is lost."""
        for hex in dict.fromkeys(state.explorers.values()):
            if state.ships.get(hex):
                state = changes.sink_ship(state, hex, "end", events)
            state = changes.lose(state, afoot(state, hex), hex, "end", events)
        return state

    def scores(self, state: SurviveState) -> tuple[int, ...]:
        return tuple(
            sum(state.values[name] for name in state.safe if owner(name, state.players) == seat)
            for seat in state.seats
        )

    def view(self, state: SurviveState, viewer: Seat | None) -> View:
        return secrets.view(state, viewer)

    def memory(self, state: SurviveState, seat: Seat) -> Memory:
        return secrets.own_values(state, seat)

    def imagine(self, view: View, memory: Memory, rng: Random) -> SurviveState:
        return self.with_choices(secrets.imagine(self.box(view.options), view, memory, rng))

    def _compose(self, players: int, options: frozenset[str], position: Position) -> SurviveState:
        state = read_position(position, _deal_colours(players, options), options, self.box(options))
        values = composing.read_values(position, state)
        return recast(
            state, SurviveState, values=values, hands=composing.read_hands(position, state)
        )

    def describe(self, state: SurviveState) -> Position:
        hands = {str(n): [tile.back for tile in hand] for n, hand in state.hands.items() if hand}
        return replace(describe(state, state.backs), values=dict(state.values), hands=hands)


class SurviveVersion2(Survive):
    """On a crowded island the lagoon is not open sea, so the six tiles beside it take two."""

    version = 2
    inland = tiles_surrounded_by("#S")


def _deal_colours(players: int, options: frozenset[str]) -> tuple[tuple[str, ...], ...]:
    in_use = COLOURS[: players * 2 if "two_colours" in options else players]
    return tuple(in_use[seat::players] for seat in range(players))
