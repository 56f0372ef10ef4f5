"""What frames leave on a page, worked out as static/table/showing.js does it."""

import json
import re

from games.engine.hexes import HEXES

HEADER = re.compile(r'<i id="seq" data-seq="(\d+)"( data-whole)?(?: data-from="(\d+)")?>(.*?)</i>')
TAG = re.compile(r"<(/?)([\w-]+)[^>]*?(/?)>")
VOID_TAGS = {"br", "hr", "img", "input"}


def elements(markup):
    """Those at the top, each with its id or else its tag."""
    depth = start = 0
    for tag in TAG.finditer(markup):
        start = start if depth else tag.start()
        depth += -1 if tag[1] else 0 if tag[3] or tag[2] in VOID_TAGS else 1
        if not depth:
            html = markup[start : tag.end()]
            name = re.match(r'<(\w+)(?: (?:id|data-piece)="([^"]+)")?', html)
            yield name[2] or name[1], html


def inside(html):
    return html[html.index(">") + 1 : html.rindex("<")]


def rows_spanned(frame):
    """The row that a frame leads from, or None if it is whole, and the row that it leads to."""
    seq, is_whole, since, _data = HEADER.match(frame).groups()
    return None if is_whole else int(since or int(seq) - 1), int(seq)


def data_of(frame):
    return json.loads(HEADER.search(frame)[4] or "{}")


def hexes_in(frame):
    """Those on which it puts a figure."""
    return {on for on, *_ in data_of(frame).get("places", {}).values()}


def unpack(packed):
    for group in filter(None, packed.split(";")):
        beginnings, _, endings = group.partition(":")
        for word in re.findall(r"[A-Z]\d+(?:-[A-Z]\d+)?|[^ A-Z]+", endings):
            first, _, last = word.partition("-")
            run = HEXES[HEXES.index(first) : HEXES.index(last) + 1] if last in HEXES else [word]
            yield from (f"{b} {ending}".strip() for b in beginnings.split(",") for ending in run)


class ShownPage:
    def __init__(self):
        self.seq, self.facts, self.parts, self.log = None, {}, {}, []
        self.places, self.drawings = {}, {}

    def apply(self, frame):
        (since, self.seq), data = rows_spanned(frame), data_of(frame)
        for name in list(self.places) if since is None else data.pop("gone", []):
            del self.places[name], self.drawings[name]
        self.places |= data.pop("places", {})
        if data.pop("amends", False):
            self.log.pop()
        self.facts |= {name: fact for name, fact in data.items() if name != "rows"}
        for name, html in elements(frame):
            if name == "svg":
                self.drawings |= dict(elements(inside(html)))
            elif name == "log":
                self.log = [line for _tag, line in elements(inside(html))]
            elif name == "li":
                self.log.append(html)
            elif name == "bar":
                self.parts |= {k: v for k, v in elements(inside(html)) if k in ("who", "prompt")}
            elif name not in ("seq", "banner"):
                self.parts[name] = html

    def matches(self, other):
        """A page keeps more of the log than a fresh one is given, whose first move may be cut."""
        shared = min(len(self.log), len(other.log)) - 2
        same_log = shared <= 0 or self.log[-shared:] == other.log[-shared:]
        return same_log and vars(self) | {"log": None} == vars(other) | {"log": None}

    @property
    def choices(self):
        return list(unpack(self.facts["choices"]))

    @property
    def is_over(self):
        return self.facts["step"] == "over"
