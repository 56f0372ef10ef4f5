"""Whether sixty people behind one address all get in, with passwords hashed at their full cost.

    .venv/bin/python tests/benchmarks/roomful.py [--people 60] [--port PORT]

Needs Linux. It uses REDIS_URL and DATABASE_URL if they are set, which must name empty databases.
Everybody takes each step at the same moment. One in six picks a taken name first, and mistypes a
password. Processor time is that of the web process, without the bots.
"""

import argparse
import os
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2]))

import requests
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.servers import PATIENCE, Server

PASSWORD = "swim for the isle"
STAGING = """
from django.contrib.auth.hashers import make_password
from accounts.models import User
from games.lobby import services as lobby
from games.lobby.setups import Setup

password = make_password({password!r})
members = [User.objects.create(username=f"member{{n}}", password=password) for n in range({people})]
print(lobby.create(members[0], Setup("The room", "survive", 4, (), is_public=False)).invite)
"""


class Browser(requests.Session):
    def __init__(self, site):
        super().__init__()
        self.site, self.trust_env = site, False

    def submit(self, page, action, **fields):
        """Open a page and send its form. It went well if the answer leads somewhere."""
        shown = self.get(self.site + page, timeout=PATIENCE)
        if not shown.ok:
            return f"HTTP {shown.status_code}"
        fields["csrfmiddlewaretoken"] = self.cookies["csrftoken"]
        answer = self.post(self.site + action, fields, timeout=PATIENCE)
        return "in" if answer.history and answer.ok else f"HTTP {answer.status_code}"


class Person:
    """Each step has a browser that the site has never seen, but `phone` stays signed in."""

    def __init__(self, number, site, invite, sockets):
        self.number, self.site, self.invite, self.sockets = number, site, invite, sockets
        self.fumbles = number % 6 == 0
        self.phone = Browser(site)

    def watch_a_lobby(self):
        address = self.site.replace("http", "ws") + f"/ws/invite/{self.invite}/"
        try:
            opening = connect(address, origin=self.site, proxy=None, open_timeout=PATIENCE)
            self.sockets.enter_context(opening)
        except InvalidStatus:
            return "refused"
        return "in"

    def play_as_a_guest(self):
        return Browser(self.site).submit("/", "/play-now/", ruleset="survive")

    def sign_up(self):
        browser, page = Browser(self.site), "/accounts/signup/"
        passwords = {"password1": PASSWORD, "password2": PASSWORD}
        if self.fumbles:
            browser.submit(page, page, username="member0", **passwords)
        return browser.submit(page, page, username=f"newcomer{self.number}", **passwords)

    def sign_in(self):
        page, name = "/accounts/login/", f"member{self.number}"
        if self.fumbles:
            self.phone.submit(page, page, login=name, password="a slip")
        return self.phone.submit(page, page, login=name, password=PASSWORD)

    def play_once_signed_in(self):
        return self.phone.submit("/", "/play-now/", ruleset="survive")


STEPS = [
    Person.watch_a_lobby,
    Person.sign_up,
    Person.sign_in,
    Person.play_once_signed_in,
    Person.play_as_a_guest,
]


def processor_seconds(server):
    user, system = Path(f"/proc/{server.process.pid}/stat").read_text().split()[13:15]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def everybody_gets_in(step, room, server):
    began, worked = time.monotonic(), processor_seconds(server)
    with ThreadPoolExecutor(len(room)) as pool:
        outcomes = Counter(pool.map(step, room))
    seconds, got_in = time.monotonic() - began, outcomes.pop("in", 0)
    label = step.__name__.replace("_", " ").capitalize()
    cost = f"{seconds:.1f} s, with {processor_seconds(server) - worked:.1f} s of processor time"
    print(f"{label}: {got_in} of {len(room)} in {cost}", dict(outcomes) or "", flush=True)
    return not outcomes


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, default=60)
    parser.add_argument("--port", type=int, help="default: any that is free")
    arguments = parser.parse_args()
    services = {name: os.environ.get(name, "") for name in ("DATABASE_URL", "REDIS_URL")}
    with tempfile.TemporaryDirectory() as directory, ExitStack() as running:
        server = Server(Path(directory), as_shipped=True, **services)
        server.port = arguments.port or server.port
        running.enter_context(server)
        invite = server.shell(STAGING.format(password=PASSWORD, people=arguments.people))
        site = f"http://127.0.0.1:{server.port}"
        room = [Person(number, site, invite, running) for number in range(arguments.people)]
        results = [everybody_gets_in(step, room, server) for step in STEPS]
        print(f"Tracebacks in the server's log: {server.output.count('Traceback')}")
    return int(not all(results))


if __name__ == "__main__":
    sys.exit(main())
