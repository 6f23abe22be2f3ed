"""Files of release 0.1.0, version 1 of each format, open whole. They must never be edited or written anew.

That release wrote them with `greta init`, its studio, `greta convert` and `greta run`. It has no writer for
text rules and instructions, so those two, and the line that names the rules, are typed files that it ran.
The expected values are the ones that it was given.
"""

import json
from math import inf
from pathlib import Path

import numpy as np
import pytest
from fastapi import FastAPI
from fastapi.testclient import TestClient
from pytest import approx

from greta import Agent, Simulation
from greta.characters.manager import CharacterManager
from greta.export.saved_report import read_report
from greta.model.score import Posture
from greta.scene.reader import read_scene
from greta.studio.routes import router

PROJECT = Path(__file__).parent / "0.1.0"


def character_of(ini, name):
    loaded = CharacterManager(ini).load(name)
    assert loaded.diagnostics == ()
    return loaded.character


def sides_of(face):
    return {unit.number: (unit.left, unit.right) for unit in face.units}


@pytest.fixture(scope="module")
def ada():
    return character_of(PROJECT, "ada")


def test_a_new_project_performs_its_example():
    report = Agent(ini=PROJECT, strict=True).perform(PROJECT / "hello.xml").report
    assert report["character"] == "camille"
    assert {signal["name"] for signal in report["signals"]} in ({"smile", "wave"}, {"smile", "greet"})


def test_a_character_has_its_settings_and_baseline(ada):
    assert (ada.manner.handedness, ada.manner.stillness, ada.manner.eye_contact) == ("left", 0.25, 0.9)
    assert (ada.voice.rate, ada.baseline("gesture", "SPC")) == (1.3, -0.5)


def test_a_gesture_has_its_manner_and_every_pose(ada):
    gesture = ada.libraries.gestures.get("whisk")
    assert (gesture.name, gesture.means) == ("stir_up", 'Stirs: "round and round".')
    assert (gesture.kind, gesture.hands, gesture.repeat, gesture.accent) == ("iconic", "both", 2, 1)
    assert (gesture.body, gesture.expressivity) == ({Posture.HEAD_DOWN: approx(np.radians(5))}, {"PWR": 0.5})
    first, second, third = gesture.poses
    assert (first.position, first.shape, first.palm) == ((0.28, 0.1, 0.42), "crook", (0, 1, 0))
    assert (first.fixed, np.degrees(first.openness)) == ((True, False, False), approx(22))
    assert (second.position, second.shape, second.seconds) == ((0.3, 0.2, 0.5), "fist", 0.8)
    assert np.degrees(second.wrist) == approx([20, 10, 5])
    assert second.through == ((0.12, 0.28, 0.58),)
    assert [swing.size for swing in second.path] == [(0.12, 0, 0), (0, 0.12, 0)]
    assert (third.touch, third.using, third.position, third.palm) == ("chin", "index", (0, 0, 0.05), None)


def test_a_hand_shape_a_face_and_an_action_unit_have_their_values(ada):
    angles = ada.libraries.hands.get("crook").angles
    index = np.degrees([angles[f"index{joint}"] for joint in "123"])
    assert index == approx(np.array([[-5, 0, 10], [0, 0, 70], [0, 0, 50]]))
    assert np.degrees([angles[f"thumb{joint}"][0] for joint in "123"]) == approx([25, 20, 15])
    assert sides_of(ada.libraries.faces.get("sly")) == {12: (0.7, 0.1), 99: (0.3, 0.3)}
    assert ada.libraries.action_units.get("99").faps == {3: 120}  # FAP 3 opens the jaw.


def test_an_intention_has_its_choices_and_constraints(ada):
    gesture, face = ada.libraries.intentions.get("performative-stir").slots
    assert (gesture.core, gesture.choices) == (True, (("stir_up", 3, 0.5, 4), ("beat", 1, 0, inf)))
    assert (face.core, face.amount, face.needs, face.choices[0].name) == (False, 0.7, ("gesture",), "sly")


def test_text_rules_find_their_intention(ada):
    file = ada.text_rules[-1]
    rule = file.rules["cooking"]
    assert (file.language, file.names["tags"]) == ("en", {"whisk": "gesture:stir_up"})
    assert rule.words == (("stir*",), ("wooden", "spoon"))
    assert (rule.weight, rule.place, rule.reach) == (0.8, "start", "word")
    report = Agent("ada", PROJECT).say("Stir it.").report
    assert "performative-stir" in [intention["key"] for intention in report["intentions"]]


@pytest.mark.parametrize("kind", ["xml", "yaml"])
def test_a_converted_library_has_every_section(tmp_path, kind):
    folder = PROJECT / "converted"
    (tmp_path / "Greta.ini").write_text(f"LIBRARIES = {folder / 'library.yaml'}", "utf-8")
    libraries = character_of(folder if kind == "xml" else tmp_path, "default").libraries
    first, second = libraries.gestures.get("iconic=lift").poses
    assert (first.position, second.position, second.shape) == ((0.3, 0.1, 0.5), (0.3, 0.4, 0.5), "flat")
    assert (second.palm, second.fingers) == ((0, 1, 0), (0, 0, 1))
    assert [(swing.size, swing.cycles) for swing in second.path] == [((0.05, 0, 0), 2)]
    claw = libraries.hands.get("claw").angles
    assert np.degrees([*claw["index1"], *claw["thumb1"]]) == approx([-5, 0, 10, 25, 0, 0])
    nod, lean = libraries.head.get("slow_nod"), libraries.torso.get("lean_in")
    assert (nod.poses, nod.repeat) == (({Posture.HEAD_DOWN: approx(np.radians(12))}, {}), 2)
    assert (lean.poses, lean.holds) == (({Posture.LEAN: approx(np.radians(9))},), True)
    assert np.degrees(libraries.gaze.get("skyward").look.up) == approx(23)
    assert sides_of(libraries.faces.get("wry")) == {12: (0.7, 0.1)}
    assert libraries.action_units.get("98").faps == {3: 300}
    gesture, head = libraries.intentions.get("performative-lift").slots
    assert [choice[:2] for choice in gesture.choices] == [("iconic=lift", 0.75), ("beat=beat", 0.25)]
    assert (gesture.core, head.not_with) == (True, (gesture.id,))
    (step,) = libraries.qualifiers.get("performative-lift").modulations
    assert (step.parameter, step.operator, step.operands) == ("SPC", "ADD", ("gesture.SPC", 0.5))
    assert libraries.baseline.get("gesture.SPC").value == approx(0.2)


def test_scenes_have_their_objects_in_place():
    office, hall = (read_scene(PROJECT / "scenes" / name) for name in ("office.yaml", "hall.xml"))
    assert office.diagnostics == hall.diagnostics == ()
    assert office.background == approx(np.array([0x10, 0x20, 0x30]) / 255)
    # The agent stands 1 m behind the origin. A quarter turn to the left takes +X to -Z.
    assert office.locate("cup") == approx([1, 1.05, 1.5])
    assert office.locate("spot") == approx([0, 0, 1.5])
    desk, cup = (each.solid for each in office.objects)
    assert (desk.shape, desk.size, desk.colour) == ("box", (1.2, 1, 0.6), (1, 0, 0))
    assert (cup.shape, cup.size) == ("cylinder", (0.08, 0.1, 0.08))
    assert hall.bounds("chair") == approx(np.array([[1, 0, 1], [2, 2, 2]]))


def test_instructions_run_with_their_avatar_scene_and_conditions():
    simulation = Simulation(ini=PROJECT, strict=True)
    assert list(simulation.assign(PROJECT / "walk.yaml")) == ["walk", "tell"]
    report = simulation.run()["ada"].report
    assert (report["character"], report["settings"]["height"]) == ("ada", 1.55)
    assert [word["text"] for word in report["words"]] == ["Here."]
    assert not any(event.reason for event in simulation.events)
    times = {(event.instruction, event.type): event.time for event in simulation.events}
    assert times["tell", "start"] - times["walk", "end"] == approx(0.4, abs=0.05)


@pytest.mark.parametrize("name", ["hello.json", "walk.json"])
def test_a_report_is_read_with_every_field(name):
    path = PROJECT / "reports" / name
    stored, read = json.loads(path.read_bytes()), read_report(path).to_json()
    assert {key: read[key] for key in stored} == stored


@pytest.mark.parametrize(
    ("kind", "name", "field", "value"),
    [
        ("gesture", "stir_up", "also", ["whisk"]),
        ("hand", "crook", "means", "The index finger beckons."),
        ("face", "sly", "units", {"12": {"left": 0.7, "right": 0.1}, "99": {"left": 0.3, "right": 0.3}}),
        ("unit", "99", "faps", {"open_jaw": 120}),
        ("character", "ada", "voice_rate", 1.3),
        ("scene", "office", "background", "#102030"),
        ("scene", "hall", "format", "xml"),
    ],
)
def test_the_studio_opens_what_it_saved(kind, name, field, value):
    app = FastAPI()
    app.include_router(router(PROJECT))
    opened = TestClient(app).get(f"/api/{kind}/entry", params={"name": name}).json()
    assert (opened["form"][field], opened["notes"]) == (value, [])
