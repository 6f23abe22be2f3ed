import io
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from greta.export.capture import capture
from greta.export.cast import joint_output
from greta.export.glb import encode_glb
from greta.export.player import encode_html
from greta.export.programs import find_browser
from greta.export.stage import Output
from greta.model.result import Event, Report

SETTLED = "body[data-loaded]:not([data-drawing])"
PATIENCE_MS = 120_000


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_browser())


@pytest.fixture
def show(browser, tmp_path):
    """Opens a page from a file with the network off. Any error or request fails the test."""
    context = browser.new_context(offline=True, viewport={"width": 360, "height": 560})
    context.set_default_timeout(PATIENCE_MS)
    page, faults = context.new_page(), []
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))
    page.on("pageerror", faults.append)
    page.on("request", lambda request: request.url.startswith("http") and faults.append(request.url))

    def open_page(content, webgl=True):
        if not webgl:
            page.add_init_script("HTMLCanvasElement.prototype.getContext = () => null")
        (tmp_path / "page.html").write_bytes(content)
        page.goto((tmp_path / "page.html").as_uri())
        page.wait_for_selector(SETTLED)
        return page

    yield open_page
    context.close()
    assert faults == []


def picture(page):
    """The canvas alone, once it is still."""
    page.wait_for_selector(SETTLED)
    png = page.locator("canvas").screenshot(style=".viewport > :not(canvas) { visibility: hidden }")
    return np.asarray(Image.open(io.BytesIO(png)).convert("RGB")).astype(int)


def scrub(page, share):
    slider = page.get_by_label("Time", exact=True)
    slider.click(position={"x": slider.bounding_box()["width"] * share, "y": 16})


def change(before, after):
    """How many pixels differ, and their middle as shares of the width and the height."""
    rows, columns = np.nonzero(np.abs(after - before).max(axis=2) > 40)
    assert len(rows) > 0
    return len(rows), columns.mean() / before.shape[1], rows.mean() / before.shape[0]


def seconds(page):
    page.wait_for_selector(SETTLED)
    return float(page.locator(".readout b").inner_text())


def test_scrubbing_moves_the_rendered_mouth_and_playing_the_arm(show, scripted, camille):
    page = show(encode_html(scripted, replace(camille, camera="face")))
    closed = picture(page)
    scrub(page, 0.5)
    count, x, y = change(closed, picture(page))
    assert count > 100
    assert (x, y) == (pytest.approx(0.5, abs=0.05), pytest.approx(0.72, abs=0.12))
    assert page.locator(".captions").inner_text() == "Hello."

    page.get_by_role("button", name="Upper body").click()
    page.keyboard.press("Home")
    hanging = picture(page)
    page.get_by_role("button", name="Play").click()
    expect(page.locator(".readout b")).to_have_text("3.00", timeout=PATIENCE_MS)
    count, x, _ = change(hanging, picture(page))
    assert count > 1000
    assert x < 0.4, "the right arm is on the viewer's left"


def test_without_webgl_it_says_so_and_the_rest_works(show, scripted, camille):
    page = show(encode_html(scripted, camille), webgl=False)
    assert "no WebGL" in page.get_by_role("alert").inner_text()
    for label, reason in (("salute", "The arm was busy."), ("wave", "The arm needed more time.")):
        page.locator(".timeline").get_by_text(label).click()
        assert page.locator(".reason").inner_text() == reason
        assert "performative-greet" in page.locator(".inspector").inner_text()
        page.keyboard.press("Escape")
    assert seconds(page) == 2.2, "a click goes to the stroke"
    for key, time in (("ArrowRight", 2.24), ("Shift+ArrowLeft", 1.24), ("End", 3), ("Home", 0)):
        page.keyboard.press(key)
        assert seconds(page) == time


def test_a_failed_instruction_is_marked_and_gives_its_reason(show, scripted, camille):
    events = Event("walk", "start", 0.0), Event("walk", "end", 1.0), Event("take", "abort", 2.0, "too far")
    page = show(encode_html(replace(scripted, report=Report(3.0, 25, events=events)), camille), webgl=False)
    assert page.locator(".bar.dropped").all_text_contents() == ["take"]
    page.locator(".bar.dropped").click()
    assert page.locator(".reason").inner_text() == "too far"


def test_the_sound_follows_time_speed_and_pause(show, scripted, camille):
    page = show(encode_html(scripted, camille), webgl=False)
    page.evaluate("""() => {
        const play = HTMLMediaElement.prototype.play;
        HTMLMediaElement.prototype.play = function () { window.sound = this; return play.call(this); };
    }""")
    for key in ("Shift+ArrowRight", "-", "-", " "):
        page.keyboard.press(key)
    expect(page.locator(".captions")).to_have_text("Goodbye.", timeout=PATIENCE_MS)
    page.keyboard.press(" ")
    state = "[sound.played.start(0), sound.playbackRate, sound.paused, sound.currentTime]"
    *settings, heard = page.evaluate(state)
    assert settings == [pytest.approx(1.0), 0.5, True]
    assert heard == pytest.approx(seconds(page), abs=0.2)


def test_document_text_stays_text(show, marked_up, camille):
    recording, markup = marked_up
    page = show(encode_html(recording, camille), webgl=False)
    page.locator(".bar.moved").click()
    page.wait_for_selector(SETTLED)
    assert page.title() == recording.name
    for place in ("h1", "header span", ".captions", ".inspector h2", ".reason", ".bar.moved"):
        assert markup in page.locator(place).text_content()
    assert page.locator("img").count() == 0


def test_a_transparent_player_shows_what_is_behind_it_and_the_pose_of_a_picture(show, scripted, camille):
    """The player skins and morphs in three.js's shaders, and pictures in script of our own."""
    clip = replace(scripted, fap=scripted.fap[30:32], bap=scripted.bap[60:62])
    page = show(encode_html(clip, replace(camille, background="transparent")))
    style = ".viewport > :not(canvas) { visibility: hidden }"
    shown = Image.open(io.BytesIO(page.locator("canvas").screenshot(style=style, omit_background=True)))
    assert shown.getpixel((2, 2))[3] == 0
    size = tuple(page.locator("canvas").evaluate("({width, height}) => [width, height]"))
    [drawn] = capture(encode_glb(clip, camille), [(0, "upper")], size, "transparent")
    difference = np.abs(np.asarray(shown.crop((0, 0, *size)), int) - np.asarray(drawn))
    assert (difference.max(axis=2) > 100).mean() < 0.005


def test_a_framed_player_is_clear_in_dark_mode_too_except_under_its_controls(
    show, scripted, camille, tmp_path
):
    clip = replace(scripted, fap=scripted.fap[:2], bap=scripted.bap[:2])
    (tmp_path / "player.html").write_bytes(encode_html(clip, replace(camille, background="transparent")))
    frame = b'<iframe src="player.html" style="border: 0; width: 100vw; height: 100vh"></iframe>'
    page = show(b'<body data-loaded style="margin: 0; overflow: hidden; background: red">' + frame)
    page.emulate_media(color_scheme="dark")
    player = page.frames[1]
    player.wait_for_selector(SETTLED)
    shown = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    red = (np.asarray(shown) == (255, 0, 0)).all(axis=2)
    controls = round(player.locator(".transport").bounding_box()["y"])
    assert red[2, 2]
    assert not red[controls + 1 :].any()


def test_several_avatars_have_a_timeline_each_and_captions_with_their_names(
    show, scripted, marked_up, camille
):
    other, markup = marked_up
    cast = {"ann": Output(scripted, camille), markup: Output(other, camille)}
    page = show(encode_html(*joint_output("pair", cast, lambda: scripted.audio)))
    expect(page.locator(".member h2")).to_have_text(["ann", markup])
    page.get_by_role("region", name="ann", exact=True).get_by_role("button", name="Goodbye.").click()
    page.wait_for_selector(SETTLED)
    assert page.locator(".captions").inner_text().split() == f"ann: Goodbye. {markup}: {markup}".split()
    page.keyboard.press("Escape")
    lanes = page.get_by_role("region", name="ann", exact=True).locator(".lane:visible .name")
    expect(lanes).to_have_text(["words"])
    page.locator(".member h2 button").first.press("Enter")
    expect(lanes).to_have_text(["words", "intentions", "gesture"])
    expect(page.get_by_role("button", name="Speaker")).to_have_attribute("aria-pressed", "true")
