"""A part of a board page around the board. It is a value, so an equal one is never sent again."""

import re
from functools import lru_cache
from typing import Any, ClassVar

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from msgspec import Struct
from msgspec.structs import asdict


class Panel(Struct, frozen=True, cache_hash=True):
    template: ClassVar[str]

    def context(self) -> dict[str, Any]:
        return asdict(self)

    def draw(self) -> SafeString:
        return _draw(self, get_language())

    def draw_after(self, shown: "Panel", language: str) -> str:
        """For a page that shows another of its kind."""
        return _draw(self, language)


@lru_cache(maxsize=4096)
def _draw(panel: Panel, language: str) -> SafeString:
    """Cached, so what all seats share is rendered once. Line breaks would only cost bytes."""
    html = render_to_string(f"screen/{panel.template}.html", panel.context())
    return SafeString(re.sub(r"\n\s*", "", html))
