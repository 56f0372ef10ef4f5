"""How soon a tap is answered on a phone's screen, with Chromium's processor slowed.

.venv/bin/python tests/benchmarks/tap_delay.py [--slowdown 4]
"""

import argparse
import os
import sys
import tempfile
from itertools import cycle, islice
from pathlib import Path
from statistics import median, quantiles

sys.path.insert(0, str(Path(__file__).parents[2]))

import django
from playwright.sync_api import sync_playwright

from tests.browser.boards import glance, middle_of, settle, wait_for_buttons
from tests.browser.chromium import launch_chromium
from tests.browser.finger import PHONE
from tests.browser.sites import SeededServer
from tests.browser.staging import stage

SCREEN = {"viewport": {"width": 390, "height": 664}, "device_scale_factor": 2}
ROUNDS = 12
# The browser's own measure, from the touch to the frame that shows its effect. It rounds to 8 ms,
# and reports nothing quicker than 16 ms.
OBSERVE = """() => {
  window.delays = [0];
  const note = (list) => delays.push(...list.getEntries().filter(
    ({ interactionId }) => interactionId).map(({ duration }) => duration));
  new PerformanceObserver(note).observe({ type: "event", durationThreshold: 16 });
}"""
# Also long enough for the next tap not to be the second of a double tap.
DELAY = """() => new Promise((done) => setTimeout(
  () => done(Math.max(16, ...delays.splice(0))), 420))"""


class Stopwatch:
    def __init__(self, page, slowdown):
        self.page, self.taps = page, {}
        self.chromium = page.context.new_cdp_session(page)
        self.chromium.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        self.chromium.send("Performance.enable", {"timeDomain": "threadTicks"})
        page.evaluate(OBSERVE)

    def tap(self, kind, hex):
        self._touch(kind, middle_of(self.page, hex))

    def press(self, key):
        wait_for_buttons(self.page)
        box = self.page.locator(f'#controls button[data-key="{key}"]').bounding_box()
        middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self._touch("Pressing a button", middle)

    def _touch(self, kind, at):
        before = self._used()
        self.page.touchscreen.tap(*at)
        delay = self.page.evaluate(DELAY)
        self.taps.setdefault(kind, []).append((delay, self._used() - before))
        settle(self.page)

    def _used(self):
        metrics = self.chromium.send("Performance.getMetrics")["metrics"]
        return next(1000 * one["value"] for one in metrics if one["name"] == "TaskDuration")


def play(page, watch):
    for hex in islice(cycle(glance(page)["picks"]), ROUNDS):
        watch.tap("Taking up a piece", hex)
        now = glance(page)
        if free := [target for target in now["targets"] if target not in now["picks"]]:
            watch.tap("Moving it", free[0])
        watch.press("undo" if glance(page)["seq"] > now["seq"] else "cancel")
        page.keyboard.press("Escape")
        page.evaluate(DELAY)
    watch.press("done")
    for hex in islice(cycle(glance(page)["targets"]), ROUNDS):
        watch.tap("Choosing a tile to sink", hex)
    watch.press(glance(page)["buttons"][0])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slowdown", type=int, default=4)
    slowdown = parser.parse_args().slowdown
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()

    with (
        tempfile.TemporaryDirectory() as directory,
        SeededServer(Path(directory)) as server,
        sync_playwright() as playwright,
    ):
        browser = launch_chromium(playwright, whole=False)
        page = browser.new_page(base_url=server.url, **SCREEN, **PHONE)
        stage(server, [page], "state.turn == 9", players=4, level="easy")
        play(page, watch := Stopwatch(page, slowdown))
    everything = [tap for taps in watch.taps.values() for tap in taps]
    for kind, taps in (watch.taps | {"All": everything}).items():
        delays, used = zip(*taps, strict=True)
        slow = quantiles(delays, n=20, method="inclusive")[-1]
        print(f"{kind}: {len(taps)} taps, half within {median(delays):.0f} ms,", end=" ")
        print(f"95% within {slow:.0f} ms; {median(used):.1f} ms of the page's processor time")


if __name__ == "__main__":
    main()
