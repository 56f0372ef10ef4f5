from allauth.account.models import EmailAddress
from django.contrib.auth.signals import user_logged_in
from django.contrib.sessions.models import Session
from django.db.models.signals import post_save

from games.core import subscriptions
from games.core.subscriptions import Section
from games.inbox import services as inbox
from games.notices import browsers, destinations, outbox
from games.notices.models import Destination, Notice, Recipient

subscriptions.log_settled.append(outbox.record_turn)
inbox.arrived.append(outbox.record_news)
subscriptions.exported |= {
    "notice_destinations": Section(Destination, "user", "transport kinds created"),
    "quiet_hours": Section(Recipient, "user", "quiet_from quiet_until"),
    "notices": Section(Notice, "user", "game kind transport created sent"),
}

user_logged_in.connect(destinations.remember_site)
user_logged_in.connect(browsers.begin_session)
post_save.connect(browsers.follow_session, sender=Session)
post_save.connect(destinations.open_mail, sender=EmailAddress)
