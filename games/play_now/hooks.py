from accounts.models import User
from games.core import subscriptions
from games.core.subscriptions import Section
from games.play_now.models import Difficulty


def hand_over(guest: User, user: User) -> None:
    """What the account has chosen for itself stays."""
    if chosen := Difficulty.objects.filter(user=guest).first():
        Difficulty.objects.get_or_create(user=user, defaults={"level": chosen.level})


subscriptions.guest_handed_over.append(hand_over)
subscriptions.exported["difficulty"] = Section(Difficulty, "user", "level")
