"""The worked examples of Survive with dolphins and dive dice. Red is to play in each."""

from django.utils.translation import gettext_lazy as _

from games.engine.position import Position
from games.rulebook.example import Example, Outcome, patch

_OPTIONS = ("dolphins_and_dive_dice",)
_SHORE = patch("E3")
_COAST = {"E4": "beach wind", "F4": "forest dolphin"}

DOLPHIN_EXAMPLES = {
    "one-dolphin": Example(
        title=_("One dolphin, one swimmer"),
        caption=_(
            "Red sends the shark after two swimmers. Blue has the dolphin, so Green is lost."
        ),
        scene=_SHORE,
        options=_OPTIONS,
        position=Position(
            step="creature",
            roll="shark 1",
            tiles=_COAST,
            explorers={"blue1": "E3 dolphin", "green1": "E3"},
            creatures=["shark E2", "dolphin E3"],
        ),
        actions=["steer shark E2 E3"],
        outcome=Outcome({"green1": "lost"}, creatures=["shark E3", "dolphin E3"]),
    ),
    "led-away": Example(
        title=_("A dolphin is led away"),
        caption=_(
            "The starfish lets Red choose the dolphin. It leaves Blue to the serpent, and takes up "
            "with Red's swimmer."
        ),
        scene=_SHORE,
        options=_OPTIONS,
        position=Position(
            step="creature",
            roll="starfish 2",
            tiles=_COAST,
            explorers={"blue1": "E2 dolphin", "red1": "D4"},
            creatures=["serpent E2", "dolphin E2"],
        ),
        actions=["steer dolphin E2 E3", "steer dolphin E3 D4"],
        outcome=Outcome(
            {"blue1": "lost", "red1": "D4 dolphin"}, creatures=["serpent E2", "dolphin D4"]
        ),
    ),
    "passed-on": Example(
        title=_("The dolphin changes swimmers"),
        caption=_("The dolphin stays where it is, and protects Red instead of Blue."),
        scene=_SHORE,
        options=_OPTIONS,
        position=Position(
            step="creature",
            roll="dolphin 3",
            tiles=_COAST,
            explorers={"blue1": "E3 dolphin", "red1": "E3"},
            creatures=["shark D3", "dolphin E3"],
        ),
        actions=["steer dolphin E3 E3"],
        outcome=Outcome(
            {"blue1": "E3", "red1": "E3 dolphin"}, creatures=["shark D3", "dolphin E3"]
        ),
    ),
}
