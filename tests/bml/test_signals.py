from math import radians

import pytest
from pytest import approx

from greta.bml.reader import read_bml
from greta.model.diagnostics import GretaError
from greta.model.document import ActionUnit, Look
from greta.model.sync import TimeRef
from greta.model.xml_tree import parse_xml


def read(content, attributes=""):
    return read_bml(parse_xml(f'<bml xmlns:greta="g" {attributes}>\n{content}</bml>', "x.xml"), "x.xml")


def one(content):
    document = read(content)
    assert document.diagnostics == ()
    (signal,) = document.signals
    return signal


def described(content):
    return f'<description priority="1" type="GretaBML">{content}</description>'


def test_a_plan_of_a_later_version_is_refused():
    nod = '<head lexeme="nod" plan:importance="0.25"/>'
    assert read(nod, 'xmlns:plan="urn:greta-agent:plan:1"').signals[0].importance == 0.25
    with pytest.raises(GretaError, match="newer greta-agent"):
        read(nod, 'xmlns:plan="urn:greta-agent:plan:2"')


def test_sync_attributes_take_their_own_names_and_references_stay_as_written():
    signal = one(
        '<Gesture ID="g" LEXEME="Wave" Stroke-Start="1" strokeend="h:Stroke-End" end="" mode="left_hand"/>'
    )
    assert (signal.id, signal.modality, signal.name, signal.side) == ("g", "gesture", "Wave", "left")
    assert signal.sync == {"strokeStart": TimeRef(1), "strokeEnd": TimeRef(0, "h", "Stroke-End")}
    assert str(signal.source) == "x.xml:2"


def test_the_reference_is_tried_before_the_lexeme():
    values = "<reference> a=b </reference><SPC.value>0,3</SPC.value><tmp.value>-1</tmp.value>"
    signal = one(f'<greta:torso lexeme="c">{described(values)}</greta:torso>')
    assert (signal.name, signal.lexeme, signal.expressivity) == ("a=b", "c", {"SPC": 0.3, "TMP": -1})


def test_expressivity_is_clamped_with_a_warning_on_its_own_line():
    values = "\n<PWR.value>4</PWR.value>"
    document = read(f'<gesture lexeme="a">{described(values)}</gesture>')
    assert document.signals[0].expressivity == {"PWR": 1}
    assert [(warning.code, warning.line) for warning in document.diagnostics] == [("out-of-range", 3)]


@pytest.mark.parametrize(("written", "amount"), [("", 1), ("0", 0.4), ("0.5", 1), ("1", 1.6)])
def test_a_head_amount_of_a_half_is_the_natural_size(written, amount):
    signal = one(
        f'<head lexeme="nod" amount="{written}" repetition="2">{described("<SPC.value>1</SPC.value>")}</head>'
    )
    assert (signal.amount, signal.repetition) == (approx(amount), 2)
    assert ("SPC" in signal.expressivity) == (written == "")


def test_pointing_is_a_gesture_with_a_target():
    plain = one('<pointing target="cup" mode="RIGHT_HAND"/>')
    assert (plain.modality, plain.target, plain.name, plain.side) == ("gesture", "cup", "", "right")
    assert (
        one(f'<pointing target="cup">{described("<reference>hand_shape=open</reference>")}</pointing>').name
        == "open"
    )


def test_shifts_last():
    head, gaze = one('<headDirectionShift target="Up" end="1"/>'), one('<gazeShift target="cup" ready="2"/>')
    assert (head.modality, head.name, head.target, head.lasting) == ("head", "Up", "", True)
    assert (gaze.target, gaze.lasting, gaze.sync) == ("cup", True, {"end": TimeRef(2)})


def test_shoulders_shake_by_a_factor_or_in_hertz():
    signal = one('<shoulder lexeme="shake" side="Left" amount="0.5" repetition="2" torso="1" overshoot="1"/>')
    assert (signal.side, signal.amount, signal.repetition, signal.rocks_torso) == ("left", 0.5, 2, True)
    assert signal.sync == {"attackPeak": TimeRef(1)}
    assert one('<shoulder lexeme="shake" repetition="4" normalized="0"/>').repetition == 1


def test_each_child_of_a_face_is_a_signal():
    document = read(
        '<face id="f" amount="0.5" attackPeak="1" overshoot="2">'
        '<lexeme lexeme="a" greta:faceexp="b" amount="0"/>'
        '<facs au="12" side="LEFT" amount="0.5"/></face>'
    )
    named, unit = document.signals
    assert (named.id, named.name, named.lexeme, named.amount) == ("f", "b", "a", 0.5)
    assert (unit.name, unit.units, unit.amount) == ("", (ActionUnit(12, 1, 0),), 0.25)
    assert unit.id != "f"
    assert named.sync == unit.sync == {"attackPeak": TimeRef(1)}
    assert document.diagnostics == ()


def test_a_face_may_be_one_element():
    assert one('<faceLexeme greta:lexeme="b" lexeme="a"/>').name == "b"
    assert one('<face lexeme="joy"/>').name == "joy"
    unit = one('<faceFacs au="AU4" side="right" amount="0.5"/>')
    assert (unit.units, unit.amount) == ((ActionUnit(4, 0, 1),), 0.5)


@pytest.mark.parametrize(
    ("attributes", "look"),
    [
        ("", Look()),
        ('offsetDirection="LEFT" offsetAngle="20"', Look(left=radians(20))),
        ('offsetdirection="downright" offsetangle="30"', Look(left=-radians(30), up=-radians(30))),
        ('influence="Eyes" modality="DEFAULT" origin="A"', Look(influence="eyes")),
        ('influence="EYES" modality="TORSO"', Look(influence="torso")),
        ('type="GLANCE" speed="0"', Look(glance=True)),
        ('speed="8"', Look(speed=2)),
    ],
)
def test_gaze_offsets_are_radians_to_the_left_and_up(attributes, look):
    assert one(f"<gaze {attributes}/>").look == look


def test_a_laugh_has_half_intensity_unless_told():
    assert (one("<laugh/>").amount, one('<laugh intensity="0.8"/>').amount) == (0.5, 0.8)


def test_a_generated_id_avoids_those_written_later():
    ids = [signal.id for signal in read('<gaze/><gaze/><laugh ID="gaze_1"/>').signals]
    assert ids[2] == "gaze_1"
    assert len(set(ids)) == 3


@pytest.mark.parametrize(
    ("content", "signals", "words"),
    [
        ('<gestrue lexeme="a"/>', 0, 'Did you mean "gesture"?'),
        ('<gesture lexeme="a" strat="1"/>', 1, 'Did you mean "start"?'),
        ('<gesture lexeme="a"><head lexeme="nod"/></gesture>', 1, "<head> is not known in <gesture>"),
        ("<gesture/>", 0, "has no lexeme"),
        ("<pointing/>", 0, "has no target"),
        ("<face/>", 0, "has no lexeme"),
        ("<faceFacs/>", 0, "has no au"),
        ('<faceFacs au="1.5"/>', 0, "no action unit"),
        ('<faceFacs au="1" amount="80"/>', 1, "outside 0 to 1"),
        ('<gaze influence="HAED"/>', 1, 'Did you mean "head"?'),
        ('<gaze offsetAngle="20"/>', 1, "without an offsetDirection"),
        ('<gaze offsetDirection="UP"/>', 1, "too small to see"),
        ('<gaze id="a"/><laugh id="a"/>', 2, "already used on line 2"),
        ('<head lexeme="a"><description type="other"/></head>', 1, "gretabml"),
        ("<required><gaze/></required>", 1, "not enforced"),
        ('<wait duration="1"/>', 0, "not part of Greta's BML"),
    ],
)
def test_a_clear_fault_gets_one_warning_and_the_rest_plays(content, signals, words):
    document = read(content + "<laugh/>")
    (warning,) = document.diagnostics
    assert (warning.severity, warning.line, len(document.signals)) == ("warning", 2, signals + 1)
    assert words in warning.message


def test_words_outside_speech_are_reported():
    assert '"Hello there"' in read("<gaze/>Hello there").diagnostics[0].message


@pytest.mark.parametrize(("written", "mode"), [("", None), ("APPEND", "append"), ("overlap", "blend")])
def test_an_unknown_composition_blends(written, mode):
    document = read("", f'id="b" composition="{written}" reaction_type="halt"')
    assert (document.id, document.composition, len(document.diagnostics)) == ("b", mode, written == "overlap")


def test_another_root_is_refused():
    with pytest.raises(GretaError, match="not <html>"):
        read_bml(parse_xml("<html/>", "x.xml"), "x.xml")
