"""The console shows what is so, and a press does what it appears to do."""

import json
import random
import re
import socket
from itertools import combinations

from controls import button, command
from playwright.sync_api import expect


def begin(page, text):
    command(page, text)
    button(page, "Approve").click()


def stop_in_mid_carry(page):
    begin(page, "Carry the plum slowly.")
    expect(page.locator("#plan [aria-current]")).to_contain_text("wait")
    button(page, "Stop").click()
    expect(page.locator("#outcome")).to_contain_text("I am holding the plum")


def test_what_is_held_shows_until_it_is_put_down(url, page):
    page.goto(url)
    stop_in_mid_carry(page)
    page.reload()
    expect(page.locator("#status")).to_have_text("Ready, holding the plum")
    begin(page, "Put it down.")
    expect(page.locator("#outcome")).to_have_text("Done: 1 object moved.")
    expect(page.locator("#status")).to_have_text("Ready")


def test_a_restarted_node_shows_what_is_held(coc, page):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    token = "a-token-for-this-test"
    coc.environment |= {"COC_CONSOLE_TOKEN": token, "ROS_AUTOMATIC_DISCOVERY_RANGE": "LOCALHOST"}
    coc.environment |= {"ROS_DOMAIN_ID": str(random.randrange(50, 100)), "ROS_STATIC_PEERS": ""}
    ros = ["--ros-args", "-r", f"__ns:=/console_{port}"]
    coc.start("driver", "--scene", coc.scene, *ros)

    def start_node():
        return coc.start(
            "node", "--console", str(port), "--detector", "none", *coc.flags, *ros, "-p", "speed:=1.0"
        )

    def is_listening():
        with socket.socket() as client:
            return client.connect_ex(("127.0.0.1", port)) == 0

    node = start_node()
    while not is_listening():
        assert node.poll() is None
        page.wait_for_timeout(200)
    page.goto(f"http://127.0.0.1:{port}/?token={token}")
    stop_in_mid_carry(page)
    expect(page.locator("#status")).to_have_text(re.compile("Halted.*holding the plum"))
    node.terminate()
    expect(page.locator("#status")).to_contain_text("No connection")
    node.wait(30)
    start_node()
    expect(page.locator("#status")).to_have_text("Ready, holding the plum")
    expect(page.locator("#outcome")).to_be_hidden()
    begin(page, "Put it down.")
    expect(page.locator("#outcome")).to_have_text("Done: 1 object moved.")
    expect(page.locator("#status")).to_have_text("Ready")


def test_the_run_of_another_process_is_not_past_until_it_ends(coc, url, page):
    page.goto(url)
    begin(page, "Carry the plum slowly.")
    expect(page.locator("#plan [aria-current]")).to_contain_text("pick")
    page.goto(coc.console())
    command(page, "Hello.")
    expect(button(page, re.compile("Hello.*done"))).to_be_visible()
    expect(button(page, re.compile("Carry the plum slowly"))).to_have_count(0)


def test_a_past_run_is_titled_and_never_mixed_with_the_live_one(coc, url, page):
    page.goto(url)
    begin(page, "Carry the plum slowly.")
    expect(page.locator("#plan [aria-current]")).to_contain_text("pick")
    coc.processes[0].kill()
    page.goto(coc.console())
    button(page, re.compile("Carry the plum slowly.*killed")).click()
    expect(page.locator("#title")).to_have_text(re.compile(r"Past run of \w+ \d+, .*killed: Carry the plum"))
    expect(page.locator("#outcome")).to_contain_text("Killed")

    command(page, "Hello.")
    expect(button(page, re.compile("Hello.*done"))).to_be_visible()
    command(page, "Stow the plum.")
    expect(button(page, "Approve")).to_be_visible()
    button(page, "Hello.").click()
    expect(page.locator("#outcome")).to_contain_text("Done")
    expect(button(page, "Approve")).to_have_count(0)
    button(page, "Stop").click()
    expect(page.locator("#outcome")).to_contain_text("Stopped")
    expect(page.locator("#stepper")).to_be_hidden()


def test_a_slow_double_click_keeps_one_fact_which_is_listed_and_can_be_undone(coc, url, page):
    page.goto(url)
    command(page, "Stow what is soft.")
    expect(page.locator("#prompt")).to_contain_text("4 steps")
    answer = button(page, 'is_soft("plum")')
    answer.scroll_into_view_if_needed()
    box = answer.bounding_box()
    for _ in range(2):
        page.mouse.click(box["x"] + 10, box["y"] + 10)
        page.wait_for_timeout(700)
    expect(page.locator("#prompt")).to_contain_text("2 steps")
    expect(page.locator("#notice")).to_contain_text("kept as a fact")
    assert answer.bounding_box()["y"] == box["y"]
    expect(page.locator("#facts span")).to_have_text(["is_soft(plum) = False"])
    button(page, "Undo").click()
    expect(page.locator("#prompt")).to_contain_text("4 steps")
    assert "Nothing" in coc.run("facts").stdout

    button(page, "Decline").click()
    expect(page.locator("#outcome")).to_contain_text("not approved")
    expect(page.locator("#overlay .move")).to_have_count(0)
    answer.press("Enter")
    expect(answer).to_have_text("False")
    button(page, "Forget is_soft(plum)").click()
    expect(answer).to_have_text("True")
    expect(page.locator("#facts")).to_be_empty()


def test_a_misspelt_name_is_not_kept(coc, page, tmp_path):
    (tmp_path / "site.yaml").write_text("place_for: {plum: crate}")
    page.goto(coc.console("--facts", tmp_path / "site.yaml"))
    command(page, "Put it where it belongs.")
    expect(button(page, "Approve")).to_be_visible()
    button(page, 'place_for("plum")').click()
    page.get_by_label("The value of").fill("crat")
    page.keyboard.press("Enter")
    expect(page.locator("#notice")).to_contain_text('there is no "crat" here')
    assert "Nothing" in coc.run("facts").stdout


def test_busy_ends_with_the_command_and_typed_words_correct_it(url, page):
    page.goto(url)
    begin(page, "Carry the plum slowly.")
    expect(page.locator("#plan [aria-current]")).to_contain_text("wait")
    command(page, "Stow the plum.")
    expect(page.locator("#prompt")).to_contain_text("place plum in crate")
    button(page, "Detect again").click()
    expect(page.locator("#notice")).to_contain_text("busy")
    button(page, "Approve").click()
    expect(page.locator("#outcome")).to_have_text("Done: 1 object moved.")
    expect(page.locator("#notice")).to_be_hidden()


def test_labels_in_a_bin_do_not_overlap(coc, page):
    inside = [{"name": name, "support": "crate"} for name in ("damson plum", "greengage", "sour cherry")]
    coc.scene.write_text(json.dumps({"objects": [{"name": "crate", "shape": "bin"}, *inside]}))
    page.goto(coc.console())
    expect(page.locator("#overlay text")).to_have_count(4)
    boxes = page.locator("#overlay text").evaluate_all(
        "all => all.map(it => it.getBoundingClientRect().toJSON())"
    )
    for a, b in combinations(boxes, 2):
        assert (
            a["right"] <= b["left"]
            or b["right"] <= a["left"]
            or a["bottom"] <= b["top"]
            or b["bottom"] <= a["top"]
        )


def test_a_question_is_cancelled_or_asked_again_or_answered_by_pressing_the_object(url, page):
    page.goto(url)
    command(page, "Stow one.")
    button(page, "Cancel").click()
    expect(page.locator("#outcome")).to_contain_text("cancelled")
    expect(page.get_by_label("Command")).to_have_value("Stow one.")
    expect(page.get_by_label("Command")).to_be_focused()
    page.keyboard.press("Enter")
    page.get_by_label("Reply").fill("hm")
    page.keyboard.press("Enter")
    expect(page.locator("#prompt")).to_contain_text('I did not understand "hm"')
    page.locator("#overlay").get_by_role("button", name="plum").locator("polygon").click()
    expect(page.locator("#plan")).to_contain_text("pick plum")


def test_a_phone_shows_the_plan_with_approve_and_then_the_outcome(url, page):
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto(url)
    command(page, "Stow the plum.")
    for part in (button(page, "Approve"), page.locator("#plan")):
        expect(part).to_be_in_viewport(ratio=1)
    button(page, "Approve").click()
    expect(page.get_by_label("Command")).to_be_focused()
    expect(page.locator("#outcome")).to_be_in_viewport(ratio=1)


def test_a_prompt_takes_no_focus_from_typing_and_a_failed_command_comes_back(url, page):
    page.goto(url)
    command(page, "Stow the melon.")
    expect(page.locator("#outcome")).to_contain_text("Refused")
    expect(page.get_by_label("Command")).to_have_value("Stow the melon.")

    page.get_by_label("Command").fill("Half a sent")
    page.evaluate("post('command', {command: 'Stow the plum.'})")
    expect(button(page, "Approve")).to_be_visible()
    page.keyboard.type("ence")
    expect(page.get_by_label("Command")).to_have_value("Half a sentence")
