from accounts.models import User
from games.core import subscriptions
from games.core.subscriptions import Section
from games.inbox import from_logs
from games.inbox.models import News


def hand_over(guest: User, user: User) -> None:
    guest.news.update(user=user)
    News.objects.filter(person=guest).update(person=user)


subscriptions.log_settled.append(from_logs.tell_of_rows)
subscriptions.guest_handed_over.append(hand_over)
subscriptions.exported["inbox"] = Section(
    News, "user", "kind game title details reason is_read created"
)
