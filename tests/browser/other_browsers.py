"""The machine's own Firefox and WebKit, which Playwright cannot drive. Nothing is downloaded."""

import base64
import json
import os
import shutil
import subprocess
from contextlib import ExitStack, closing, contextmanager
from types import SimpleNamespace

import pytest
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.remote.websocket_connection import WebSocketConnection
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE = 45

# Remote control turns off updates and telemetry. With no look-ups, nothing else gets out either.
FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "fission.autostart": False,
}
WEBKIT_ENVIRONMENT = {
    "GDK_BACKEND": "x11",
    "GIO_USE_PROXY_RESOLVER": "dummy",
    "GSETTINGS_BACKEND": "memory",
    "NO_AT_BRIDGE": "1",
    # There may be no graphics card, and imitating one is slow.
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
}
SESSION = """
from games.core.models import Game
from tests.accounts.sessions import session_of
print(session_of(Game.objects.get(pk={game}).seats.get(number=1).user))
"""


def session_at(server, game):
    """The first seat's, for a page that `stage` cannot open."""
    return server.shell(SESSION.format(game=game))


def find(package, *names):
    for name in names:
        if path := shutil.which(name):
            return path
    give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
    return give_up(f"This test needs {names[0]} on PATH. Debian has it in {package}.")


def wait_until(condition, failure):
    return WebDriverWait(None, PATIENCE, poll_frequency=0.05).until(lambda _: condition(), failure)


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


class Page:
    """As much of Playwright's page as `glance`, `settle`, `tap` and `drawn` in boards.py use."""

    @property
    def mouse(self):
        return SimpleNamespace(click=lambda x, y: self.press_along([(round(x), round(y))]))

    def drag(self, start, end, pointer):
        way = list(zip(start, end, strict=True))
        shares = (0, 0.3, 0.7, 1)
        self.press_along([[round(a + (b - a) * part) for a, b in way] for part in shares], pointer)

    def wait_for_function(self, function, arg=None):
        is_true = f"(arg) => Boolean(({function})(arg))"
        wait_until(lambda: self.evaluate(is_true, arg), f"Never true of {arg}: {function}")


class Firefox(Page):
    """It speaks WebDriver BiDi by itself, so it needs no driver."""

    POINTERS = ("mouse", "touch")

    def __init__(self, stack: ExitStack, directory):
        program = find("firefox-esr", "firefox-esr", "firefox")
        lines = [
            f'user_pref("{name}", {json.dumps(to)});' for name, to in FIREFOX_PREFERENCES.items()
        ]
        (directory / "user.js").write_text("\n".join(lines))
        flags = ["--headless", "--no-remote", "--remote-debugging-port=0", "--profile", directory]
        environment = os.environ | {"HOME": str(directory), "MOZ_CRASHREPORTER_DISABLE": "1"}
        stack.enter_context(running(program, *flags, "about:blank", env=environment))
        note = directory / "WebDriverBiDiServer.json"
        address = wait_until(lambda: note.exists() and note.read_text(), "Firefox did not start")
        url = "ws://{ws_host}:{ws_port}/session".format(**json.loads(address))
        self.socket = stack.enter_context(closing(WebSocketConnection(url, PATIENCE, 0.005)))
        self.send("session.new", capabilities={})
        self.tab = self.send("browsingContext.getTree")["contexts"][0]["context"]

    def send(self, method, **parameters):
        answer = self.socket.send_cmd(method, parameters)
        assert "error" not in answer, answer
        return answer["result"]

    def goto(self, url):
        self.send("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def evaluate(self, function, arg=None):
        code = f"JSON.stringify(({function})({json.dumps(arg)}) ?? null)"
        target = {"context": self.tab}
        outcome = self.send("script.evaluate", expression=code, target=target, awaitPromise=False)
        assert outcome["type"] == "success", outcome["exceptionDetails"]["text"]
        return json.loads(outcome["result"]["value"])

    def press_along(self, points, pointer="mouse"):
        first, *rest = ({"type": "pointerMove", "x": x, "y": y} for x, y in points)
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        source = {"type": "pointer", "id": pointer, "parameters": {"pointerType": pointer}}
        source["actions"] = [first, down, *rest, up]
        self.send("input.performActions", context=self.tab, actions=[source])

    def resize(self, width, height):
        size = {"width": width, "height": height}
        self.send("browsingContext.setViewport", context=self.tab, viewport=size)

    def screenshot(self):
        picture = self.send("browsingContext.captureScreenshot", context=self.tab)
        return base64.b64decode(picture["data"])


class WebKit(Page):
    """It has no headless mode, so it gets a virtual screen. Its driver cannot imitate a finger."""

    POINTERS = ("mouse",)

    def __init__(self, stack: ExitStack, directory):
        program = find("webkit2gtk-driver", "WebKitWebDriver")
        # Xvfb picks a free display, and prints its number once it is ready.
        xvfb = [find("xvfb", "Xvfb"), "-displayfd", "1", "-screen", "0", "1600x1200x24"]
        screen = stack.enter_context(running(*xvfb, "-nolisten", "tcp", stdout=subprocess.PIPE))
        own = {"DISPLAY": f":{int(screen.stdout.readline())}", "HOME": str(directory)}
        own["XDG_CONFIG_HOME"] = str(directory)
        # The toolbar would keep the window wider than a phone.
        theme = directory / "gtk-3.0" / "gtk.css"
        theme.parent.mkdir()
        theme.write_text("* { min-width: 0; margin: 0; padding: 0; }")
        service = webdriver.WebKitGTKService(program, env=os.environ | WEBKIT_ENVIRONMENT | own)
        options = webdriver.WebKitGTKOptions()
        options.add_argument("--automation")
        self.driver = stack.enter_context(webdriver.WebKitGTK(options, service))

    def goto(self, url):
        self.driver.get(url)

    def evaluate(self, function, arg=None):
        return self.driver.execute_script(f"return ({function})(arguments[0])", arg)

    def press_along(self, points, pointer="mouse"):
        actions = ActionBuilder(self.driver, mouse=PointerInput(pointer, pointer), duration=0)
        actions.pointer_action.move_to_location(*points[0]).pointer_down()
        for point in points[1:]:
            actions.pointer_action.move_to_location(*point)
        actions.pointer_action.pointer_up()
        actions.perform()

    def resize(self, width, height):
        """The window is taller than the page by its toolbar."""
        self.driver.set_window_size(
            width, height + self.evaluate("() => outerHeight - innerHeight")
        )

    def screenshot(self):
        return self.driver.get_screenshot_as_png()
