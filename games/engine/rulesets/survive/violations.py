"""Why an action is illegal: one class for each rule that only Survive has."""

from games.engine.errors import _
from games.engine.violations import Violation


class NameTheValue(Violation):
    rule = _("Name the value to place, and no colour: place 4 F5")


class NameTheColour(Violation):
    rule = _("Name one of your two colours and a value: place {word} 4 F5")


class ValueNotLeft(Violation):
    rule = _("You have no explorer worth {value} left to place")


class MustShare(Violation):
    rule = _("With six players, this last explorer joins another colour's tile")


class ShipsStartAtTheCoast(Violation):
    rule = _("A ship starts on sea that touches a tile")


class ShipOnSerpent(Violation):
    rule = _("A ship cannot start on a serpent's hex")


class SeaMoveSpent(Violation):
    rule = _("{explorer} has already made its sea move this turn")


class NobodyLeftToMove(Violation):
    rule = _("A seat with no explorer in play makes no moves")


class OneTileATurn(Violation):
    rule = _("Only one tile may be played in a turn")


class TileBeforeMoving(Violation):
    rule = _("A tile must be played before the first move")


class NotInHand(Violation):
    rule = _("You hold no “{back}” tile")


class OnlyInDefence(Violation):
    rule = _("A “{back}” tile is played only to defend, on another's turn")


class NothingToRide(Violation):
    rule = _("Nothing that you may move can go even one hex by {back}")


class RideComesAfter(Violation):
    rule = _("Play the {back} tile by itself, then make its moves")


class NameTheHexes(Violation):
    rule = _("Name the creature's hex and where it goes: play {word} E3 A5")


class NotVacant(Violation):
    rule = _("The creature must go to sea that holds no piece, but there is one on {hex}")


class DolphinCarriesSwimmers(Violation):
    rule = _("A dolphin only carries a swimmer from sea to sea: no boarding, sailing or landing")


class WindBlowsShips(Violation):
    rule = _("The wind only moves a ship")


class OneRider(Violation):
    rule = _("The {back} carries the same piece all the way")


class CoastFirst(Violation):
    rule = _("A {terrain} tile that touches the sea must sink before one that does not")


class ShipIsManned(Violation):
    rule = _("The dice move only an empty ship, and the one on {hex} has a crew")


class DiveToEmptySea(Violation):
    rule = _("A dive must end on sea that holds no piece, but there is one on {hex}")


class NobodyToPassTo(Violation):
    rule = _("No dolphin on {hex} can leave its swimmer for an unprotected one there")
