"""A backup is gzipped lines of JSON: a `Header`, each `Table` followed by its rows, and `End`."""

import gzip
import zlib
from collections.abc import Iterable, Iterator
from datetime import datetime
from pathlib import Path
from typing import IO, Any

import msgspec
from msgspec import Struct

FORMAT = 1
_OPENING = b'{"type":"atlantis-backup"'


class BadBackup(Exception):
    pass


class Header(Struct, tag="atlantis-backup"):
    format: int
    made: datetime
    migrations: list[tuple[str, str]]
    """The latest of each app's, which say what shape the tables had."""
    secret_key: str


class Table(Struct, tag="table"):
    model: str
    fields: list[str]


class End(Struct, tag="end"):
    rows: int


Row = list[Any]
Line = Header | Table | Row | End


def write(file: IO[bytes], lines: Iterable[Line]) -> None:
    with gzip.GzipFile("", "wb", 6, file) as packed:
        for line in lines:
            packed.write(msgspec.json.encode(line) + b"\n")


def is_backup(path: Path) -> bool:
    try:
        with gzip.open(path) as packed:
            return packed.read(len(_OPENING)) == _OPENING
    except (gzip.BadGzipFile, EOFError, zlib.error):
        return False


def check(path: Path) -> Header:
    """Reads it all: only its end shows that nothing is missing or changed."""
    if not is_backup(path):
        raise BadBackup(f"{path} is not a backup of Atlantis.")
    lines = _lines(path)
    header = next(lines)
    assert isinstance(header, Header)
    if header.format > FORMAT:
        raise BadBackup(f"{path} was made by a later version of Atlantis. Upgrade first.")
    line, count = None, 0
    for line in lines:
        count += isinstance(line, list)
    if line != End(count):
        raise BadBackup(f"{path} is damaged: it is incomplete.")
    return header


def contents(path: Path) -> Iterator[tuple[Table, Row]]:
    table = None
    for line in _lines(path):
        if isinstance(line, Table):
            table = line
        elif isinstance(line, list) and table:
            yield table, line


def _lines(path: Path) -> Iterator[Line]:
    try:
        with gzip.open(path) as packed:
            yield from map(msgspec.json.Decoder(Line).decode, packed)
    except (gzip.BadGzipFile, EOFError, zlib.error, msgspec.DecodeError) as error:
        raise BadBackup(f"{path} is damaged: {error}.") from error
