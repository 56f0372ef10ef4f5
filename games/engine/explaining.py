"""Names the rule that an action breaks, among those that both games have.

These functions only choose words. What is legal is settled by each step's `choices`, and they are
called for an action that is not among those; None means that no shared rule is the reason.
"""

from collections.abc import Sequence

from games.engine import refusals
from games.engine.actions import Action, Board, Jump, Land, Move, Pick, Sail, Steer
from games.engine.hexes import AROUND, Hex
from games.engine.pieces import Creature, Explorer, owner
from games.engine.refusals import Refusal
from games.engine.state import Table
from games.engine.survey import is_aboard, is_captain, is_swimming, lowest_tiles, ships_with_room


def wrong_step(table: Table, action: Action) -> Refusal:
    return refusals.WrongStep(verb=action.verb, step=table.step)


def too_far(origin: Hex, target: Hex) -> Refusal | None:
    return None if target in AROUND[origin] else refusals.NotAdjacent(origin=origin, target=target)


def not_sea(table: Table, hex: Hex) -> Refusal | None:
    return refusals.NotSea(hex=hex) if hex in table.tiles else None


def cannot_act(table: Table, explorer: Explorer) -> Refusal | None:
    if owner(explorer, table.players) != table.seat:
        return refusals.NotYourExplorer(explorer=explorer)
    if explorer not in table.explorers:
        return refusals.NotInPlay(explorer=explorer)
    return None


def cannot_go(
    table: Table, action: Move | Board | Jump | Land, landings: Sequence[Hex]
) -> Refusal | None:
    explorer = action.explorer
    if refusal := cannot_act(table, explorer):
        return refusal
    here = table.explorers[explorer]
    match action:
        case Move(target=target) if here not in table.tiles and target in table.tiles:
            return refusals.NoWayBack()
        case Move() if is_aboard(table, explorer):
            return refusals.JumpFirst(explorer=explorer)
        case Move(target=target):
            return too_far(here, target)
        case Board(target=ship):
            return _cannot_board(table, explorer, ship)
        case Jump() if not is_aboard(table, explorer):
            return refusals.NotAboard(explorer=explorer)
        case Land() if here not in landings or here in table.tiles:
            return refusals.NotALanding(hex=here)
    return None


def _cannot_board(table: Table, explorer: Explorer, ship: Hex) -> Refusal | None:
    here = table.explorers[explorer]
    if ship not in table.ships:
        return refusals.NoShip(hex=ship)
    if explorer in table.ships[ship]:
        return refusals.AlreadyAboard(explorer=explorer)
    if ship not in ships_with_room(table):
        return refusals.ShipFull(hex=ship)
    if is_swimming(table, explorer):
        return None if ship == here else refusals.SwimToShipFirst()
    return too_far(here, ship)


def cannot_sail(table: Table, action: Sail) -> Refusal | None:
    if action.origin not in table.ships:
        return refusals.NoShip(hex=action.origin)
    if not is_captain(table, table.seat, action.origin):
        return refusals.NotYourShip(hex=action.origin)
    if refusal := too_far(action.origin, action.target) or not_sea(table, action.target):
        return refusal
    return refusals.HexHasShip(hex=action.target) if action.target in table.ships else None


def cannot_sink(table: Table, hex: Hex, terrains: tuple[str, ...]) -> Refusal | None:
    if hex not in table.tiles:
        return refusals.NoTile(hex=hex)
    lowest = lowest_tiles(table, terrains)
    if hex not in lowest:
        return refusals.LowerGroundFirst(lower=table.tiles[lowest[0]], higher=table.tiles[hex])
    return None


def cannot_pick(table: Table, action: Action, candidates: Sequence[Explorer]) -> Refusal:
    if isinstance(action, Pick):
        return refusals.NotAmongThem(explorers=", ".join(candidates))
    return wrong_step(table, action)


def cannot_steer(table: Table, action: Steer) -> Refusal | None:
    assert table.roll is not None
    if action.creature != table.roll.creature:
        return refusals.NotRolled(rolled=table.roll.creature, creature=action.creature)
    if Creature(action.creature, action.origin) not in table.creatures:
        return refusals.NoCreature(creature=action.creature, hex=action.origin)
    if table.focus not in (None, action.origin):
        return refusals.OneCreature(hex=table.focus)
    return not_sea(table, action.target)
