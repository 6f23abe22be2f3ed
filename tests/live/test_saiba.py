"""The rules of the SAIBA BMLRealizerTester, judged as it does: from the XML feedback alone."""

from collections import Counter

import numpy as np
import pytest
from lxml import etree
from pytest import approx

from greta import GretaError
from greta.scene.tree import Scene, SceneNode
from tests.live.stepped_agent import LONG, SteppedAgent

NS = "http://www.bml-initiative.org/bml/bml-1.0"
GESTURE = ["start", "ready", "strokeStart", "stroke", "strokeEnd", "relax", "end"]
HOLD, SPAN = ["start", "ready", "relax", "end"], ["start", "end"]
POINTS = {
    **dict.fromkeys(("gesture", "head", "pointing"), GESTURE),
    **dict.fromkeys(("gaze", "posture"), HOLD),
    **dict.fromkeys(("speech", "gazeShift", "postureShift", "locomotion", "wait"), SPAN),
    "faceLexeme": ["start", "attackPeak", "relax", "end"],
}


def block(name, *behaviours, composition="MERGE"):
    return f'<bml xmlns="{NS}" id="{name}" composition="{composition}">{"".join(behaviours)}</bml>'


def speech(name, text, times=""):
    return f'<speech id="{name}" {times}><text>{text}</text></speech>'


def near(seconds):
    return approx(seconds, abs=0.1)


class Judge(SteppedAgent):
    def __init__(self):
        place = np.eye(4)
        place[:3, 3] = 1, 1.2, 2
        super().__init__(scene=Scene((SceneNode("bluebox", place),)))
        self.sent = []

    def send(self, *blocks, wait=True):
        for content in blocks:
            content = content if isinstance(content, str) else content.read_bytes()
            self.sent.append((etree.fromstring(content), self.agent.submit(content)))
        if wait:
            self.finish(*(ticket for _, ticket in self.sent))
        return self

    def xml(self, tag):
        elements = (etree.fromstring(x) for e in self.events if e.type == "feedback" for x in e.to_xml())
        return [element for element in elements if element.tag == f"{{{NS}}}{tag}"]

    def progress(self, end):
        return [e.get("id").removesuffix(end) for e in self.xml("blockProgress") if e.get("id").endswith(end)]

    def at(self, name, clock="time"):
        (found,) = (
            e for tag in ("syncPointProgress", "blockProgress") for e in self.xml(tag) if e.get("id") == name
        )
        return float(found.get(clock))

    def check(self, lost=()):
        """Rules 1 to 4."""
        names = [root.get("id") for root, _ in self.sent]
        assert self.progress(":start") == self.progress(":end") == names
        reported = [element.get("id") for element in self.xml("syncPointProgress")]
        assert set(Counter(reported).values()) <= {1}
        assert [warning.get("id") for warning in self.xml("warningFeedback")] == list(lost)
        for root, _ in self.sent:
            for element in root.iter(*(f"{{{NS}}}{tag}" for tag in POINTS)):
                name, points = f"{root.get('id')}:{element.get('id')}", POINTS[etree.QName(element).localname]
                passed = [each.removeprefix(f"{name}:") for each in reported if each.startswith(f"{name}:")]
                assert [point for point in passed if point in points] == ([] if name in lost else points)
        return self


@pytest.fixture
def core(shared):
    return shared / "corpus" / "bml-1.0" / "core"


@pytest.mark.parametrize(
    ("name", "times"),
    [
        ("empty", {}),
        ("testface", {}),
        ("testbeatgesture", {}),
        ("testgazeshift", {}),
        ("testspeech", {"speech1:start": 0}),
        ("testspeech2", {"speech1:start": 6}),
        (
            "testspeech_nodtimedtosync",
            {"speech1:start": 6, "nod1:start": "speech1:syncstart1", "nod1:end": 9},
        ),
        ("testspeechandnod_synctimed", {"speech1:s1": 10, "nod1:start": "speech1:start"}),
        (
            "testspeechgestures",
            {"transleft:start": 0, "transleft:end": 2, "welkom:deicticheart1": 2, "g1:start": 2, "g1:end": 4}
            | {"relaxleft:start": 4.5, "relaxleft:end": 6.8},
        ),
        ("testnodlong", {"nod1:start": 0, "nod1:end": 5}),
        ("testgaze", {"gaze1:start": 1, "gaze1:end": 10}),
        ("testpose", {"pose1:start": 5, "pose1:end": 8}),
    ],
)
def test_a_core_block_reports_all_its_sync_points_on_time(core, name, times):
    judge = Judge().send(core / f"{name}.xml").check()
    for point, wanted in times.items():
        if isinstance(wanted, str):
            assert judge.at(f"bml1:{point}", "globalTime") == near(judge.at(f"bml1:{wanted}", "globalTime"))
        else:
            assert judge.at(f"bml1:{point}") == near(wanted)


def test_marks_come_between_their_speechs_start_and_end():
    text = '<sync id="first"/>Welcome, ladies <sync id="second"/> and gentlemen.'
    beat = '<gesture id="g" lexeme="BEAT" start="s:first - 2"/>'
    judge = Judge().send(block("b", speech("s", text), beat))
    passed = [e.get("id").split(":")[2] for e in judge.xml("syncPointProgress") if ":s:" in e.get("id")]
    assert passed == ["start", "first", "second", "end"]


def test_a_block_without_id_gives_one_warning_at_once():
    judge = Judge()
    with pytest.raises(GretaError):
        judge.send(f'<bml xmlns="{NS}"/>')
    judge.run(0.5)
    assert [warning.get("type") for warning in judge.xml("warningFeedback")] == ["PARSING_FAILURE"]
    assert not judge.xml("blockProgress")


def test_one_of_two_gazes_over_one_span_is_dropped_with_one_warning():
    gazes = (f'<gaze id="gaze{n}" target="bluebox" start="1" end="10"/>' for n in (1, 2))
    judge = Judge().send(block("bml1", *gazes))
    (lost,) = (warning.get("id") for warning in judge.xml("warningFeedback"))
    (kept,) = {"bml1:gaze1", "bml1:gaze2"} - {lost}
    assert (judge.check([lost]).at(f"{kept}:start"), judge.at(f"{kept}:end")) == (near(1), near(10))


def test_an_appended_block_starts_when_the_first_ends(core):
    judge = Judge().send(core / "testspeech.xml", core / "testspeechappend.xml").check()
    times = [judge.at(f"bml{n}:{end}", "globalTime") for n in (1, 2) for end in SPAN]
    assert times[0] < times[1] == near(times[2]) and times[2] < times[3]


def test_an_empty_replacement_ends_a_block_whose_id_is_then_free(core):
    judge = Judge().send(core / "replace" / "testlongspeechandnod.xml", wait=False)
    judge.run(0.7)
    judge.send(core / "replace" / "replace.xml")
    assert judge.progress(":start") == judge.progress(":end") == ["bml1", "bml3"]
    assert judge.at("bml1:end", "globalTime") < 0.9
    judge.events.clear()
    judge.sent.clear()
    judge.send(core / "testspeech.xml").check()


def test_a_block_that_is_replaced_while_it_waits_reports_both_ends():
    blocks = block("a", speech("s", LONG)), block("b", speech("s", "Two."), composition="APPEND")
    judge = Judge().send(*blocks, block("c", composition="REPLACE"))
    assert judge.progress(":start") == judge.progress(":end") == ["a", "b", "c"]


def test_speech_and_gestures_can_be_tied_to_gestures():
    judge = Judge().send(
        block(
            "b",
            speech("s1", "Hello there.", 'start="g1:stroke"'),
            '<gesture id="g1" lexeme="BEAT" start="1"/><gesture id="g2" lexeme="BEAT" start="g1:end + 2"/>',
            speech("s2", "And goodbye.", 'start="g2:end"'),
        )
    )
    judge.check()
    assert judge.at("b:s1:start") == near(judge.at("b:g1:stroke"))
    assert judge.at("b:g2:start") == near(judge.at("b:g1:end") + 2)
    assert judge.at("b:s2:start") == near(judge.at("b:g2:end"))


def test_a_pointing_without_mode_stretches():
    judge = Judge().send(block("b", '<pointing id="p" target="bluebox" start="1" end="10"/>')).check()
    assert (judge.at("b:p:start"), judge.at("b:p:end")) == (near(1), near(10))


@pytest.mark.parametrize("influence", ["NECK", "WAIST"])
def test_a_gaze_without_end_ends(influence):
    Judge().send(block("b", f'<gaze id="g" target="bluebox" influence="{influence}"/>')).check()


def test_a_negative_offset_moves_the_linked_behaviours_later():
    gaze = '<gaze id="g" target="bluebox" start="s:start - 2"/>'
    judge = Judge().send(block("b", speech("s", "Hello."), gaze)).check()
    assert (judge.at("b:g:start"), judge.at("b:s:start")) == (near(0), near(2))


def test_a_behaviour_shorter_than_a_frame_leaves_its_block_whole():
    judge = Judge().send(block("b", '<head id="h" lexeme="NOD" start="0" end="0.0001"/>'))
    assert judge.progress(":start") == judge.progress(":end") == ["b"]


def test_a_merged_block_can_refer_to_an_earlier_one():
    judge = Judge().send(block("a", speech("s", LONG)), wait=False)
    judge.run(1)
    judge.send(block("b", '<head id="h" lexeme="NOD" start="a:s:end"/>')).check()
    assert judge.at("b:h:start", "globalTime") == near(judge.at("a:s:end", "globalTime"))


def test_a_block_that_loses_something_required_only_warns():
    judge = Judge().send(
        block("b", '<required><pointing id="p" target="moon"/></required>', speech("s", "Hi."))
    )
    assert [warning.get("type") for warning in judge.xml("warningFeedback")] == ["NO_SUCH_TARGET"]
    assert not judge.xml("blockProgress") and not judge.sounds
    assert judge.sent[0][1].ending.details["status"] == "refused"


def test_the_prediction_has_the_times_that_are_then_reported():
    said = speech("speech1", 'Hello, <sync id="mark"/> how are you?', 'start="6"')
    judge = Judge().send(block("bml1", said, '<head id="nod1" lexeme="NOD" start="speech1:mark" end="9"/>'))
    (prediction,) = judge.xml("predictionFeedback")
    whole, nod, mark = (prediction.find(f".//{{{NS}}}{tag}") for tag in ("bml", "head", "sync"))
    assert float(whole.get("globalEnd")) == judge.at("bml1:end", "globalTime")
    assert [float(nod.get(point)) for point in GESTURE] == [judge.at(f"bml1:nod1:{p}") for p in GESTURE]
    assert float(mark.get("ref")) == judge.at(f"bml1:speech1:{mark.get('id')}")


def test_blocks_with_vendor_extensions_start_and_end(core):
    paths = [path for path in core.parent.rglob("*.xml") if core not in path.parents]
    assert len(paths) > 15
    for path in paths:
        judge = Judge().send(path)
        assert len(judge.progress(":start")) == len(judge.progress(":end")) == 1, path


# What SAIBA's OpenBMLParser demands of each behaviour in a prediction. It passes over other elements.
REQUIRED = {
    **dict.fromkeys(("gesture", "head", "faceLexeme"), "lexeme"),
    **dict.fromkeys(("pointing", "locomotion", "headDirectionShift"), "target"),
}
EVERY_KIND = (
    speech("speech", 'Hello, <sync id="mark"/> how are you?'),
    '<gesture id="gesture" lexeme="BEAT" mode="LEFT_HAND"/>',
    '<pointing id="pointing" target="bluebox" mode="RIGHT_HAND" start="3"/>',
    '<head id="head" lexeme="NOD"/>',
    '<headDirectionShift id="headDirectionShift" target="bluebox" start="3"/>',
    '<faceLexeme id="faceLexeme" lexeme="RAISE_BROWS"/>',
    '<gaze id="gaze" target="bluebox" start="6"/>',
    '<gazeShift id="gazeShift" target="bluebox" start="9"/>',
    '<posture id="posture"><pose part="WHOLEBODY" lexeme="LEANING_FORWARD"/></posture>',
    '<postureShift id="postureShift" start="20"><stance type="SITTING"/></postureShift>',
    '<locomotion id="locomotion" target="bluebox" start="12"/>',
    '<wait id="wait" max-wait="1"/>',
)


def test_a_prediction_gives_each_behaviour_back_as_it_was_sent():
    judge = Judge().send(block("bml1", *EVERY_KIND))
    sent, (prediction,) = judge.sent[0][0], judge.xml("predictionFeedback")
    predicted = {element.get("id"): element for element in prediction[1:]}
    assert len(predicted) == len(sent)
    for element in sent:
        given, required = predicted[f"bml1:{element.get('id')}"], REQUIRED.get(element.get("id"), "absent")
        assert (given.tag, given.get(required)) == (element.tag, element.get(required))
    assert [mark.get("id") for mark in prediction.findall("{*}speech/{*}text/{*}sync")] == ["mark"]
    assert not prediction.findall("{*}speech/{*}sync")


def test_the_prediction_of_plain_text_can_be_read_and_referred_to():
    judge = Judge()
    judge.finish(judge.agent.say("Hello! [nod] I have three huge ideas. [laugh] Look at the bluebox."))
    (prediction,) = judge.xml("predictionFeedback")
    assert len(prediction) > 5
    for element in prediction:
        assert element.get(REQUIRED.get(etree.QName(element).localname, "id"))
        assert not {"-", "+"} & set(element.get("id"))  # In a reference, either begins an offset.
