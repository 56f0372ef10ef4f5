"""The standings of a finished game."""

from collections.abc import Iterable, Mapping

from msgspec import Struct

from games.engine.pieces import Explorer, Seat, owner
from games.engine.state import View
from games.screen.panel import Panel

TurnedUp = tuple[tuple[Explorer, int | None], ...]


class Standing(Struct, frozen=True):
    seat: Seat
    name: str
    colour: str
    score: int
    is_viewer: bool
    has_won: bool
    has_resigned: bool
    saved: TurnedUp
    in_play: TurnedUp
    lost: TurnedUp


class Ending(Panel, frozen=True):
    template = "ending"

    standings: tuple[Standing, ...] = ()
    winners: tuple[str, ...] = ()
    viewer_won: bool = False


def ending_of(view: View, names: Mapping[Seat, str]) -> Ending:
    result = view.result
    assert result is not None

    def turned_up(group: Iterable[Explorer], seat: Seat) -> TurnedUp:
        own = [explorer for explorer in group if owner(explorer, view.players) == seat]
        own.sort(key=lambda explorer: view.known_values.get(explorer, 0))
        return tuple((explorer, view.known_values.get(explorer)) for explorer in own)

    standings = [
        Standing(
            seat,
            names[seat],
            view.colours[seat - 1][0],
            result.scores[seat - 1],
            is_viewer=seat == view.viewer,
            has_won=seat in result.winners,
            has_resigned=seat in view.resigned,
            saved=turned_up(view.safe, seat),
            in_play=turned_up(view.explorers, seat),
            lost=turned_up(view.lost, seat),
        )
        for seat in view.seats
    ]
    standings.sort(key=lambda standing: (standing.has_resigned, -standing.score))
    winners = tuple(names[seat] for seat in result.winners)
    return Ending(tuple(standings), winners, viewer_won=view.viewer in result.winners)
