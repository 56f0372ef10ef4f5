"""Reads the files in table/."""

from pathlib import Path
from typing import NamedTuple

ROLES = ("stranger", "guest", "spectator", "seated", "host", "moderator", "admin", "seated admin")


class Row(NamedTuple):
    outcomes: dict[str, str]
    method: str
    address: str
    fields: str = ""

    def __str__(self):
        return f"{self.method} {self.address}"


def _row(line):
    words = line.split()
    return Row(dict(zip(ROLES, words, strict=False)), *words[len(ROLES) :])


_files = sorted(Path(__file__).with_name("table").glob("*.txt"))
_lines = [line for file in _files for line in file.read_text().splitlines()]
_rows = [_row(line) for line in _lines if line and not line.startswith("#")]
REQUESTS = [row for row in _rows if row.method != "SOCKET"]
SOCKETS = [row for row in _rows if row.method == "SOCKET"]
