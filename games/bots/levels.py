"""How the levels differ. Every budget counts work, not time, so that a choice can be repeated."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Level:
    spite: float
    """How much the rivals' chances count against its own. Below zero, it wishes them well."""
    envy: float
    """How much more the leader counts than the other rivals."""
    caution: float
    """How much it minds the creatures within reach of where it stops."""
    whim: float
    """How far chance may sway it among sensible choices."""
    farsighted: bool = False
    """Whether it looks past the pieces at hand: it starts where the island will hold, plots ways
    home that avoid creatures, hunts those likeliest to escape, lays ambushes, aims whirlpools,
    lures dolphins from rivals, and expects a crowd to draw attacks."""
    plans: int
    """How many lines of play it follows through a turn. With none, it looks one action ahead."""
    second_looks: int = 0
    """How many sinkings or creature moves it plays out, of those that look best at a glance."""
    worlds: int = 0
    """How often it resamples the hidden facts to play those out."""


EASY = Level(spite=-0.2, envy=0, caution=0.3, whim=1, plans=0)
NORMAL = Level(spite=0.8, envy=0.3, caution=0.5, whim=0.5, plans=1)
HARD = Level(
    spite=1.1, envy=1, caution=1.2, whim=0.05, plans=5, farsighted=True, second_looks=5, worlds=6
)

THINKERS = {"easy": EASY, "normal": NORMAL, "hard": HARD}
