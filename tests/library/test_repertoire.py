"""The shipped lexicons: their size, their coverage of real documents, and that entries differ."""

from itertools import combinations
from pathlib import Path

import numpy as np
import pytest

from greta.body.arm import arm_of
from greta.body.hand import probe_radii, shape_hand
from greta.body.reaching import solve_poses
from greta.fml.reader import read_fml
from greta.library.libraries import Libraries
from greta.library.lookup import find
from greta.library.reader import read_library
from greta.library.references import missing_names
from greta.model.diagnostics import GretaError
from greta.model.score import Posture
from greta.model.xml_tree import parse_xml
from greta.mpeg4.proportions import read_proportions

ROOT = Path(__file__).resolve().parents[2]
LEXICONS = ROOT / "lexicons"
CHARACTERS = ("camille", "victor")
SECTIONS = tuple(Libraries.__dataclass_fields__)
TAGS = (
    *("emotion", "certainty", "world", "deictic", "performative", "backchannel", "turntaking"),
    *("belief-relation", "emphasis", "theme", "rheme", "rest", "beat", "iconic", "adjectival"),
    *("imageschema", "other", "boundary", "pitchaccent"),
)


@pytest.fixture(scope="module")
def common_files():
    paths = sorted(LEXICONS.rglob("*.yaml"))
    return [read_library(path) for path in paths if path.parent.name not in (*CHARACTERS, "text", "tone")]


@pytest.fixture(scope="module")
def libraries(common_files):
    return Libraries.layered(common_files)


@pytest.fixture(scope="module", params=CHARACTERS)
def character(request):
    return request.param


@pytest.fixture(scope="module")
def overlaid(common_files, character):
    own = [read_library(path) for path in sorted((LEXICONS / character).glob("*.yaml"))]
    return Libraries.layered([*common_files, *own])


@pytest.fixture(scope="module")
def body(character):
    return read_proportions(ROOT / "characters" / "bodies" / f"{character}.yaml")


@pytest.fixture(scope="module")
def solved(libraries, body):
    """For each gesture, its poses as (pose, hand, arm key)."""
    result = {}
    for gesture in libraries.gestures:
        poses = gesture.poses + gesture.other
        hands = [shape_hand(libraries.hands.get(pose.shape), body.skeleton) for pose in poses]
        result[gesture] = list(zip(poses, hands, solve_poses(arm_of(body), poses, hands), strict=True))
    return result


def test_the_repertoire_is_large(libraries):
    rests = sum(gesture.kind == "rest" for gesture in libraries.gestures)
    assert len(libraries.gestures) - rests >= 105
    assert rests >= 6
    assert len(libraries.hands) >= 24
    assert len(libraries.intentions) >= 125
    assert len(libraries.head) >= 20
    assert len(libraries.torso) + len(libraries.shoulders) >= 15
    assert len(libraries.gaze) >= 8


def test_no_name_dangles(libraries, overlaid):
    assert missing_names(libraries) == []
    assert missing_names(overlaid) == []


def test_every_entry_says_what_it_means(overlaid):
    entries = [entry for section in SECTIONS if section != "baseline" for entry in getattr(overlaid, section)]
    assert [entry.name for entry in entries if not entry.means] == []


@pytest.mark.parametrize("section", SECTIONS)
def test_no_name_hides_another(common_files, section):
    entries = [entry for file in common_files for entry in file.sections.get(section, ())]
    names = [name for entry in entries for name in {n.lower() for n in (entry.name, *entry.also)}]
    assert {name for name in names if names.count(name) > 1} == set()


def test_every_qualifier_belongs_to_an_intention(libraries):
    names = [name for qualifier in libraries.qualifiers for name in (qualifier.name, *qualifier.also)]
    assert [name for name in names if libraries.intentions.get(name) is None] == []


def test_every_intention_has_several_modalities(overlaid):
    assert [i.name for i in overlaid.intentions if len({slot.modality for slot in i.slots}) < 2] == []


@pytest.mark.parametrize("section", ["intentions", "head", "torso", "shoulders", "gaze"])
def test_no_entry_is_a_renamed_copy(libraries, section):
    def content(entry):
        if section == "intentions":
            return {
                (s.modality, frozenset(choice.name for choice in s.choices), s.amount) for s in entry.slots
            }
        return entry.look if section == "gaze" else (entry.poses, entry.holds)

    pairs = combinations([(entry.name, content(entry)) for entry in getattr(libraries, section)], 2)
    assert [(a, b) for (a, first), (b, second) in pairs if first == second] == []


def test_every_tag_has_a_fallback(libraries):
    assert [key for key in ("*", *(f"{tag}-*" for tag in TAGS)) if not libraries.intentions.get(key)] == []


def test_an_emotion_always_shows_its_face_and_a_speech_act_its_gesture(overlaid):
    needs = {"emotion": "face", **dict.fromkeys(("performative", "deictic", "iconic", "beat"), "gesture")}
    for intention in overlaid.intentions:
        if modality := needs.get(intention.name.partition("-")[0]):
            assert any(slot.core and slot.modality == modality for slot in intention.slots), intention.name


def test_prosody_moves_only_head_and_face(libraries):
    for intention in libraries.intentions:
        if intention.name.startswith(("boundary-", "pitchaccent-")):
            assert {slot.modality for slot in intention.slots} == {"head", "face"}


def test_every_key_in_gretas_examples_has_an_entry_of_its_own(libraries, shared):
    keys = set()
    for path in (shared / "corpus" / "greta" / "examples").rglob("*.xml"):
        try:
            document = read_fml(parse_xml(path.read_bytes(), path.name), path.stem)
        except GretaError:
            continue  # BML, which has no intentions, or the one example that is not well formed.
        keys |= {intention.key for intention in document.intentions}
    assert len(keys) > 40
    assert {key for key in keys if libraries.intentions.get(key) is None} == set()


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("performative=inform_Ges_B_Spread", "inform"),
        ("performative=Ask_Ges_L", "ask"),
        ("performative=refuse_Ges_B", "refuse"),
        ("performative=suggest_Ges_B", "suggest"),
        ("performative=allright_Pos_B", "okay"),
        ("adaptor=greet_Ges_R", "greet"),
        ("adaptor=belly_Ges_R", "belly"),
        ("adaptor=objectManip", "fidget"),
        ("adjectival=large_Ges_B", "big"),
        ("iconic=tiny_Ges_R", "tiny"),
        ("deictic=past_Ges_L", "past"),
        ("deictic=future_Ges_L", "future"),
        ("deictic=here_Ges_L", "here"),
        ("deictic=index_Ges_R", "you_point"),
        ("beat=beat_Ges_B", "beat"),
        ("beat=Beat_Pos_B_Social", "beat_social"),
        ("rest=ArmsCrossed", "arms_crossed"),
        ("rest=HandsTogether", "hands_together"),
        ("rest=HandsTogetherLean", "hands_together_lean"),
        ("rest=OverDesk", "over_desk"),
        ("rest=OverDeskLean", "over_desk_lean"),
        ("rest=UnderTable", "under_table"),
    ],
)
def test_a_greta_name_finds_a_fitting_gesture(libraries, written, expected):
    assert find(libraries.gestures, written).entry.name == expected


@pytest.mark.parametrize("kind", ["iconic", "deictic", "beat", "adaptor", "rest", "metaphoric"])
def test_an_unknown_greta_name_finds_a_gesture_of_its_kind(libraries, kind):
    assert find(libraries.gestures, f"{kind}=Xyzzy_Ges_R").entry.kind == kind


def test_a_nod_goes_down_first_and_a_shake_left(libraries):
    for name in ("nod", "nod_small", "Nod_Middle", "Nod_Big"):
        assert libraries.head.get(name).poses[0][Posture.HEAD_DOWN] > 0
    for name in ("shake", "Shake_Middle", "Shake_Big"):
        assert libraries.head.get(name).poses[0][Posture.HEAD_LEFT] > 0


def test_no_two_hand_shapes_are_nearly_alike(libraries, body):
    """Alike: no part of the hand is 15 mm, a finger's breadth, from its place in the other shape."""
    points = {shape.name: shape_hand(shape, body.skeleton).probes for shape in libraries.hands}
    pairs = combinations(points, 2)
    assert [(a, b) for a, b in pairs if np.linalg.norm(points[a] - points[b], axis=1).max() < 0.015] == []


@pytest.mark.parametrize("name", ["ring", "pinch", "pen", "purse"])
def test_thumb_and_index_finger_meet_in_a_precision_grip(libraries, body, name):
    hand = shape_hand(libraries.hands.get(name), body.skeleton)
    fingertip = probe_radii(body.skeleton).min()
    assert np.linalg.norm(hand.point("thumb_tip") - hand.point("index_tip")) < 3 * fingertip


def test_no_two_gestures_are_nearly_alike(solved):
    """Alike: as many hands, poses and loops, with no part of a hand 8 cm, a palm's breadth, apart."""
    forms = {
        gesture.name: (
            (gesture.hands == "both", [any(s.cycles > 0.5 for s in pose.path) for pose, _, _ in keys]),
            np.array([key.values[:3] + hand.probes @ key.hand.T for _, hand, key in keys]),
        )
        for gesture, keys in solved.items()
    }
    alike = [
        (a, b)
        for (a, (kind_a, points_a)), (b, (kind_b, points_b)) in combinations(forms.items(), 2)
        if kind_a == kind_b and np.linalg.norm(points_a - points_b, axis=-1).max() < 0.08
    ]
    # These are the same poses on opposite sides of the body.
    mirrored = [("point_left", "point_right"), ("earlier", "later"), ("place_left", "place_right")]
    alike = [pair for pair in alike if pair not in mirrored]
    # Numbers differ by one finger by their nature, and the next test tells them apart.
    assert [pair for pair in alike if not all(name.startswith("count_") for name in pair)] == []


def test_a_counting_hand_holds_up_that_many_digits(libraries):
    for count, word in enumerate(("one", "two", "three", "four", "five"), 1):
        angles = libraries.hands.get(libraries.gestures.get(f"count_{word}").poses[-1].shape).angles
        bends = [angles["thumb2"][0], *(angles[f"{f}2"][2] for f in ("index", "middle", "ring", "pinky"))]
        assert sum(bend < np.radians(10) for bend in bends) == count


def test_the_arm_can_turn_the_hand_as_each_pose_asks(solved):
    def misses(wanted, reached, degrees):
        return wanted is not None and np.dot(wanted, reached) < np.cos(np.radians(degrees))

    missed = {
        gesture.name
        for gesture, keys in solved.items()
        for pose, _, key in keys
        if misses(pose.palm, -key.hand[:, 0], 40) or misses(pose.fingers, -key.hand[:, 1], 20)
    }
    assert missed == set()
