from accounts.models import User
from games.chat import services
from games.chat.models import ChatLine, ChatReader
from games.core import subscriptions
from games.core.subscriptions import Section


def hand_over(guest: User, user: User) -> None:
    """The guest still has a seat at any table where the account has one too."""
    kept_back = guest.seats.values("game")
    guest.chat_lines.exclude(game__in=kept_back).update(user=user)
    read = ChatReader.objects.filter(user=user).values("game")
    ChatReader.objects.filter(user=guest).exclude(game__in=read).update(user=user)


subscriptions.guest_handed_over.append(hand_over)
subscriptions.person_leaving.append(services.take_name_off)
subscriptions.exported |= {
    "chat": Section(ChatLine, "user", "game text created is_hidden"),
    "chat_settings": Section(ChatReader, "user", "game is_muted"),
}
