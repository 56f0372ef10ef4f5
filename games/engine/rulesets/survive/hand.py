"""A turn may open with one tile from the hand."""

from typing import assert_never

from msgspec.structs import replace

from games.engine import changes, explaining, repertoire, turns
from games.engine.actions import Action, Play
from games.engine.effects import Repels, Ride, Summons
from games.engine.events import Events, TilePlayed
from games.engine.pieces import Creature
from games.engine.rulesets.survive import riding, violations
from games.engine.rulesets.survive.state import SurviveState
from games.engine.state import Step
from games.engine.survey import hexes_with, vacant_sea
from games.engine.violations import NoCreature, Violation


def may_play(state: SurviveState) -> bool:
    """True for any tile at all: skipping a seat whose tiles are useless would give that away."""
    at_start = state.points == turns.MOVE_POINTS and state.tile_turn != state.turn
    return at_start and bool(state.hands[state.seat])


def plays(state: SurviveState) -> list[Action]:
    found: list[Action] = []
    to_vacant_sea = None
    for back in sorted({tile.back for tile in state.hands[state.seat]}):
        effect = state.box.hand_backs[back]
        if isinstance(effect, Summons):
            for origin in hexes_with(state, effect.creature):
                to_vacant_sea = to_vacant_sea or repertoire.aimed_at(vacant_sea(state))
                found += to_vacant_sea(repertoire.summons(back, origin))
        elif isinstance(effect, Ride):
            found += [Play(back)] if any(riding.first_hexes(state, effect)) else []
        elif not isinstance(effect, Repels):
            assert_never(effect)
    return found


def play(state: SurviveState, action: Play, events: Events) -> SurviveState:
    state = replace(discard(state, action.back, events), tile_turn=state.turn)
    match effect := state.box.hand_backs[action.back]:
        case Ride(hexes=hexes):
            return replace(state, step=Step.RIDE, occasion=action.back, points=hexes)
        case Summons(creature):
            assert action.origin is not None
            assert action.target is not None
            return changes.move_creature(state, creature, action.origin, action.target, events)
        case Repels():
            raise AssertionError("it is played only in defence")
        case _:
            assert_never(effect)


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
    match effect := state.box.hand_backs[back]:
        case Ride():
            refusal = violations.RideComesAfter if action.origin else violations.NothingToRide
            return refusal(back=back)
        case Summons(creature):
            return _cannot_summon(state, creature, action)
        case Repels():
            return violations.OnlyInDefence(back=back)
        case _:
            assert_never(effect)


def _cannot_summon(state: SurviveState, creature: str, action: Play) -> Violation:
    if not action.origin or not action.target:
        return violations.NameTheHexes(word=action.back)
    if Creature(creature, action.origin) not in state.creatures:
        return NoCreature(creature=creature, hex=action.origin)
    return explaining.not_sea(state, action.target) or violations.NotVacant(hex=action.target)
