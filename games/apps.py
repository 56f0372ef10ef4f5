from django.apps import AppConfig
from django.db.models.signals import post_migrate


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        # These import models, which cannot be done any sooner.
        from accounts.guests import guest_signed_in
        from games.services import guests, moderators

        guest_signed_in.connect(guests.hand_over)
        post_migrate.connect(moderators.make_group, sender=self)
