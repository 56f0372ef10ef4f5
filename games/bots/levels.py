"""How the levels differ. Every budget counts work, not time, so that a choice can be repeated."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Level:
    spite: float
    """How much the rivals' chances count against its own. Below zero, it wishes them well."""
    caution: float
    """How much it minds the creatures within reach of where it stops."""
    whim: float
    """How far chance may sway it among sensible choices."""
    plans: int
    """How many lines of play it follows through a turn. With none, it looks one action ahead."""
    second_looks: int
    """How many sinkings or creature moves it plays out, of those that look best at a glance."""
    worlds: int
    """How often it resamples the hidden facts to play those out."""


THINKERS = {
    "easy": Level(spite=-0.2, caution=0.3, whim=1, plans=0, second_looks=0, worlds=0),
    "normal": Level(spite=1, caution=1, whim=0.1, plans=1, second_looks=0, worlds=0),
    "hard": Level(spite=1, caution=1, whim=0.05, plans=5, second_looks=6, worlds=6),
}
