"""What the API takes for a tournament."""

from dataclasses import replace
from typing import Annotated

from pydantic import AwareDatetime, BeforeValidator, Field

from games.api.asking import Asked
from games.api.new_game import NewGame
from games.api.openapi import MAX_ID
from games.core.models import Pace
from games.core.models.game import OnTimeout
from games.tournaments.organising import LONGEST_REASON
from games.tournaments.terms import ROUND_MINUTES, ROUNDS, Terms


def _not_a_number(time: object) -> object:
    """Pydantic would take one for seconds since 1970."""
    if not isinstance(time, str) or "T" not in time.upper():
        raise ValueError("Give a time such as 2031-03-03T19:00:00Z")
    return time


Moment = Annotated[AwareDatetime, Field(strict=False), BeforeValidator(_not_a_number)]


class NewTournament(NewGame):
    """A table's settings, where `size` is a full table and `on_timeout` is `seat` unless given."""

    rounds: int = Field(ge=ROUNDS[0], le=ROUNDS[-1], examples=[4])
    has_final: bool = Field(default=False, description="A final table after those rounds.")
    round_minutes: int | None = Field(
        default=None,
        ge=ROUND_MINUTES[0],
        le=ROUND_MINUTES[-1],
        description="The time limit of a round. Without it, one that suits the clock.",
    )
    is_automatic: bool = Field(default=True, description="Whether each round begins by itself.")
    allows_late_entries: bool = True
    allows_guests: bool = Field(default=False, description="Refused: a player needs an account.")
    starts: Moment | None = Field(default=None, description="When it starts by itself.")

    def terms(self) -> Terms:
        """Raises `Invalid`."""
        setup = self.setup()
        if setup.pace != Pace.NONE and "on_timeout" not in self.model_fields_set:
            setup = replace(setup, on_timeout=OnTimeout.SEAT.value)
        return Terms(
            setup,
            self.rounds,
            has_final=self.has_final,
            round_minutes=self.round_minutes,
            is_automatic=self.is_automatic,
            allows_late_entries=self.allows_late_entries,
            starts=self.starts,
        )


class Entering(Asked):
    invite: str = Field(
        default="", pattern="^[A-Za-z0-9_-]{0,32}$", description="Needed for a private tournament."
    )


class Reasoned(Asked):
    reason: str = Field(
        pattern=r"^[^\x00]*$",
        min_length=1,
        max_length=LONGEST_REASON,
        description="It is shown to all who can see the tournament.",
        examples=["The hall lost power."],
    )


class Extension(Reasoned):
    minutes: int = Field(ge=1, le=ROUND_MINUTES[-1], examples=[15])


class Removal(Reasoned):
    player: int = Field(ge=1, le=MAX_ID, description="An `id` from `players`.", examples=[7])


class Correction(Reasoned):
    round: int = Field(ge=1, le=ROUNDS[-1] + 1, examples=[1])
    table: int = Field(ge=1, le=1000, examples=[2])
    places: list[Annotated[int, Field(ge=1, le=100)] | None] = Field(
        max_length=100,
        description="In the order of the table’s `players`. Equal places tie, and null forfeits.",
        examples=[[2, 1, 2, None]],
    )
