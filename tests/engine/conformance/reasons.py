"""Whether what a refusal says is true.

This is worked out apart from the engine's own queries, from the refused seat's view and the
turn so far. So a legal action missing from the choices shows up here, as a false reason.

Each entry of `TRUTH` takes the scene `s`, the action `a` and the refusal's details `d`.
"""

from collections import Counter
from types import SimpleNamespace

from msgspec.structs import astuple

from games.engine import events
from games.engine.hexes import AROUND

SINKING_ORDER = ["beach", "forest", "mountain", "rock", "land", "citadel", "acropolis"]


class Scene:
    def __init__(self, game, state, seat, offered):
        self.view = view = game.ruleset.view(state, seat)
        self.seat, self.colours = seat, view.colours[seat - 1]
        self.landings = game.ruleset.board.landings
        self.offered = offered[view.step]
        self.hand = [tile.back for tile in view.hand]
        self.turn = []
        for ply in game.plies:
            if ply.before is state:
                break
            if ply.before.turn == state.turn:
                self.turn.append(ply)

    def did(self, step, *verbs):
        return [p.action for p in self.turn if p.before.step == step and p.action.verb in verbs]

    def while_moving(self, *kinds):
        happened = (event for p in self.turn if p.before.step == "move" for event in p.events)
        return [event for event in happened if isinstance(event, kinds)]

    def owns(self, name):
        return name.rstrip("0123456789") in self.colours

    def hex_of(self, name):
        return self.view.explorers[name]

    def aboard(self, name):
        return any(name in crew for crew in self.view.ships.values())

    def swimming(self, name):
        return self.hex_of(name) not in self.view.tiles and not self.aboard(name)

    def on(self, hex):
        return [name for name, at in self.view.explorers.items() if at == hex]

    def creatures(self, hex):
        return {kind for kind, at in self.view.creatures if at == hex}

    def sea_beside(self, hex):
        return [other for other in AROUND[hex] if other not in self.view.tiles]

    def may_sail(self, ship):
        crew = [name.rstrip("0123456789") for name in self.view.ships[ship]]
        most = max(sum(colour in own for colour in crew) for own in self.view.colours)
        return sum(colour in self.colours for colour in crew) == most

    def in_water(self, name):
        """It has swum, dived or jumped in this move step."""
        return any(e.explorer == name for e in self.while_moving(events.Swam, events.Jumped))


def _sea_move_spent(s, a, d):
    climbed_out = any(
        e.explorer == d.explorer and e.origin == e.target for e in s.while_moving(events.Boarded)
    )
    is_sea_move = a.verb == "jump" or s.swimming(a.explorer)
    return is_sea_move and (s.in_water(d.explorer) or climbed_out)


def _swim_spent(s, a, d):
    tipped = any(d.explorer in e.crew for e in s.while_moving(events.ShipSunk))
    return a.verb == "move" and s.swimming(a.explorer) and (s.in_water(d.explorer) or tipped)


def _tile_full(s, a, d):
    room = 3 if a.verb == "move" or a.value is None else 1
    room += "crowded_island" in s.view.options and set(s.sea_beside(d.hex)) <= {"G6"}
    return d.hex in s.view.tiles and len(s.on(d.hex)) >= room


def _must_share(s, a, d):
    last = len(s.view.reserve[s.colours[0]]) == 1 and s.view.players == 6 and s.seat >= 5
    return last and (not s.on(a.target) or any(map(s.owns, s.on(a.target))))


def _nothing_to_ride(s, a, d):
    if d.back == "wind":
        ways = [hex for ship in s.view.ships if s.may_sail(ship) for hex in s.sea_beside(ship)]
        return all(hex in s.view.ships for hex in ways)
    swimmers = [name for name in s.view.explorers if s.owns(name) and s.swimming(name)]
    return not any(s.sea_beside(s.hex_of(name)) for name in swimmers)


def _one_rider(s, a, d):
    last = s.did("ride", "move", "sail")[-1]
    return a.origin != last.target if a.verb == "sail" else a.explorer != last.explorer


def _lower_ground_first(s, a, d):
    standing = d.lower in s.view.tiles.values() and s.view.tiles[a.target] == d.higher
    return standing and SINKING_ORDER.index(d.lower) < SINKING_ORDER.index(d.higher)


def _coast_first(s, a, d):
    alike = [hex for hex, terrain in s.view.tiles.items() if terrain == d.terrain]
    return a.target in alike and not s.sea_beside(a.target) and any(map(s.sea_beside, alike))


def _not_adjacent(s, a, d):
    origin = a.origin if hasattr(a, "origin") else s.hex_of(a.explorer)
    diving = a.verb == "steer" and s.view.roll.dive
    return (
        (d.origin, d.target) == (origin, a.target) and a.target not in AROUND[origin] and not diving
    )


def _not_rolled(s, a, d):
    allowed = {"serpent", "shark", "whale", "dolphin", "ship"} if d.rolled == "starfish" else ()
    return s.view.roll.creature == d.rolled != a.creature and a.creature not in allowed


def _nobody_to_pass_to(s, a, d):
    swimmers = [name for name in s.on(d.hex) if s.swimming(name)]
    return a.origin == a.target and s.view.protected.issuperset(swimmers)


def _not_among_them(s, a, d):
    names = d.explorers.split(", ")
    listed = Counter(names) == Counter(pick.explorer for pick in s.view.legal)
    return listed and a.explorer not in names and all(map(s.swimming, names))


TRUTH = {
    "GameOver": lambda s, a, d: s.view.result,
    "NotYourDecision": lambda s, a, d: (
        s.seat != s.view.seat and d.colour in s.view.colours[s.view.seat - 1]
    ),
    "NotPlaying": lambda s, a, d: d.seat in s.view.resigned,
    "ResignForYourself": lambda s, a, d: a.seat != s.seat,
    "WrongStep": lambda s, a, d: (
        (d.verb, d.step) == (a.verb, s.view.step) and type(a) not in s.offered
    ),
    "NotYourExplorer": lambda s, a, d: not s.owns(d.explorer),
    "NotInPlay": lambda s, a, d: d.explorer not in s.view.explorers,
    "NotAdjacent": _not_adjacent,
    "NoWayBack": lambda s, a, d: (
        a.target in s.view.tiles and s.hex_of(a.explorer) not in s.view.tiles
    ),
    "JumpFirst": lambda s, a, d: a.verb == "move" and s.aboard(d.explorer),
    "NotAboard": lambda s, a, d: a.verb == "jump" and not s.aboard(d.explorer),
    "AlreadyAboard": lambda s, a, d: d.explorer in s.view.ships[a.target],
    "NoShip": lambda s, a, d: d.hex not in s.view.ships,
    "ShipFull": lambda s, a, d: len(s.view.ships[d.hex]) == 3,
    "SwimToShipFirst": lambda s, a, d: s.swimming(a.explorer) and s.hex_of(a.explorer) != a.target,
    "NotALanding": lambda s, a, d: s.hex_of(a.explorer) == d.hex and d.hex not in s.landings,
    "NotYourShip": lambda s, a, d: not s.may_sail(d.hex),
    "HexHasShip": lambda s, a, d: d.hex in s.view.ships,
    "NotSea": lambda s, a, d: d.hex in s.view.tiles,
    "NoTile": lambda s, a, d: d.hex not in s.view.tiles,
    "TileFull": _tile_full,
    "LowerGroundFirst": _lower_ground_first,
    "NotAmongThem": _not_among_them,
    "NotRolled": _not_rolled,
    "NoCreature": lambda s, a, d: d.creature not in s.creatures(d.hex),
    "OneCreature": lambda s, a, d: (
        astuple(s.did("creature", "steer")[-1])[::2] == (d.creature, d.hex) != astuple(a)[:2]
    ),
    "NameTheValue": lambda s, a, d: a.value is None or (a.colour and len(s.colours) == 1),
    "NameTheColour": lambda s, a, d: len(s.colours) == 2 and a.colour not in s.colours,
    "ValueNotLeft": lambda s, a, d: d.value not in s.view.reserve[a.colour or s.colours[0]],
    "MustShare": _must_share,
    "ShipsStartAtTheCoast": lambda s, a, d: (
        a.target in s.view.tiles or s.view.tiles.keys().isdisjoint(AROUND[a.target])
    ),
    "ShipOnSerpent": lambda s, a, d: "serpent" in s.creatures(a.target),
    "SeaMoveSpent": _sea_move_spent,
    "NobodyLeftToMove": lambda s, a, d: not any(map(s.owns, s.view.explorers)),
    "OneTileATurn": lambda s, a, d: s.did("move", "play"),
    "TileBeforeMoving": lambda s, a, d: s.did("move", "move", "board", "jump", "land", "sail"),
    "NotInHand": lambda s, a, d: d.back not in s.hand,
    "OnlyInDefence": lambda s, a, d: d.back.startswith("cancel") and s.view.active == s.seat,
    "NothingToRide": _nothing_to_ride,
    "RideComesAfter": lambda s, a, d: a.origin and d.back in ("dolphin", "wind"),
    "NameTheHexes": lambda s, a, d: not a.origin and d.word.startswith("move"),
    "NotVacant": lambda s, a, d: s.on(d.hex) or s.creatures(d.hex) or d.hex in s.view.ships,
    "DolphinCarriesSwimmers": lambda s, a, d: (
        s.did("move", "play")[0].back == "dolphin"
        and not (a.verb == "move" and s.swimming(a.explorer))
    ),
    "WindBlowsShips": lambda s, a, d: s.did("move", "play")[0].back == "wind" and a.verb != "sail",
    "OneRider": _one_rider,
    "CoastFirst": _coast_first,
    "ShipIsManned": lambda s, a, d: a.creature == "ship" and s.view.ships[a.origin],
    "DiveToEmptySea": lambda s, a, d: (
        s.view.roll.dive and (s.on(a.target) or s.creatures(a.target) or a.target in s.view.ships)
    ),
    "NobodyToPassTo": _nobody_to_pass_to,
    "NoValues": lambda s, a, d: a.value is not None,
    "SwimSpent": _swim_spent,
    "WayBarred": lambda s, a, d: s.creatures(d.hex) & {"octopus", "monster"},
    "DiveElsewhere": lambda s, a, d: s.view.roll.dive and a.origin == a.target,
}


def is_true(refusal, scene, action):
    named = {getattr(action, field) for field in action.__struct_fields__}
    rule, details = type(refusal).__name__, refusal.details
    # A true remark about some other piece would be no reason.
    about = {details[key] for key in ("explorer", "hex") if key in details}
    relevant = about <= named or rule in ("NotALanding", "OneCreature")
    return relevant and bool(TRUTH[rule](scene, action, SimpleNamespace(**details)))
