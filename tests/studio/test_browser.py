"""The editors in Chromium, against one `greta serve` that runs in a project from `greta init`."""

import contextlib
import json
import re

import numpy as np
import pytest
import yaml
from playwright.sync_api import expect
from websockets.sync.client import connect

from greta.mpeg4.bap import BAPS
from greta.mpeg4.fap import FAPS
from tests.studio.browsing import SKELETON, button, field, save, type_in

SETTLED = "body:not([data-drawing], [data-previewing]) .views"
COLUMN = {each.name: each.number - 1 for each in (*BAPS, *FAPS)}


def start(page, noun, name):
    button(page, f"New {noun}").click()
    expect(page.get_by_role("status")).to_have_text("Unsaved changes")
    expect(page.locator(".naming input").first).to_be_focused()
    page.keyboard.type(name)


def drag(page, label, right, down):
    box = button(page, label).bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + right, y + down, steps=2)
    page.mouse.up()


def saved(folder, section, name):
    return yaml.safe_load((folder / "lexicons" / f"{section}.yaml").read_text())[section][name]


def test_gesture_editor(page, folder, run):
    document = '<bml><gesture lexeme="offer" start="0"/></bml>'
    before = SKELETON.pose(run(document)[1])
    page.goto("studio/#/gesture/offer")
    button(page, "Mirror").click()
    drag(page, "Pose 2, from the front", 0, -40)
    raised = field(page, "Height").input_value()
    page.keyboard.press("ControlOrMeta+z")
    expect(field(page, "Height")).not_to_have_value(raised)
    page.keyboard.press("ControlOrMeta+Shift+z")
    expect(field(page, "Height")).to_have_value(raised)
    page.wait_for_selector(SETTLED, state="attached")
    drag(page, "Wrist in 3D", 0, -15)
    expect(field(page, "Height")).not_to_have_value(raised)
    height = field(page, "Height").input_value()
    assert float(height) > float(raised) > 0.4
    button(page, "Add point").click()
    button(page, "Point 1, from the side").press("ArrowRight")
    type_in(page, "Seconds", "77")
    expect(field(page, "Seconds")).to_have_accessible_description(re.compile("less than or equal to 10"))
    type_in(page, "Seconds", "0,5")
    type_in(page, "Power", "0.4")
    save(page)
    expect(field(page, "Height")).to_have_value(height)
    entry = saved(folder, "gestures", "offer")
    assert (entry["hands"], entry["expressivity"]) == ("left", {"PWR": 0.4})
    assert (entry["stroke"][1]["seconds"], len(entry["stroke"][1]["through"])) == (0.5, 1)
    after = SKELETON.pose(run(document)[1])
    assert after.position("l_wrist")[:, 1].max() > before.position("r_wrist")[:, 1].max() + 0.15
    assert np.ptp(after.position("r_wrist")[:, 1]) < 0.03


def test_hand_shape_editor(page, folder, run):
    page.goto("studio/#/hand/point")
    index = page.get_by_role("group", name="Index finger")
    button(index, "Bent").click()
    type_in(index, "Middle", "170")
    page.keyboard.press("ControlOrMeta+s")
    expect(field(index, "Middle")).to_have_accessible_description("This joint goes from -10° to 115°.")
    type_in(index, "Middle", "59")
    page.keyboard.press("ArrowUp")
    save(page)
    expect(field(index, "Middle")).to_have_value("60")
    assert saved(folder, "hands", "point")["index"] == [38, 60, 25]
    _, bap, report = run('<bml><gesture lexeme="you_point" start="0" end="4"/></bml>')
    held = round(report["signals"][0]["sync"]["relax"] * report["fps"]) - 1
    assert np.degrees(abs(bap[held, COLUMN["r_index2_flexion"]]) * 1e-5) == pytest.approx(60, abs=2)


def test_face_editor(page, folder, run):
    page.goto("studio/#/face")
    start(page, "face", "doubtful")
    page.get_by_label("Move both sides together").click()
    type_in(page, "Find an action unit", "outer brow")
    field(page, "AU 2 left slider").click()
    save(page)
    expect(field(page, "AU 2 left")).to_have_value("0.5")
    assert saved(folder, "faces", "doubtful") == {"units": {2: {"left": 0.5, "right": 0}}}
    fap = run('<bml><faceLexeme lexeme="doubtful" start="0" end="2"/></bml>')[0]
    assert fap[:, COLUMN["raise_l_o_eyebrow"]].max() > 50
    assert not fap[:, COLUMN["raise_r_o_eyebrow"]].any()


def test_action_unit_editor(page, folder, run):
    page.goto("studio/#/unit")
    start(page, "action unit", "90")
    drag(page, "Left outer brow", 0, -16)
    type_in(page, "36 raise_r_o_eyebrow", "-100")
    save(page)
    expect(field(page, "36 raise_r_o_eyebrow")).to_have_value("-100")
    faps = saved(folder, "action_units", 90)["faps"]
    assert faps.keys() == {"raise_l_o_eyebrow", "raise_r_o_eyebrow"} and faps["raise_l_o_eyebrow"] > 150
    fap = run('<bml><faceFacs au="90" amount="1" start="0" end="2"/></bml>')[0]
    assert {name: fap[25, COLUMN[name]] for name in faps} == pytest.approx(faps, rel=0.15)


def test_lexicon_and_character_editors(page, folder, run):
    page.goto("studio/#/intention/performative-hello")
    button(page.get_by_role("group", name="Signal 1"), "Remove alternative 1").click()
    button(page.get_by_role("group", name="Add a signal"), "torso").click()
    type_in(page.get_by_role("group", name="Signal 3"), "Amount", "0.5")
    save(page, reload=False)
    page.get_by_role("link", name="Characters").click()
    start(page, "character", "ada")
    field(page, "Main hand").select_option("left")
    type_in(page, "Rate", "1.6")
    type_in(page, "Size", "0.7")
    save(page)
    expect(field(page, "Size")).to_have_value("0.7")
    assert "# What the agent does" in (folder / "lexicons" / "intentions.yaml").read_text()
    signals = saved(folder, "intentions", "performative-hello")["signals"]
    assert signals[2] == {"torso": "forward_lean", "core": True, "amount": 0.5}
    assert "HANDEDNESS = left" in (folder / "characters" / "ada.ini").read_text()
    assert "SPC: 0.7" in (folder / "lexicons" / "ada" / "baseline.yaml").read_text()
    document = (folder / "hello.xml").read_text()
    usual, (_, bap, report) = run(document)[2], run(document, "--character", "ada")
    assert {"greet", "forward_lean"} <= {signal["name"] for signal in report["signals"]}
    assert np.ptp(SKELETON.pose(bap).position("l_wrist")[:, 1]) > 0.2
    spoken = [each["words"][-1]["end"] - each["words"][0]["start"] for each in (report, usual)]
    assert spoken[0] < 0.8 * spoken[1]


def test_from_a_new_hand_shape_to_a_request_that_plays_it(page, address, run):
    page.goto("studio/#/hand")
    start(page, "hand shape", "horns")
    button(page.get_by_role("group", name="Ring finger"), "Curled").click()
    save(page, reload=False)
    page.get_by_role("link", name="Gestures").click()
    start(page, "gesture", "rock_on")
    field(page, "Hand shape").select_option("horns")
    with page.expect_response(lambda r: r.url.count("preview") and "*this" in r.request.post_data) as heard:
        button(page, "Say it").click()
    assert heard.value.json()["sound"]
    save(page, reload=False)
    button(page, "Use for an intention").click()
    expect(field(page, "Name")).to_have_value("performative-rock_on")
    save(page, reload=False)
    page.goto("about:blank")
    document = '<fml-apml><fml><performative id="p" type="rock_on" start="0" end="2"/></fml></fml-apml>'
    with connect(f"{address.replace('http', 'ws')}agents/main/events", max_queue=None, proxy=None) as events:
        assert page.request.post("agents/main/requests?wait=true", data=document).json()["diagnostics"] == []
        live = []
        with contextlib.suppress(TimeoutError):
            while True:
                live.append(json.loads(events.recv(timeout=0)))
    for bap in (np.array([each["bap"] for each in live if each["type"] == "frame"]), run(document)[1]):
        assert np.degrees(abs(bap[:, COLUMN["r_ring2_flexion"]]).max() * 1e-5) == pytest.approx(100, abs=5)


def test_a_conflict_a_rename_and_a_delete_each_ask_first(page, folder):
    path = folder / "lexicons" / "shared.yaml"
    text = 'version: 1\nfaces:\n  grin: {means: "<img src=x onerror=boom()>", units: {12: 1}}\n'
    path.write_text(text + "moods:\n  merry: {face: grin}\n")
    page.goto("studio/#/face/grin")
    expect(page.get_by_role("link", name="grin")).to_contain_text("<img src=x")
    type_in(page, "AU 12 left", "0.3")
    path.write_text(theirs := path.read_text().replace("12: 1", "12: 0.8"))
    button(page, "Save").click()
    button(page, "Save mine as a copy").click()
    expect(page.get_by_role("status")).to_contain_text("Saved in lexicons/faces.yaml")
    assert (saved(folder, "faces", "grin_copy")["units"], path.read_text()) == ({12: 0.3}, theirs)
    page.goto("studio/#/face/grin")
    expect(field(page, "AU 12 left")).to_have_value("0.8")
    type_in(page, "Name", "beam")
    button(page, "Save").click()
    expect(page.get_by_role("dialog")).to_contain_text("mood merry lexicons/shared.yaml:5")
    button(page, "Rename, and still answer to grin").click()
    expect(page).to_have_url(re.compile("#/face/beam$"))
    button(page, "Delete").click()
    expect(page.get_by_role("dialog")).to_contain_text("mood merry")
    page.keyboard.press("Escape")
    assert yaml.safe_load(path.read_text())["faces"]["beam"]["also"] == ["grin"]
    button(page, "Delete").click()
    button(page.get_by_role("dialog"), "Delete").click()
    expect(page.get_by_role("link", name="beam")).to_have_count(0)
    assert not yaml.safe_load(path.read_text())["faces"]
    path.unlink()
