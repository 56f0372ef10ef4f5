from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import Error

from atlantis_site.backups import restoring
from atlantis_site.backups.archive import BadBackup
from atlantis_site.installation import data_dir, founding, keys, occupancy, sqlite_files


class Command(BaseCommand):
    help = "Bring back a backup, from either database to either. The site must be stopped."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--overwrite",
            action="store_true",
            help="discard the accounts and games that are here, or set a damaged database aside",
        )

    def handle(self, *args: Any, file: Path, overwrite: bool, **options: Any) -> None:
        try:
            header = restoring.check(file)
            data_dir.create(settings.DATA_DIR)
            founding.make_room()
            with occupancy.alone():
                self.clear_the_way(overwrite=overwrite)
                restoring.restore(file, header)
                self.stdout.write(
                    f"Restored the site as it was at {header.made:%Y-%m-%d %H:%M} UTC."
                )
                self.stdout.write(f"Its data directory is {settings.DATA_DIR}")
                self.restore_key(header.secret_key)
        except BadBackup as error:
            raise CommandError(f"{error} Nothing was changed.") from error
        except OSError as error:
            raise CommandError(f"Cannot use {error.filename}: {error.strerror}.") from error
        except Error as error:
            raise CommandError(f"The database failed, and nothing was restored: {error}") from error

    def clear_the_way(self, *, overwrite: bool) -> None:
        if damage := sqlite_files.damage():
            finding = f"{sqlite_files.database()} is damaged: {damage}."
            if not overwrite:
                raise CommandError(f"{finding} To set it aside and restore, add --overwrite.")
            self.stdout.write(f"{finding} It was moved to {sqlite_files.move_aside()}")
        elif not overwrite and restoring.has_data():
            raise CommandError(
                "This database has accounts or games. To discard them, add --overwrite."
            )

    def restore_key(self, key: str) -> None:
        # Run from the wrong directory, the first release saved a key that it had just made up.
        if not keys.fits(key) and (present := keys.at_hand()) and keys.fits(present):
            self.stdout.write("The backup's key does not fit its data. Yours does, and was kept.")
            keys.adopt(present)
            return
        if former := data_dir.replace_secret_key(settings.DATA_DIR, key):
            self.stdout.write(f"The secret key that was here is kept in {former}")
        keys.adopt(key)
        if settings.GIVEN_SECRET_KEY not in {"", key}:
            self.stderr.write(
                "ATLANTIS_SECRET_KEY is not the backup's key, which is now in "
                f"{settings.DATA_DIR / data_dir.KEY_FILE}. "
                "Use that one, or everyone is signed out and push notices stop."
            )
