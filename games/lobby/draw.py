"""The seats' part in a game's draw: where each seed came from, and the order of play."""

import re
from collections.abc import Sequence

from django.http import HttpRequest

from accounts.models import User
from games.core.log import chance_of
from games.core.models import Game, Seat
from games.core.models.seat import SeedOrigin
from games.engine.chance import site_seed


def take_seed(game: Game, user: User, seed: str, commitment: str) -> None:
    """Give a seated user's seed to their seat. `commitment` is what their page showed."""
    if re.fullmatch("[0-9a-f]{32}", seed):
        origin = SeedOrigin.ANSWER if commitment == game.commitment else SeedOrigin.PLAYER
        game.seats.filter(user=user).update(seed=seed, seed_origin=origin)


def seat_everyone(game: Game, seats: Sequence[Seat]) -> None:
    """Draw the order of play. The game must be locked."""
    unseeded = [seat for seat in seats if not seat.user_id or seat.seed_origin == SeedOrigin.SITE]
    for number, seat in enumerate(unseeded, start=1):
        seat.seed, seat.seed_origin = site_seed(game.secret, number), SeedOrigin.SITE
    for number, index in enumerate(chance_of(game, seats).order(), start=1):
        seats[index].number = number
    Seat.objects.bulk_update(seats, ["number", "seed", "seed_origin"])
    game.is_order_drawn = True
    game.save(update_fields=["is_order_drawn"])


def seed_and_commitment(request: HttpRequest) -> tuple[str, str]:
    """A browser's share in a draw, and the commitment that its page showed. Both may be empty."""
    return request.POST.get("seed", ""), request.POST.get("commitment", "")
