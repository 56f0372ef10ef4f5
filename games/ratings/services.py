"""Keeps ratings in step with rated games, in the transactions that begin, end and void them."""

from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

from django.db.models import F
from django.utils import timezone
from openskill.models import PlackettLuce

from games.core.locking import giving_way, writing
from games.core.log import Log
from games.core.models import Actor, Game, Seat, Status
from games.core.schedules import STEPS_AT_A_TIME, Claim, Schedule, wake_worker
from games.ratings import seasons
from games.ratings.models import FIRST_MU, FIRST_SIGMA, Ladder, RatedSeat, Rating, points

REWORK = Schedule(RatedSeat, "rework_due", lease=timedelta(minutes=1))
_MODEL = PlackettLuce(mu=FIRST_MU, sigma=FIRST_SIGMA)


class Skill(NamedTuple):
    mu: float
    sigma: float


def record(log: Log) -> None:
    game = log.game
    if not game.is_rated:
        return
    if log.before.seq == 0:
        _enter(log)
    if game.status == Status.VOID:
        _take_out(game)
    elif game.status == Status.FINISHED and not log.before.state.result:
        _rate(log)


def _enter(log: Log) -> None:
    """Note who begins the game, so that leaving it is no way out of a loss."""
    game = log.game
    if game.rated_seats.exists():
        return
    people = {seat.user_id: seat.number for seat in log.seats if seat.user_id and not seat.bot}
    if len(people) < len(log.seats) or game.is_shared or game.is_imported:
        game.is_rated = False
        game.save(update_fields=["is_rated"])
        return
    newcomers = [Rating(user_id=user_id, ruleset=game.ruleset) for user_id in sorted(people)]
    Rating.objects.bulk_create(newcomers, ignore_conflicts=True)
    ratings = Rating.objects.filter(user__in=people, ruleset=game.ruleset)
    RatedSeat.objects.bulk_create(
        RatedSeat(game=game, number=people[user_id] or 0, rating_id=rating_id)
        for rating_id, user_id in ratings.values_list("pk", "user")
    )


def _rate(log: Log) -> None:
    ladder = _lock(log.game.ruleset)
    seats = list(log.game.rated_seats.select_related("rating").order_by("number"))
    if not seats:
        return
    ladder.last_order += 1
    ladder.save()
    result = log.now.state.result
    assert result
    stayed = {seat: result.scores[seat.number - 1] for seat in seats if not _has_left(log, seat)}
    season = seasons.Season.current().key
    for seat in seats:
        seat.order, seat.season, seat.has_left = ladder.last_order, season, seat not in stayed
        if seat.has_left:
            seat.place = len(seats)
        else:
            seat.place = 1 + sum(score > stayed[seat] for score in stayed.values())
        seat.mu_before, seat.sigma_before = seat.rating.mu, seat.rating.sigma
    Rating.objects.filter(seats__game=log.game).update(games=F("games") + 1)
    seasons.credit(log.game.ruleset, seats)
    _settle(seats)


def _has_left(log: Log, seat: RatedSeat) -> bool:
    """Whether its player resigned, did not have the seat at the end, or lent it to somebody."""
    sitter = log.game.seats.get(number=seat.number)
    is_replaced = bool(sitter.bot) or sitter.user_id != seat.rating.user_id
    return is_replaced or seat.number in log.now.state.resigned or _was_lent(sitter)


def _was_lent(seat: Seat) -> bool:
    """Whether another person moved for it. A friend could otherwise win it, and hand it back."""
    moves = seat.game.actions.filter(seat=seat.number, actor=Actor.PLAYER)
    moves, since = moves.exclude(notation__startswith="note "), 0
    for stay in seat.former_sitters.exclude(until=None).order_by("until", "pk"):
        is_another = not stay.bot and stay.user_id != seat.user_id
        if is_another and moves.filter(seq__gt=since, seq__lte=stay.until).exists():
            return True
        since = stay.until or 0
    return False


def _take_out(game: Game) -> None:
    """Each player's next game begins from where this one did. A worker carries that forward."""
    _lock(game.ruleset)
    seats = list(game.rated_seats.exclude(order=None))
    seasons.take_out(seats)
    for seat in seats:
        Rating.objects.filter(pk=seat.rating_id).update(games=F("games") - 1)
        _pass_on(seat, Skill(seat.mu_before, seat.sigma_before))
    game.rated_seats.all().delete()
    wake_worker()


def rework(claim: Claim) -> None:
    """Work out again the earliest few games that a void had a bearing on."""
    for ruleset in Rating.objects.filter(seats=claim.pk).values_list("ruleset", flat=True):
        stale = RatedSeat.objects.filter(rework_due__isnull=False, rating__ruleset=ruleset)
        for _step in giving_way(range(STEPS_AT_A_TIME)):
            with writing():
                _lock(ruleset)
                earliest = stale.order_by("order").values_list("game", flat=True).first()
                if earliest is None:
                    return
                _settle(list(RatedSeat.objects.filter(game=earliest).order_by("number")))
    REWORK.release(claim, timezone.now())


def _settle(seats: Sequence[RatedSeat]) -> None:
    """Move each seat's rating by the places of one game."""
    teams = [[_MODEL.rating(seat.mu_before, seat.sigma_before)] for seat in seats]
    rated = _MODEL.rate(teams, ranks=[seat.place or 0 for seat in seats])
    for seat, [outcome] in zip(seats, rated, strict=True):
        before, after = Skill(seat.mu_before, seat.sigma_before), Skill(outcome.mu, outcome.sigma)
        if seat.has_left:
            after = _without_gain(before, after)
        seat.change, seat.rework_due = points(*after) - points(*before), None
        seat.save()
        _pass_on(seat, after)


def _without_gain(before: Skill, after: Skill) -> Skill:
    """Even last place can gain: mu by a tie with a stronger player, and points as sigma shrinks."""
    mu = min(before.mu, after.mu)
    return Skill(mu, before.sigma if points(mu, after.sigma) > points(*before) else after.sigma)


def _pass_on(seat: RatedSeat, skill: Skill) -> None:
    """To the player's next game, or if there is none to their rating."""
    later = RatedSeat.objects.filter(rating=seat.rating_id, order__gt=seat.order).order_by("order")
    is_passed = RatedSeat.objects.filter(pk__in=later.values("pk")[:1]).update(
        mu_before=skill.mu, sigma_before=skill.sigma, rework_due=timezone.now()
    )
    if not is_passed:
        Rating.objects.filter(pk=seat.rating_id).update(**skill._asdict())


def _lock(ruleset: str) -> Ladder:
    return Ladder.objects.select_for_update().get_or_create(ruleset=ruleset)[0]
