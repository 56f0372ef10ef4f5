"""What a first visit to a game transfers, in Chromium with an empty cache.

.venv/bin/python tests/benchmarks/first_visit.py
"""

import os
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2]))

import django
from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch_chromium
from tests.browser.staging import stage
from tests.servers import Server


def main():
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()

    with (
        tempfile.TemporaryDirectory() as directory,
        Server(Path(directory), as_shipped=True) as server,
        sync_playwright() as playwright,
    ):
        browser = launch_chromium(playwright)
        page, requests = browser.new_page(base_url=server.url), []
        page.on("requestfinished", lambda request: requests.append(request))
        stage(server, [page], "state.turn == 17", players=4)
        page.wait_for_load_state("networkidle")
        sizes = [request.sizes() for request in requests]
        total = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
        foreign = [request.url for request in requests if not request.url.startswith(server.url)]
    print(f"{total / 1000:.0f} KB with headers, in {len(sizes)} requests")
    print(f"From other sites: {foreign or 'nothing'}")


if __name__ == "__main__":
    main()
