"""Files that are for their owner alone, and that appear whole or not at all."""

import os
import secrets
import shutil
import stat
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from django.core.files import locks

OTHERS = stat.S_IRWXG | stat.S_IRWXO
DRAFT = ".atlantis-draft-"


def by_default() -> None:
    """For all that this process and its children go on to create, SQLite's files included."""
    os.umask(OTHERS)


def tighten(paths: Iterable[Path]) -> None:
    for path in paths:
        # It may be absent, somebody else's, or on a disk that has no modes.
        with suppress(OSError):
            if (mode := stat.S_IMODE(path.stat().st_mode)) & OTHERS:
                path.chmod(mode & ~OTHERS)


@contextmanager
def creating(path: Path) -> Iterator[IO[bytes]]:
    """Of several processes that do this together, the first to finish has its way."""
    with _nameless(path.parent) as file:
        yield file
        with suppress(FileExistsError):
            if not _link(file, path):
                with _draft(file, path.parent) as draft:
                    path.hardlink_to(draft)


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    with _nameless(path.parent) as file:
        yield file
        if path.exists() or not _link(file, path):
            with _draft(file, path.parent) as draft:
                draft.replace(path)


def sweep(directory: Path) -> None:
    """Delete the drafts of writers that were killed. A live writer holds a lock on its own."""
    for draft in directory.glob(f"{DRAFT}*"):
        with suppress(OSError), draft.open("r+b") as file:
            if locks.lock(file, locks.LOCK_EX | locks.LOCK_NB):
                draft.unlink()


def _nameless(directory: Path) -> IO[bytes]:
    """A file that ends with this process, however the process ends."""
    try:
        # Unlike tempfile's, this kind can be given a name later. Most of Linux's disks have it.
        return os.fdopen(os.open(directory, os.O_TMPFILE | os.O_RDWR, 0o600), "w+b")
    except (AttributeError, OSError):
        return tempfile.TemporaryFile(dir=directory)


def _link(file: IO[bytes], path: Path) -> bool:
    """Give a nameless file a name that is free, if this system can."""
    file.flush()
    os.fsync(file.fileno())
    try:
        # Python follows the link in /proc only when it is handed a descriptor too.
        os.link(f"/proc/self/fd/{file.fileno()}", path, src_dir_fd=file.fileno())
    except (NotImplementedError, OSError):
        return False
    return True


@contextmanager
def _draft(file: IO[bytes], directory: Path) -> Iterator[Path]:
    """Only a file that has a name can take another's place, so it has one for a moment."""
    draft = directory / f"{DRAFT}{secrets.token_hex(8)}"
    locks.lock(file, locks.LOCK_EX)
    try:
        if _link(file, draft):
            yield draft
            return
        with os.fdopen(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "wb") as copy:
            locks.lock(copy, locks.LOCK_EX)
            file.seek(0)
            shutil.copyfileobj(file, copy)
            copy.flush()
            os.fsync(copy.fileno())
            yield draft
    finally:
        draft.unlink(missing_ok=True)
