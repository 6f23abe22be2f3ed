"""The Greta install beside the checkout. Expected figures are the original's own."""

from collections import Counter

import numpy as np
import pytest
from lxml import etree

from greta import Agent
from greta.characters.manager import CharacterManager
from greta.cli._libraries import convert_library
from greta.mpeg4.files import read_bap

KINDS = {
    "intentions": "behaviorset",
    "gestures": "gesture",
    "hands": "HandShape",
    "faces": "expression",
    "action_units": "actiondeclaration",
    "qualifiers": "qualifier",
    "head": "head headDirectionShift",
    "torso": "torso torsoDirectionShift",
}


@pytest.fixture(scope="module")
def ini(shared):
    return shared / "corpus/greta/Greta.ini"


@pytest.fixture(scope="module")
def manager(ini):
    return CharacterManager(ini)


@pytest.fixture(scope="module")
def camille(ini):
    return Agent("Camille", ini, idle=False)


def perform(agent, document):
    agent.reset()
    return agent.perform(document)


def gesture(name):
    return f'<bml><gesture id="g" lexeme="{name}" start="0"/></bml>'


def test_every_entry_of_every_character_is_read_or_reported(manager):
    characters = [manager.load(name).character for name in manager.character_files()]
    files = {file for character in characters for file in character.library_files if file.from_xml}
    assert len(characters) == 15
    for file in files:
        entries = [entry for section in file.sections.values() for entry in section]
        told = {entry.source.line for entry in entries} | {remark.line for remark in file.remarks}
        tags = [f"{{*}}{tag}" for tags in KINDS.values() for tag in tags.split()]
        written = {element.sourceline for element in etree.parse(entries[0].source.file).iter(*tags)}
        assert written <= told
        assert file.diagnostics == ()


def test_camille_has_as_many_entries_as_in_greta(camille):
    libraries = camille._preparer.character.libraries
    counts = {kind: sum(entry.greta for entry in getattr(libraries, kind)) for kind in KINDS}
    assert counts | {"intentions": 0} == {
        **{"intentions": 0, "gestures": 290 - 1, "hands": 36, "faces": 192},  # One gesture has no pose.
        **{"action_units": 40, "qualifiers": 15, "head": 78, "torso": 76},
    }


def test_a_run_gets_one_warning_for_the_libraries_and_one_for_the_voice(camille):
    codes = Counter(warning.code for warning in perform(camille, "<bml/>").diagnostics)
    assert (codes["library-faults"], codes["voice-fallback"], codes["dangling-name"]) == (1, 1, 0)


def test_a_character_keeps_its_gender_accent_baseline_and_environment(manager):
    tom = manager.load("Tom").character
    assert (tom.avatar, tom.voice.gender, tom.voice.language) == ("victor", "male", "en-GB")
    assert tom.body is manager.load("victor").character.body
    assert tom.scene.locate("gaze_target") is not None
    camille = manager.load("Camille").character
    assert (camille.baseline("head", "TMP"), camille.baseline("head", "preference")) == (-0.7, 0.8)


def test_every_gesture_of_camille_plays(camille):
    for entry in (entry for entry in camille._preparer.character.libraries.gestures if entry.greta):
        performance = perform(camille, gesture(entry.name))
        (signal,) = performance.report["signals"]
        assert signal["status"] == "played", entry.name
        assert np.ptp(performance.bap, axis=0).any() or entry is camille._preparer.character.manner.rest


@pytest.mark.parametrize(("sample", "side"), [("gesture-right", "r"), ("gesture-left", "l")])
def test_the_hand_is_where_the_original_puts_it_and_turned_the_same_way(sample, side, camille, shared):
    folder, skeleton = shared / "corpus/greta-output", camille._preparer.character.body.skeleton
    ours = perform(camille, folder / f"{sample}.bml.xml")
    held = [round(ours.report["signals"][0]["sync"]["strokeEnd"] * 25) + 1]
    a, b = skeleton.pose(ours.bap[held]), skeleton.pose(read_bap(folder / f"{sample}.bap").frames[[48]])
    turn = a.rotation(f"{side}_wrist")[0].T @ b.rotation(f"{side}_wrist")[0]
    assert np.degrees(np.arccos((np.trace(turn) - 1) / 2)) < 25
    assert np.linalg.norm(a.position(f"{side}_wrist") - b.position(f"{side}_wrist")) < 0.08


def test_the_torso_leans_as_far_as_the_original(camille):
    (pose,) = camille._preparer.character.libraries.torso.get("forward_lean").poses
    assert np.degrees(list(pose.values())) == pytest.approx([20.2], abs=0.1)


def test_her_libraries_give_the_same_frames_as_yaml_and_as_xml_again(ini, camille, tmp_path, capsys):
    for folder in ("yaml", "xml"):
        source = ini if folder == "yaml" else tmp_path / "yaml/her.yaml"
        convert_library(source, tmp_path / folder / f"her.{folder}", "Camille", None)
        printed = capsys.readouterr()
        (tmp_path / folder / "Greta.ini").write_text(
            f"{printed.out}ENVIRONMENT = {ini.parent}/Environments/Empty.xml"
        )
        assert ("not carried over" in printed.err) == (folder == "yaml")
        assert "cannot hold" not in printed.err
    agents = [camille, *(Agent("camille", tmp_path / folder, idle=False) for folder in ("yaml", "xml"))]
    libraries = camille._preparer.character.libraries
    documents = [gesture(entry.name) for entry in libraries.gestures if entry.greta][::6]
    for tag, shelf in (("head", libraries.head), ("torso", libraries.torso), ("faceLexeme", libraries.faces)):
        documents += [f'<bml><{tag} lexeme="{entry.name}" start="0"/></bml>' for entry in shelf][::9]
    documents += sorted((ini.parent / "examples").rglob("*.xml"))[3::20]
    for document in documents:
        first, *others = (perform(agent, document) for agent in agents)
        for other in others:
            assert np.array_equal(first.bap, other.bap), document
            assert np.array_equal(first.fap, other.fap), document
