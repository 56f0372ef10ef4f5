"""The files of a SQLite database. On PostgreSQL there are none, and these do nothing."""

import sqlite3
from contextlib import closing
from pathlib import Path

from django.db import connection

from atlantis_site.installation import data_dir, private_files
from atlantis_site.installation.occupancy import Lock, lock_file

SUFFIXES = ("", "-wal", "-shm", "-journal")
# Failures that say nothing about what is in the file.
OUT_OF_REACH = ("SQLITE_BUSY", "SQLITE_CANTOPEN", "SQLITE_PERM", "SQLITE_READONLY")


def database() -> Path | None:
    if connection.vendor != "sqlite":
        return None
    return Path(connection.settings_dict["NAME"]).resolve()


def is_missing() -> bool:
    """To connect would be to create it."""
    path = database()
    return path is not None and not _has_bytes(path)


def tighten() -> None:
    if path := database():
        private_files.tighten([*_with_journals(path), *map(lock_file, Lock)])


def damage() -> str:
    """What is wrong with the files, if anything. Reads every page, and changes none."""
    if not (path := database()):
        return ""
    if is_missing():
        has_journal = any(map(_has_bytes, _with_journals(path)))
        return "only its journal is left" if has_journal else ""
    try:
        with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as reader:
            (verdict,) = reader.execute("PRAGMA integrity_check(1)").fetchone()
    except sqlite3.DatabaseError as error:
        return "" if getattr(error, "sqlite_errorname", "").startswith(OUT_OF_REACH) else str(error)
    except UnicodeDecodeError:
        return "its schema is garbled"
    return "" if verdict == "ok" else str(verdict).splitlines()[-1]


def is_sign_of_damage(error: Exception) -> bool:
    name = getattr(error.__cause__, "sqlite_errorname", "")
    return name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))


def move_aside() -> Path:
    """They keep their names and stay together, as SQLite's recovery needs."""
    path = database()
    assert path
    connection.close()
    shelf = path.parent / data_dir.dated("damaged")
    shelf.mkdir(mode=0o700)
    for file in filter(Path.exists, _with_journals(path)):
        file.rename(shelf / file.name)
    return shelf


def _with_journals(path: Path) -> list[Path]:
    return [path.with_name(path.name + suffix) for suffix in SUFFIXES]


def _has_bytes(path: Path) -> bool:
    try:
        return path.is_file() and path.stat().st_size > 0
    except OSError as error:
        raise data_dir.unusable(path.parent, error) from error
