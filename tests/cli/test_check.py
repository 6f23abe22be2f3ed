import json

import pytest
from click.testing import CliRunner

from greta.cli import main
from greta.model.files import DEFAULTS

LIBRARY = """version: 1
gestures:
  far: {stroke: [{side: 0.33, height: 0.53, distance: 2}]}
  twisted: {stroke: [{distance: far, fingers: back}]}
  rushed: {stroke: [{height: hip}, {height: overhead, seconds: 0.05}]}
  odd: {stroke: [{shape: fisst}]}
  ODD: {stroke: [{shape: fisst}]}
intentions:
  performative-mine:
    signals:
      - {head: nod, min: 2, max: 1}
"""


def check(*arguments):
    result = CliRunner().invoke(main, ["check", "--json", *map(str, arguments)], catch_exceptions=False)
    return result.exit_code, json.loads(result.stdout)["diagnostics"]


@pytest.fixture
def project(tmp_path):
    (tmp_path / "people").mkdir()
    (tmp_path / "Greta.ini").write_text("ADA = people/ada.ini\nBEN = people/ben.ini\n")
    for name in ("ada", "ben"):
        (tmp_path / f"people/{name}.ini").write_text("LIBRARIES = mine.yaml\n")
    (tmp_path / "mine.yaml").write_text(LIBRARY)
    return tmp_path


@pytest.mark.parametrize("path", ["mine.yaml", "people/ada.ini", "Greta.ini", "."])
def test_a_library_a_character_and_an_install_list_each_fault_once_at_its_line(path, project):
    status, faults = check(project / path)
    assert status == 0
    assert {fault["file"] for fault in faults} == {str(project / "mine.yaml")}
    assert sorted((fault["line"], fault["code"]) for fault in faults) == [
        (3, "unreachable-pose"),
        (4, "unreachable-pose"),
        (5, "impossible-timing"),
        (7, "dangling-name"),
        (7, "duplicate"),
        (11, "impossible-timing"),
    ]
    assert any('Did you mean "fist"?' in fault["message"] for fault in faults)


def test_a_document_gets_its_unknown_names_and_the_timing_that_cannot_be_met(tmp_path):
    (tmp_path / "talk.xml").write_text(
        '<bml>\n<head id="h" lexeme="shak" start="0"/>\n'
        '<gesture id="g" lexeme="wave" start="1" end="1.1"/>\n</bml>'
    )
    _, faults = check(tmp_path / "talk.xml")
    assert [(fault["line"], fault["code"]) for fault in faults] == [
        (2, "unknown-head"),
        (3, "impossible-timing"),
    ]
    assert [path.name for path in tmp_path.iterdir()] == ["talk.xml"]


def test_an_error_gives_status_1_and_the_rest_is_still_checked(project):
    (project / "Greta.ini").unlink()
    (project / "broken.xml").write_text("<bml>\n<head")
    status, faults = check(project, project / "gone.xml")
    assert status == 1
    assert [fault["code"] for fault in faults if fault["severity"] == "error"] == ["syntax", "unreadable"]
    assert len(faults) == 8


def test_text_has_a_line_for_each_fault_and_strict_fails_on_warnings(project):
    result = CliRunner().invoke(main, ["check", "--strict", str(project / "mine.yaml")])
    assert result.exit_code == 1
    assert result.stdout.startswith(f"{project / 'mine.yaml'}:3: error: pose 1")
    assert result.stderr == "6 errors, 0 warnings\n"


def test_the_shipped_characters_and_scene_have_no_fault():
    assert check(DEFAULTS / "Greta.ini", DEFAULTS / "examples/scenes/room.yaml") == (0, [])


def test_the_faults_known_in_gretas_own_install_are_found(shared):
    status, faults = check(shared / "corpus/greta", "--character", "Camille")
    assert status == 0
    assert any('"panic_fear_signal_3"' in fault["message"] for fault in faults)
    assert sum(f["code"] == "duplicate" and f["file"].endswith("lexicon.xml") for f in faults) == 3


def test_instructions_in_json_are_checked_and_hidden_folders_are_not(tmp_path):
    (tmp_path / "work.json").write_text('[{"ID": "a", "MotionType": "Blendd"}]')
    (tmp_path / ".git").mkdir()
    (tmp_path / ".git/broken.xml").write_text("<")
    for place in (tmp_path, tmp_path / "work.json"):
        (line,) = CliRunner().invoke(main, ["check", str(place)]).stdout.splitlines()
        assert 'Did you mean "Blend"?' in line


RULES = """version: 1
rules:
  whales: {words: [whale], intention: adjectival-bgi}
  mute: {words: [], intention: beat}
  off:
  OFF:
patterns: {question: {intention: [performative-ask, asking]}}
counting: [iconic-one, iconic-too]
tags:
  hi: "gesture:waev"
  ho: nonsense
  hm: "emotion:glum"
  see: "look:cup"
  nod:
emoji: {"🐋": whale, "👀": see, "🌞": joy}
"""


def test_the_shipped_lexicons_have_no_fault():
    assert check(DEFAULTS / "lexicons") == (0, [])


@pytest.mark.parametrize("path", ["rules", "rules/mine.yaml", "Greta.ini"])
def test_text_rules_list_each_fault_at_its_line(path, tmp_path):
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules/mine.yaml").write_text(RULES, "utf-8")
    (tmp_path / "Greta.ini").write_text("TEXT_RULES = rules\n")
    _, faults = check(tmp_path / path)
    dangling = [fault["line"] for fault in faults if fault["code"] == "dangling-name"]
    assert dangling == [3, 7, 8, 10, 11, 12, 15]
    assert [(f["line"], f["code"]) for f in faults if f["line"] not in dangling] == [
        (4, "not-used"),
        (6, "duplicate"),
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("language: en\nrulse: {}", 'Did you mean "rules"?'),
        ("Language: elvish", 'no language "elvish"'),
        ("pace: {beat_gap: 0}", "outside"),
        ("rules: {a: {words: a}}", '"intention" is missing'),
    ],
)
def test_text_rules_that_cannot_be_read_are_errors(text, cause, tmp_path):
    (tmp_path / "rules.yaml").write_text(f"version: 1\n{text}\n")
    status, (fault,) = check(tmp_path / "rules.yaml")
    assert status == 1
    assert cause in fault["message"]
