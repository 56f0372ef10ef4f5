"""Why an action is illegal: one class for each rule that only Escape has."""

from games.engine.errors import _
from games.engine.violations import Violation


class NoValues(Violation):
    rule = _("Atlanteans are all worth the same, so name only the hex: place F5")


class SwimSpent(Violation):
    rule = _("{explorer} has already swum or entered the water this turn")


class WayBarred(Violation):
    rule = _("A ship cannot enter {hex}: an octopus or a sea monster is there")


class DiveElsewhere(Violation):
    rule = _("A creature cannot dive to its own hex")
