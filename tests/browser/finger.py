"""Real touches, through DevTools. Each carries its own time, so a busy machine stretches no gap."""

import time

PHONE = {"has_touch": True, "is_mobile": True}
APART = 1
"""Seconds between one gesture and the next, as the page is told it."""


class Finger:
    def __init__(self, page):
        self.screen = page.context.new_cdp_session(page)
        self.clock = time.time()

    def tap(self, at, *, after=APART):
        self._touch("touchStart", at, after)
        self._touch("touchEnd", None, 0.04)

    def tap_twice(self, at):
        self.tap(at)
        self.tap(at, after=0.12)

    def drag(self, start, end, *, lets_go=True):
        self._touch("touchStart", start, APART)
        for share in (0.3, 0.7, 1):
            self._touch(
                "touchMove", [a + (b - a) * share for a, b in zip(start, end, strict=True)], 0.1
            )
        if lets_go:
            self.let_go()

    def let_go(self):
        self._touch("touchEnd", None, 0.2)

    def _touch(self, kind, at, after):
        self.clock += after
        points = [{"x": at[0], "y": at[1]}] if at else []
        event = {"type": kind, "touchPoints": points, "timestamp": self.clock}
        self.screen.send("Input.dispatchTouchEvent", event)
