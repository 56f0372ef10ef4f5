"""Legal actions, packed small for the board's script. static/table/choices.js unpacks them."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby

from games.engine.actions import Action
from games.engine.hexes import HEXES
from games.engine.routes import Route

_ORDER = {hex: index for index, hex in enumerate(HEXES)}


def pack(actions: Iterable[Action]) -> str:
    """Each group is ``beginnings:last words``, and stands for every pairing of the two.

    Two values and two tiles pack as ``place 1,place 4:F5F6``; groups are joined by ``;``.
    ``A3-C5`` is every hex from one to the other, in reading order.
    """
    endings = defaultdict(list)
    for action in actions:
        beginning, ending = _split(action)
        endings[beginning].append(ending)
    beginnings = defaultdict(list)
    for beginning, words in endings.items():
        beginnings[_with_ranges(tuple(words))].append(beginning)
    return ";".join(f"{','.join(group)}:{words}" for words, group in beginnings.items())


def pack_risks(steps: Iterable[Route]) -> str:
    """Each group is ``action:the lost:the tipped``."""
    return ";".join(f"{s.actions[0]}:{' '.join(s.lost)}:{' '.join(s.tipped)}" for s in steps)


@lru_cache(maxsize=32_768)
def _split(action: Action) -> tuple[str, str]:
    beginning, _space, ending = str(action).rpartition(" ")
    return beginning, ending


@lru_cache(maxsize=4096)
def _with_ranges(words: tuple[str, ...]) -> str:
    if words[0] not in _ORDER:
        return " ".join(words)
    if len(words) <= 6:
        return "".join(words)
    runs = groupby(enumerate(words), key=lambda pair: _ORDER[pair[1]] - pair[0])
    hexes = ([hex for _index, hex in run] for _offset, run in runs)
    return "".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else run[0] for run in hexes)
