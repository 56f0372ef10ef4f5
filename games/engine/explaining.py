"""Names the rule that an action breaks, among those that both games have.

These functions only choose words. What is legal is settled by each step's `choices`, and they are
called for an action that is not among those; None means that no shared rule is the reason.
"""

from collections.abc import Sequence

from games.engine import violations
from games.engine.actions import Action, Embark, Jump, Land, Move, Pick, Sail, Steer
from games.engine.hexes import AROUND, Hex
from games.engine.pieces import SHIP, Creature, Explorer, owner
from games.engine.state import State, Table
from games.engine.survey import is_aboard, is_captain, is_swimming, lowest_tiles, ships_with_room
from games.engine.violations import Violation


def wrong_step(table: Table, action: Action) -> Violation:
    return violations.WrongStep(verb=action.verb, step=table.step)


def too_far(origin: Hex, target: Hex) -> Violation | None:
    return (
        None if target in AROUND[origin] else violations.NotAdjacent(origin=origin, target=target)
    )


def not_sea(table: Table, hex: Hex) -> Violation | None:
    return violations.NotSea(hex=hex) if hex in table.tiles else None


def cannot_act(table: Table, explorer: Explorer) -> Violation | None:
    if owner(explorer, table.players) != table.seat:
        return violations.NotYourExplorer(explorer=explorer)
    if explorer not in table.explorers:
        return violations.NotInPlay(explorer=explorer)
    return None


def cannot_go(
    table: Table, action: Move | Embark | Jump | Land, landings: Sequence[Hex]
) -> Violation | None:
    explorer = action.explorer
    if refusal := cannot_act(table, explorer):
        return refusal
    here = table.explorers[explorer]
    match action:
        case Move(target=target) if here not in table.tiles and target in table.tiles:
            return violations.NoWayBack()
        case Move() if is_aboard(table, explorer):
            return violations.JumpFirst(explorer=explorer)
        case Move(target=target):
            return too_far(here, target)
        case Embark(target=ship):
            return _cannot_board(table, explorer, ship)
        case Jump() if not is_aboard(table, explorer):
            return violations.NotAboard(explorer=explorer)
        case Land() if here not in landings or here in table.tiles:
            return violations.NotALanding(hex=here)
    return None


def _cannot_board(table: Table, explorer: Explorer, ship: Hex) -> Violation | None:
    here = table.explorers[explorer]
    if ship not in table.ships:
        return violations.NoShip(hex=ship)
    if explorer in table.ships[ship]:
        return violations.AlreadyAboard(explorer=explorer)
    if ship not in ships_with_room(table):
        return violations.ShipFull(hex=ship)
    if is_swimming(table, explorer):
        return None if ship == here else violations.SwimToShipFirst()
    return too_far(here, ship)


def cannot_sail(table: Table, action: Sail) -> Violation | None:
    if action.origin not in table.ships:
        return violations.NoShip(hex=action.origin)
    if not is_captain(table, table.seat, action.origin):
        return violations.NotYourShip(hex=action.origin)
    if refusal := too_far(action.origin, action.target) or not_sea(table, action.target):
        return refusal
    return violations.HexHasShip(hex=action.target) if action.target in table.ships else None


def cannot_sink(table: Table, hex: Hex, terrains: tuple[str, ...]) -> Violation | None:
    if hex not in table.tiles:
        return violations.NoTile(hex=hex)
    lowest = lowest_tiles(table, terrains)
    if hex not in lowest:
        return violations.LowerGroundFirst(lower=table.tiles[lowest[0]], higher=table.tiles[hex])
    return None


def cannot_pick(table: Table, action: Action, candidates: Sequence[Explorer]) -> Violation:
    if isinstance(action, Pick):
        return violations.NotAmongThem(explorers=", ".join(candidates))
    return wrong_step(table, action)


def cannot_steer(state: State, action: Steer) -> Violation | None:
    assert state.roll is not None
    kind, origin = action.creature, action.origin
    if kind not in state.box.moved_by(state.roll):
        return violations.NotRolled(rolled=state.roll.creature, creature=kind)
    if kind == SHIP and origin not in state.ships:
        return violations.NoShip(hex=origin)
    if kind != SHIP and Creature(kind, origin) not in state.creatures:
        return violations.NoCreature(creature=kind, hex=origin)
    if state.focus and (state.steered, state.focus) != (kind, origin):
        return violations.OneCreature(creature=state.steered, hex=state.focus)
    return not_sea(state, action.target)
