from accounts import bots
from accounts.models import User
from games.core import subscriptions
from games.core.subscriptions import Section
from games.ratings import bot_accounts, services
from games.ratings.models import RatedSeat, Rating, SeasonScore


def detach(user: User) -> None:
    """Done ahead of the deletion, which would deadlock with a game that ends and rates them."""
    Rating.objects.filter(user=user).update(user=None)


subscriptions.log_settled.append(services.record)
bots.objections.append(bot_accounts.sits_as_a_person)
bots.objections_to_undoing.append(bot_accounts.has_played_as_a_bot)
subscriptions.account_erasing.append(detach)
subscriptions.exported |= {
    "ratings": Section(Rating, "user", "ruleset mu sigma games"),
    "rated_games": Section(RatedSeat, "rating__user", "game place change"),
    "seasons": Section(SeasonScore, "rating__user", "ruleset season points games"),
}
