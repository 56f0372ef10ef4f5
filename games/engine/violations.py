"""Why an action is illegal: one class for each rule that both games have."""

from typing import ClassVar

from games.engine.errors import EngineError, _


class Violation(EngineError):
    rule: ClassVar[str]

    def __init__(self, **details: object) -> None:
        super().__init__(self.rule, **details)


class GameOver(Violation):
    rule = _("The game is over")


class NotYourDecision(Violation):
    rule = _("It is {colour}'s decision, not yours")


class NotPlaying(Violation):
    rule = _("Seat {seat} is not playing in this game")


class ResignForYourself(Violation):
    rule = _("A seat can only resign for itself")


class Paused(Violation):
    rule = _("The game is paused")


class NothingToUndo(Violation):
    rule = _("You can undo only within your own turn, and never past a sunk tile or a roll")


class WrongStep(Violation):
    rule = _("“{verb}” is not part of the {step} step")


class NotYourExplorer(Violation):
    rule = _("{explorer} is not yours to move")


class NotInPlay(Violation):
    rule = _("{explorer} is not in play")


class NotAdjacent(Violation):
    rule = _("Pieces go one hex at a time, and {target} is not next to {origin}")


class NoWayBack(Violation):
    rule = _("Nobody climbs back onto the island from the sea or a ship")


class JumpFirst(Violation):
    rule = _("{explorer} is aboard a ship, and must jump overboard before swimming")


class NotAboard(Violation):
    rule = _("{explorer} is not aboard a ship")


class AlreadyAboard(Violation):
    rule = _("{explorer} is already aboard that ship")


class NoShip(Violation):
    rule = _("There is no ship on {hex}")


class ShipFull(Violation):
    rule = _("A ship holds three, and the one on {hex} is full")


class SwimToShipFirst(Violation):
    rule = _("A swimmer can only board a ship in its own hex")


class NotALanding(Violation):
    rule = _("Nobody can go ashore from {hex}: it is not a landing hex")


class NotYourShip(Violation):
    rule = _("Only whoever has the most aboard may sail the ship on {hex}")


class HexHasShip(Violation):
    rule = _("A hex holds one ship, and {hex} has one")


class NotSea(Violation):
    rule = _("Ships and creatures keep to the sea, and {hex} is land")


class NoTile(Violation):
    rule = _("There is no tile on {hex}")


class TileFull(Violation):
    rule = _("There is no room for another on {hex}")


class LowerGroundFirst(Violation):
    rule = _("Every {lower} tile must sink before any {higher} tile")


class NotAmongThem(Violation):
    rule = _("Pick one of {explorers}")


class NotRolled(Violation):
    rule = _("The roll was {rolled}, so no {creature} moves")


class NoCreature(Violation):
    rule = _("There is no {creature} on {hex}")


class OneCreature(Violation):
    rule = _("A roll moves only one piece, and you have begun with the {creature} on {hex}")
