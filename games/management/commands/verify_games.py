from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.core.models import Game
from games.history import verifying


class Command(BaseCommand):
    help = "Replay every game, checking its hash chain, its draw, its summary and its seats."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--rebuild",
            action="store_true",
            help="mend wrong summaries, and give empty seats to bots",
        )

    def handle(self, *args: Any, rebuild: bool, **options: Any) -> None:
        checked = faulty = 0
        for pk in list(Game.objects.order_by("pk").values_list("pk", flat=True)):
            try:
                fault = verifying.first_fault(Game.objects.get(pk=pk))
            except Game.DoesNotExist:
                continue  # A guest's game, which has expired since the list was made.
            checked += 1
            if fault and rebuild and verifying.mend(pk):
                self.stdout.write(f"Game {pk}, {fault} (rebuilt)")
            elif fault:
                self.stdout.write(f"Game {pk}, {fault}")
                faulty += 1
        if faulty:
            raise CommandError(f"Games checked: {checked}. With a fault: {faulty}.")
        self.stdout.write(f"Games checked: {checked}. All are sound.")
