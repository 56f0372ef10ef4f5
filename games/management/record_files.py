"""What the commands that take a record have in common: reading it, and their exit codes."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.management.base import CommandError, OutputWrapper

from games.engine.errors import BadRecord
from games.engine.record import MAX_BYTES, Record, read_record
from games.engine.replay import IllegalAction, Replay

REFUSED = 1
INVALID = 2


def load(file: Path) -> tuple[Record, Replay]:
    try:
        with file.open("rb") as stream:
            record = read_record(stream.read(MAX_BYTES + 1))
        return record, Replay(record)
    except OSError as error:
        raise CommandError(f"{file}: {error.strerror}", returncode=INVALID) from None
    except BadRecord as error:
        raise CommandError(f"{file}: {error}", returncode=INVALID) from None


@contextmanager
def refusing(stdout: OutputWrapper, as_json: bool) -> Iterator[None]:
    """Ends the command if an action turns out to be illegal."""
    try:
        yield
    except IllegalAction as illegal:
        if as_json:
            stdout.write(json.dumps({"refused": illegal.index, "reason": str(illegal.refusal)}))
            raise SystemExit(REFUSED) from None
        raise CommandError(illegal, returncode=REFUSED) from None
