"""The board in Firefox and WebKit, with a real pointer. The other seat is played on the server."""

import math
import os
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.browser.boards import drawn, glance, middle_of, settle, tap, wait_for_buttons
from tests.browser.conftest import CUT_OFF
from tests.browser.other_browsers import Firefox, WebKit, session_at, wait_until
from tests.browser.staging import play_on, stage

# A slow machine may draw no frame in mid-move, so this winds each animation on by hand.
WATCH_ANIMATIONS = """() => {
  window.glides = [];
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...details) {
    const animation = animate.apply(this, details);
    const { delay, duration } = animation.effect.getTiming();
    if (this.dataset.piece) {
      glides.push([0, 0.5, 0.999].map((part) => {
        animation.currentTime = delay + part * duration;
        return getComputedStyle(this).transform;
      }));
      animation.currentTime = 0;
    }
    return animation;
  };
}"""


@pytest.fixture(params=[Firefox, WebKit])
def page(request, server, tmp_path):
    """A script error fails the test. One is thrown last, to show that it would have been seen."""
    with ExitStack() as stack:
        page = request.param(stack, tmp_path)
        page.resize(1440, 900)
        server.shell("from tests.browser import error_watch; error_watch.start()")
        stack.callback(server.shell, "from tests.browser import error_watch; error_watch.stop()")
        yield page
        noted = "() => JSON.parse(sessionStorage.errors ?? '[]')"
        errors = page.evaluate(noted)
        page.evaluate("() => void setTimeout(() => { throw new Error('The end'); })")
        wait_until(lambda: page.evaluate(noted) != errors, "Errors are not being noted")
        assert [error for error in errors if error.split(" ")[0] not in CUT_OFF] == []


def wait_for(page, selector):
    page.wait_for_function("(selector) => !!document.querySelector(selector)", arg=selector)


def text_of(page, selector):
    """Only what can be seen."""
    return page.evaluate(
        """(selector) => {
          const element = document.querySelector(selector);
          return element.getClientRects().length ? element.innerText.trim() : "";
        }""",
        selector,
    )


def click(page, selector):
    """Once the pointer would reach it, since a button that has just appeared may ignore it."""
    middle = """(selector) => {
      const element = document.querySelector(selector);
      element.scrollIntoView({block: "nearest"});
      const box = element.getBoundingClientRect();
      const point = [box.x + box.width / 2, box.y + box.height / 2];
      return element.contains(document.elementFromPoint(...point)) ? point : null;
    }"""
    page.mouse.click(*wait_until(lambda: page.evaluate(middle, selector), f"Covered: {selector}"))


def sit_down(page, server, until):
    game = stage(server, [], until)
    session = session_at(server, game)
    page.goto(f"{server.url}/rules/")
    page.evaluate("(key) => (document.cookie = `sessionid=${key}; path=/`)", session)
    page.goto(f"{server.url}/games/{game}/")
    wait_for(page, "#table[data-started]")
    wait_for(page, ".seats .here")  # which only the socket tells
    assert text_of(page, "#not-started") == ""
    return game


def see_row(page, seq):
    wait_for(page, f'#seq[data-seq="{seq}"]')
    settle(page)


def make_an_action(page):
    """By the board where it can, and by a button where it must."""
    first = glance(page)["seq"]
    for _ in range(10):
        now = glance(page)
        assert now["banner"] == ""
        if now["seq"] != first:
            return
        if now["asking"] or not (now["targets"] or now["picks"]):
            wait_for_buttons(page)
            click(page, f'#controls button[data-key="{now["buttons"][0]}"]')
            settle(page)
        else:
            tap(page, (now["targets"] or now["picks"])[0])
    raise AssertionError(f"Ten clicks played nothing: {now}")


def photograph(page, moment):
    if folder := os.environ.get("SCREENSHOTS"):
        for width, height in [(390, 844), (1440, 900)]:
            page.resize(width, height)
            name = f"{type(page).__name__}-{moment}-{width}.png"
            Path(folder, name).write_bytes(page.screenshot())


def test_a_game_is_played_and_replayed(page, server):
    """One test, since starting a browser costs more than any part of it."""
    place_an_explorer(page, server)
    for pointer in page.POINTERS:
        drag_an_explorer(page, server, pointer)
    game = play_a_turn(page, server)
    watch_a_move(page, server, game)
    game = watch_the_ending(page, server)
    step_the_replay(page, server, game)


def place_an_explorer(page, server):
    sit_down(page, server, "state.step == 'place' and state.seat == 1")
    before = drawn(page)
    make_an_action(page)
    [placed] = drawn(page).keys() - before.keys()
    assert placed.startswith("red")


def drag_an_explorer(page, server, pointer):
    """First off the board, from where it must come back, and then to the next tile."""
    sit_down(page, server, "state.step == 'move' and state.seat == 1")
    settle(page)
    before, now = drawn(page), glance(page)
    origin = next(hex for hex in now["picks"] if f"tile-{hex}" in before)
    start = middle_of(page, origin)
    page.drag(start, (start[0], 20), pointer)
    wait_for(page, f'.hex.picked[data-hex="{origin}"]')
    assert drawn(page) == before

    tiles = [hex for hex in glance(page)["targets"] if f"tile-{hex}" in before]
    target = min(tiles, key=lambda hex: math.dist(start, middle_of(page, hex)))
    page.drag(start, middle_of(page, target), pointer)
    see_row(page, now["seq"] + 1)
    assert f"walks to {target}" in text_of(page, "#latest")
    assert page.evaluate("() => String(getSelection())") == ""


def play_a_turn(page, server):
    game = sit_down(page, server, "state.step == 'move' and state.seat == 1")
    before, steps = drawn(page), set()
    while (now := glance(page))["mine"]:
        steps.add(now["step"])
        make_an_action(page)
    assert {"move", "sink"} <= steps
    assert len([name for name in before.keys() - drawn(page).keys() if "tile" in name]) == 1
    assert text_of(page, "#log").count("rolls:") == 1
    return game


def watch_a_move(page, server, game):
    page.evaluate(WATCH_ANIMATIONS)
    before = drawn(page)
    move = "next(choice for choice in state.choices if str(choice).startswith('move'))"
    see_row(page, play_on(server, game, f"game.seq > {glance(page)['seq']}", move))
    assert any(len(set(glide)) == 3 for glide in page.evaluate("() => glides"))
    after = drawn(page)
    assert after != before
    photograph(page, "turn")
    page.goto(f"{server.url}/games/{game}/")
    assert drawn(page) == after


def watch_the_ending(page, server):
    game = sit_down(page, server, "state.turn == 33")
    see_row(page, play_on(server, game, "False", "state.choices[-1]"))
    assert "The volcano has erupted." in text_of(page, "#bar")
    assert "win" in text_of(page, "#ending h2")
    photograph(page, "ending")
    return game


def step_the_replay(page, server, game):
    page.goto(f"{server.url}/games/{game}/replay/?at=5")
    wait_for(page, "#play:not([hidden])")
    before = drawn(page)
    page.evaluate(WATCH_ANIMATIONS)
    click(page, '[data-move="on"]')
    page.wait_for_function("() => document.getElementById('counter').textContent === '6'")
    assert len(drawn(page)) == len(before) + 1
    assert page.evaluate("() => glides.length")
    photograph(page, "replay")
