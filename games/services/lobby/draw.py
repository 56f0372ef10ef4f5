"""The seats' part in a game's draw: where each seed came from, and the order of play."""

from collections.abc import Sequence

from accounts.models import User
from games.engine.chance import site_seed
from games.models import Game, Seat
from games.models.seat import SeedOrigin
from games.services.lobby.joining import is_seed
from games.services.log import chance_of


def take_seed(game: Game, user: User, seed: str, commitment: str) -> None:
    """Give a seated user's seed to their seat. `commitment` is what their page showed."""
    if is_seed(seed):
        origin = SeedOrigin.ANSWER if commitment == game.commitment else SeedOrigin.PLAYER
        game.seats.filter(user=user).update(seed=seed, seed_origin=origin)


def note_commitment(game_id: int, user: User, seed: str, commitment: str) -> None:
    """Somebody has sat down with this seed, from a page that showed this commitment."""
    game = Game.objects.get(pk=game_id)
    if commitment == game.commitment and is_seed(seed):
        game.seats.filter(user=user, seed=seed).update(seed_origin=SeedOrigin.ANSWER)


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
