from accounts.models import User
from games.core import subscriptions
from games.core.subscriptions import Section
from games.ratings import services
from games.ratings.models import RatedSeat, Rating


def detach(user: User) -> None:
    """Done ahead of the deletion, which would deadlock with a game that ends and rates them."""
    Rating.objects.filter(user=user).update(user=None)


subscriptions.log_settled.append(services.record)
subscriptions.account_erasing.append(detach)
subscriptions.exported |= {
    "ratings": Section(Rating, "user", "ruleset mu sigma games"),
    "rated_games": Section(RatedSeat, "rating__user", "game place change"),
}
