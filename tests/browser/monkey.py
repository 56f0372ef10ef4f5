"""Plays one seat badly, in two tabs and on a bad line, and checks what came of it.

The seed fixes its choices but not the timing, so every check must hold however the races fall.
"""

import json
import random
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import Error, expect

from tests.browser.boards import DRAWN, assert_all_show_the_stored_board, glance, middle_of, settle
from tests.browser.finger import Finger

# "mute" loses what the page sends, and "deaf" what it is sent. "cut" leaves only requests.
WEATHERS = ["slow", "mute", "deaf", "cut", "offline"]
AT_REST = f"""() => document.querySelector("#table:not([aria-busy=true], [data-playing])")
  && !document.querySelector("[data-asking], [data-answering]")
  && [document.getElementById("seq").dataset.seq, ({DRAWN})()]"""
# The seat's rows that could not be undone or that harmed its own, from the stored log.
GRAVE_ROWS = """
import json
from games.core import snapshots
from games.core.log import chance_of
from games.core.models import Game
from games.engine.notation import parse
from games.engine.pieces import owner
from games.engine.rehearsal import harm_in

game = Game.objects.get()
start, *rows = game.actions.order_by("seq")
course, grave = snapshots.opening(game, start).course, []
for row in rows:
    dice = chance_of(game, game.seats.all()).roll
    course, events = course.after(row.seat, parse(row.notation), dice)
    verb = row.notation.split()[0]
    if row.seq > {since} and (row.seat, row.actor) == (1, "player") and verb != "undo":
        harms = any(owner(one, game.size) == 1 for some in harm_in(events) for one in some)
        if harms or not course.undoable:
            grave.append([row.seq, row.notation, harms and verb not in ("sink", "allow")])
print(json.dumps([game.seq, grave]))
"""


class Tab:
    def __init__(self, page):
        self.page, self.finger, self.weather = page, Finger(page), "fine"
        page.route("**/{act,refresh,reach}/*", self._carry)

    def set_weather(self, weather):
        self.weather = weather
        self.page.evaluate("setWeather", "cut" if weather == "offline" else weather)

    def _carry(self, route):
        # A reload may have taken the request away in the meantime.
        with suppress(Error):
            if self.weather == "deaf":
                route.fetch()
            if self.weather in ("mute", "deaf", "offline"):
                route.abort()
            else:
                route.continue_()

    def witnessed(self, kind):
        return json.loads(self.page.evaluate(f"sessionStorage.{kind} ?? '[]'"))


class Monkey:
    def __init__(self, server, page, seed):
        """`page` is the first seat's, on a touch screen, and must have had `prepare`."""
        other = page.context.new_page()
        other.goto(page.url)
        self.server, self.rng, self.tabs = server, random.Random(seed), [Tab(page), Tab(other)]
        self.since, self.boards, self.gestures = glance(page)["seq"], {}, 0

    @staticmethod
    def prepare(page):
        page.context.add_init_script(path=Path(__file__).with_name("monkey.js"))

    def play(self, spells):
        """Each spell is some gestures in bad weather, and then some in good."""
        for spell in range(spells):
            tab = self.rng.choice(self.tabs)
            tab.set_weather(WEATHERS[spell % len(WEATHERS)])
            for _ in range(8):
                self.make_a_gesture(self.rng.choice([tab, tab, *self.tabs]))
            if self.rng.random() < 0.3:
                tab.page.reload()
            tab.set_weather("fine")
            self.let_it_clear()
            for _ in range(8):
                settle(tab.page)
                self.make_a_gesture(tab)

    def make_a_gesture(self, tab):
        page, rng = tab.page, self.rng
        self.gestures += 1
        page.evaluate("(gesture) => { window.gesture = gesture; scrollTo(0, 0); }", self.gestures)
        self.check_the_board(page)
        now = glance(page)
        hexes = now["targets"] or now["picks"] or ["G6"]
        tap = rng.choice([tab.finger.tap, tab.finger.tap_twice])
        chosen = page.locator(".hex.chosen").evaluate_all("all => all.map(one => one.dataset.hex)")
        if chosen and rng.random() < 0.3:
            return tap(middle_of(page, chosen[0]))
        if now["buttons"] and rng.random() < (0.7 if now["asking"] or hexes == ["G6"] else 0.2):
            at = self.button_at(page, rng.choice(now["buttons"]))
            return at and tap(at)
        hex = middle_of(page, rng.choice([*hexes, *hexes, *now["picks"][:1], "D4"]))
        if now["picks"] and rng.random() < 0.4:
            start = middle_of(page, rng.choice(now["picks"]))
            return tab.finger.drag(start, [at + rng.randint(-45, 45) for at in start])
        return tap(hex)

    @staticmethod
    def button_at(page, key):
        return page.evaluate(
            """async (key) => {
              while (document.querySelector("[data-new]")) await new Promise(requestAnimationFrame);
              const box = document.querySelector(`[data-key="${key}"]`)?.getBoundingClientRect();
              return box && [box.x + box.width / 2, box.y + box.height / 2];
            }""",
            key,
        )

    def check_the_board(self, page):
        """At rest, a row is drawn alike whenever and wherever it is shown."""
        if seen := page.evaluate(AT_REST):
            seq, board = seen
            assert self.boards.setdefault(seq, board) == board, f"Row {seq} is drawn wrongly"

    def let_it_clear(self):
        for tab in self.tabs:
            expect(tab.page.locator("#offline")).to_be_hidden(timeout=60_000)
            settle(tab.page)
            expect(tab.page.locator("#banner")).not_to_contain_text("No answer came")

    def check(self):
        """Gives the number of moves that could not be undone."""
        self.let_it_clear()
        pages = [tab.page for tab in self.tabs]
        for page in pages:
            page.keyboard.press("Escape")
        while True:
            seq, grave = json.loads(self.server.shell(GRAVE_ROWS.format(since=self.since)))
            for page in pages:
                page.wait_for_function(
                    "(seq) => document.getElementById('seq').dataset.seq >= seq", arg=seq
                )
                expect(page.locator("#bar:is([data-mine], [data-step=over])")).to_be_attached()
            if all(glance(page)["seq"] == seq for page in pages):
                break

        confirmed = {
            (press["seq"] + index, action, warned)
            for tab in self.tabs
            for press in tab.witnessed("presses")
            for index, action in enumerate(press["action"].split(","), start=1)
            for warned in {False, press["isWarned"]}
        }
        assert [row for row in grave if tuple(row) not in confirmed] == [], "Not confirmed"
        for tab in self.tabs:
            gestures = [send["gesture"] for send in tab.witnessed("sends")]
            assert len(gestures) == len(set(gestures)), "One gesture made two moves"
        assert_all_show_the_stored_board(pages)
        return len(grave)
