from games.chat import services
from games.chat.models import ChatLine, ChatReader
from games.core import subscriptions
from games.core.subscriptions import Section

subscriptions.person_leaving.append(services.take_name_off)
subscriptions.exported |= {
    "chat": Section(ChatLine, "user", "game text created is_hidden"),
    "chat_settings": Section(ChatReader, "user", "game is_muted"),
}
