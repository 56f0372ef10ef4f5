"""The games that can be played."""

from typing import Any

from games.engine.box import Box
from games.engine.errors import BadTable, _
from games.engine.ruleset import Ruleset
from games.engine.rulesets.escape import Escape
from games.engine.rulesets.survive import Survive, SurviveVersion2

# Oldest first. A version stays here for ever, because games keep the one that they began with.
_EVERY_VERSION: tuple[Ruleset[Any], ...] = (Survive(), SurviveVersion2(), Escape())

CURRENT: dict[str, Ruleset[Any]] = {ruleset.name: ruleset for ruleset in _EVERY_VERSION}


def named(name: str, version: int | None = None) -> Ruleset[Any]:
    """That version of a ruleset, or its newest."""
    if name not in CURRENT:
        raise BadTable(_("“{name}” is not one of {names}"), name=name, names=", ".join(CURRENT))
    if version is None:
        return CURRENT[name]
    for ruleset in _EVERY_VERSION:
        if (ruleset.name, ruleset.version) == (name, version):
            return ruleset
    raise BadTable(_("There is no version {version} of these rules"), version=version)


def every_box() -> list[Box]:
    """Between them they hold every piece: each version's box with no option, and with each one."""
    return [
        ruleset.box(options)
        for ruleset in _EVERY_VERSION
        for options in [(), *((option,) for option in ruleset.options)]
    ]
