"""What `serve`, `migrate` and `restore` may do, and nothing else may."""

import logging

from django.conf import settings

from atlantis_site.installation import data_dir, keys, sqlite_files

logger = logging.getLogger(__name__)


def make_room() -> None:
    """The directory in which SQLite will create its file."""
    if database := sqlite_files.database():
        data_dir.create(database.parent)
        sqlite_files.tighten()


def ensure_key() -> str:
    data_dir.create(settings.DATA_DIR)
    return settings.GIVEN_SECRET_KEY or data_dir.ensure_secret_key(settings.DATA_DIR)


def offer_key() -> None:
    """A database that has a key keeps it, even if that key is not to be found from here."""
    if keys.fits(keys.at_hand() or data_dir.new_key()):
        keys.adopt(ensure_key())


def serve_with(key: str) -> None:
    """Whatever a web process signs with is the site's key. That is how a host changes it."""
    if not keys.fits(key):
        logger.warning(
            "The secret key is not the one that this site last ran with, so everyone is signed "
            "out. If that is a mistake, start again with the former ATLANTIS_DATA_DIR or "
            "ATLANTIS_SECRET_KEY."
        )
    keys.adopt(key)
