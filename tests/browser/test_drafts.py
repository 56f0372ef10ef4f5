"""What a player has typed, arranged or scrolled to is not lost, and stays their own."""

import pytest
from playwright.sync_api import expect

from tests.browser.staging import stage

OFFLINE = ["ERR_", "WebSocket", "[object Event]"]
SAY = """
from games.chat import services
from games.core.models import Game

game = Game.objects.get()
for number in range({}, {}):
    game.chat.create(user=game.seats.get(number=2).user, text=f"line {{number}}")
services.say(game, game.seats.get(number=2).user, f"line {{number + 1}}")
"""
TOP_OF = "(line) => line.getBoundingClientRect().top - line.closest('#chat-lines').getBoundingClientRect().top"  # noqa: E501


def open_tab(page, name):
    page.get_by_role("radio", name=name).check()


def test_my_place_in_the_chat_outlasts_new_lines_another_tab_and_a_reload(new_page, server):
    page = new_page(390)
    stage(server, [page])
    open_tab(page, "Chat")
    server.shell(SAY.format(1, 24))
    expect(page.locator("#chat-lines li")).to_have_count(24)
    page.locator("#chat-lines").evaluate("(pane) => (pane.scrollTop -= 200)")
    line = page.get_by_text("line 12", exact=True)
    top = line.evaluate(TOP_OF)

    server.shell(SAY.format(25, 28))
    expect(page.locator("#unread")).to_have_text("4")
    assert line.evaluate(TOP_OF) == pytest.approx(top, abs=1)
    open_tab(page, "Log")
    open_tab(page, "Chat")
    page.reload()
    expect(page.get_by_role("button", name="Show new lines")).to_be_visible()
    assert line.evaluate(TOP_OF) == pytest.approx(top, abs=1)

    page.get_by_role("button", name="Show new lines").click()
    expect(page.get_by_text("line 28")).to_be_in_viewport()
    expect(page.locator("#unread")).to_be_hidden()


def test_half_typed_chat_and_notes_outlast_a_reload_but_not_a_change_of_person(new_page, server):
    page, other = new_page(), new_page()
    stage(server, [page, other])
    line, notes = page.get_by_label("Say something"), page.get_by_label("Notes on this game")
    open_tab(page, "Chat")
    line.fill("Mind the wh")
    open_tab(page, "More")
    page.get_by_text("Notes", exact=True).click()
    notes.fill("The 6 is on F5")
    page.reload()
    expect(line).to_have_value("Mind the wh")
    open_tab(page, "More")
    expect(notes).to_have_value("The 6 is on F5")
    expect(page.get_by_text("Not saved yet")).to_be_visible()

    page.context.add_cookies(other.context.cookies())
    page.reload()
    expect(line).to_be_empty()
    expect(notes).to_be_empty()
    assert "Mind" not in page.evaluate("JSON.stringify(sessionStorage)")


def test_notes_that_did_not_arrive_say_so_and_can_be_sent_again(new_page, server):
    page = new_page(expected_errors=OFFLINE)
    game = stage(server, [page])
    page.goto(f"/games/{game}/orders/")
    notes, save = page.get_by_label("Notes on this game"), page.locator("#save-notes")
    notes.fill("The 6 is on F5\n")
    page.context.set_offline(True)
    save.click()
    expect(page.get_by_text("That did not arrive")).to_be_visible()
    page.context.set_offline(False)
    save.click()
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()
    page.reload()
    expect(notes).to_have_value("The 6 is on F5")
    expect(page.get_by_text("Not saved yet")).to_be_hidden()


def test_a_line_stays_in_its_field_when_the_session_has_ended(new_page, server):
    page = new_page(390)
    stage(server, [page])
    open_tab(page, "Chat")
    page.get_by_label("Say something").fill("Still there?")
    page.context.clear_cookies(name="sessionid")
    page.get_by_role("button", name="Send").click()
    expect(page.get_by_text("That line did not arrive")).to_be_visible()
    expect(page.get_by_label("Say something")).to_have_value("Still there?")
    expect(page.get_by_label("Say something")).to_be_in_viewport()


def test_an_edited_plan_outlasts_a_reload(new_page, server):
    page = new_page()
    page.goto(f"/games/{stage(server, [page])}/plan/")
    free = page.locator(".hex.open:not(.wished)").first.get_attribute("data-hex")
    page.locator("#target-3").select_option(free)
    expect(page.locator(f'.hex.wished[data-hex="{free}"]')).to_be_attached()
    targets = [field.input_value() for field in page.locator("[name=target]").all()]
    page.reload()
    for index, target in enumerate(targets):
        expect(page.locator(f"#target-{index}")).to_have_value(target)


def test_chat_works_where_sockets_are_blocked(new_page, server):
    page = new_page(expected_errors=OFFLINE)
    page.route_web_socket("**/ws/**", lambda socket: socket.close(code=1011))
    stage(server, [page])
    open_tab(page, "Chat")
    server.shell(SAY.format(1, 2))
    expect(page.get_by_text("line 2")).to_be_visible()
    page.get_by_label("Say something").fill("Heard")
    page.get_by_role("button", name="Send").click()
    expect(page.locator("#chat-lines li").last).to_contain_text("Heard")
