"""The victims of another seat's shark or whale are asked, in turn order, for a cancel tile."""

from msgspec.structs import replace

from games.engine import changes, explaining
from games.engine.actions import Action, Allow, Defend
from games.engine.events import Allowed, Events
from games.engine.pieces import Creature, Explorer, owner
from games.engine.rulesets.survive import hand, violations
from games.engine.rulesets.survive.attacks import meet
from games.engine.rulesets.survive.state import SurviveState
from games.engine.state import Step
from games.engine.survey import seats_after
from games.engine.violations import Violation


def begin(
    state: SurviveState, creature: str, victims: list[Explorer], events: Events
) -> SurviveState:
    """Whoever holds any tile is asked, so that being asked tells nothing of which.

    With nobody to ask, as for a serpent, the attack happens at once.
    """
    owners = {owner(victim, state.players) for victim in victims}
    asked = tuple(
        seat
        for seat in seats_after(state, state.active)
        if seat in owners and state.hands[seat] and state.box.repellent(creature)
    )
    return finish(replace(state, step=Step.DEFEND, queue=asked, points=0), events)


def _attacker(state: SurviveState) -> Creature:
    assert state.steered is not None
    assert state.focus is not None
    return Creature(state.steered, state.focus)


def _repellent(state: SurviveState) -> str:
    back = state.box.repellent(_attacker(state).kind)
    assert back, "nobody is asked about a creature that nothing repels"
    return back


def choices(state: SurviveState) -> list[Action]:
    if hand.holds(state, _repellent(state)):
        return [Defend(), Allow()]
    return [Allow()]


def perform(state: SurviveState, action: Defend | Allow, events: Events) -> SurviveState:
    creature, hex = _attacker(state)
    if isinstance(action, Allow):
        events.append(Allowed(state.seat, creature, hex))
        return finish(state, events)
    state = hand.discard(state, _repellent(state), events)
    return _hand_back(changes.remove_creature(state, creature, hex, "defence", events))


def finish(state: SurviveState, events: Events) -> SurviveState:
    if state.queue:
        return replace(state, seat=state.queue[0], queue=state.queue[1:])
    # Handed back first, since it is the active seat that picks whom a dolphin saves.
    return meet(_hand_back(state), _attacker(state).hex, events)


def _hand_back(state: SurviveState) -> SurviveState:
    """The creature's move is spent, so the turn ends, unless the attack has ended the game."""
    return replace(state, step=Step.CREATURE, seat=state.active, queue=())


def explain(state: SurviveState, action: Action) -> Violation:
    if isinstance(action, Defend):
        return violations.NotInHand(back=_repellent(state))
    return explaining.wrong_step(state, action)
