"""Events as the sentences of the written log."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from django.utils.text import capfirst, get_text_list
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine import events as told
from games.engine.events import Event
from games.engine.pieces import Explorer, Seat
from games.wording.explorers import explorer_name
from games.wording.notes import note_line
from games.wording.pieces import BACKS, CREATURES, TERRAINS, roll_name
from games.wording.steps import ENDINGS


class Line(NamedTuple):
    text: str
    tone: str = ""
    """turn, note, saved, lost or private, for the lines that stand out."""


def who(*explorers: Explorer) -> str:
    return capfirst(listed([explorer_name(one) for one in explorers]))


def listed(names: list[str]) -> str:
    return names[0] if len(names) == 1 else get_text_list(names, _("and"))


def narrate(
    events: Iterable[Event],
    actor: Seat | None,
    names: Mapping[Seat, str],
    who: Callable[..., str] = who,
) -> list[Line]:
    """Players' names and whatever `who` gives stand in the text as they are, unescaped."""
    lines = (
        _of_explorers(event, who) or _of_sea(event) or _of_players(event, actor, names)
        for event in events
    )
    return [line for line in lines if line]


def why_nothing_moved(roll: told.Rolled, *, is_kind_absent: bool) -> Line:
    face = roll.face.split()[0]
    if face == "ship":
        return Line(_("No empty ship can be moved."))
    if face not in CREATURES:
        return Line(_("Nothing that this roll allows can be moved."))
    if is_kind_absent:
        text = _("No {creature} is on the board, so nothing moves.")
    else:
        text = _("No {creature} has anywhere to go.")
    return Line(text.format(creature=CREATURES[face]))


def why_no_defence(attacker: str) -> Line:
    """For the holder of a tile that might have been expected to help."""
    if attacker == "serpent":
        return Line(_("Your tile could not help: nothing repels a serpent."), "private")
    text = _("Your tile could not help: it repels only a {creature} that a rival steers onto you.")
    return Line(text.format(creature=CREATURES[attacker]), "private")


def _of_explorers(event: Event, who: Callable[..., str]) -> Line | None:
    match event:
        case told.Placed(explorer, hex):
            text = _("{who} is placed on {hex}.")
        case told.Walked(explorer, target=hex):
            text = _("{who} walks to {hex}.")
        case told.Swam(explorer, target=hex):
            text = _("{who} swims to {hex}.")
        case told.Jumped(explorer, hex):
            text = _("{who} jumps overboard on {hex}.")
        case told.Boarded(explorer, target=hex):
            text = _("{who} boards the ship on {hex}.")
        case told.Paired(explorer, hex):
            text = _("{who} is protected by a dolphin on {hex}.")
        case told.Parted(explorer, hex):
            text = _("{who} parts from the dolphin on {hex}.")
        case told.Landed(explorer):
            return Line(_("{who} reaches safety!").format(who=who(explorer)), "saved")
        case told.Lost(cause=cause) if cause != "end":
            return Line(_loss(event, who), "lost")
        case _:
            return None
    return Line(text.format(who=who(explorer), hex=hex))


def _loss(event: told.Lost, who: Callable[..., str]) -> str:
    count = len(event.explorers)
    text = ngettext(
        "{who} is lost to the {cause} on {hex}.", "{who} are lost to the {cause} on {hex}.", count
    )
    return text.format(who=who(*event.explorers), cause=BACKS[event.cause], hex=event.hex)


def _of_sea(event: Event) -> Line | None:
    match event:
        case told.TileSunk(None, hex, terrain):
            text = _("The whirlpool takes the {terrain} on {hex}.")
            return Line(text.format(terrain=TERRAINS[terrain], hex=hex))
        case told.TileTurned(back=back):
            return Line(_("Beneath it: {back}!").format(back=BACKS[back]))
        case told.ShipSunk(hex, cause=cause) if cause != "end":
            text = _("The {cause} sinks the ship on {hex}.")
            return Line(text.format(cause=BACKS[cause], hex=hex), "lost")
        case told.CreatureMoved(creature, origin, target):
            text = _("The {creature} goes from {origin} to {target}.")
            return Line(text.format(creature=CREATURES[creature], origin=origin, target=target))
        case told.CreatureRemoved(creature, hex, "whirlpool"):
            text = _("The whirlpool takes the {creature} on {hex}.")
            return Line(text.format(creature=CREATURES[creature], hex=hex))
        case told.CreatureRemoved(creature, hex):
            text = _("The {creature} on {hex} is driven off.")
            return Line(text.format(creature=CREATURES[creature], hex=hex), "saved")
        case told.GameEnded(result):
            return Line(str(ENDINGS[result.cause]), "turn")
    return None


def _of_players(event: Event, actor: Seat | None, names: Mapping[Seat, str]) -> Line | None:
    def line(text: str, seat: Seat, tone: str = "", **details: object) -> Line:
        return Line(text.format(name=names[seat], **details), tone)

    match event:
        case told.TurnBegan(seat, turn):
            return line(_("Turn {turn}: {name}"), seat, "turn", turn=turn)
        case told.Launched(seat, hex):
            return line(_("{name} launches a ship on {hex}."), seat, hex=hex)
        case told.Sailed(origin, target) if actor:
            text = _("{name} sails a ship from {origin} to {target}.")
            return line(text, actor, origin=origin, target=target)
        case told.TilePlayed(seat, back):
            return line(_("{name} plays a tile: {back}."), seat, back=BACKS[back])
        case told.TileSunk(int(seat), hex, terrain):
            text = _("{name} sinks the {terrain} on {hex}.")
            return line(text, seat, terrain=TERRAINS[terrain], hex=hex)
        case told.TileKept(seat, back=str(back)):
            return line(_("You keep the tile: {back}."), seat, back=BACKS[back])
        case told.TileKept(seat):
            return line(_("{name} keeps the tile."), seat)
        case told.Rolled(seat, face):
            return line(_("{name} rolls: {roll}."), seat, roll=roll_name(face))
        case told.Allowed(seat):
            return line(_("{name} makes no defence."), seat)
        case told.Undone(seat):
            return line(_("{name} takes that back."), seat)
        case told.Noted():
            return Line(note_line(event, actor, names), "note")
        case told.Resigned(seat):
            return line(_("{name} resigns."), seat, "lost")
    return None
