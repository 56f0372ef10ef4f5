"""What a seat can do. `str(action)` is its notation; `notation.parse` reads that back."""

from typing import ClassVar

from msgspec import Struct
from msgspec.structs import astuple

from games.engine.hexes import Hex
from games.engine.pieces import Explorer, Seat


class Action(Struct, frozen=True, gc=False):
    verb: ClassVar[str]

    def __init_subclass__(cls) -> None:
        cls.verb = vars(cls).get("verb", cls.__name__.lower())

    def __str__(self) -> str:
        text = self.verb
        for word in astuple(self):
            if word is not None:
                text = f"{text} {word}"
        return text


class Place(Action, frozen=True):
    colour: str | None
    value: int | None
    target: Hex


class Launch(Action, frozen=True):
    target: Hex


class Move(Action, frozen=True):
    explorer: Explorer
    target: Hex


class Embark(Action, frozen=True):
    verb = "board"

    explorer: Explorer
    target: Hex


class Jump(Action, frozen=True):
    explorer: Explorer


class Land(Action, frozen=True):
    explorer: Explorer


class Sail(Action, frozen=True):
    origin: Hex
    target: Hex


class Play(Action, frozen=True):
    back: str
    origin: Hex | None = None
    target: Hex | None = None


class Sink(Action, frozen=True):
    target: Hex


class Pick(Action, frozen=True):
    explorer: Explorer


class Steer(Action, frozen=True):
    creature: str
    origin: Hex
    target: Hex


class Defend(Action, frozen=True):
    pass


class Allow(Action, frozen=True):
    pass


class Done(Action, frozen=True):
    pass


class Resign(Action, frozen=True):
    """Open to any seat at any time, so it names its seat and is never listed among the choices."""

    seat: Seat


class Undo(Action, frozen=True):
    """Takes back the seat's last action. Like a note, it is for a `Course` and not a ruleset."""


class Note(Action, frozen=True):
    """Something that befell the table rather than the board: ``note replace 2 bot``."""

    kind: str
    seat: Seat | None = None
    """Whom it is about; 0 or None for the whole table."""
    detail: str | None = None


DONE = Done()
