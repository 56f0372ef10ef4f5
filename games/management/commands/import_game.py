from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.urls import reverse

from accounts.models import User
from games.engine.errors import BadRecord
from games.engine.record import MAX_BYTES, read_record
from games.history import importing, sharing

INVALID = 2


class Command(BaseCommand):
    help = "Store a game record for viewing, and print a link that opens it without an account."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="a game record")
        parser.add_argument("--owner", metavar="NAME", help="list it among this person's imports")

    def handle(self, *args: Any, file: Path, owner: str | None, **options: Any) -> None:
        try:
            user = User.objects.get_by_natural_key(owner) if owner else None
            with file.open("rb") as stream:
                game = importing.import_record(read_record(stream.read(MAX_BYTES + 1)), user)
        except User.DoesNotExist:
            raise CommandError(f"Nobody is named {owner}") from None
        except importing.TooManyImports:
            raise CommandError(f"{owner} already has {importing.MAX_IMPORTS} imports") from None
        except OSError as error:
            raise CommandError(f"{file}: {error.strerror}", returncode=INVALID) from None
        except BadRecord as error:
            raise CommandError(f"{file}: {error}", returncode=INVALID) from None
        link = f"{reverse('games:replay', args=[game.pk])}?key={sharing.key_of(game)}"
        self.stdout.write(f"Imported as game {game.pk}: {link}")
