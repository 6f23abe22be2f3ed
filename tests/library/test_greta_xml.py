"""Greta's formats, on small files of our own. Expected values follow from the formats' definitions."""

import math

import numpy as np
import pytest
from click.testing import CliRunner

from greta.characters.manager import CharacterManager
from greta.cli import main
from greta.cli._libraries import convert_library
from greta.library.lookup import find_exact
from greta.library.reader import read_library
from greta.model.diagnostics import GretaError
from greta.model.document import Intention
from greta.model.files import DEFAULTS
from greta.model.input_files import InputFiles
from greta.model.score import Posture
from greta.planner.dynamic_line import causes_of, dynamic_line

HALF = math.sqrt(0.5)


@pytest.fixture
def load(tmp_path):
    """Lays XML files over the default character. Each keyword is an INI key."""

    def character(**files):
        for key, text in files.items():
            (tmp_path / f"{key}.xml").write_text(text)
        (tmp_path / "Greta.ini").write_text("".join(f"{key} = {key}.xml\n" for key in files))
        return CharacterManager(tmp_path).load("default")

    return character


def hand(side, x="0.345", y="0", z="0.472", more="", openness=0):
    """By default the upper arm hangs and the forearm points forward."""
    return (
        f'<hand side="{side}" openness="{openness}"><uniformPosition><horizontalLocation value="{x}"/>'
        f'<verticalLocation value="{y}" fixed="true"/>'
        f'<frontalLocation value="{z}"/></uniformPosition>{more}</hand>'
    )


def gestuary(*phases, name="Mine"):
    inner = "".join(f"<phase>{phase}</phase>" for phase in phases)
    return f'<gestuary><gesture category="iconic" id="{name}">{inner}</gesture></gestuary>'


def gesture(load, *phases):
    return load(gestuary=gestuary(*phases)).character.libraries.gestures.get("iconic=mine")


def test_sectors_are_numbers_and_what_a_phase_omits_carries_over(load):
    first = hand("LEFT", "XP", "yupperc", "ZFar", '<handShape value="fist"/>')
    entry = gesture(load, first, "", hand("LEFT", "0,1"))
    assert [(pose.position, pose.shape) for pose in entry.poses] == [
        ((0.5, 0.6, 0.95), "fist"),
        ((0.1, 0, 0.472), "fist"),
    ]
    assert (entry.hands, entry.kind, entry.poses[0].fixed) == ("left", "iconic", (False, True, False))


@pytest.mark.parametrize(("side", "y"), [("LEFT", HALF), ("RIGHT", -HALF)])
def test_a_quarter_turn_of_the_forearm_turns_either_palm_up(side, y, load):
    turned = f'<wristOrientation x="0" y="{y}" z="0" w="{HALF}"/>'
    flat, up = gesture(load, hand(side), hand(side, more=turned)).poses
    assert np.array([flat.palm, up.palm, up.fingers]) == pytest.approx(
        np.array([(-1, 0, 0), (0, 1, 0), (0, 0, 1)]), abs=0.01
    )


def test_a_lifted_elbow_turns_a_local_wrist_but_not_a_global_one(load):
    fixed = '<wristOrientation x="0" y="0" z="0" w="1" global="true"/>'
    local, held = gesture(load, hand("LEFT", openness=2), hand("LEFT", more=fixed, openness=2)).poses
    assert local.palm[1] < -0.4
    assert (held.palm, held.fingers) == ((-1, 0, 0), (0, -1, 0))


def test_a_trajectory_bends_the_way_to_the_next_pose(load):
    wave = '<trajectory type="Wave"><parameters axis="Y" amplitude="0.1" frequency="2" shift="0.25"/>'
    wave += "</trajectory>"
    poses = gesture(load, hand("LEFT", more=wave), hand("LEFT", x="0.7"), hand("LEFT")).poses
    assert [len(pose.path) for pose in poses] == [0, 1, 0]
    (swing,) = poses[1].path
    assert (swing.size, swing.cycles, swing.phase) == ((0, 0.1, 0), 2, math.pi / 2)


def test_a_touch_point_becomes_a_touch_of_our_body(load):
    assert gesture(load, '<hand side="LEFT"><touchPosition value="chin_L"/></hand>').poses[0].touch == "chin"


def test_their_ids_and_lexemes_win_over_our_names(load):
    heads = '<HeadGestures><head id="Dip" lexeme="NOD"/><head id="Dip2" lexeme="NOD"/></HeadGestures>'
    libraries = load(gestuary=gestuary(hand("LEFT"), name="Wave"), headgestures=heads).character.libraries
    assert {find_exact(libraries.gestures, name).name for name in ("wave", "ICONIC=wave")} == {"iconic=Wave"}
    assert libraries.head.get("nod").name == "Dip"
    assert libraries.gestures.get("shrug")


def test_their_fallback_for_a_tag_wins_over_our_types_but_not_over_their_own(load):
    sets = "".join(f'<behaviorset name="emotion-{name}"><signals/></behaviorset>' for name in ("joy", "*"))
    lexicon = load(lexicon=f"<behaviorsets>{sets}</behaviorsets>").character.libraries.intentions
    assert [lexicon.get(f"emotion-{name}").name for name in ("joy", "anger")] == ["emotion-joy", "emotion-*"]


LEXICON = """<behaviorsets xmlns="urn:any"><behaviorset name="performative-mine"><signals>
<signal id="1" modality="face" name="faceexp=joy"/>
<signal id="2" modality="head" name="nod" max="1.2"><alternative name="gone" probability="0.3"/>
<alternative name="shake" probability="0.8"/></signal>
<signal id="3" modality="gesture.left" name="x=lost"/></signals>
<constraints><core><item id="1"/><item id="9"/></core><rules><implication>
<ifpresent id="2"/><thenpresent id="1"/><thennotpresent id="3"/></implication>
</rules></constraints></behaviorset>
<behaviorset name="performative-mine" type="mse"><signals/></behaviorset></behaviorsets>"""


def test_a_behavior_set_keeps_its_weights_core_and_rules(load):
    face, head, _ = load(lexicon=LEXICON).character.libraries.intentions.get("performative-mine").slots
    assert (face.core, head.core, head.needs, head.not_with) == (True, False, ("1",), ("3",))
    assert [(c.weight, c.longest) for c in head.choices] == [(0.7, 1.2), (0.3, math.inf), (0.8, math.inf)]


def test_small_faults_make_one_warning_that_points_to_check(load):
    (warning,) = load(lexicon=LEXICON).diagnostics
    assert "2 names that find nothing and 1 other" in warning.message
    assert "greta check" in warning.message


def test_an_entry_that_cannot_be_read_costs_only_itself(load):
    loaded = load(
        facelibrary='<facelibrary>\n<expression instance="a"><action name="AU1" intensity="x"/></expression>'
        '<expression instance="b"><action name="AU2" side="LEFT"/></expression></facelibrary>'
    )
    assert [(warning.code, warning.line) for warning in loaded.diagnostics] == [("skipped-entry", 2)]
    (unit,) = loaded.character.libraries.faces.get("b").units
    assert (unit.number, unit.left, unit.right) == (2, 1, 0)


def test_a_head_is_a_fraction_of_the_characters_intervals(load):
    point = '<KeyPoint><LateralRoll direction="Leftward" min="0.2" max="0.6"/></KeyPoint>'
    limit = '<LateralRoll><lateral_amount direction="Leftward"><max>20</max></lateral_amount></LateralRoll>'
    head = load(
        headgestures=f'<HeadGestures><head id="mine" lexeme="mine">{point}</head></HeadGestures>',
        head_intervals=f"<HeadIntervals>{limit}</HeadIntervals>",
    ).character.libraries.head.get("mine")
    assert head.holds
    assert head.poses == ({Posture.HEAD_TILT: pytest.approx(math.radians(-0.4 * 20 * 0.9))},)


def test_both_forms_of_baseline_are_mapped_from_their_range(load):
    character = load(
        baseline='<profile><parameter-set name="face"><Parameter name="SPC" value="0.75"/></parameter-set>'
        '<parameter-set name="head"><Parameter name="SPC.value" value="0.75"/></parameter-set></profile>'
    ).character
    assert (character.baseline("face", "SPC"), character.baseline("head", "SPC")) == (0.5, 0.75)


def qualifiers(operator, *operands, parameter="SPC"):
    given = "".join(
        f"<op{n}_value>{operand}</op{n}_value>"
        if not isinstance(operand, str)
        else f"<op{n}_name>{operand[:4]}</op{n}_name><op{n}_attribute> {operand[5:]} </op{n}_attribute>"
        for n, operand in enumerate(operands, 1)
    )
    return (
        '<qualifiers><qualifier name="emotion-*"><modulation><destination>face</destination>'
        f"<parameter>{parameter}.value</parameter><operator>{operator}</operator>{given}</modulation></qualifier></qualifiers>"
    )


JOY = [Intention("e", "emotion", "emotion-joy", importance=0.4, intensity=0.5)]


def joyful_face(character):
    return dynamic_line(character, "face", causes_of(character, JOY))


@pytest.mark.parametrize(
    ("step", "result"),
    [
        (("VAL", 0.3), 0.3),
        (("ADD", "head.OAC.value", 0.1), 0.8),
        (("ADD", 0.1), 0.5),
        (("SUB", 0.1, 0.3), -0.2),
        (("MUL", 0.5, 0.3), 0.15),
        (("DIV", 0.2, 0.8), 0.25),
        (("DIV", 0.2, 0), 0),
        (("LIM", 0.2, "face.SPC.max"), 0.2),
        (("LIM", "face.SPC.min", -0.3), -0.3),
        (("REL", 0.2, 0.6, 0.25), 0.3),
        (("INTENSIFY", 0.3), 0.24),
    ],
)
def test_each_operator_holds_through_yaml_and_back(step, result, load, tmp_path):
    assert joyful_face(load(qualifiers=qualifiers(*step)).character).expressivity["SPC"] == pytest.approx(
        result
    )
    convert_library(tmp_path / "qualifiers.xml", tmp_path / "q.yaml", None, None)
    convert_library(tmp_path / "q.yaml", tmp_path / "q.xml", None, None)
    again = load(qualifiers=(tmp_path / "q.xml").read_text()).character
    assert joyful_face(again).expressivity["SPC"] == pytest.approx(result)


def test_a_qualifier_changes_the_preference(load):
    character = load(qualifiers=qualifiers("VAL", 0.2, parameter="preference")).character
    assert joyful_face(character).preference == 0.2


def test_an_xml_library_reloads_and_survives_being_half_written(load, tmp_path):
    load(gestuary=gestuary(hand("LEFT")))
    manager, path = CharacterManager(tmp_path), tmp_path / "gestuary.xml"
    assert manager.load().character.libraries.gestures.get("mine").hands == "left"
    path.write_text(gestuary(hand("RIGHT")))
    assert manager.load().character.libraries.gestures.get("mine").hands == "right"
    path.write_text("\n" + gestuary(hand("LEFT"))[:90])
    loaded = manager.load()
    assert loaded.character.libraries.gestures.get("mine").hands == "right"
    assert [(d.code, d.file, d.line) for d in loaded.diagnostics] == [("reload-failed", str(path), 2)]


def test_a_trajectory_and_a_touch_come_back_from_yaml(load, tmp_path):
    wave = '<trajectory><parameters axis="X" amplitude="0.1" spatialVariation="-" shift="0.5"/></trajectory>'
    entry = gesture(
        load,
        hand("LEFT", more=wave) + hand("RIGHT"),
        '<hand side="LEFT"><touchPosition value="chest"/></hand>',
    )
    convert_library(tmp_path / "gestuary.xml", tmp_path / "g.yaml", None, None)
    convert_library(tmp_path / "g.yaml", tmp_path / "g.xml", None, None)
    for name in ("g.yaml", "g.xml"):
        (again,) = read_library(tmp_path / name).sections["gestures"]
        assert (again.poses, again.other, again.leads) == (entry.poses, entry.other, entry.leads)


@pytest.mark.parametrize(
    ("name", "loss"),
    [
        ("gestures/iconics.yaml", "a dominant hand"),
        ("intentions/emotions.yaml", "a signal's amount"),
        ("head.yaml", "a movement's tempo"),
        ("qualifiers.yaml", "intensity"),
        ("gaze.yaml", "influence"),
        ("hands.yaml", '"means"'),
    ],
)
def test_our_libraries_become_xml_that_reads_and_what_is_lost_is_said(name, loss, tmp_path, capsys):
    convert_library(DEFAULTS / "lexicons" / name, tmp_path / "out.xml", None, None)
    assert loss in capsys.readouterr().err
    ours, theirs = read_library(DEFAULTS / "lexicons" / name), read_library(tmp_path / "out.xml")
    assert (theirs.diagnostics, theirs.remarks) == ((), ())
    for section, entries in ours.sections.items():
        assert [entry.name.rpartition("=")[2] for entry in theirs.sections[section]] == [
            e.name for e in entries
        ]


def test_convert_refuses_what_it_cannot_do_and_writes_nothing(load, tmp_path):
    load(gestuary=gestuary(hand("LEFT")))
    (tmp_path / "talk.xml").write_text("<bml/>")
    for source, target, cause in (
        (tmp_path / "gestuary.xml", "gestuary.xml", "one of the inputs"),
        (tmp_path / "talk.xml", "out.yaml", "not the root of a library"),
        (DEFAULTS / "lexicons/moods.yaml", "out.xml", "cannot hold moods"),
    ):
        with pytest.raises(GretaError, match=cause), InputFiles().noting():
            convert_library(source, tmp_path / target, None, None)
    assert not list(tmp_path.glob("out*"))


def test_two_hands_in_one_place_are_set_side_by_side_or_one_over_the_other(load):
    together = hand("LEFT", x="0") + hand("RIGHT", x="0.01")
    crossed = hand("LEFT", x="-0.3") + hand("RIGHT", x="-0.3", y="0.02")
    entry = gesture(load, together, crossed)
    right, left = (np.array([pose.position for pose in poses]) for poses in (entry.poses, entry.other))
    assert right[0, 0] + left[0, 0] > 0.2
    assert right[1, 1] - left[1, 1] > 0.2
    assert (right[1, 0], left[1, 0]) == (-0.3, -0.3)


def test_the_convert_command_prints_the_ini_line_for_what_it_wrote(load, tmp_path):
    load(lexicon=LEXICON)
    result = CliRunner().invoke(main, ["convert", str(tmp_path / "Greta.ini"), str(tmp_path / "all.yaml")])
    assert (result.exit_code, result.stdout) == (0, f"LIBRARIES = {tmp_path / 'all.yaml'}\n")
    assert "not carried over: the timed sequence" in result.stderr
    assert [entry.name for entry in read_library(tmp_path / "all.yaml").sections["intentions"]] == [
        "performative-mine"
    ]
