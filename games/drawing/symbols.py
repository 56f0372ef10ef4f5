"""The sprite, and its symbols on their own as icons.

The sprite is inlined once in each page, so that a move names a symbol in a few bytes and a
new piece never waits for a file. Every symbol is centred on the origin, in a 100-unit square.
"""

import re
from functools import cache
from pathlib import Path

from django.contrib.staticfiles import finders
from django.utils.safestring import SafeString

from games.engine.pieces import COLOUR_OF, Explorer
from games.wording.explorers import letter_of


@cache
def sprite() -> SafeString:
    source = Path(str(finders.find("art/sprite.svg"))).read_text(encoding="utf-8")
    return SafeString(re.sub(r"<!--.*?-->|\n\s*", "", source, flags=re.DOTALL))


@cache
def symbol_names() -> frozenset[str]:
    return frozenset(re.findall(r' id="([^"]+)"', sprite()))


@cache
def outline(symbol: str) -> str:
    """The commands of a symbol that is a single path."""
    [commands] = re.findall(f'<path id="{symbol}" d="([^"]+)"', sprite())
    return str(commands)


def use(symbol: str) -> str:
    return f'<use href="#{symbol}"/>'


def letter(explorer: Explorer, *, is_large: bool = False) -> str:
    placing = 'class="large" y="26"' if is_large else 'y="35"'
    return f"<text {placing}>{letter_of(explorer)}</text>"


def draw_icon(symbol: str) -> SafeString:
    """Any symbol, or one explorer such as ``red3``."""
    if symbol in COLOUR_OF:
        contents = f'<g data-piece="{symbol}">{use(COLOUR_OF[symbol])}{letter(symbol)}</g>'
    elif symbol in symbol_names():
        contents = use(symbol)
    else:
        raise LookupError(f"The sprite has no symbol named {symbol!r}.")
    return SafeString(
        f'<svg class="icon" viewBox="-50 -50 100 100" aria-hidden="true">{contents}</svg>'
    )


def draw_dice(face: str) -> SafeString:
    """One die for each word of a roll: ``shark``, ``shark 2``, ``shark dive``."""
    dice = "".join(draw_icon(f"die-{word}") for word in face.split() or ["blank"])
    return SafeString(f'<span class="dice">{dice}</span>')
