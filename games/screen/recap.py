"""What a player has missed since their own last decision. The board and mail both tell it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeGuard

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.core import snapshots
from games.core.models import Actor, Game
from games.core.roster import Roster
from games.core.snapshots import Entry, Snapshot
from games.engine import events as told
from games.engine.pieces import Explorer, Seat, owner
from games.engine.redeal import PLAYED_ON
from games.engine.state import View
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
    return bool(entry.actor) or any(type(event) in _RECAPPED for event in entry.events)


def recap_from(entries: Sequence[Entry], now: Snapshot, view: View, roster: Roster) -> Recap | None:
    """`entries` are as the viewer may know them, from its last decision on."""
    seat, since = view.viewer, last_decision(entries) or 0
    assert seat is not None
    # What befell the seat before a substitute took it did not befall them.
    left = max((stay.until or 0 for stay in roster.stays if stay.seat == seat), default=0)
    # Nor did the moves that were copied from another game.
    copied = (e.seq for e in entries if any(note.kind == PLAYED_ON for note in _notes_in(e)))
    left = max(left, next(copied, 0))
    entries = [entry for entry in entries if entry.seq > left]
    # What came of letting an attack happen is news, although it is in the decision's own row.
    missed = _not_undone([entry for entry in entries if entry.seq > since or _allows(entry)])
    if not missed:
        return None
    befell = [*_losses(missed, view), *_absence(missed, now, seat), *_mishaps(missed, view)]
    befell += dict.fromkeys(why_no_defence(kind) for e in missed for _seat, kind in e.defenceless)
    events = [event for entry in missed for event in entry.events]
    sunk = sum(isinstance(event, told.TileSunk) for event in events)
    saved = sum(isinstance(event, told.Landed) for event in events)
    lost = sum(len(event.explorers) for event in events if isinstance(event, told.Lost))
    if not (befell or sunk or saved or lost):
        return None
    totals = ngettext(
        "{sunk} tile sunk · {saved} saved · {lost} lost",
        "{sunk} tiles sunk · {saved} saved · {lost} lost",
        sunk,
    ).format(sunk=sunk, saved=saved, lost=lost)
    return Recap(since, befell, totals, list(_of_others(missed, view, roster))[-MAX_OTHERS:])


def last_decision(entries: Sequence[Entry]) -> int | None:
    """A bot, a standing order or a vote does not show that the player has seen the board."""
    by_hand = (entry for entry in reversed(entries) if entry.actor == Actor.PLAYER)
    return next((entry.seq for entry in by_hand if not _notes_in(entry)), None)


def _losses(missed: Sequence[Entry], view: View) -> Iterator[Line]:
    for event in (event for entry in missed for event in entry.events):
        if _is_loss(event) and (own := _own(event.explorers, view)):
            text = _("You lost {who} to the {cause} on {hex}.")
            yield Line(text.format(who=who(*own), cause=BACKS[event.cause], hex=event.hex), "lost")
    if own := _own(_lost_at_the_end(missed), view):
        yield Line(_("You lost {who} when the game ended.").format(who=who(*own)), "lost")


def _lost_at_the_end(missed: Sequence[Entry]) -> list[Explorer]:
    losses = (event for entry in missed for event in entry.events if isinstance(event, told.Lost))
    return [explorer for loss in losses if not _is_loss(loss) for explorer in loss.explorers]


def _absence(missed: Sequence[Entry], now: Snapshot, seat: Seat) -> Iterator[Line]:
    kinds = [note.kind for entry in missed for note in _notes_in(entry) if note.seat == seat]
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


def _mishaps(missed: Sequence[Entry], view: View) -> Iterator[Line]:
    in_water = [one for one in _own(tuple(view.explorers), view) if _is_swimming(one, view)]
    told_of: set[Explorer] = set()
    for entry in missed:
        for event in entry.events:
            match event:
                case told.ShipSunk(hex, crew, cause) if own := [e for e in crew if e in in_water]:
                    text = _("The {cause} tipped {who} into the sea on {hex}.")
                    yield Line(text.format(cause=BACKS[cause], who=who(*own), hex=hex), "lost")
                    told_of.update(own)
                case told.TilePlayed(back=back) if entry.actor == Actor.STANDING_ORDER:
                    text = _("Your standing order spent a tile: {back}.")
                    yield Line(text.format(back=BACKS[back]), "note")
                case told.TilePlayed(back=back) if entry.actor == Actor.BOT:
                    yield Line(_("The bot spent your tile: {back}.").format(back=BACKS[back]))
                case told.Landed(explorer) if _own([explorer], view):
                    yield Line(_("{who} reaches safety!").format(who=who(explorer)), "saved")
    for explorer in in_water:
        if explorer not in told_of and _fell_in(explorer, missed, view):
            text = _("{who} was left swimming on {hex}.")
            yield Line(text.format(who=who(explorer), hex=view.explorers[explorer]), "lost")


def _fell_in(explorer: Explorer, missed: Sequence[Entry], view: View) -> bool:
    """Its tile was sunk, or a bot put it in the water."""
    for event in (event for entry in missed for event in entry.events):
        match event:
            case told.TileSunk(hex=hex) if hex == view.explorers[explorer]:
                return True
            case told.Swam(one) | told.Jumped(one) | told.Walked(one) if one == explorer:
                return True
    return False


def _of_others(missed: Sequence[Entry], view: View, roster: Roster) -> Iterator[Line]:
    for entry in missed:
        if events := [event for event in entry.events if _is_fate_of_others(event, view)]:
            yield from narrate(events, entry.seat, roster.names(entry.seq))


def _is_fate_of_others(event: told.Event, view: View) -> bool:
    if isinstance(event, told.Landed):
        return not _own([event.explorer], view)
    return _is_loss(event) and len(_own(event.explorers, view)) < len(event.explorers)


def _allows(entry: Entry) -> bool:
    return any(isinstance(event, told.Allowed) for event in entry.events)


def _is_loss(event: told.Event) -> TypeGuard[told.Lost]:
    return isinstance(event, told.Lost) and event.cause != "end"


def _is_swimming(explorer: Explorer, view: View) -> bool:
    hex = view.explorers[explorer]
    return hex not in view.tiles and explorer not in view.ships.get(hex, ())


def _own(explorers: Sequence[Explorer], view: View) -> list[Explorer]:
    return [one for one in explorers if owner(one, view.players) == view.viewer]


def _notes_in(entry: Entry) -> list[told.Noted]:
    return [event for event in entry.events if isinstance(event, told.Noted)]


def _not_undone(entries: Sequence[Entry]) -> list[Entry]:
    kept: list[Entry] = []
    for entry in entries:
        if not any(isinstance(event, told.Undone) for event in entry.events):
            kept.append(entry)
        elif undone := next((one for one in reversed(kept) if not _notes_in(one)), None):
            kept.remove(undone)
    return kept
