"""Events, packed small for static/table/motion.js to act out."""

from collections.abc import Iterable

from games.engine import events as told
from games.engine.events import Event


def pack_cues(events: Iterable[Event]) -> str:
    return ";".join(" ".join(cue) for cue in map(_cue, events) if cue)


def _cue(event: Event) -> tuple[str, ...]:
    match event:
        case (
            told.Walked(piece, origin, target)
            | told.Swam(piece, origin, target)
            | told.Boarded(piece, origin, target)
            | told.CreatureMoved(piece, origin, target)
        ):
            return ("go", origin, target, piece)
        case told.Sailed(origin, target, crew):
            return ("go", origin, target, "ship", *crew)
        case told.Placed(piece, hex) | told.Jumped(piece, hex):
            return ("drop", hex, piece)
        case told.Launched(hex=hex):
            return ("drop", hex, "ship")
        case told.Landed(explorer, hex):
            return ("safe", hex, explorer)
        case told.TileSunk(hex=hex, terrain=terrain):
            return ("sink", hex, terrain)
        case told.TileTurned(hex, back):
            return ("turn", hex, back)
        case told.ShipSunk(hex, cause=cause) if cause != "end":
            return ("hit", hex, cause, "ship")
        case told.Lost(explorers, hex, cause) if cause != "end":
            return ("hit", hex, cause, *explorers)
        case told.CreatureRemoved(creature, hex):
            return ("safe" if event.cause == "defence" else "sink", hex, creature)
        case told.Rolled():
            return ("roll",)
    return ()
