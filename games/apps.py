from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        # These import models, which cannot be done any sooner.
        from accounts.guests import guest_signed_in
        from games.services import guests

        guest_signed_in.connect(guests.hand_over)
