import csv
import json
import shutil
from pathlib import Path

import numpy as np
import pytest
from playwright.sync_api import expect, sync_playwright

from greta import Agent
from greta.export.programs import find_browser

SIZE = (
    '<fml-apml><bml><speech id="s1">I have <tm id="a"/>three big <tm id="b"/>ideas.</speech></bml>'
    '<fml><adjectival id="p" type="big" start="s1:a" end="s1:b"/></fml></fml-apml>'
)
TWO_TALKS = """version: 1
avatars: {ada: {character: camille}}
instructions:
  - {ID: a, MotionType: Talk, Properties: {Text: "It was huge!"}}
  - {ID: b, MotionType: Talk, StartCondition: "a:end", Properties: {Text: "Now it is tiny."}}
"""
TWO = """version: 1
avatars: {ann: {character: camille}, bob: {character: victor, position: [0, 0, 1.4], turn: 180}}
dialogue:
  - ann: Hello! Was it big?
  - bob: It was huge!
"""


@pytest.fixture(autouse=True)
def files(tmp_path):
    (tmp_path / "size.xml").write_text(SIZE)
    (tmp_path / "talks.yaml").write_text(TWO_TALKS)
    (tmp_path / "two.yaml").write_text(TWO)


def table():
    with Path("out/conditions.csv").open(newline="") as file:
        return list(csv.DictReader(file))


def contents(rows, kind):
    return [Path("out", row[kind]).read_bytes() for row in rows]


@pytest.mark.parametrize("document", ["size.xml", "talks.yaml"])
def test_every_combination_moves_differently_to_one_sound_and_length(greta, document):
    design = ("--vary", "gesture.SPC=-0.8,0.8", "--vary", "TMP=-1,1", "--vary", "without=none,head+torso")
    assert greta("run", document, *design, "--format", "bap,wav").exit_code == 0
    rows = table()
    assert len({(row["gesture.SPC"], row["TMP"], row["without"]) for row in rows}) == len(rows) == 8
    assert len(set(contents(rows, "bap"))) == 8
    assert len(set(contents(rows, "wav"))) == 1
    assert len({frames.count(b"\n") for frames in contents(rows, "bap")}) == 1


def test_a_dialogues_conditions_have_one_sound_and_length_and_everyone_comes_first(greta):
    design = ("--vary", "TMP=-1,1", "--vary", "without=none,gaze+face", "--format", "bap,eaf")
    assert greta("run", "two.yaml", *design).exit_code == 0
    rows = table()
    assert [row["name"] for row in rows] == ["two", "two-ann", "two-bob"] * 4
    assert len(set(contents(rows[::3], "wav"))) == 1
    assert len(set(bodies := contents(rows[1::3], "bap"))) == 4
    assert len({frames.count(b"\n") for frames in bodies}) == 1


def test_one_avatar_of_a_dialogue_gets_another_character_and_a_key_without_effect_is_told(greta):
    design = ("--vary", "bob.character=camille,victor", "--vary", "character=camille,victor")
    told = greta("run", "two.yaml", *design, "--format", "json").stderr
    assert '"character" changes none' in told and '"bob.character" changes' not in told
    played = [json.loads(report)["character"] for report in contents(table(), "json")]
    assert (played[::2], played[1::2]) == (["camille"] * 4, ["camille"] * 2 + ["victor"] * 2)


def test_jobs_share_out_the_conditions_of_one_document(greta, monkeypatch):
    command = ("run", "size.xml", "--vary", "SPC=-0.8,0,0.8", "--format", "bap")
    greta(*command)
    alone = contents(table(), "bap")
    shutil.rmtree("out")
    monkeypatch.delattr("greta.cli.run.run_job")  # This process performs nothing.
    assert greta(*command, "--jobs", "2").exit_code == 0
    assert contents(table(), "bap") == alone


def test_a_folder_that_holds_its_own_output_gives_the_same_table_again(greta):
    tables = []
    for _ in range(2):
        assert greta("run", ".", "--vary", "seed=1,2", "--format", "json,textgrid").exit_code == 0
        tables.append(table())
    assert tables[0] == tables[1]


def test_a_condition_is_what_its_own_command_gives(greta):
    greta("run", "size.xml", "--vary", "mood=sad,neutral", "--vary", "seed=3", "--format", "bap")
    greta("run", "size.xml", "--set", "mood=sad", "--seed", "3", "--out", "alone")
    assert Path("out/mood=sad_seed=3/size.bap").read_bytes() == Path("alone/size.bap").read_bytes()


def test_conditions_made_apart_have_one_length_and_end_at_rest():
    small, large = (Agent(set={"gesture.SPC": extent}, idle=False).perform(SIZE) for extent in (-0.8, 0.8))
    assert len(small.bap) == len(large.bap)
    assert np.array_equal(large.bap[-1], large.bap[0])


def test_a_condition_that_cannot_keep_the_length_says_so():
    waves = "".join(
        f'<gesture id="g{n}" lexeme="wave" start="{f"g{n - 1}:end" if n else 0}"/>' for n in range(8)
    )
    block = f'<bml xmlns="http://www.bml-initiative.org/bml/bml-1.0" id="b">{waves}</bml>'
    report = Agent(set={"TMP": -1}).perform(block).report
    assert "longer-condition" in [warning["code"] for warning in report["diagnostics"]]
    assert report["duration"] >= max(signal["sync"]["end"] for signal in report["signals"])


@pytest.mark.parametrize(("document", "avatar"), [("size.xml", "main"), ("talks.yaml", "ada")])
def test_heights_scale_the_skeleton(greta, document, avatar):
    greta("run", document, "--vary", f"{avatar}.height=1.5,1.8", "--format", "bvh")
    offsets = [
        [float(n) for line in text.splitlines() if b"OFFSET" in line for n in line.split()[1:]]
        for text in contents(table(), "bvh")
    ]
    short, tall = map(np.linalg.norm, offsets)
    assert tall / short == pytest.approx(1.8 / 1.5, rel=1e-3)


def test_the_table_keeps_what_was_resumed_and_tells_what_failed(greta):
    command = ("run", "size.xml", "talks.yaml", "--vary", "main.height=1.6,1.7", "--format", "json")
    failed = greta(*command)
    assert failed.exit_code == 1 and "talks.yaml: error" in failed.stderr
    first = table()
    assert "2 were already done" in greta(*command, "--resume").stderr
    assert table() == first
    assert [bool(row["error"]) for row in first] == [False, True, False, True]
    assert "ada" in first[1]["error"]
    assert json.loads(contents(first[2:3], "json")[0])["settings"]["heights"] == {"main": 1.7}


@pytest.mark.parametrize(
    ("varied", "cause"),
    [
        ("charcter=victor", '"character"'),
        ("mood=neutral,sda", '"sad"'),
        ("SPC=0,8", "outside -1 to 1"),
        ("without=none,gestrue", '"gesture"'),
        ("seed=1,x", "whole number"),
        ("main.height=170", "outside"),
        ("SPC", "KEY=A,B"),
        ("SPC=1,1", "twice"),
    ],
)
def test_a_bad_design_is_refused_before_anything_is_written(greta, varied, cause):
    result = greta("run", "size.xml", "--vary", varied)
    assert result.exit_code == 2
    assert cause in result.stderr
    assert not Path("out").exists()


@pytest.mark.parametrize("formats", [(), ("--format", "webm", "--size", "64x64", "--fps", "5")])
def test_the_page_keeps_its_conditions_on_one_clock(greta, formats):
    Path("size.xml").rename("a #1 & b.xml")
    greta("run", "a #1 & b.xml", "--vary", "SPC=-0.8,0.8", *formats)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser())
        page = browser.new_page(viewport={"width": 720, "height": 400})
        page.set_default_timeout(120_000)
        page.goto(Path("out/conditions.html").absolute().as_uri())
        expect(page.locator("figcaption b")).to_have_text(["SPC = -0.8", "SPC = 0.8"])
        page.wait_for_function("() => Number(document.querySelector('.scrubber').max) > 2")
        page.keyboard.press("Shift+ArrowRight")
        if formats:
            page.wait_for_function(
                "() => [...document.querySelectorAll('video')].every((video) => video.currentTime === 1)"
            )
        for player in () if formats else page.locator("iframe").all():
            expect(player.content_frame.locator(".readout b")).to_have_text("1.00", timeout=120_000)
        assert page.locator("video, iframe").count() == 2
