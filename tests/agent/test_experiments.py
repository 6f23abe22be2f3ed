"""`set` and `without` change one thing, and each expressivity value shows in the motion."""

import numpy as np
import pytest

from greta import Agent
from greta.model.files import DEFAULTS
from greta.mpeg4.bap import BAPS
from tests.motion import bml, facing, fml, signal, world, wrist_speed

GREET = DEFAULTS / "examples/greet.xml"
ARM_WORDS = ("clavicular", "shoulder", "elbow", "wrist", "thumb", "index", "middle", "ring", "pinky")
ARMS = np.array([any(word in bap.joint for word in ARM_WORDS) for bap in BAPS])
VALUES = (-1, -0.5, 0, 0.5, 1)


@pytest.fixture(scope="module")
def control():
    return Agent().perform(GREET)


@pytest.mark.parametrize(
    "options",
    [{"set": {"SPC": 0.8}}, {"set": {"TMP": -1}}, {"set": {"OAC": 0}}, {"without": ["gesture", "face"]}],
)
def test_audio_and_lead_in_stay_the_same(control, options):
    changed = Agent(**options).perform(GREET)
    assert np.array_equal(changed.audio.samples, control.audio.samples)
    assert changed.report["offset"] == control.report["offset"]
    assert changed.report["settings"] != control.report["settings"]
    assert changed.report["settings"]["libraries"] == control.report["settings"]["libraries"]


def test_extent_leaves_the_choice_of_signals(control):
    wide = Agent(set={"SPC": 0.8}).perform(GREET)
    assert [s["name"] for s in wide.report["signals"]] == [s["name"] for s in control.report["signals"]]


def test_without_gesture_changes_the_arms_alone(control):
    still = Agent(without=["gesture"]).perform(GREET)
    assert np.array_equal(still.fap, control.fap)
    assert np.array_equal(still.bap[:, ~ARMS], control.bap[:, ~ARMS])
    # The trunk moves as in the control, and carries the shoulder along.
    hanging = np.diff(wrist(still) - world(still).position("r_shoulder"), axis=0) * still.fps
    assert np.linalg.norm(hanging, axis=1).max() < 0.2 < 0.8 < wrist_speed(control)[0].max()
    assert {s["status"] for s in still.report["signals"] if s["modality"] == "gesture"} == {"dropped"}


def test_without_face_keeps_the_body_and_the_lips(control):
    blank = Agent(without=["face"]).perform(GREET)
    assert np.array_equal(blank.bap, control.bap)
    assert not blank.fap[:, 30:38].any()
    assert blank.fap[:, 2].max() > 100


def test_without_head_keeps_the_face_but_for_the_eyes(control):
    stiff = Agent(without=["head"]).perform(GREET)
    assert np.array_equal(np.delete(stiff.fap, range(18, 26), 1), np.delete(control.fap, range(18, 26), 1))
    assert not stiff.bap[:, 48:71:3].any()


def sweep(name, document, measure, values=VALUES):
    return [measure(Agent("default", idle=False, fps=100, set={name: v}).perform(document)) for v in values]


def rises(figures):
    return all(np.diff(figures) > 0)


def wrist(performance):
    return world(performance).position("r_wrist")


def path_length(path):
    return np.linalg.norm(np.diff(path.reshape(len(path), -1), axis=0), axis=1).sum()


# For each modality: a signal, and the path that it moves.
PROBES = {
    "gesture": ('<gesture id="x" lexeme="wave" start="0"/>', wrist),
    "head": ('<head id="x" lexeme="shake" start="0"/>', lambda p: facing(p)[0]),
    "torso": ('<torso id="x" lexeme="forward_lean" start="0"/>', lambda p: facing(p, "vt1")[1]),
    "shoulder": ('<shoulder id="x" lexeme="up" start="0"/>', lambda p: p.bap[:, 23] * 1.0),
    "face": ('<faceLexeme id="x" lexeme="raise_brows" start="0"/>', lambda p: p.fap[:, 30] * 1.0),
    "gaze": ('<gaze id="x" offsetDirection="LEFT" offsetAngle="35" start="0"/>', lambda p: facing(p)[0]),
}


def speeds(path):
    return np.linalg.norm(np.diff(path.reshape(len(path), -1), axis=0), axis=1)


def reach(path):
    return np.linalg.norm((path - path[0]).reshape(len(path), -1), axis=1).max()


@pytest.mark.parametrize("modality", PROBES)
def test_extent_makes_a_movement_larger(modality):
    element, path = PROBES[modality]
    assert rises(sweep("SPC", bml(element), lambda p: reach(path(p))))


@pytest.mark.parametrize("modality", PROBES)
def test_tempo_makes_a_movement_quicker(modality):
    assert rises(sweep("TMP", bml(PROBES[modality][0]), lambda p: -signal(p, "x")["sync"]["end"]))


@pytest.mark.parametrize("modality", PROBES)
def test_fluidity_makes_a_movement_smoother(modality):
    """By the sum of squared jerk (Hogan and Sternad, 2009)."""
    element, path = PROBES[modality]
    assert rises(sweep("FLD", bml(element), lambda p: -np.sum(speeds(np.diff(path(p)[::4], 2, axis=0)) ** 2)))


@pytest.mark.parametrize("modality", PROBES)
def test_power_makes_a_movement_peak_faster(modality):
    element, path = PROBES[modality]
    assert rises(sweep("PWR", bml(element.replace("wave", "offer")), lambda p: speeds(path(p)[::2]).max()))


@pytest.mark.parametrize("modality", PROBES)
def test_repetition_makes_a_movement_go_further_in_all(modality):
    element, path = PROBES[modality]
    held = element if modality in ("gesture", "head") else element.replace("/>", ' end="5"/>')
    assert rises(sweep("REP", bml(held), lambda p: path_length(path(p))))


def test_activation_gives_more_signals():
    kinds = ("greet", "inform", "ask", "warn", "suggest", "propose", "disagree", "agree") * 3
    intentions = (
        f'<performative id="p{i}" type="{k}" start="{4 * i}" end="{4 * i + 2}"/>' for i, k in enumerate(kinds)
    )
    document = fml("", *intentions)
    counts = [
        len(Agent(fps=1, set={"OAC": v}).perform(document).report["signals"]) for v in (0, 0.25, 0.5, 0.75, 1)
    ]
    assert rises(counts)


def test_a_mood_colours_posture_face_and_tempo(agent):
    document = bml('<gesture id="x" lexeme="offer" start="0"/>')
    plain, sad = agent.perform(document), Agent("default", idle=False, set={"mood": "sad"}).perform(document)
    assert facing(sad)[1][0] > facing(plain)[1][0] + 2
    assert sad.fap[0, 30] > 0 == plain.fap[0, 30]
    assert sad.duration > plain.duration
