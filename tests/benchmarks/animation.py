"""The board's frame rate through three rounds of bots' play, with Chromium's processor slowed.

.venv/bin/python tests/benchmarks/animation.py [--slowdown 4]
"""

import argparse
import os
import sys
import tempfile
from pathlib import Path
from statistics import quantiles

sys.path.insert(0, str(Path(__file__).parents[2]))

import django
from playwright.sync_api import sync_playwright

from tests.browser.boards import settle
from tests.browser.chromium import launch_chromium
from tests.browser.sites import SeededServer
from tests.browser.staging import stage

PHONE = {"viewport": {"width": 390, "height": 844}, "device_scale_factor": 2}
ROUNDS = {
    "Survive, six players, turn 7": {"until": "state.turn == 7", "players": 6},
    "Escape, turn 13": {"until": "state.turn == 13", "players": 4, "ruleset": "escape"},
    "Survive, the volcano and the count": {"until": "False", "players": 3},
}
# The time between the browser's frames while the last round is played again. The pauses between
# its moments cost nothing, so a gap counts only if something was moving at its start or its end.
WATCH = """() => new Promise((done) => {
  const gaps = [];
  let last;
  const look = (time) => {
    const isMoving = document.getAnimations().length > 0;
    if (last && (isMoving || last.isMoving)) gaps.push(time - last.time);
    last = { time, isMoving };
    if (document.querySelector("[data-again]")) requestAnimationFrame(look);
    else done(gaps);
  };
  document.getElementById("again").click();
  requestAnimationFrame(look);
})"""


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
        for name, table in ROUNDS.items():
            page = browser.new_page(base_url=server.url, **PHONE)
            stage(server, [page], level="easy", **table)
            settle(page)
            chromium = page.context.new_cdp_session(page)
            chromium.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
            chromium.send("Performance.enable", {"timeDomain": "threadTicks"})
            gaps = page.evaluate(WATCH)
            used = {
                m["name"]: m["value"] for m in chromium.send("Performance.getMetrics")["metrics"]
            }
            rate, slow = 1000 * len(gaps) / sum(gaps), quantiles(gaps, n=20)[-1]
            cost = 1000 * used["TaskDuration"] / len(gaps)
            print(f"{name}: {rate:.0f} frames a second, 95% within {slow:.0f} ms;", end=" ")
            print(f"{cost:.1f} ms of the page's processor time for each")
            page.close()


if __name__ == "__main__":
    main()
