"""The directory that holds what one installation must keep."""

import secrets
from datetime import UTC, datetime
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

from atlantis_site.installation import private_files

KEY_FILE = "secret_key"


def create(directory: Path) -> None:
    try:
        directory.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise unusable(directory, error) from error
    private_files.tighten([directory / KEY_FILE])
    private_files.sweep(directory)


def new_key() -> str:
    return secrets.token_urlsafe(50)


def secret_key(directory: Path) -> str:
    """This installation's key, or "" if it has none."""
    try:
        return (directory / KEY_FILE).read_text(errors="replace").strip()
    except (FileNotFoundError, NotADirectoryError):
        return ""
    except OSError as error:
        raise unusable(directory, error) from error


def ensure_secret_key(directory: Path) -> str:
    """Processes that start together all end up with the first one's key."""
    path = directory / KEY_FILE
    try:
        if not path.exists():
            with private_files.creating(path) as file:
                file.write(new_key().encode())
    except OSError as error:
        raise unusable(directory, error) from error
    if not (key := secret_key(directory)):
        raise ImproperlyConfigured(f"{path} is empty. Restore it, or delete it to get a new key.")
    return key


def replace_secret_key(directory: Path, key: str) -> Path | None:
    """A different key that was there may be another database's. Returns where that is kept."""
    former, kept = secret_key(directory), None
    try:
        if former and former != key:
            kept = directory / dated(f"{KEY_FILE}.replaced")
            with private_files.creating(kept) as file:
                file.write(former.encode())
        if former != key:
            with private_files.replacing(directory / KEY_FILE) as file:
                file.write(key.encode())
        # The first release's draft.
        (directory / f"{KEY_FILE}.new").unlink(missing_ok=True)
    except OSError as error:
        raise unusable(directory, error) from error
    return kept


def dated(name: str) -> str:
    return f"{name}-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}"


def unusable(directory: Path, error: OSError) -> ImproperlyConfigured:
    return ImproperlyConfigured(
        f"Cannot keep data in {directory}: {error.strerror}. "
        "Set ATLANTIS_DATA_DIR to a directory that you can write to."
    )
