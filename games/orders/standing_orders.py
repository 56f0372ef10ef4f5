"""Acts for a person who has said beforehand what they want, in the transaction that asks them."""

from games.advice import threats
from games.core.log import Log
from games.core.models import Actor, Game, Pace, Seat
from games.core.prepared import Select
from games.engine.actions import Action, Allow, Defend
from games.engine.notation import parse
from games.engine.state import Step
from games.orders import plans
from games.orders.models import Defence, Orders

_orders_at = Select(lambda key: Orders.objects.filter(game=key))


def carry_out(log: Log) -> None:
    """Called on every append. Outside set-up and defences it makes no query."""
    if log.game.is_shared or log.game.is_imported:
        return
    if not log.now.state.turn:
        _play_plans(log)
    while answers_at_once(log.game) and _person_to_act(log) and log.now.state.step is Step.DEFEND:
        log.append(log.now.state.seat, answer(log), Actor.STANDING_ORDER)


def answers_at_once(game: Game) -> bool:
    """Whether an attack at this table is answered without asking its victim."""
    return game.pace != Pace.LIVE and not game.asks_defences and not game.is_shared


def answer(log: Log) -> Action:
    """What the standing order of the seat that is asked for a defence says."""
    seat = _person_to_act(log)
    kept = Orders.objects.filter(game=log.game, user=seat.user_id).first() if seat else None
    orders, view = kept or Orders(), log.now.view(log.now.state.seat)
    if Defend() not in view.legal or orders.defence == Defence.NEVER:
        return Allow()
    if orders.defence == Defence.ONLY:
        is_wanted = threats.at_stake(log.now.rules, view).intersection(orders.defended)
        return Defend() if is_wanted else Allow()
    return Defend()


def wishes_of(orders: Orders) -> list[plans.Wish]:
    return [wish for wish in map(parse, orders.plan) if isinstance(wish, plans.Wish)]


def _play_plans(log: Log) -> None:
    if not _person_to_act(log):
        return
    by_user = {orders.user_id: orders for orders in _orders_at(log.game.pk)}
    played = set()
    while (seat := _person_to_act(log)) and (orders := by_user.get(seat.user_id or 0)):
        granted = plans.grant(wishes_of(orders), log.now.view(seat.number))
        if not granted:
            break
        action, later = granted
        log.append(seat.number, action, Actor.STANDING_ORDER)
        orders.plan = list(map(str, later))
        played.add(orders)
    Orders.objects.bulk_update(played, ["plan"])


def _person_to_act(log: Log) -> Seat | None:
    """None while the game is halted or over, and for a seat that a bot plays."""
    state = log.now.state
    seat = next(seat for seat in log.seats if seat.number == state.seat)
    return None if log.now.course.halt or state.result or seat.bot else seat
