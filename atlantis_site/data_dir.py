"""The directory that holds what one installation must keep."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured


def prepare(directory: Path) -> Path:
    """Create the directory, for its owner alone, and return its absolute path."""
    directory = directory.expanduser().resolve()
    try:
        directory.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise unusable(directory, error) from error
    return directory


def secret_key(directory: Path) -> str:
    """Read this installation's key, generating it on first use."""
    path = directory / "secret_key"
    try:
        if not path.exists():
            write_once(path, secrets.token_urlsafe(50))
        key = path.read_text().strip()
    except OSError as error:
        raise unusable(directory, error) from error
    if not key:
        raise ImproperlyConfigured(f"{path} is empty. Restore it, or delete it to get a new key.")
    return key


def replace_secret_key(directory: Path, key: str) -> Path:
    path, draft = directory / "secret_key", directory / "secret_key.new"
    draft.unlink(missing_ok=True)
    write_once(draft, key)
    return draft.replace(path)


def write_once(path: Path, text: str) -> None:
    # A temporary file has mode 0600. Linking it shows the whole text at once and never
    # overwrites, so processes that start together all end up with the first one's key.
    with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
        draft.write(text)
        draft.flush()
        os.fsync(draft.fileno())
        with suppress(FileExistsError):
            path.hardlink_to(draft.name)


def unusable(directory: Path, error: OSError) -> ImproperlyConfigured:
    return ImproperlyConfigured(
        f"Cannot keep data in {directory}: {error.strerror}. "
        "Set ATLANTIS_DATA_DIR to a directory that you can write to."
    )
