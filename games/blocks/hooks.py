from accounts.models import User
from games.blocks.models import Block
from games.core import subscriptions
from games.core.subscriptions import Section


def hand_over(guest: User, user: User) -> None:
    blocks = guest.blocks.exclude(blocked=user)
    blocks.exclude(blocked__in=user.blocks.values("blocked")).update(user=user)
    # Or signing in would shed them.
    against = Block.objects.filter(blocked=guest).exclude(user=user)
    against.exclude(user__in=Block.objects.filter(blocked=user).values("user")).update(blocked=user)


subscriptions.guest_handed_over.append(hand_over)
subscriptions.exported["blocks"] = Section(Block, "user", "blocked__username")
