from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.core.models import Game
from games.engine.record import write_record
from games.history.records import NotOver, record_of


class Command(BaseCommand):
    help = "Print the record of a game that is over."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("id", type=int, help="the number in the game's address")

    def handle(self, *args: Any, id: int, **options: Any) -> None:
        try:
            record = record_of(Game.objects.get(pk=id))
        except Game.DoesNotExist:
            raise CommandError(f"There is no game {id}") from None
        except NotOver:
            raise CommandError(f"Game {id} is not over, so it has no record") from None
        self.stdout.write(write_record(record))
