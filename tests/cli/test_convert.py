import base64
import gzip
import json
import shutil

import pytest
from click.testing import CliRunner
from lxml import html

from greta.cli import main

OPEN_JAW = f"2.1 talk 25 2\n0 0 1{' 0' * 65}\n0 0\n0 0 1{' 0' * 65}\n1 300\n"


def convert(*arguments):
    return CliRunner().invoke(main, ["convert", *map(str, arguments)], catch_exceptions=False)


@pytest.fixture
def talk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "talk.fap").write_text(OPEN_JAW)
    return tmp_path / "talk.fap"


def test_a_lone_fap_becomes_a_page_on_the_face_with_the_chosen_avatar(talk):
    assert convert(talk, "talk.html", "--avatar", "victor").exit_code == 0
    assert convert(talk, "victor.glb", "--avatar", "victor").exit_code == 0
    assert convert(talk, "camille.glb").exit_code == 0
    page = html.parse("talk.html").getroot()
    data = json.loads(page.get_element_by_id("data").text)
    model = gzip.decompress(base64.b64decode(page.get_element_by_id("model").text))
    assert (data["view"], data["report"]["duration"]) == ("face", 0.08)
    assert model == talk.with_name("victor.glb").read_bytes() != talk.with_name("camille.glb").read_bytes()


def test_the_report_names_the_character(talk):
    assert convert(talk, "talk.json").exit_code == 0
    report = talk.with_suffix(".json")
    assert convert(talk, "asked.csv", "--character", "victor").exit_code == 0
    report.write_text(json.dumps(json.loads(report.read_text()) | {"character": "victor"}))
    assert convert(talk, "named.csv").exit_code == 0
    report.write_text(report.read_text().replace("victor", "stranger"))
    assert 'made for "stranger"' in convert(talk, "other.csv").stderr
    asked, named, other = (talk.with_name(f"{name}.csv").read_bytes() for name in ("asked", "named", "other"))
    assert asked == named != other


def test_other_programs_files_convert(shared, tmp_path):
    for name, frames in (("xface-joy.fap", 108), ("poses.bap", 176)):
        source = shutil.copy(shared / "corpus/fap" / name, tmp_path)
        assert convert(source, tmp_path / "out.csv").exit_code == 0
        assert len((tmp_path / "out.csv").read_text().splitlines()) == frames + 1


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("talk.fap out.htm", 'Did you mean ".html"'),
        ("talk.fap talk.fap", "one of the inputs"),
        ("talk.fap out.wav", "no sound"),
        ("absent.fap out.html", "cannot read"),
        ("talk.xml out.html", "greta run"),
        ("talk.fap out.html --avatar talk.fap", "talk.fap"),
        ("talk.fap out.mp4 --size 101x100", "Try 102x100"),
    ],
)
def test_bad_input_gets_one_line_and_no_file(talk, arguments, message):
    result = convert(*arguments.split())
    assert (result.exit_code, result.stderr.count("\n")) == (1, 1)
    assert message in result.stderr
    assert list(talk.parent.iterdir()) == [talk]
    assert talk.read_text() == OPEN_JAW


def test_an_option_that_would_do_nothing_is_refused(talk):
    result = convert(talk, "out.glb", "--rig", "other.glb")
    assert (result.exit_code, "--rig has no effect" in result.stderr) == (2, True)


def test_the_project_in_the_working_folder_is_used_as_by_run(talk):
    assert convert(talk, "asked.csv", "--character", "victor").exit_code == 0
    talk.with_name("Greta.ini").write_text("CURRENT_CHARACTER = VICTOR\n")
    assert convert(talk, "own.csv").exit_code == 0
    assert talk.with_name("own.csv").read_bytes() == talk.with_name("asked.csv").read_bytes()
    gallery = CliRunner().invoke(main, ["gallery", "head:nod", "-o", "own.html"], catch_exceptions=False)
    assert gallery.exit_code == 0
    assert "Victor" in html.parse("own.html").findtext(".//title")
