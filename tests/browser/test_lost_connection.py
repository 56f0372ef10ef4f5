from playwright.sync_api import expect

from tests.browser.boards import drawn, middle_of, press, settle
from tests.browser.finger import PHONE, Finger
from tests.browser.staging import compose, stage


def test_a_move_that_never_arrives_leaves_no_piece_behind(new_page, server):
    red = new_page(expected_errors=["ERR_FAILED", "htmx:"])
    red.route_web_socket("**/ws/**", lambda socket: socket.close(code=1013))
    red.route("**/act/*", lambda route: route.abort())
    stage(server, [red])
    press(red, "place 4")
    red.locator("[data-hex=F5]").click()
    expect(red.locator("#banner")).to_contain_text("did not reach the server")
    expect(red.locator(".foreseen")).to_have_count(0)


def test_a_dropped_piece_goes_back_if_its_move_never_arrives(new_page, server):
    red, posts = new_page(390, expected_errors=["ERR_FAILED", "htmx:"], **PHONE), []
    red.route_web_socket("**/ws/**", lambda socket: socket.close(code=1013))
    red.route("**/refresh/*", lambda route: route.abort())
    red.route("**/act/*", lambda route: posts.append(route))
    compose(server, red, red1="F4", F4="beach wind", F5="beach wind")
    before = drawn(red)
    Finger(red).drag(middle_of(red, "red1"), middle_of(red, "F5"))
    expect(red.locator("#banner")).to_contain_text("Waiting for the server")
    assert drawn(red) != before

    posts[0].abort()
    expect(red.locator("#banner")).to_contain_text("No answer came")
    settle(red)
    assert drawn(red) == before


def test_the_clocks_and_the_chat_are_read_afresh_when_the_socket_is_back(new_page, server):
    red = new_page()
    red.add_init_script(
        """window.WebSocket = class extends WebSocket {
          constructor(address) {
            super(address);
            if (address.includes("/games/")) window.socket = this;
          }
        };"""
    )
    stage(server, [red], pace="live")
    red.wait_for_function("() => window.socket?.readyState === WebSocket.OPEN")
    with red.expect_response("**/clock/strip/") as clocks, red.expect_response("**/chat/*") as chat:
        red.evaluate("socket.close(1000)")
    assert (clocks.value.status, chat.value.status) == (200, 200)
