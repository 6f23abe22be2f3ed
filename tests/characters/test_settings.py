import numpy as np
import pytest
from click.testing import CliRunner

from greta import Agent
from greta.characters.keys import KEYS
from greta.characters.manager import CharacterManager
from greta.cli import main
from greta.model.diagnostics import GretaError
from greta.model.files import DEFAULTS

TALK = '<bml><speech id="s">Hello there.</speech><gesture id="g" lexeme="wave" start="0"/></bml>'


@pytest.fixture
def ini(write):
    write("people/ada.ini", "VOICE_RATE = 1.3\nLIBRARIES = ada.yaml\n")
    write("ada.yaml", "version: 1\nfaces:\n  JOY: {units: {4: 1}}\n  smug: {units: {12: 0.3}}\n")
    return write("Greta.ini", "# mine\nADA = people/ada.ini\nCURRENT_CHARACTER = ada\n")


def test_a_character_falls_back_to_the_default_for_what_it_leaves_out(ini):
    manager = CharacterManager(ini)
    ada, default = manager.load().character, manager.load("default").character
    assert (ada.name, ada.voice.rate, default.voice.rate) == ("ada", 1.3, 1)
    assert (ada.voice.name, ada.body, ada.manner.stillness) == ("espeak", default.body, 0.3)


def test_a_library_is_laid_over_the_shipped_one_entry_by_entry(ini):
    manager = CharacterManager(ini)
    ada, default = (manager.load(name).character.libraries.faces for name in ("ada", "default"))
    assert [unit.number for unit in ada.get("joy").units] == [4]
    assert 12 in [unit.number for unit in default.get("joy").units]
    assert len(ada) == len(default) + 1
    assert ada.get("anger") is default.get("anger")


def test_a_users_file_for_a_shipped_character_changes_only_its_keys(write):
    write("c.ini", "voice_pitch = 1,2\n")
    voice = CharacterManager(write("Greta.ini", "Camille = c.ini\n")).load("CAMILLE").character.voice
    assert (voice.pitch, voice.name) == (1.2, "espeak:f4")


def test_a_key_in_the_users_greta_ini_holds_for_every_character(write):
    manager = CharacterManager(write("Greta.ini", "STILLNESS = 0.9\n").parent)
    assert {manager.load(name).character.manner.stillness for name in ("camille", "victor")} == {0.9}


def test_windows_paths_in_the_wrong_case_resolve(ini, write):
    write("Greta.ini", "ADA = .\\PEOPLE\\Ada.INI\r\n")
    assert CharacterManager(ini).load("ada").character.voice.rate == 1.3


def test_a_missing_library_warns_and_leaves_those_below(write):
    loaded = CharacterManager(write("Greta.ini", "\nGESTUARY = gone.yaml\n")).load()
    assert [(d.code, d.line) for d in loaded.diagnostics] == [("missing-file", 2)]
    assert loaded.character.libraries.gestures.get("wave")


def test_a_misspelt_key_warns_with_the_nearest_name(write):
    ini = write("Greta.ini", "ACME_KEY = 1\nVOICE_RAET = 2\nMARY_PORT = 1\nMARYTTS_EN_VOICE = x\n")
    (warning,) = CharacterManager(ini).load().diagnostics
    assert (warning.file, warning.line) == (str(ini), 2)
    assert 'Did you mean "VOICE_RATE"?' in warning.message


def test_a_bad_value_names_its_file_and_line(write):
    with pytest.raises(GretaError, match=r"Greta.ini:2: error: 7 is outside 0 to 1"):
        CharacterManager(write("Greta.ini", "\nSTILLNESS = 7\n")).load()


def test_the_scene_key_gives_the_character_its_scene(write):
    ini = write("Greta.ini", f"SCENE = {DEFAULTS / 'examples/scenes/room.yaml'}\n")
    assert CharacterManager(ini).load().character.scene.names
    assert CharacterManager().load().character.scene is None


def test_a_switch_between_requests_gives_what_a_new_agent_would():
    agent = Agent("camille")
    before = agent.perform(TALK)
    agent.switch_character("Victor")
    after = agent.perform(TALK)
    assert after.report["character"] == "victor"
    assert np.array_equal(after.bap, Agent("victor").perform(TALK).bap)
    assert not np.array_equal(after.bap, before.bap)
    agent.switch_character("camille")
    assert np.array_equal(agent.perform(TALK).bap, before.bap)


def test_an_unknown_character_changes_nothing():
    agent = Agent("victor")
    with pytest.raises(GretaError, match='Did you mean "camille"'):
        agent.switch_character("camile")
    assert agent.character == "victor"


def test_config_prints_each_setting_with_its_file(ini):
    result = CliRunner().invoke(main, ["config", "--ini", str(ini)])
    lines = {line.split()[0]: line for line in result.output.splitlines()}
    assert "= 1.3" in lines["VOICE_RATE"]
    assert lines["VOICE_RATE"].endswith("ada.ini:1")
    assert "default.ini:" in lines["LANGUAGE"]
    assert result.output.count("VOICE_RATE") == 1


def test_config_works_while_a_library_is_broken(ini, write):
    write("ada.yaml", "faces: [")
    assert CliRunner().invoke(main, ["config", "--ini", str(ini)]).exit_code == 0


def test_characters_lists_all_and_stars_the_current_one(ini):
    lines = CliRunner().invoke(main, ["characters", "--ini", str(ini)]).output.splitlines()
    assert [line[2:].split()[0] for line in lines] == ["default", "camille", "victor", "ada"]
    assert [line[0] for line in lines] == [" ", " ", " ", "*"]


def test_characters_reports_a_broken_one_and_lists_the_rest(ini, write):
    write("ada.yaml", "version: 1\nfaces: {x: {unit: 1}}\n")
    result = CliRunner().invoke(main, ["characters", "--ini", str(ini)])
    assert result.exit_code == 1
    assert "ada.yaml:2: error" in result.stderr
    assert "victor" in result.stdout


def test_the_manual_names_every_key():
    manual = "".join((DEFAULTS / "docs" / page).read_text("utf-8") for page in ("characters.md", "voices.md"))
    assert [key for key in KEYS if f"`{key}`" not in manual] == []


def test_a_comment_may_follow_a_value(write):
    write("take #2.yaml", "version: 1\nfaces: {smug: {}}\n")
    loaded = CharacterManager(
        write("Greta.ini", "STILLNESS = 0.9  # calm\nLIBRARIES = take #2.yaml\n")
    ).load()
    assert (loaded.character.manner.stillness, loaded.diagnostics) == (0.9, ())
