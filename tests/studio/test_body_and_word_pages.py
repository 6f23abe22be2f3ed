"""In Chromium: what is made in the editors of movements, gazes, moods and words is on disk, and performed."""

import numpy as np
import pytest
import yaml
from playwright.sync_api import expect

from greta import Agent
from tests.studio.browsing import (
    SKELETON,
    button,
    field,
    save,
    settle,
    type_in,
    widest_turn,
)

pytestmark = pytest.mark.usefixtures("quick")


def start(page, editor, name):
    page.goto(f"studio/#/{editor}")
    settle(page)
    page.locator(".entries > button").click()
    type_in(page, "Name", name)


def part(page, name):
    return page.get_by_role("group", name=name, exact=True)


def saved(folder, section, name):
    return yaml.safe_load((folder / "lexicons" / f"{section}.yaml").read_text())[section][name]


def named(modality, name):
    reference = f'<description type="gretabml" priority="1"><reference>{name}</reference></description>'
    return f'<bml><{modality} id="it" start="0" end="3">{reference}</{modality}></bml>'


def test_head_editor(page, folder, run):
    start(page, "head", "aside")
    button(page, "Add pose").click()
    type_in(part(page, "Head"), "Down / up", "0")
    type_in(part(page, "Head"), "Turn right / left", "-20")
    field(page, "Hold the last pose while the signal lasts").check()
    button(page, "Mirror").click()
    save(page, reload=False)
    assert saved(folder, "head", "aside") == {"moves": [{"down": 10}], "pose": {"left": 20}}
    assert widest_turn(run(named("head", "aside"))[1], "skullbase") == pytest.approx(20, abs=4)


def test_torso_editor(page, folder, run):
    page.goto("studio/#/torso/slump")
    type_in(part(page, "Torso"), "Turn right / left", "-15")
    save(page, reload=False)
    assert saved(folder, "torso", "slump")["pose"] == {
        "slump": 13,
        "right": 15,
        "shoulders": {"forward": 7, "down": 4},
    }
    assert widest_turn(run(named("torso", "slump"))[1], "vt1") == pytest.approx(-15, abs=4)


def test_shoulder_editor(page, folder, run):
    start(page, "shoulder", "one")
    field(page, "Move each shoulder by itself").check()
    type_in(page, "Right down / up", "0")
    save(page, reload=False)
    assert saved(folder, "shoulders", "one") == {"moves": [{"left_up": 10}]}
    pose = SKELETON.pose(run(named("shoulder", "one"))[1])
    left, right = (np.ptp(pose.position(f"{side}_shoulder")[:, 1]) for side in "lr")
    assert left > 0.015 > 3 * right


def test_gaze_editor(page, folder, run):
    start(page, "gaze", "window")
    type_in(page, "Right / left", "-50")
    field(page, "What turns").select_option("head")
    save(page, reload=False)
    assert saved(folder, "gaze", "window") == {"right": 50, "influence": "head"}
    button(page, "Use for an intention").click()
    expect(field(page, "Name")).to_have_value("performative-window")
    save(page, reload=False)
    document = '<fml-apml><fml><performative id="p" type="window" start="0" end="3"/></fml></fml-apml>'
    assert -50 < widest_turn(run(document)[1], "skullbase") < -20


def test_mood_editor(page, folder, run):
    start(page, "mood", "aloof")
    field(page, "Face").select_option("smile")
    type_in(page, "Activation", "-0.2")
    type_in(part(page, "Torso"), "Turn right / left", "12")
    save(page, reload=False)
    assert saved(folder, "moods", "aloof") == {
        "face": "smile",
        "body": {"torso": {"left": 12}},
        "expressivity": {"OAC": -0.2},
    }
    fap, bap, _ = run(named("head", "neutral"), "--set", "mood=aloof")
    assert widest_turn(bap, "vt1") == pytest.approx(12, abs=3)
    assert fap.any()


def test_words_editor(page, folder):
    page.goto("studio/#/gesture")
    button(page, "New gesture").click()
    type_in(page, "Name", "spout")
    save(page, reload=False)
    button(page, "Use for words").click()
    type_in(page, "Your words", "whale,\nblue ocean")
    save(page, reload=False)
    page.get_by_role("link", name="Open", exact=True).click()
    settle(page)
    type_in(page, "Name", "fountain")
    button(page, "Save").click()
    button(page, "Rename everywhere").click()
    button(page, "Use for words").click()
    expect(field(page, "Choice 1")).to_have_value("fountain")
    written = yaml.safe_load((folder / "text" / "en.yaml").read_text())
    assert written["concepts"] == {"spout-words": {"intention": "depict-fountain", "weight": 0.8}}
    assert written["words"] == {"spout-words": ["whale", "blue ocean"]}
    report = Agent(ini=folder).say("We saw whales.").report
    assert ("fountain", "whales") in [(each["name"], each.get("word")) for each in report["signals"]]


def test_no_editor_scrolls_sideways_on_a_phone(page):
    page.set_viewport_size({"width": 390, "height": 800})
    for place in ("head", "shoulder/shrug_one", "gaze", "mood", "words/plain", "gesture/present_both"):
        page.goto(f"studio/#/{place}")
        settle(page)
        overflow = "all => all.map((each) => each.scrollWidth - each.clientWidth)"
        assert page.locator("html, .sheet > .scrolls").evaluate_all(overflow) == [0, 0], place
