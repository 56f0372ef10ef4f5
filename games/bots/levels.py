"""How the levels differ. Every budget counts work, not time, so that a choice can be repeated."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Level:
    spite: float
    """How much the rivals' chances count against its own. Below zero, it wishes them well."""
    envy: float
    """How much more the leader counts than the other rivals."""
    caution: float
    """How much it minds the creatures within reach of where it stops."""
    whim: float
    """How far chance may sway it among sensible choices."""
    farsighted: bool
    """Whether it looks past the next round: it keeps its way home clear of creatures, lays
    ambushes, expects crowds to draw attacks, and starts where the island will hold."""
    plans: int
    """How many lines of play it follows through a turn. With none, it looks one action ahead."""
    second_looks: int
    """How many sinkings or creature moves it plays out, of those that look best at a glance."""
    worlds: int
    """How often it resamples the hidden facts to play those out."""


THINKERS = {
    "easy": Level(
        spite=-0.2, envy=0, caution=0.3, whim=1, farsighted=False, plans=0, second_looks=0, worlds=0
    ),
    "normal": Level(
        spite=1, envy=1, caution=1, whim=0.3, farsighted=False, plans=1, second_looks=0, worlds=0
    ),
    "hard": Level(
        spite=1, envy=1, caution=1, whim=0.05, farsighted=True, plans=6, second_looks=5, worlds=6
    ),
}
