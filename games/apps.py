from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from games import features


class GamesConfig(AppConfig):
    name = "games"
    verbose_name = _("Games")

    def ready(self) -> None:
        features.load("hooks")
