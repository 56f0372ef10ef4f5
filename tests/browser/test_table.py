import re

from playwright.sync_api import expect

from tests.browser.boards import (
    drawn,
    glance,
    hex_of,
    middle_of,
    play,
    press,
    settle,
    tap,
    wait_for_buttons,
    wait_for_seq,
)
from tests.browser.staging import stage

PHONE = {"width": 390, "has_touch": True, "is_mobile": True}
FIRST_TURN = "state.turn == 1"
# Red is to move, and can walk or swim straight into a serpent.
BESIDE_A_SERPENT = """state.seat == 1 and state.step == "move" and any(
    action.verb == "move" and ("serpent", action.target) in state.creatures
    for action in state.choices)"""


def take_up_an_explorer(page):
    """One who stands alone."""
    hex = hex_of(page, "red1")
    tap(page, hex)
    return hex


def test_a_refusal_names_the_rule_and_sinking_is_confirmed(new_page, server):
    red, blue = pages = [new_page(), new_page()]
    stage(server, pages, "state.step == 'launch'")
    tap(red, "G6")
    expect(red.locator("#banner")).to_have_text("A ship cannot start on a serpent's hex")

    play(pages, until=lambda now: now["step"] == "move")
    press(red, "done")
    before = glance(red)
    forest = red.locator('.tile:has(> [href="#forest"])').first.get_attribute("data-piece")
    tap(red, forest.removeprefix("tile-"))
    expect(red.locator("#banner")).to_have_text("Every beach tile must sink before any forest tile")

    mistaken, meant = before["targets"][:2]
    tap(red, mistaken)
    tap(red, meant)
    assert glance(red)["seq"] == before["seq"]
    red.get_by_role("button", name=f"Sink {meant}").click()
    expect(blue.locator("#log")).to_contain_text(f"sinks the beach on {meant}.")
    expect(red.get_by_role("button", name="Undo")).to_have_count(0)


def test_a_far_hex_is_one_request_and_one_press_takes_it_back(new_page, server):
    red, blue = pages = [new_page(), new_page()]
    sent = []
    red.on("websocket", lambda socket: socket.on("framesent", sent.append))
    stage(server, pages, FIRST_TURN)
    seq, board = glance(red)["seq"], drawn(red)
    take_up_an_explorer(red)
    far = red.locator(".costs > [data-cost='3']").first.bounding_box()
    red.mouse.click(far["x"] + far["width"] / 2, far["y"] + 2 * far["height"])
    if (now := glance(red))["asking"]:
        press(red, now["buttons"][0])
    wait_for_seq(blue, seq + 3)
    assert sum('"action"' in frame for frame in sent) == 1

    settle(red)
    red.get_by_role("button", name="Undo").click()
    wait_for_seq(blue, seq + 6)
    assert drawn(blue) == board


def test_a_fatal_move_warns_first(new_page, server):
    red = new_page()
    stage(server, [red], BESIDE_A_SERPENT)
    seq = glance(red)["seq"]
    for hex in glance(red)["picks"]:
        red.keyboard.press("Escape")
        tap(red, hex)
        if red.locator(".hex.harmful").count():
            break
    tap(red, red.locator(".hex.harmful").first.get_attribute("data-hex"))
    expect(red.locator(".hint")).to_have_text(re.compile(r"Careful: you would lose Red [A-Z]"))
    assert glance(red)["seq"] == seq
    red.locator("#controls .accent").click()
    expect(red.locator("#log .lost").last).to_contain_text("lost to the serpent")


def test_on_a_phone_the_board_stays_put_and_what_cannot_be_undone_is_confirmed(new_page, server):
    red = new_page(**PHONE)
    stage(server, [red])
    before = middle_of(red, "F5")
    red.get_by_role("button", name="Red, worth 4").tap()
    red.locator("[data-hex=F5]").tap()
    red.locator("[data-hex=F6]").tap()
    assert middle_of(red, "F5") == before
    wait_for_buttons(red)
    red.get_by_role("button", name="Place on F6").tap()
    wait_for_seq(red, 1)
    assert hex_of(red, "red1") == "F6"


def test_an_attack_is_answered_by_a_click(new_page, server):
    red = new_page(**PHONE)
    stage(server, [red], "state.step == 'defend'", asks_defences=True)
    seq = glance(red)["seq"]
    expect(red.locator(".hint")).to_contain_text("A tile in your hand can stop this")
    expect(red.get_by_role("button", name="Let it happen")).to_be_in_viewport()
    red.get_by_role("button", name="Defend", exact=True).tap()
    wait_for_seq(red, seq + 1)
    assert glance(red)["banner"] == ""


def test_a_pinch_zooms(new_page, server):
    red = new_page(**PHONE)
    stage(server, [red])
    screen = red.context.new_cdp_session(red)
    for kind, gap in [("touchStart", 40), ("touchMove", 60), ("touchMove", 80)]:
        fingers = [{"x": 195 - gap, "y": 300}, {"x": 195 + gap, "y": 300}]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    expect(red.locator(".board")).to_have_css("width", "780px")


def test_an_update_keeps_my_zoom_focus_selection_and_half_typed_chat(new_page, server):
    red, blue, green = pages = [new_page(), new_page(), new_page()]
    stage(server, pages, FIRST_TURN, players=3)
    expect(red.locator(".seats .here")).to_have_count(3)
    red.get_by_role("button", name="Zoom").click()
    hex = take_up_an_explorer(red)
    red.get_by_role("radio", name="Chat").check()
    red.get_by_label("Say something").fill("half a thou")

    blue.get_by_role("radio", name="Chat").check()
    blue.get_by_label("Say something").fill("<i>hello</i>")
    blue.keyboard.press("Enter")
    expect(blue.get_by_label("Say something")).to_have_value("")
    expect(red.locator(".chat li")).to_contain_text("<i>hello</i>")
    expect(green.locator("#unread")).to_have_text("1")

    green.get_by_role("radio", name="More").check()
    green.get_by_role("button", name="Resign…").click()
    green.get_by_role("button", name="Yes, resign").click()
    expect(red.locator("#tally-3")).to_contain_text("resigned")

    expect(red.get_by_label("Say something")).to_have_value("half a thou")
    expect(red.get_by_label("Say something")).to_be_focused()
    expect(red.get_by_role("button", name="Zoom")).to_have_attribute("aria-pressed", "true")
    expect(red.locator(".hex.picked")).to_have_attribute("data-hex", hex)


def test_a_tap_shows_before_the_server_answers(new_page, server):
    red = new_page()
    red.route_web_socket("**/ws/**", lambda socket: None)
    stage(server, [red])
    press(red, "place 4")
    red.locator("[data-hex=F5]").click()
    expect(red.locator(".foreseen[data-piece=red]")).to_be_visible()
    assert glance(red)["seq"] == 0


def test_events_are_acted_out_unless_motion_is_reduced(new_page, server):
    _, blue, green = pages = [new_page(), new_page(), new_page(reduced_motion="reduce")]
    stage(server, pages, players=3)
    for page in (blue, green):
        page.evaluate(
            """() => {
              const { animate } = Element.prototype;
              window.moving = 0;
              Element.prototype.animate = function (...how) {
                moving++;
                return animate.apply(this, how);
              };
            }"""
        )
    play(pages, until=lambda now: now["seq"] == 1)
    assert (blue.evaluate("moving"), green.evaluate("moving")) == (1, 0)


def test_moves_are_posted_and_polled_where_no_socket_gets_through(new_page, server):
    pages = [new_page(), new_page()]
    for page in pages:
        page.route_web_socket("**/ws/**", lambda socket: socket.close(code=1013))
    stage(server, pages)
    play(pages, until=lambda now: now["seq"] == 2)
    for page in pages:
        expect(page.locator("#log li")).to_have_count(2)
        lines = page.locator("#log li").all_text_contents()
        expect(page.locator("#announcer")).to_have_text(" ".join(lines))


def test_a_socket_that_was_closed_politely_comes_back(new_page, server):
    red = new_page()
    red.add_init_script(
        """window.sockets = [];
        window.WebSocket = class extends WebSocket {
          constructor(address) {
            super(address);
            if (address.includes("/games/")) sockets.push(this);
          }
        };"""
    )
    stage(server, [red])
    red.wait_for_function("() => sockets[0]?.readyState === WebSocket.OPEN")
    red.evaluate("sockets[0].close(1000)")
    red.wait_for_function("() => sockets[1]?.readyState === WebSocket.OPEN")
    play([red], until=lambda now: now["seq"] == 1)


def test_the_player_aid_opens_beside_the_board(new_page, server):
    red = new_page()
    stage(server, [red])
    red.get_by_role("radio", name="Help").check()
    red.get_by_role("button", name="Player aid").click()
    expect(red.locator("#aid")).to_contain_text("serpent", ignore_case=True)
    assert red.locator("#aid").bounding_box()["x"] >= red.locator(".stage").bounding_box()["width"]
