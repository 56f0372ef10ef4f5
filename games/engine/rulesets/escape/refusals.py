"""Why an action is illegal: one class for each rule that only Escape has."""

from games.engine.errors import _
from games.engine.refusals import Refusal


class NoValues(Refusal):
    rule = _("Atlanteans are all worth the same, so name only the hex: place F5")


class SwimSpent(Refusal):
    rule = _("{explorer} has already swum or entered the water this turn")


class WayBarred(Refusal):
    rule = _("A ship cannot enter {hex}: an octopus or a sea monster is there")


class DiveElsewhere(Refusal):
    rule = _("A creature cannot dive to its own hex")
