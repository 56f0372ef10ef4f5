"""Who really played a seat's rows, so that nobody is blamed for what a bot or another did."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from games.core.access import Visit
from games.core.models import Actor
from games.core.roster import Stay
from games.engine.pieces import Seat
from games.history.every_row import Snapshots
from games.review.findings import Finding


def own_seat(visit: Visit, user_id: int | None) -> Seat | None:
    """A shared device has several players behind one account, so no seat there is the visitor's."""
    if user_id is None or visit.game.is_shared:
        return None
    return next((stay.seat for stay in visit.roster.stays if stay.user_id == user_id), None)


class Authors:
    """For the review of one seat. Its subject is the visitor if they ever sat there."""

    def __init__(self, visit: Visit, rows: Snapshots, seat: Seat, user_id: int | None) -> None:
        self._roster, self._rows, self._seat = visit.roster, rows, seat
        self.is_own = own_seat(visit, user_id) == seat
        own = (stay for stay in self._roster.stays if self.is_own and stay.user_id == user_id)
        self.subject = next(own, self._roster.at()[seat])

    def other_than_subject(self, finding: Finding) -> str:
        """Who made the seat's decisions in that turn, as a sentence. Empty if its subject did."""
        return next(filter(None, map(self._other, self._own(finding.rows))), "")

    def _own(self, seqs: Iterable[int]) -> Iterable[int]:
        return (seq for seq in seqs if self._rows[seq].recent[-1].seat == self._seat)

    def _other(self, seq: int) -> str:
        actor, clocks = self._rows[seq].recent[-1].actor, self._rows[seq - 1].clocks
        sitter = self._roster.at(seq)[self._seat]
        if actor == Actor.COPY:
            return _("It was copied from another game.")
        if not _are_one(sitter, self.subject):
            return _("{name} had the seat then.").format(name=sitter.name)
        # An imported game tells of its stand-ins only by its notes.
        is_covered = clocks.covered == self._seat or self._seat in clocks.vacated
        if not sitter.is_bot and (is_covered or actor in (Actor.BOT, Actor.CLOCK)):
            return _("A bot played all or part of it.")
        return ""


def _are_one(one: Stay, other: Stay) -> bool:
    return one == other or (one.user_id is not None and one.user_id == other.user_id)
