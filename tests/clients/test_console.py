"""The console, in a real browser and over plain HTTP."""

import json
from http.client import HTTPConnection
from urllib.parse import urlsplit

from controls import button, command
from playwright.sync_api import expect


def test_a_command_is_corrected_approved_stopped_and_replayed(coc, url, page, tmp_path):
    page.goto(url)
    command(page, "Stow what is soft.")
    expect(page.locator("#prompt")).to_contain_text("Make these 4 steps?")
    expect(page.locator("#overlay .move")).to_have_count(2)
    expect(page.locator("#program .lmulator")).to_contain_text("is_soft")
    expect(page.locator("#program .python")).to_have_count(2)

    button(page, 'is_soft("plum") is True').click()
    expect(page.locator("#prompt")).to_contain_text("Make these 2 steps?")
    expect(page.locator("#overlay .move")).to_have_count(1)
    assert "is_soft(plum) = False" in coc.run("facts").stdout

    button(page, "Approve").click()
    expect(page.locator("#program [aria-current]")).to_contain_text("pick_place")
    button(page, "Stop").click()
    expect(page.locator("#outcome")).to_contain_text("Stopped")
    expect(page.locator("#status")).to_contain_text("Ready")
    assert coc.run("replay", "last").returncode == 0

    def step_through():
        expect(page.locator("#outcome")).to_contain_text("Stopped")
        # Markup in a name is text wherever it is shown.
        for part in ("#overlay", "#plan", "#answers"):
            expect(page.locator(part)).to_contain_text(coc.markup)
        expect(page.locator("img")).to_have_count(0)
        expect(page).to_have_title("coc-arm")
        button(page, "Earlier step").click()
        expect(page.locator("#outcome")).to_be_empty()
        expect(page.locator("#overlay .move")).to_have_count(1)
        page.get_by_label("Step", exact=True).press("Home")
        expect(page.locator("#program")).to_be_empty()

    button(page, "Stow what is soft.").click()
    expect(page.locator("#stepper")).to_be_visible()
    step_through()
    saved = tmp_path / "run.html"
    assert coc.run("replay", "last", "--html", saved).returncode == 0
    page.goto(saved.as_uri())
    expect(button(page, "Stop")).to_have_count(0)
    step_through()


def test_a_phone_keeps_stop_in_view_and_the_keyboard_is_enough(url, page):
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto(url)
    command(page, "Stow what is soft.")
    expect(page.locator("#prompt p")).to_be_focused()
    assert page.locator("html").evaluate("root => root.scrollWidth") <= 360
    expect(button(page, "Stop")).to_be_in_viewport(ratio=1)
    for key in ("Enter", "Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#outcome")).to_contain_text("nothing was touched: the plan was not approved")
    command(page, "Again.")
    expect(page.locator("#prompt")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator("#outcome")).to_contain_text("Stopped")


def test_the_microphone_button_fills_in_the_command(url, page):
    page.goto(url)
    button(page, "Speak").click()
    expect(button(page, "Speak")).to_have_attribute("aria-pressed", "true")
    page.wait_for_timeout(4000)
    button(page, "Speak").click()
    expect(page.get_by_label("Command")).not_to_have_value("")
    assert "crate" in page.get_by_label("Command").input_value().lower()
    expect(page.locator("#status")).to_have_text("Ready")


def test_strangers_are_refused(url):
    address = urlsplit(url)
    key = {"authorization": "Bearer " + address.query.removeprefix("token=")}

    def send(path, headers, body=None):
        connection = HTTPConnection(address.netloc)
        connection.request(
            "POST" if body else "GET", path, body, {"content-type": "application/json", **headers}
        )
        response = connection.getresponse()
        return response.status, response.read()

    order = json.dumps({"command": "Stow it."})
    for path, body in [("/", None), ("/api/picture", None), ("/api/command", order), ("/api/stop", "{}")]:
        for headers, status in [
            ({}, 401),
            ({"authorization": key["authorization"][:-1]}, 401),
            ({**key, "origin": "http://stranger.example"}, 403),
            ({**key, "origin": "null"}, 403),
            ({**key, "origin": "http://127.0.0.1:1"}, 403),
            ({**key, "host": f"stranger.example:{address.port}"}, 403),
        ]:
            assert send(path, headers, body)[0] == status, (path, headers)
    assert json.loads(send("/api/news", key)[1])["run"] == 0
    assert send("/api/runs/..%2F..%2Fscene.yaml", key)[0] == 422
    assert send("/api/respond", key, json.dumps({"id": "old", "approve": True}))[0] == 409
    assert send("/api/command", {**key, "origin": f"http://{address.netloc}"}, order)[0] == 200
