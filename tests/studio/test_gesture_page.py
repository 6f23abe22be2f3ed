"""In Chromium: the gesture editor's tools do what they say, and lose nothing."""

import pytest
from playwright.sync_api import expect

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


def test_a_pose_that_is_moved_earlier_and_back_keeps_its_way(page):
    page.goto("studio/#/gesture")
    button(page, "New gesture").click()
    field(page, "Trajectory").select_option("arc")
    button(page, "Add point").click()
    type_in(page, "Seconds", "0.8")
    field(page, "Meets the stressed syllable").check()
    button(page, "Move pose earlier").click()
    save(page, reload=False)
    button(page, "Move pose later").click()
    expect(field(page, "Trajectory")).to_have_value("arc")
    expect(field(page, "Seconds")).to_have_value("0.8")
    expect(field(page, "Meets the stressed syllable")).to_be_checked()
    expect(button(page, "Point 1, from the side")).to_be_visible()


def test_mirror_turns_head_and_trunk_to_the_other_side(page, run):
    document = '<bml><gesture lexeme="present_both" start="0"/></bml>'
    before = run(document)[1]
    page.goto("studio/#/gesture/present_both")
    button(page, "Mirror").click()
    save(page, reload=False)
    after = run(document)[1]
    for joint in ("skullbase", "vt1"):
        turn = widest_turn(before, joint)
        assert turn < -5
        assert widest_turn(after, joint) == pytest.approx(-turn, rel=0.25)
    right, left = SKELETON.pose(before).position("r_wrist"), SKELETON.pose(after).position("l_wrist")
    assert left[:, 0].max() == pytest.approx(-right[:, 0].min(), abs=0.03)


def stroke_seconds(run, name):
    sync = run(f'<bml><gesture lexeme="{name}" start="0"/></bml>')[2]["signals"][0]["sync"]
    return sync["strokeEnd"] - sync["strokeStart"]


def test_the_second_hands_seconds_time_the_stroke(page, folder, run):
    hands = "stroke: [{at: center}, {at: periphery}], other: [{at: center}, {at: center-upper, seconds: 2}]"
    (folder / "lexicons" / "two.yaml").write_text(f"version: 1\ngestures:\n  two: {{{hands}}}\n")
    assert stroke_seconds(run, "two") == pytest.approx(2, rel=0.15)
    page.goto("studio/#/gesture/two")
    expect(field(page, "Seconds")).to_have_value("2")
    button(page, "Left hand").click()
    type_in(page, "Seconds", "1.2")
    save(page, reload=False)
    assert stroke_seconds(run, "two") == pytest.approx(1.2, rel=0.15)


@pytest.mark.parametrize("label", ["Words to say", "Search", "Meaning", "Seconds"])
def test_ctrl_z_in_a_text_field_undoes_only_its_typing(page, label):
    page.goto("studio/#/gesture/offer")
    field(page, "Hand shape").select_option("fist")
    type_in(page, "Power", "0.4")
    before = field(page, label).input_value()
    type_in(page, label, "2")
    page.keyboard.press("ArrowUp" if label == "Seconds" else "3")
    for _ in range(5):
        page.keyboard.press("ControlOrMeta+z")
    settle(page)
    shown = [field(page, each).input_value() for each in (label, "Power", "Hand shape")]
    assert shown == [before, "0.4", "fist"]


def test_a_min_above_its_max_is_not_saved(page, folder):
    path = folder / "lexicons" / "intentions.yaml"
    before = path.read_text()
    page.goto("studio/#/intention/performative-hello")
    signal = page.get_by_role("group", name="Signal 2")
    type_in(signal, "Min s", "5")
    type_in(signal, "Max s", "1")
    button(page, "Save").click()
    settle(page)
    assert path.read_text() == before
    expect(field(signal, "Max s")).to_have_accessible_description(
        "Max must be no less than Min, which is 5 s."
    )


def test_a_gestures_body_is_shown_and_edited_as_it_is_performed(page, folder, run):
    page.goto("studio/#/gesture/wave")
    field(page, "Hands").select_option("left")
    page.get_by_text("Head, torso and shoulders with the gesture").click()
    type_in(page.get_by_role("group", name="Torso", exact=True), "Turn right / left", "15")
    save(page, reload=False)
    assert "torso: {right: 15}" in (folder / "lexicons" / "gestures.yaml").read_text()
    bap = run('<bml><gesture lexeme="wave" start="0"/></bml>')[1]
    assert widest_turn(bap, "vt1") == pytest.approx(15, abs=6)
