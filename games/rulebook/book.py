"""One game's rulebook: its own words, joined to the facts that the engine holds."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from games.engine.pieces import Tile
from games.engine.ruleset import Ruleset
from games.rulebook.example import Example
from games.wording import pieces
from games.wording.rulesets import WORDING, GameWording, Option


class Chapter(NamedTuple):
    slug: str
    """Its anchor, and the name of its template."""
    title: StrOrPromise


class TerrainRow(NamedTuple):
    symbol: str
    name: StrOrPromise
    tiles: int


class BackRow(NamedTuple):
    symbol: str
    name: StrOrPromise
    effect: StrOrPromise
    tiles: tuple[int, ...]
    """How many of each terrain hide it."""


class CreatureRow(NamedTuple):
    symbol: str
    name: StrOrPromise
    effect: StrOrPromise
    reach: int


@dataclass(frozen=True, eq=False)
class Rulebook:
    ruleset: Ruleset[Any]
    chapters: Sequence[Chapter]
    terrains: Sequence[str]
    """In the order of sinking."""
    backs: Mapping[str, StrOrPromise]
    """What each does in a line, for those that act as soon as they are turned."""
    hand_backs: Mapping[str, StrOrPromise]
    creatures: Mapping[str, StrOrPromise]
    in_brief: Mapping[str, StrOrPromise]
    """A line on each topic that the games are compared on."""
    examples: Mapping[str, Example]
    facts: Mapping[str, object]
    """Whatever else this game's templates quote from its box."""

    @property
    def wording(self) -> GameWording:
        return WORDING[self.ruleset.name]

    @property
    def aid_template(self) -> str:
        return f"rulebook/aid/{self.ruleset.name}.html"

    def chapter_templates(self) -> list[tuple[Chapter, str]]:
        return [(one, f"rulebook/{self.ruleset.name}/{one.slug}.html") for one in self.chapters]

    def terrain_rows(self) -> list[TerrainRow]:
        counts = Counter(tile.terrain for tile in self.ruleset.tiles)
        return [TerrainRow(name, pieces.TERRAINS[name], counts[name]) for name in self.terrains]

    def back_rows(self) -> list[BackRow]:
        return self._rows_for(self.backs)

    def hand_rows(self) -> list[BackRow]:
        return self._rows_for(self.hand_backs)

    def creature_rows(self) -> list[CreatureRow]:
        rolls = self.ruleset.rolls
        return [
            CreatureRow(
                kind,
                pieces.CREATURES[kind],
                effect,
                max(roll.reach for roll in rolls if roll.creature == kind),
            )
            for kind, effect in self.creatures.items()
        ]

    def option_rows(self) -> list[Option]:
        return [self.wording.options[name] for name in self.ruleset.options]

    def _rows_for(self, effects: Mapping[str, StrOrPromise]) -> list[BackRow]:
        counts = Counter(self.ruleset.tiles)
        return [
            BackRow(
                f"back-{back}",
                pieces.BACKS[back],
                effect,
                tuple(counts[Tile(terrain, back)] for terrain in self.terrains),
            )
            for back, effect in effects.items()
        ]


TOPICS = {
    "winning": _("Winning"),
    "room": _("Room on a tile"),
    "ships": _("Ships"),
    "swimming": _("Swimming"),
    "sinking": _("Sinking"),
    "new_ship": _("A ship under a tile"),
    "whirlpools": _("Whirlpools"),
    "creatures": _("Creatures"),
    "dolphins": _("Dolphins"),
    "hand": _("Tiles in hand"),
    "end": _("The end"),
}


def compare(books: Collection[Rulebook]) -> list[tuple[StrOrPromise, list[StrOrPromise]]]:
    return [(title, [book.in_brief[topic] for book in books]) for topic, title in TOPICS.items()]
