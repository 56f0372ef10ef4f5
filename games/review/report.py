"""A stored review, as the replay shows it for one seat."""

from typing import Any, NamedTuple
from urllib.parse import urlencode

import msgspec
from django.http import HttpRequest
from django.utils.translation import gettext as _

from games.core.access import Visit
from games.engine.pieces import Seat
from games.history.access import ReplayAccess
from games.history.every_row import Snapshots, every_row_of
from games.review.authors import Authors, own_seat
from games.review.chart import chart_of
from games.review.findings import Finding, weights_of
from games.review.ledger import error_of, ledger_of
from games.review.models import Review
from games.review.slips import ShownSlip

COSTLIEST = 3
WORTH_TELLING = 0.005
"""A turn that cost less is not listed among the costliest."""


class Turn(NamedTuple):
    finding: Finding
    by_other: str
    slip: ShownSlip | None
    row: int
    """Where its slip began, or else where it did."""
    lead_in: str
    """The actions before the slip, for an attempt to start from."""

    @property
    def points(self) -> float:
        return 100 * self.finding.verdict.error


def context_of(request: HttpRequest, access: ReplayAccess) -> dict[str, Any]:
    """For templates/review/section.html. The game must be over."""
    visit, game = access.visit, access.visit.game
    assert game.is_over
    seat, review = _chosen_seat(request, visit), Review.objects.filter(game=game).first()
    key = {"key": access.key} if access.key else {}
    viewpoint = {"seat": access.viewpoint(request.GET.get("seat", "")).word}
    context: dict[str, Any] = {
        "game": game,
        "review": review,
        "seat": seat,
        "key_query": urlencode(key),
        "query": urlencode(viewpoint | key),
    }
    if review and review.is_done:
        context["is_outdated"] = review.weights != weights_of(game.ruleset)
        if findings := msgspec.convert(review.findings, list[Finding]):
            context |= _report(visit, findings, seat, request.user.pk)
    return context


def _chosen_seat(request: HttpRequest, visit: Visit) -> Seat:
    numbers = {str(seat.number): seat.number for seat in visit.seats}
    people = (seat.number for seat in visit.seats if not seat.bot)
    asked = numbers.get(request.GET.get("of", ""))
    return asked or own_seat(visit, request.user.pk) or next(people, None) or 1


def _report(
    visit: Visit, findings: list[Finding], seat: Seat, user_id: int | None
) -> dict[str, Any]:
    rows = every_row_of(visit.game)
    authors = Authors(visit, rows, seat, user_id)
    turns = [_turn(finding, rows, authors) for finding in findings if finding.seat == seat]
    own = [turn for turn in turns if not turn.by_other and turn.points >= 100 * WORTH_TELLING]
    costliest = sorted(own, key=lambda turn: -turn.points)[:COSTLIEST]
    names = visit.roster.names() | {seat: authors.subject.name}
    marked = [(turn.finding, turn.row) for turn in costliest]
    return {
        "is_own": authors.is_own,
        "name": authors.subject.name,
        "turns": turns,
        "has_played": any(not turn.by_other for turn in turns),
        "costliest": costliest,
        "chart": chart_of(findings, names, rows[0].state.colours, marked),
        **_account(findings, seat, authors),
    }


def _turn(finding: Finding, rows: Snapshots, authors: Authors) -> Turn:
    by_other, slip = authors.other_than_subject(finding), finding.verdict.worst
    if slip is None:
        return Turn(finding, by_other, None, finding.rows[0] - 1, "")
    row, earlier = finding.rows[slip.at] - 1, finding.rows[: slip.at]
    played = finding.played[slip.at :]
    shown = ShownSlip(rows[row].rules, rows[row].state, slip, played, authors.is_own)
    is_all_own = all(rows[seq].recent[-1].seat == finding.seat for seq in earlier)
    lead_in = ",".join(finding.played[: slip.at]) if is_all_own else ""
    return Turn(finding, by_other, shown, row, lead_in)


def _account(findings: list[Finding], seat: Seat, authors: Authors) -> dict[str, Any]:
    """In whole points. The rest takes up the rounding, so that what is shown adds up."""
    ledger = ledger_of(findings, seat, len(findings[0].chances))
    by_others = sum(error_of(each, seat) for each in findings if authors.other_than_subject(each))
    mistakes = _("Your mistakes") if authors.is_own else _("Mistakes")
    shares = [(mistakes, by_others - ledger.errors)]
    if by_others:
        shares.append((_("Mistakes that others made in this seat"), -by_others))
    shares += [
        (_("Luck with tiles and dice"), ledger.luck),
        (_("What rivals did, or failed to do"), ledger.rivals),
    ]
    start, end = round(100 * ledger.start), round(100 * ledger.end)
    parts = [(label, round(100 * share)) for label, share in shares]
    parts.append((_("Everything else"), end - start - sum(points for _label, points in parts)))
    return {"start": start, "parts": parts, "end": end}
