"""Compares the English and the German of one piece of HTML."""

import re
from functools import cache
from html.parser import HTMLParser

from tests.translation.catalogues import catalogue, translations

# These hold words, or differ from one request to the next.
WORDED = {"alt", "aria-label", "aria-valuetext", "content", "hx-headers", "placeholder", "title"}
ADMIN_WORDS_AS_JSON = "data-inline-formset"


class Reading(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.figures, self.texts = [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        if ("name", "csrfmiddlewaretoken") in attributes:
            return
        for name, value in attributes:
            if name in WORDED:
                self.texts.append(value or "")
            elif name != ADMIN_WORDS_AS_JSON and re.search(r"\d", value or ""):
                self.figures.append((tag, name, re.findall(r"\d[\d.,]*\d|\d", value)))

    def handle_data(self, text):
        self.texts.append(" ".join(text.split()))


@cache
def _english():
    return {
        entry.msgid.casefold()
        for entry in catalogue("de")
        if entry.msgid.casefold() not in map(str.casefold, translations(entry))
    }


def english_in(html):
    """Phrases that have a translation. A single word may be notation, or somebody's name."""
    return [text for text in Reading(html).texts if " " in text and text.casefold() in _english()]


def figures_in(html):
    """The numbers in attributes, which are for the browser: coordinates, ids and addresses."""
    return Reading(html).figures
