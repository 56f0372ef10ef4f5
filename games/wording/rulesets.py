"""What each game and each of its options is called."""

from collections.abc import Mapping
from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class Option:
    label: StrOrPromise
    effect: StrOrPromise


@dataclass(frozen=True)
class Preset:
    label: StrOrPromise
    purpose: StrOrPromise
    players: int
    options: tuple[str, ...] = ()


@dataclass(frozen=True)
class GameWording:
    title: StrOrPromise
    short_title: StrOrPromise
    pitch: StrOrPromise
    options: Mapping[str, Option]
    presets: tuple[Preset, ...]


WORDING = {
    "survive": GameWording(
        title=_("Survive: Escape from Atlantis"),
        short_title=_("Survive"),
        pitch=_("Get your richest explorers to safety before the volcano erupts."),
        options={
            "open_values": Option(
                _("Open values"),
                _("You can see what your own explorers are worth all game. Kind to slow games."),
            ),
            "serpents_survive_whirlpools": Option(
                _("Serpents survive whirlpools"),
                _("A whirlpool takes everything else, but leaves the serpents."),
            ),
            "two_colours": Option(
                _("Two colours each"),
                _("For two players: twice the explorers and ships, and still three points a turn."),
            ),
            "crowded_island": Option(
                _("Crowded island"),
                _("At set-up, a tile that does not touch the open sea can take two explorers."),
            ),
            "all_equal": Option(
                _("All equal"),
                _("Every explorer is worth 1, so there is nothing to remember."),
            ),
            "until_last_explorer": Option(
                _("Until the last explorer"),
                _("The volcano is only a whirlpool; play goes on until everyone is safe or lost."),
            ),
            "until_last_tile": Option(
                _("Until the last tile"),
                _("The volcano is only a whirlpool; play ends when the last tile sinks."),
            ),
            "dolphins_and_dive_dice": Option(
                _("Dolphins and dive dice"),
                _("Dolphins protect swimmers, and two dice say what moves and how far."),
            ),
        },
        presets=(
            Preset(_("Over days"), _("No need to remember your values."), 4, ("open_values",)),
            Preset(_("As printed"), _("The rules in the box."), 4),
            Preset(_("Duel"), _("Two players on a full island."), 2, ("two_colours",)),
            Preset(
                _("Family"),
                _("Count heads, and no sudden end."),
                4,
                ("all_equal", "until_last_tile"),
            ),
            Preset(_("Party"), _("Six players, with fewer explorers each."), 6),
        ),
    ),
    "escape": GameWording(
        title=_("Escape from Atlantis (1996)"),
        short_title=_("Escape"),
        pitch=_("The city sinks ring by ring. Bring the most Atlanteans to the coral isles."),
        options={
            "short_game": Option(
                _("Short game"),
                _("Play ends as soon as the citadel and the Acropolis have sunk."),
            ),
        },
        presets=(
            Preset(_("Full game"), _("Until every Atlantean is safe or lost."), 4),
            Preset(_("Quick game"), _("Over when the city is."), 4, ("short_game",)),
        ),
    ),
}
