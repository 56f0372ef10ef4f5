"""The records in which compiled code reads a position, and keeps what it has worked out."""

from typing import Any

import numpy as np

from games.bots.learned.features.grid import SIZE
from games.engine.pieces import COLOURS

Record = Any
"""One element of a structured array. Compiled code reads its fields as attributes."""

SEATS = len(COLOURS)
"""They count from 0 here."""
PLACING, LAUNCHING, MOVING, SINKING, ROLLING = range(PHASES := 5)
"""What the active seat does next. Once the dice have fallen, a position counts as rolling still."""
EATER, TIPPER, SWALLOWER, GUARD = range(ROLES := 4)
"""What a creature does."""
DEADLY, WHIRLING, SHIP_BACK, GUARD_BACK = range(NATURES := 4)
"""What a back does."""
SWIMMER_RIDE, SHIP_RIDE, SUMMONS, REPELS_EATER, REPELS_WRECKER = range(USES := 5)
"""What a hand tile does."""
HEIGHTS = 5
"""0 is sea, 1 the terrain that sinks first, and so on."""
SIGHT = 6
"""A creature this far off is as good as anywhere."""

_RULES = [
    ("odds", "f4", (ROLES, SIGHT + 1)),
    ("from_home", "u1", SIZE),
    ("players", "i4"),
    ("dealt", "i4"),
    ("whirls_land", "i4"),
    ("has_dives", "i4"),
]
_ISLAND = [
    ("heights", "u1", SIZE),
    ("alike", "f4", HEIGHTS),
    ("tiles", "f4"),
    ("last_sinking", "f4"),
    ("fuse", "f4"),
]
_SEATS = [(name, "f4", SEATS) for name in ("banked", "saved", "doubts", "playing")]
_TURN = ("count", "phase", "active", "points", "may_play", "idle", "to_set_up", "is_over")

TABLE = np.dtype(
    [
        *_RULES,
        *_ISLAND,
        ("backs", "f4", (NATURES, HEIGHTS)),
        ("hands", "f4", (SEATS, USES)),
        *_SEATS,
        ("herds", "u1", (ROLES, SIZE)),
        ("ships", "u1", SIZE),
        *[(name, "i2") for name in _TURN],
    ]
)
"""A position but for its explorers, of which it has `count`. `packing` says what the fields are."""

_STATUS = ("cell", "is_aboard", "is_protected", "is_spent")
EXPLORER = np.dtype([*[(name, "u1") for name in _STATUS], ("seat", "i4"), ("value", "f4")])

SAIL, WARY_SAIL, SWIM, WARY_SWIM = range(WAYS := 4)
CHART = np.dtype(
    [
        ("gaps", "u1", (ROLES, SIZE)),
        ("ways", "u1", (WAYS, SIZE)),
        ("crowding", "f4", (ROLES, SIZE)),
        # For those afoot and those aboard in each cell, how many each seat has.
        ("heads", "u1", (2, SIZE, SEATS)),
    ]
)


def numbers(*fields: str | tuple[str, int]) -> list[tuple[Any, ...]]:
    """Fields for the network: each a name, or a name and how many numbers it has."""
    return [(each, "f4") if isinstance(each, str) else (each[0], "f4", each[1]) for each in fields]
