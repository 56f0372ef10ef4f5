"""Plays on a board page as a person does: by clicking what the page marks."""

import random

from playwright.sync_api import expect

# What a page logs while it is cut off.
DROPPED = ["WebSocket", "ERR_"]
FRESH = "[data-new], [data-answering]"
# The page's state in one round trip, since a whole game asks for it a thousand times.
GLANCE = """() => {
  if (document.querySelector("#table[data-answering]")) return null;
  const hexes = (mark) => [...document.querySelectorAll(mark)].map((hex) => hex.dataset.hex);
  return {
    seq: Number(document.getElementById("seq").dataset.seq),
    step: document.getElementById("bar").dataset.step,
    seat: Number(document.getElementById("bar").dataset.seat),
    mine: "mine" in document.getElementById("bar").dataset,
    picks: hexes(".hex.can-pick"),
    targets: hexes(".hex.can-target, .hex.can-sink"),
    buttons: [...document.querySelectorAll("#controls button:not(.quiet, [aria-pressed=true])")]
      .map((button) => button.dataset.key).filter((key) => key !== "undo"),
    asking: Boolean(document.querySelector("#controls[data-asking]")),
    cards: [...document.querySelectorAll("#hand .playable")].map((tile) => tile.dataset.back),
    banner: document.getElementById("banner").textContent,
  };
}"""

DRAWN = """() => Object.fromEntries([...document.querySelectorAll(".board [data-layer] > g")].map(
  (figure) => [figure.dataset.piece, [
    figure.getAttribute("transform"), figure.getAttribute("visibility"), figure.innerHTML,
  ]]))"""


def glance(page):
    """The rings and buttons follow a tap by one frame, so it may have to wait for that."""
    while not (now := page.evaluate(GLANCE)):
        page.wait_for_function("(table) => !document.querySelector(table)", arg="[data-answering]")
    return now


def settle(page):
    at_rest = "#table:not([aria-busy=true], [data-routing], [data-playing], [data-answering])"
    page.wait_for_function("(table) => document.querySelector(table)", arg=at_rest)


def wait_for_buttons(page):
    """Those that have only just appeared take no tap."""
    page.wait_for_function("(fresh) => !document.querySelector(fresh)", arg=FRESH)


def tap(page, hex):
    """A real click at the hex's centre."""
    x, y = page.evaluate(
        """(name) => {
          const hex = document.querySelector(`.hex[data-hex="${name}"]`);
          hex.scrollIntoView({block: "center", inline: "center"});
          const box = hex.getBoundingClientRect();
          return [box.x + box.width / 2, box.y + box.height / 2];
        }""",
        hex,
    )
    page.mouse.click(x, y)
    settle(page)


def middle_of(page, name):
    """Of a hex, or of the body or hull of a figure where it will come to rest."""
    return page.evaluate(
        """(name) => {
          const hex = document.querySelector(`.hex[data-hex="${name}"]`);
          const figure = document.querySelector(`.board [data-layer] > [data-piece="${name}"]`);
          const own = new DOMPoint(0, name.startsWith("ship") ? 32 : 10);
          const placing = figure?.getAttribute("transform").replaceAll(" ", ",");
          const point = hex ? new DOMPoint(hex.x.baseVal.value, hex.y.baseVal.value)
            : own.matrixTransform(new DOMMatrix(placing));
          const sheet = document.querySelector(".board svg");
          const { x, y } = point.matrixTransform(sheet.getScreenCTM());
          return [x, y];
        }""",
        name,
    )


def press(page, key):
    page.locator(f'#controls button[data-key="{key}"]').dispatch_event("click")
    settle(page)


def wait_for_seq(page, seq):
    expect(page.locator("#seq")).to_have_attribute("data-seq", str(seq))


def drawn(page):
    """Each figure's place and drawing."""
    return page.evaluate(DRAWN)


def hex_of(page, figure):
    """The hex that a figure is drawn on."""
    box = page.locator(f'.board [data-layer] > [data-piece="{figure}"]').bounding_box()
    middle = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
    return page.evaluate("([x, y]) => document.elementFromPoint(x, y).dataset.hex", middle)


def assert_all_show_the_stored_board(pages):
    for page in pages:
        settle(page)
    live = [drawn(page) for page in pages]
    logs = [page.locator("#log li").all_text_contents()[-20:] for page in pages]
    for page, board, log in zip(pages, live, logs, strict=True):
        page.reload()
        assert drawn(page) == board, "The board was drawn wrongly"
        assert page.locator("#log li").all_text_contents()[-20:] == log


def make_an_action(page, rng):
    """Click until one action is played, and give the new seq. No marked thing may be refused."""
    settle(page)
    now = first = glance(page)
    for _ in range(40):
        if now["asking"]:
            press(page, rng.choice(now["buttons"]))
        elif now["cards"] and now is first:
            page.locator(f'#hand [data-back="{now["cards"][0]}"]').click()
        elif now["buttons"] and (rng.random() < 0.3 or not (now["targets"] or now["picks"])):
            press(page, rng.choice(now["buttons"]))
        else:
            tap(page, rng.choice(now["targets"] or now["picks"]))
        now = glance(page)
        assert now["banner"] == ""
        if now["seq"] != first["seq"]:
            return now["seq"]
    raise AssertionError(f"Forty clicks played nothing: {now}")


def play(pages, until=lambda now: False, seed=0):
    """Each page plays its own seat, and every page must see every action, unasked."""
    rng = random.Random(seed)
    while (now := glance(pages[0]))["step"] != "over" and not until(now):
        [page] = [page for page in pages if glance(page)["mine"]]
        seq = make_an_action(page, rng)
        for other in pages:
            wait_for_seq(other, seq)
            settle(other)
