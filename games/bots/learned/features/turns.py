"""Whose turn it is, how many turns each seat has left, and how the table stands."""

from games.bots.learned.features import layout
from games.bots.learned.features.compiling import inner
from games.bots.learned.features.grid import SIZE, Array
from games.bots.learned.features.layout import PHASES, ROLES, USES, Record, numbers
from games.engine.turns import IDLE_ROUNDS, MOVE_POINTS

_LATER_TURNS = 4

OF_SEATS = numbers(
    "one",  # The network's bias.
    *("order", "wait", "sinkings", "points", ("points_are", MOVE_POINTS), "may_play"),
    *("sinking_now", "rolling_now", "next_to_move", ("more_turns", _LATER_TURNS), "turns_left"),
    *("in_play", "aboard", "afloat", ("hand", USES), "rival_summonses"),
    *(("phase", PHASES), "points_of_mover", "to_set_up", "players", "tiles", "no_tiles"),
    *("endless", "idle", "has_dives", ("herd", ROLES), "ships", "empty_ships"),
)


@inner
def lasts(table: Record, sinkings: float) -> float:
    """The chance that the game is still on after so many more."""
    chance: float = min(1.0, max(0.0, (table.last_sinking - sinkings) / table.fuse))
    return chance


@inner
def describe_turns(table: Record, explorers: Array, seats: Array) -> None:
    for explorer in explorers:
        seat = seats[explorer.seat]
        seat.in_play += 1
        seat.aboard += explorer.is_aboard
        seat.afloat += table.heights[explorer.cell] == 0
    phase, points = table.phase, table.points
    if phase == layout.MOVING and not seats[table.active].in_play:
        phase, points = layout.SINKING if table.tiles else layout.ROLLING, 0
    _describe_table(table, seats[0])
    for number in range(table.players):
        seats[number].phase[phase], seats[number].points_of_mover = 1, points
        _describe_seat(table, number, phase, points, seats[number], seats[0])


@inner
def _describe_table(table: Record, seat: Record) -> None:
    for role in range(ROLES):
        herd = 0
        for cell in range(SIZE):
            herd += table.herds[role, cell]
        seat.herd[role] = min(8, herd)
    ships = empty_ships = 0
    for cell in range(SIZE):
        ships += table.ships[cell] > 0
        empty_ships += table.ships[cell] == 1
    seat.ships, seat.empty_ships = min(16, ships), min(16, empty_ships)


@inner
def _describe_seat(
    table: Record, number: int, phase: int, points: int, seat: Record, first: Record
) -> None:
    players = table.players
    seat.one, seat.ships, seat.empty_ships = 1, first.ships, first.empty_ships
    for role in range(ROLES):
        seat.herd[role] = first.herd[role]
    seat.tiles, seat.no_tiles = table.tiles, table.tiles == 0
    seat.endless, seat.has_dives = table.last_sinking > table.tiles, table.has_dives
    seat.idle = table.idle / (IDLE_ROUNDS * players)
    seat.to_set_up = table.to_set_up / (40 if phase == layout.PLACING else 8)
    for use in range(USES):
        seat.hand[use] = min(2, table.hands[number, use])
    for other in range(players):
        seat.players += table.playing[other] / 2
        seat.rival_summonses += (other != number) * min(2, table.hands[other, layout.SUMMONS])

    seat.order = (number + players - table.active) % players
    seat.wait = seat.order or players  # The turns that end before its next one begins.
    seat.sinkings = seat.wait - (phase == layout.ROLLING)
    seat.next_to_move = seat.order == 1
    if seat.order == 0:
        seat.sinking_now, seat.rolling_now = phase == layout.SINKING, phase == layout.ROLLING
        if points:
            seat.points, seat.points_are[points - 1], seat.may_play = points, 1, table.may_play
    for turn in range(_LATER_TURNS):
        seat.more_turns[turn] = lasts(table, seat.sinkings + turn * players)
    later = (table.last_sinking - table.fuse / 2 - seat.sinkings) / players + 0.5
    seat.turns_left = min(12.0, max(0.0, later) + seat.points / MOVE_POINTS)
