"""What a player has missed since their own last decision. The board and mail both tell it."""

from collections.abc import Iterator, Sequence, Set
from functools import lru_cache
from typing import NamedTuple

from django.utils.translation import get_language, ngettext
from django.utils.translation import gettext as _

from games.core import snapshots
from games.core.models import Actor, Game
from games.core.roster import Roster
from games.core.snapshots import Entry, Snapshot
from games.engine import events as told
from games.engine.hexes import Hex
from games.engine.pieces import Explorer, Seat, explorers_in
from games.engine.redeal import PLAYED_ON
from games.engine.state import View
from games.engine.survey import is_swimming
from games.wording.narration import Line, narrate, who, why_no_defence
from games.wording.notes import next_timeout_costs
from games.wording.pieces import BACKS

MAX_OTHERS = 5
_RECAPPED = {told.TileSunk, told.ShipSunk, told.Lost, told.Landed, told.Noted, told.Undone}


class Recap(NamedTuple):
    since: int
    """The row of the player's own last decision."""
    befell: list[Line]
    """What became of their own pieces and their own time, the gravest first."""
    totals: str
    others: list[Line]
    """The latest rescues and losses of everyone else."""

    @property
    def lines(self) -> list[str]:
        return [*(line.text for line in self.befell), self.totals, *(o.text for o in self.others)]


def recap_of(game: Game, now: Snapshot, seat: Seat, roster: Roster) -> Recap | None:
    """None if nothing worth telling has happened. It reads the log only after a long absence."""
    return recap_from(entries_missed(game, now, seat), now, now.view(seat), roster)


def entries_missed(game: Game, now: Snapshot, seat: Seat) -> Sequence[Entry]:
    entries = now.entries_after(0, seat)
    if last_decision(entries) is None and len(entries) < now.seq:
        entries = [entry for entry in snapshots.entries(game, seat) if entry.seq <= now.seq]
    return from_last_decision(entries)


def from_last_decision(entries: Sequence[Entry]) -> Sequence[Entry]:
    since = last_decision(entries)
    return entries if since is None else entries[since - entries[0].seq :]


def can_change_recap(entry: Entry) -> bool:
    """Most rows only move another seat's piece."""
    return bool(entry.actor) or not _RECAPPED.isdisjoint(map(type, entry.events))


def recap_from(entries: Sequence[Entry], now: Snapshot, view: View, roster: Roster) -> Recap | None:
    """`entries` are as the viewer may know them, from its last decision on."""
    seat, since = view.viewer, last_decision(entries) or 0
    assert seat is not None
    missed = _missed(entries, since, seat, roster)
    if not missed:
        return None
    events = [event for entry in missed for event in entry.events]
    own = explorers_in(view.colours[seat - 1])
    fates = [event for event in events if isinstance(event, (told.Lost, told.Landed))]
    losses = [event for event in fates if isinstance(event, told.Lost)]
    befell = [*_losses(losses, own), *_absence(events, now, seat), *_mishaps(missed, view, own)]
    befell += dict.fromkeys(why_no_defence(kind) for e in missed for _seat, kind in e.defenceless)
    sunk, saved = list(map(type, events)).count(told.TileSunk), len(fates) - len(losses)
    lost = sum(len(loss.explorers) for loss in losses)
    if not (befell or sunk or saved or lost):
        return None
    totals = ngettext(
        "{sunk} tile sunk · {saved} saved · {lost} lost",
        "{sunk} tiles sunk · {saved} saved · {lost} lost",
        sunk,
    ).format(sunk=sunk, saved=saved, lost=lost)
    of_others = [fate for fate in fates if _is_of_others(fate, own)][-MAX_OTHERS:]
    return Recap(since, befell, totals, [_told_in(get_language(), fate) for fate in of_others])


def last_decision(entries: Sequence[Entry]) -> int | None:
    """A bot, a standing order or a vote does not show that the player has seen the board."""
    for entry in reversed(entries):
        if entry.actor and entry.actor == Actor.PLAYER and not entry.is_note:
            return entry.seq
    return None


def _missed(entries: Sequence[Entry], since: int, seat: Seat, roster: Roster) -> list[Entry]:
    # What befell the seat before a substitute took it did not befall them.
    left = max([stay.until or 0 for stay in roster.stays if stay.seat == seat], default=0)
    kept: list[Entry] = []
    for entry in entries:
        # What came of letting an attack happen is news, although it is in the decision's own row.
        if entry.seq <= left or (entry.seq <= since and not _allows(entry)):
            continue
        first = entry.events[0] if entry.events else None
        if isinstance(first, told.Noted) and first.kind == PLAYED_ON:
            kept.clear()  # Those moves were copied from another game.
        elif not isinstance(first, told.Undone):
            kept.append(entry)
        elif undone := next((one for one in reversed(kept) if not one.is_note), None):
            kept.remove(undone)
    return kept


def _losses(losses: Sequence[told.Lost], own: Set[Explorer]) -> Iterator[Line]:
    at_the_end: list[Explorer] = []
    for loss in losses:
        lost = [one for one in loss.explorers if one in own]
        if loss.cause == "end":
            at_the_end += lost
        elif lost:
            text = _("You lost {who} to the {cause} on {hex}.")
            yield Line(text.format(who=who(*lost), cause=BACKS[loss.cause], hex=loss.hex), "lost")
    if at_the_end:
        yield Line(_("You lost {who} when the game ended.").format(who=who(*at_the_end)), "lost")


def _absence(events: Sequence[told.Event], now: Snapshot, seat: Seat) -> Iterator[Line]:
    kinds = [event.kind for event in events if type(event) is told.Noted and event.seat == seat]
    if turns := kinds.count("cover"):
        text = ngettext(
            "Your time ran out, and a bot played for you.",
            "Your time ran out {turns} times, and a bot played for you.",
            turns,
        )
        yield Line(text.format(turns=turns), "note")
    elif "timeout" in kinds:
        yield Line(_("Your time ran out."), "note")
    if seat in now.clocks.vacated:
        yield Line(_("A bot has your seat until you take it back."), "note")
    elif "timeout" in kinds:
        yield Line(next_timeout_costs(now.clocks.control), "note")


def _mishaps(missed: Sequence[Entry], view: View, own: Set[Explorer]) -> Iterator[Line]:
    in_water = [one for one in view.explorers if one in own and is_swimming(view, one)]
    told_of: set[Explorer] = set()
    # A swimmer fell in if its tile was sunk, or if a bot put it in the water.
    sunk: set[Hex] = set()
    moved: set[Explorer] = set()
    for entry in missed:
        for event in entry.events:
            # Not a `match`, whose class patterns cost several times as much.
            if type(event) is told.TileSunk:
                sunk.add(event.hex)
            elif isinstance(event, (told.Swam, told.Jumped, told.Walked)):
                moved.add(event.explorer)
            elif type(event) is told.ShipSunk:
                if crew := [one for one in event.crew if one in in_water]:
                    text = _("The {cause} tipped {who} into the sea on {hex}.")
                    text = text.format(cause=BACKS[event.cause], who=who(*crew), hex=event.hex)
                    yield Line(text, "lost")
                    told_of.update(crew)
            elif type(event) is told.TilePlayed and entry.actor == Actor.STANDING_ORDER:
                text = _("Your standing order spent a tile: {back}.")
                yield Line(text.format(back=BACKS[event.back]), "note")
            elif type(event) is told.TilePlayed and entry.actor == Actor.BOT:
                yield Line(_("The bot spent your tile: {back}.").format(back=BACKS[event.back]))
            elif type(event) is told.Landed and event.explorer in own:
                yield _told_in(get_language(), event)
    for explorer in in_water:
        hex = view.explorers[explorer]
        if explorer not in told_of and (hex in sunk or explorer in moved):
            text = _("{who} was left swimming on {hex}.")
            yield Line(text.format(who=who(explorer), hex=hex), "lost")


def _is_of_others(fate: told.Lost | told.Landed, own: Set[Explorer]) -> bool:
    if isinstance(fate, told.Landed):
        return fate.explorer not in own
    return fate.cause != "end" and not own >= set(fate.explorers)


@lru_cache(maxsize=1024)
def _told_in(language: str, fate: told.Lost | told.Landed) -> Line:
    """Cached, since it stands in several seats' recaps for a whole round."""
    [line] = narrate([fate], None, {})
    return line


def _allows(entry: Entry) -> bool:
    return told.Allowed in map(type, entry.events)
