from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import Error

from atlantis_site import data_dir, occupancy
from atlantis_site.backups import restoring
from atlantis_site.backups.archive import BadBackup


class Command(BaseCommand):
    help = "Bring back a backup, from either database to either. The site must be stopped."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--overwrite", action="store_true", help="discard the accounts and games that are here"
        )

    def handle(self, *args: Any, file: Path, overwrite: bool, **options: Any) -> None:
        try:
            with occupancy.alone():
                if not overwrite and restoring.has_data():
                    raise CommandError(
                        "This database has accounts or games. To discard them, add --overwrite."
                    )
                header = restoring.restore(file)
        except BadBackup as error:
            raise CommandError(f"{error} Nothing was changed.") from error
        except OSError as error:
            raise CommandError(f"Cannot read {error.filename}: {error.strerror}.") from error
        except Error as error:
            raise CommandError(f"The database failed, and nothing was changed: {error}") from error
        key_file = data_dir.replace_secret_key(settings.DATA_DIR, header.secret_key)
        self.stdout.write(f"Restored the site as it was at {header.made:%Y-%m-%d %H:%M} UTC.")
        if settings.GIVEN_SECRET_KEY not in {"", header.secret_key}:
            self.stderr.write(
                f"ATLANTIS_SECRET_KEY is not the backup's key, which is now in {key_file}. "
                "Use that one, or everyone is signed out and push notices stop."
            )
