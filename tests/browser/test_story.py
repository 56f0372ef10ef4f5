"""What the board shows of what happened, and that nothing on the page runs ahead of it."""

import re

from playwright.sync_api import expect

from tests.browser.boards import drawn, glance, hex_of, play, settle, wait_for_seq
from tests.browser.staging import play_on, stage

# Notes what the page shows at each frame that the browser paints.
WATCH = """(selectors) => {
  window.painted = [];
  const look = () => {
    const seen = (selector) => [...document.querySelectorAll(selector)]
      .filter((element) => element.checkVisibility()).map((element) => element.textContent.trim());
    painted.push(Object.fromEntries(Object.entries(selectors).map(([k, s]) => [k, seen(s)])));
    requestAnimationFrame(look);
  };
  look();
}"""
ABOUT_TO_ERUPT = """state.step == "sink" and any(
    state.backs[action.target] == "volcano" for action in state.choices)"""
ERUPT = "[a for a in state.choices if state.backs[a.target] == 'volcano'][0]"


def test_a_whole_round_that_arrives_at_once_is_shown_in_order_and_can_be_watched_again(
    new_page, server
):
    red = new_page(390)
    game = stage(server, [red], "state.turn == 5", players=3)
    expect(red.locator(".seats .here")).to_have_count(1)
    red.evaluate(WATCH, {"tiles": "[data-layer] .tile:not([visibility])", "log": "#log li"})
    red.evaluate("window.ship = document.querySelector('[data-piece^=ship]')")
    wait_for_seq(red, play_on(server, game, "state.turn == 7"))
    settle(red)
    painted = red.evaluate("painted")
    assert {len(seen["tiles"]) for seen in painted} == {36, 35, 34}
    for seen in painted:
        sunk_by_now = 40 - len(seen["tiles"])
        assert sum(" sinks the beach" in line for line in seen["log"]) <= sunk_by_now
    assert red.evaluate("ship.isConnected")
    expect(red.locator("#befell")).to_contain_text("2 tiles sunk")
    expect(red.locator("#befell")).to_be_in_viewport()
    for colour in ("blue", "green"):
        expect(red.locator(f'.trails .{colour}[href="#sunk"]')).to_have_count(1)

    present, trails = drawn(red), red.locator(".trails").inner_html()
    red.get_by_role("button", name="Watch the last round again").click()
    expect(red.locator("[data-layer] .tile")).to_have_count(36)
    red.keyboard.press("Escape")
    settle(red)
    assert (drawn(red), red.locator(".trails").inner_html()) == (present, trails)
    red.reload()
    assert (drawn(red), red.locator(".trails").inner_html()) == (present, trails)


def test_a_round_that_cannot_be_fetched_says_so_and_leaves_the_board_alone(new_page, server):
    red = new_page(expected_errors=["ERR_FAILED"])
    stage(server, [red], "state.turn == 3")
    red.route("**/round/*", lambda route: route.abort())
    red.get_by_role("button", name="Watch the last round again").click()
    expect(red.locator("#banner")).to_contain_text("could not be fetched")
    seq = glance(red)["seq"]
    play([red], until=lambda now: now["seq"] > seq)


def test_pointing_at_a_line_lights_its_piece_and_path(new_page, server):
    red = new_page()
    stage(server, [red], "state.turn == 3")
    red.locator("#log li", has_text=re.compile("walks to")).last.hover()
    expect(red.locator(".lights .lit")).to_have_count(1)
    expect(red.locator(".lights .trail")).to_have_count(1)
    red.locator("#bar").hover()
    expect(red.locator(".lights > *")).to_have_count(0)


def test_each_piece_can_be_found_by_its_point_and_a_foreseen_move_taken_back(new_page, server):
    red = new_page(360, reduced_motion="reduce")
    stage(server, [red], "state.turn == 9", players=6, level="easy")
    before = drawn(red)
    red.evaluate(
        """async () => {
          const { src } = document.querySelector("[src$='table/main.js']");
          window.board = (await import(src.replace("main", "stage"))).board;
        }"""
    )
    meant, found = red.evaluate(
        """() => {
          const pieces = [...board.hexes.keys()].flatMap((hex) => board.piecesOn(hex));
          return [pieces, pieces.map((name) => {
            const bodyOrHull = new DOMPoint(0, name.startsWith("ship") ? 32 : 10);
            const { x, y } = bodyOrHull.matrixTransform(board.figure(name).getScreenCTM());
            return board.hit(x, y).pieces[0];
          })];
        }"""
    )
    assert found == meant != []
    red.evaluate("(piece) => board.foresee([piece], 'A5')", meant[0])
    assert hex_of(red, meant[0]) == "A5"
    red.evaluate("board.settle()")
    assert drawn(red) == before


def test_the_volcano_erupts_then_the_treasure_is_counted_and_only_then_is_there_a_winner(
    new_page, server
):
    red, calm = new_page(), new_page(reduced_motion="reduce")
    game = stage(server, [red, calm], ABOUT_TO_ERUPT, is_rated=True, level="easy")
    expect(red.locator(".seats .here")).to_have_count(2)
    told = "#ending h2, #rating, .afterwards button"
    watched = {"volcano": "[data-piece=volcano]", "scores": ".score", "up": "#ending .up"}
    for page in (red, calm):
        page.evaluate(WATCH, watched | {"told": told})
    play_on(server, game, "state.result", choose=ERUPT)
    expect(calm.locator("#rating")).to_contain_text("Your rating goes from 1000")
    assert not any(seen["up"] for seen in calm.evaluate("painted"))

    expect(red.locator("#ending .up").nth(2)).to_be_attached()
    red.get_by_role("button", name="Skip").click()
    expect(red.locator("#rating")).to_contain_text("Your rating goes from 1000")
    painted = red.evaluate("painted")
    counting = [seen for seen in painted if seen["scores"] and not seen["told"]]
    assert any(seen["volcano"] and not seen["scores"] for seen in painted)
    assert {len(seen["up"]) for seen in counting} >= {0, 1, 2}
    for seen in counting:
        assert sum(map(int, seen["scores"])) == sum(map(int, seen["up"]))
    has_told = [bool(seen["told"]) for seen in painted]
    assert has_told == sorted(has_told)
    assert painted[-1]["scores"] == calm.locator(".score").all_text_contents()
    red.reload()
    expect(red.locator("[data-piece=volcano]")).to_be_visible()


def test_sounds_are_fetched_only_after_a_first_click_and_each_can_be_played(new_page, server):
    red, fetched = new_page(), []
    red.on("request", lambda request: fetched.append(request.url))
    stage(server, [red])
    assert not any("synthesiser" in url for url in fetched)
    with red.expect_response("**/synthesiser.js") as loaded:
        red.locator("#bar").click()
    notes, started = red.evaluate(
        """async (address) => {
          const { SOUNDS, play } = await import(address);
          let started = 0;
          for (const kind of [OscillatorNode, AudioBufferSourceNode]) {
            kind.prototype.start = () => started++;
            kind.prototype.stop = () => {};
          }
          for (const name in SOUNDS) play(name, 1);
          return [Object.values(SOUNDS).flat().length, started];
        }""",
        loaded.value.url,
    )
    assert notes == started > 50
