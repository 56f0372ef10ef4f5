"""Keeps ratings in step with rated games, in the transactions that begin, end and void them."""

from collections.abc import Sequence
from itertools import groupby

from openskill.models import PlackettLuce

from games.models import Game, Status
from games.models.ratings import FIRST_MU, FIRST_SIGMA, Ladder, RatedSeat, Rating, points
from games.services.log import Log

_MODEL = PlackettLuce(mu=FIRST_MU, sigma=FIRST_SIGMA)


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
    for seat in seats:
        seat.order, seat.has_left = ladder.last_order, seat not in stayed
        if seat.has_left:
            seat.place = len(seats)
        else:
            seat.place = 1 + sum(score > stayed[seat] for score in stayed.values())
        seat.rating.games += 1
    _settle(seats)
    _save(seats, [seat.rating for seat in seats])


def _has_left(log: Log, seat: RatedSeat) -> bool:
    """Whether its player resigned, or the seat ended with a bot or a substitute."""
    sitter = log.game.seats.get(number=seat.number)
    is_replaced = bool(sitter.bot) or sitter.user_id != seat.rating.user_id
    return is_replaced or seat.number in log.now.state.resigned


def _take_out(game: Game) -> None:
    """Work out again, in their order, the later games that this one had a bearing on."""
    _lock(game.ruleset)
    voided = list(game.rated_seats.exclude(order=None).select_related("rating"))
    game.rated_seats.all().delete()
    if not voided:
        return
    touched = {seat.rating_id: _rewound(seat) for seat in voided}
    for rating in touched.values():
        rating.games -= 1
    later = RatedSeat.objects.filter(order__gt=voided[0].order, rating__ruleset=game.ruleset)
    redone: list[RatedSeat] = []
    in_order = later.select_related("rating").order_by("order", "number")
    for _order, table in groupby(in_order.iterator(), key=lambda seat: seat.order):
        seats = list(table)
        if any(seat.rating_id in touched for seat in seats):
            for seat in seats:
                seat.rating = touched.setdefault(seat.rating_id, _rewound(seat))
            _settle(seats)
            redone += seats
    _save(redone, list(touched.values()))


def _rewound(seat: RatedSeat) -> Rating:
    seat.rating.mu, seat.rating.sigma = seat.mu_before, seat.sigma_before
    return seat.rating


def _settle(seats: Sequence[RatedSeat]) -> None:
    """Move each seat's rating by the places of one game."""
    teams = [[_MODEL.rating(seat.rating.mu, seat.rating.sigma)] for seat in seats]
    rated = _MODEL.rate(teams, ranks=[seat.place or 0 for seat in seats])
    for seat, [after] in zip(seats, rated, strict=True):
        rating, points_before = seat.rating, seat.rating.points
        seat.mu_before, seat.sigma_before = rating.mu, rating.sigma
        rating.mu, rating.sigma = after.mu, after.sigma
        if seat.has_left:
            _withhold_gain(seat)
        seat.change = rating.points - points_before


def _withhold_gain(seat: RatedSeat) -> None:
    """Even last place can gain: mu by a tie with a stronger player, and points as sigma shrinks."""
    rating = seat.rating
    rating.mu = min(rating.mu, seat.mu_before)
    if rating.points > points(seat.mu_before, seat.sigma_before):
        rating.sigma = seat.sigma_before


def _save(seats: list[RatedSeat], ratings: list[Rating]) -> None:
    fields = ["order", "place", "has_left", "mu_before", "sigma_before", "change"]
    RatedSeat.objects.bulk_update(seats, fields, batch_size=200)
    Rating.objects.bulk_update(ratings, ["mu", "sigma", "games"], batch_size=200)


def _lock(ruleset: str) -> Ladder:
    return Ladder.objects.select_for_update().get_or_create(ruleset=ruleset)[0]
