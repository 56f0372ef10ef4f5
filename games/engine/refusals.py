"""Why an action is illegal: one class for each rule that both games have."""

from typing import ClassVar

from games.engine.errors import EngineError, _


class Refusal(EngineError):
    rule: ClassVar[str]

    def __init__(self, **details: object) -> None:
        super().__init__(self.rule, **details)


class GameOver(Refusal):
    rule = _("The game is over")


class NotYourDecision(Refusal):
    rule = _("It is {colour}'s decision, not yours")


class NotPlaying(Refusal):
    rule = _("Seat {seat} is not playing in this game")


class ResignForYourself(Refusal):
    rule = _("A seat can only resign for itself")


class Paused(Refusal):
    rule = _("The game is paused")


class NothingToUndo(Refusal):
    rule = _("You can undo only within your own turn, and never past a sunk tile or a roll")


class WrongStep(Refusal):
    rule = _("“{verb}” is not part of the {step} step")


class NotYourExplorer(Refusal):
    rule = _("{explorer} is not yours to move")


class NotInPlay(Refusal):
    rule = _("{explorer} is not in play")


class NotAdjacent(Refusal):
    rule = _("Pieces go one hex at a time, and {target} is not next to {origin}")


class NoWayBack(Refusal):
    rule = _("Nobody climbs back onto the island from the sea or a ship")


class JumpFirst(Refusal):
    rule = _("{explorer} is aboard a ship, and must jump overboard before swimming")


class NotAboard(Refusal):
    rule = _("{explorer} is not aboard a ship")


class AlreadyAboard(Refusal):
    rule = _("{explorer} is already aboard that ship")


class NoShip(Refusal):
    rule = _("There is no ship on {hex}")


class ShipFull(Refusal):
    rule = _("A ship holds three, and the one on {hex} is full")


class SwimToShipFirst(Refusal):
    rule = _("A swimmer can only board a ship in its own hex")


class NotALanding(Refusal):
    rule = _("Nobody can go ashore from {hex}: it is not a landing hex")


class NotYourShip(Refusal):
    rule = _("Only whoever has the most aboard may sail the ship on {hex}")


class HexHasShip(Refusal):
    rule = _("A hex holds one ship, and {hex} has one")


class NotSea(Refusal):
    rule = _("Ships and creatures keep to the sea, and {hex} is land")


class NoTile(Refusal):
    rule = _("There is no tile on {hex}")


class TileFull(Refusal):
    rule = _("There is no room for another on {hex}")


class LowerGroundFirst(Refusal):
    rule = _("Every {lower} tile must sink before any {higher} tile")


class NotAmongThem(Refusal):
    rule = _("Pick one of {explorers}")


class NotRolled(Refusal):
    rule = _("The roll was {rolled}, so no {creature} moves")


class NoCreature(Refusal):
    rule = _("There is no {creature} on {hex}")


class OneCreature(Refusal):
    rule = _("Only one creature moves in a turn: the one on {hex}")
