from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from atlantis_site.backups import saving
from atlantis_site.backups.archive import BadBackup


class Command(BaseCommand):
    help = "Write every table and the secret key to one file. Games can go on meanwhile."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="this site's earlier backup is replaced")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            saving.save(file)
        except BadBackup as error:
            raise CommandError(error) from error
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from error
        self.stdout.write(f"Saved {file}. It holds every secret of the site: keep it private.")
