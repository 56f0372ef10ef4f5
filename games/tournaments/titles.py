"""A tournament's games are named for it. A rematch of one takes the same name."""

import re

from games.lobby.forms import MAX_NAME_LENGTH

BEFORE_NUMBERS = " · "
NUMBERS = re.compile(rf"{BEFORE_NUMBERS}(\d+)\.(\d+)$")


def of_table(tournament: str, round_number: int, table_number: int) -> str:
    """In numbers, since each of its players may read another language."""
    where = f"{BEFORE_NUMBERS}{round_number}.{table_number}"
    return tournament[: MAX_NAME_LENGTH - len(where)].rstrip() + where


def is_of(title: str, tournament: str) -> bool:
    numbers = NUMBERS.search(title)
    return bool(numbers and title == of_table(tournament, int(numbers[1]), int(numbers[2])))


def shared_start(tournament: str) -> str:
    """What every one of them begins with, however much of a long name its numbers displace."""
    return tournament[: MAX_NAME_LENGTH // 2].rstrip()
