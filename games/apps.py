from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in
from django.db.models.signals import post_migrate, post_save
from django.utils.translation import gettext_lazy as _


class GamesConfig(AppConfig):
    name = "games"
    verbose_name = _("Games")

    def ready(self) -> None:
        # These import models, which cannot be done any sooner.
        from allauth.account.models import EmailAddress
        from django.contrib.sessions.models import Session

        from accounts.guests import guest_signed_in
        from games.services.moderation import moderators
        from games.services.notices import browsers, destinations
        from games.services.people import guests

        guest_signed_in.connect(guests.hand_over)
        user_logged_in.connect(destinations.remember_site)
        user_logged_in.connect(browsers.begin_session)
        post_save.connect(browsers.follow_session, sender=Session)
        post_save.connect(destinations.open_mail, sender=EmailAddress)
        post_migrate.connect(moderators.make_group, sender=self)
