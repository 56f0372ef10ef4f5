"""What the log says of each kind of note."""

from collections.abc import Mapping
from datetime import UTC, datetime, timedelta

from django.utils.timesince import timeuntil
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from games.core.models.game import OnTimeout
from games.core.timekeeping import Control, seconds_in
from games.engine.events import Noted

# By kind, or by kind and detail.
_LINES = {
    "agree pause": gettext_noop("{name} would like to pause."),
    "agree stop": gettext_noop("{name} would like to stop the game."),
    "decline pause": gettext_noop("{name} says no to a pause."),
    "decline stop": gettext_noop("{name} says no to stopping."),
    "pause": gettext_noop("The game is paused."),
    "pause admin": gettext_noop("An admin has paused the game."),
    "pause table": gettext_noop("The admin’s pause is over. The table’s own pause goes on."),
    "resume": gettext_noop("The pause is over."),
    "stop": gettext_noop("The table has stopped the game. Nobody wins."),
    "stop time": gettext_noop("Time is up, so the game ends as it stands."),
    "void": gettext_noop("An admin has declared the game void."),
    "timeout": gettext_noop("{name} has run out of time."),
    "cover": gettext_noop("A bot plays this turn for {name}."),
    "uncover": gettext_noop("The bot hands the seat back to {name}."),
    "replace bot": gettext_noop("A bot takes over seat {seat} ({name})."),
    "replace person": gettext_noop("A substitute takes over seat {seat} ({name})."),
    "return": gettext_noop("{name} takes the seat back."),
    "extend": gettext_noop("{name} is given {span} more."),
    "vacation": gettext_noop("{name} is on vacation for {span}."),
    "vacation 0": gettext_noop("{name} is back from vacation."),
    "downtime": gettext_noop("The site was down for {span}, which is taken from nobody."),
    "copy": gettext_noop(
        "The first moves are copied from another game, with its hidden things dealt afresh."
    ),
    "continue": gettext_noop("The copied moves end here. {name} plays on."),
    "reveal": gettext_noop("An admin looked at this game’s secrets."),
}


def note_line(event: Noted, by: int | None, names: Mapping[int, str]) -> str:
    """Plain text, which may hold a player's name."""
    if event.kind == "resume" and by:
        return _("{name} ends the pause.").format(name=names[by])
    line = _LINES.get(f"{event.kind} {event.detail}") or _LINES.get(event.kind)
    if line is None:
        return _("Noted: {kind}.").format(kind=event.kind)
    name = names.get(event.seat or by or 0, "")
    return _(line).format(name=name, seat=event.seat, span=span(seconds_in(event)))


def next_timeout_costs(control: Control) -> str:
    """For a player whose time has just run out."""
    if control.on_timeout == OnTimeout.SEAT:
        return _(
            "If it runs out again before you move, a bot takes your seat until you take it back."
        )
    text = (
        _(
            "A bot plays each turn that you miss. "
            "Once the table has waited {span} in all, you can be replaced."
        )
        if control.on_timeout == OnTimeout.TURN
        else _("The table waits for you. After {span} without a move, you can be replaced.")
    )
    return text.format(span=span(control.stalled_after.total_seconds()))


def span(seconds: float) -> str:
    """Such as “45 seconds” or “2 days, 3 hours”."""
    if seconds < 60:
        return ngettext("%d second", "%d seconds", int(seconds)) % seconds
    start = datetime(2001, 1, 1, tzinfo=UTC)
    return timeuntil(start + timedelta(seconds=seconds), start)
