"""Installs Atlantis as a user would, and plays on it: python -m tests.installs

First from a wheel, then from the checkout's last commit with git. Each runs in an empty directory.
"""

import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from tests.faults.processes import Process
from tests.screen.page import ShownPage
from tests.servers import PATIENCE, ROOT, clean_environment, free_port

PACKAGES = {"accounts", "atlantis_site", "games"}
MOVES = 5


class Visitor:
    def __init__(self, site):
        self.site, self.cookies = site, HTTPCookieProcessor()
        self.opener = build_opener(self.cookies, ProxyHandler({}))

    def open(self, path, form=None, headers=()):
        if form is not None:
            token = next(each.value for each in self.cookies.cookiejar if each.name == "csrftoken")
            form = urlencode({"csrfmiddlewaretoken": token, **form}).encode()
        with self.opener.open(Request(self.site + path, form, dict(headers)), None, PATIENCE) as r:
            self.path = r.url.removeprefix(self.site)
            return r.read().decode(errors="replace")


def play(site):
    visitor, board = Visitor(site), ShownPage()
    for language in (path.name for path in ROOT.glob("locale/*/")):
        translated = visitor.open("/accounts/signup/", headers={"Accept-Language": language})
        assert f'lang="{language}"' in translated
        assert "What other players see" not in translated
    assert "What other players see" in visitor.open("/accounts/signup/")

    page = visitor.open("/play-now/", {"ruleset": "survive"})
    table, files = visitor.path, re.findall(r'"(/static/[^"#]+)', page)
    assert files
    assert all(visitor.open(path) for path in files)
    moves, deadline = 0, time.monotonic() + PATIENCE
    while moves < MOVES:
        assert time.monotonic() < deadline, "The bots did not answer"
        board.apply(visitor.open(f"{table}refresh/"))
        if board.choices:
            move = {"seq": board.seq, "action": board.choices[0]}
            board.apply(visitor.open(f"{table}act/", move, {"HX-Request": "true"}))
            assert board.seq > move["seq"]
            moves += 1
        time.sleep(0.1)
    print(f"  {len(files)} static files; {moves} moves among the bots, to seq {board.seq}.")


def check(programs):
    (record,) = programs.parent.glob("lib/*/site-packages/atlantis-*.dist-info/RECORD")
    installed = {line.partition("/")[0] for line in record.read_text().splitlines()}
    assert installed - {"..", record.parent.name} == PACKAGES, installed
    with tempfile.TemporaryDirectory() as empty:
        port = free_port()
        environment = clean_environment() | {"ATLANTIS_BOT_PACE": "0", "PYTHONPATH": ""}
        command = [programs / "atlantis", "serve", f"--port={port}"]
        server = Process("atlantis", command, "Stop it", cwd=empty, env=environment)
        try:
            server.start()
            server.wait_until_ready()
            play(f"http://127.0.0.1:{port}")
        finally:
            server.stop()
        assert not server.count("Traceback"), "".join(server.lines)


def main():
    with tempfile.TemporaryDirectory() as scratch:
        programs = Path(scratch, "venv/bin")

        def pip(*arguments):
            subprocess.run([programs / "pip", "--quiet", *arguments], check=True, cwd=scratch)

        subprocess.run([sys.executable, "-m", "venv", programs.parent], check=True)
        pip("wheel", "--no-deps", ROOT)
        for source in (next(Path(scratch).glob("*.whl")), f"git+{ROOT.as_uri()}"):
            print(source, flush=True)
            pip("install", source)
            check(programs)
            pip("uninstall", "--yes", "atlantis")


if __name__ == "__main__":
    main()
