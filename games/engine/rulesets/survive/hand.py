"""A turn may open with one tile from the hand."""

from itertools import filterfalse

from msgspec.structs import replace

from games.engine import changes, explaining, repertoire, turns
from games.engine.actions import Action, Play
from games.engine.events import Events, TilePlayed
from games.engine.hexes import HEXES, Hex
from games.engine.pieces import Creature
from games.engine.rulesets.survive import box, riding, violations
from games.engine.rulesets.survive.state import SurviveState
from games.engine.state import Step
from games.engine.survey import hexes_with
from games.engine.violations import NoCreature, Violation


def may_play(state: SurviveState) -> bool:
    """True for any tile at all: skipping a seat whose tiles are useless would give that away."""
    at_start = state.points == turns.MOVE_POINTS and state.tile_turn != state.turn
    return at_start and bool(state.hands[state.seat])


def plays(state: SurviveState) -> list[Action]:
    found: list[Action] = []
    for back in sorted({tile.back for tile in state.hands[state.seat]}):
        if back in box.RIDES and riding.first_hexes(state, back):
            found.append(Play(back))
        elif back in box.SUMMONS and (origins := hexes_with(state, box.SUMMONS[back])):
            vacant = _vacant_sea(state)
            for origin in origins:
                found += map(repertoire.summons(back, origin), vacant)
    return found


def _vacant_sea(state: SurviveState) -> list[Hex]:
    creatures = [creature.hex for creature in state.creatures]
    taken = {*state.tiles, *state.ships, *state.explorers.values(), *creatures}
    return list(filterfalse(taken.__contains__, HEXES))


def play(state: SurviveState, action: Play, events: Events) -> SurviveState:
    state = replace(discard(state, action.back, events), tile_turn=state.turn)
    if action.origin and action.target:
        creature = box.SUMMONS[action.back]
        return changes.move_creature(state, creature, action.origin, action.target, events)
    return replace(state, step=Step.RIDE, occasion=action.back, points=box.RIDE_LENGTH)


def holds(state: SurviveState, back: str) -> bool:
    return any(tile.back == back for tile in state.hands[state.seat])


def discard(state: SurviveState, back: str, events: Events) -> SurviveState:
    """The deciding seat shows a tile and gives it up."""
    hand = state.hands[state.seat]
    tile = next(tile for tile in hand if tile.back == back)
    events.append(TilePlayed(state.seat, back))
    hands = {**state.hands, state.seat: changes.without_one(hand, tile)}
    return replace(state, hands=hands, turned=(*state.turned, tile))


def explain(state: SurviveState, action: Play) -> Violation:
    back = action.back
    if state.tile_turn == state.turn:
        return violations.OneTileATurn()
    if state.points < turns.MOVE_POINTS:
        return violations.TileBeforeMoving()
    if not holds(state, back):
        return violations.NotInHand(back=back)
    if back in box.RIDES and action.origin:
        return violations.RideComesAfter(back=back)
    if back in box.RIDES:
        return violations.NothingToRide(back=back)
    if back not in box.SUMMONS:
        return violations.OnlyInDefence(back=back)
    if not action.origin or not action.target:
        return violations.NameTheHexes(word=back)
    if Creature(box.SUMMONS[back], action.origin) not in state.creatures:
        return NoCreature(creature=box.SUMMONS[back], hex=action.origin)
    return explaining.not_sea(state, action.target) or violations.NotVacant(hex=action.target)
