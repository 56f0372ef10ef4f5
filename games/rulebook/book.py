"""One game's rulebook: its own words, joined to the facts that the engine holds."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from games.engine.box import Box
from games.engine.effects import Effect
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
    reach: int | None


@dataclass(frozen=True, eq=False)
class Rulebook:
    ruleset: Ruleset[Any]
    chapters: Sequence[Chapter]
    effects: Mapping[Effect, StrOrPromise]
    """What each effect that a back can have does, in a line."""
    creatures: Mapping[str, StrOrPromise]
    in_brief: Mapping[str, StrOrPromise]
    """A line on each topic that the games are compared on."""
    examples: Mapping[str, Example]
    facts: Mapping[str, object]
    """Whatever else this game's templates quote from its box."""
    options: frozenset[str] = frozenset()
    """Those of the table that it describes."""

    @property
    def box(self) -> Box:
        return self.ruleset.box(self.options)

    def with_options(self, options: Collection[str]) -> "Rulebook":
        return replace(self, options=frozenset(options))

    @property
    def wording(self) -> GameWording:
        return WORDING[self.ruleset.name]

    @property
    def aid_template(self) -> str:
        return f"rulebook/aid/{self.ruleset.name}.html"

    def chapter_templates(self) -> list[tuple[Chapter, str]]:
        return [(one, f"rulebook/{self.ruleset.name}/{one.slug}.html") for one in self.chapters]

    def terrain_rows(self) -> list[TerrainRow]:
        counts = Counter(tile.terrain for tile in self.box.tiles)
        return [TerrainRow(each, pieces.TERRAINS[each], counts[each]) for each in self.box.terrains]

    def back_rows(self) -> list[BackRow]:
        return self._rows_for(
            [back for back in self.box.effects if back not in self.box.hand_backs]
        )

    def hand_rows(self) -> list[BackRow]:
        return self._rows_for(self.box.hand_backs)

    def creature_rows(self) -> list[CreatureRow]:
        return [
            CreatureRow(kind, pieces.CREATURES[kind], self.creatures[kind], species.reach)
            for kind, species in self.box.species.items()
        ]

    def dice_faces(self) -> list[list[str]]:
        """The faces of each die."""
        words = [roll.face.split() for roll in self.box.rolls]
        if len(words[0]) == 1:
            return [[face for (face,) in words]]
        kinds = list(dict.fromkeys(kind for kind, _how_far in words))
        return [kinds, [how_far for kind, how_far in words if kind == kinds[0]]]

    def option_rows(self) -> list[Option]:
        return [self.wording.options[name] for name in self.ruleset.options]

    def _rows_for(self, backs: Collection[str]) -> list[BackRow]:
        counts = Counter(self.box.tiles)
        return [
            BackRow(
                f"back-{back}",
                pieces.BACKS[back],
                self.effects[self.box.effects[back]],
                tuple(counts[Tile(terrain, back)] for terrain in self.box.terrains),
            )
            for back in backs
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
