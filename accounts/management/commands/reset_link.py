from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser

from accounts import resets
from accounts.models import User


class Command(BaseCommand):
    help = "Prints a link that lets one user choose a new password, once."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", help="the name that they sign in with")

    def handle(self, *args: Any, name: str, **options: Any) -> None:
        user = User.objects.named(name).first()
        if user is None:
            raise CommandError(f"Nobody is called {name!r}.")
        if not resets.can_reset(user):
            raise CommandError(f"{user.username} is suspended or a guest, so cannot sign in.")
        self.stdout.write(settings.SITE_URL + resets.path_for(user))
        if not settings.SITE_URL:
            self.stderr.write("ATLANTIS_URL is not set: put this site's address in front of that.")
