"""The single-block rows of the SAIBA BMLRealizerTester's cases, with its tolerance of 0.1 s."""

import numpy as np
import pytest
from pytest import approx

from tests.bml.standard.blocks import FACE, GESTURE, HOLD, SPAN, frame, played, warnings
from tests.motion import body_faults, degrees_between, facing, line_of_sight, world, wrist_speed

BLUEBOX = (1.0, 1.2, 1.5)


@pytest.fixture
def run(realizer, shared, judge):
    def perform(name, points=None):
        """`points` are all that the block must report, with no warning."""
        performance = realizer.perform(shared / "corpus" / "bml-1.0" / name)
        times = played(performance)
        assert performance.report["offset"] == 0
        assert all(list(sync.values()) == sorted(sync.values()) for sync in times.values())
        assert body_faults(judge, performance.bap) == []
        if points is not None:
            assert ({name: list(sync) for name, sync in times.items()}, warnings(performance)) == (points, [])
        return performance, times

    return perform


def near(value):
    return approx(value, abs=0.1)


def span(sync):
    return sync["start"], sync["end"]


def active(values, fps=25):
    """From when to when something differs from how it began."""
    moved = np.abs(values - values[0]).reshape(len(values), -1).max(axis=1)
    frames = (moved > 0.002 * moved.max()).nonzero()[0]
    return (frames[0] - 1) / fps, (frames[-1] + 1) / fps


def heard(performance):
    audio = performance._recording.audio
    loud = (np.abs(audio.samples) > 300).nonzero()[0]
    return loud[0] / audio.rate, loud[-1] / audio.rate


def test_an_empty_block_gives_no_warning(run):
    run("core/empty.xml", {})


def test_a_block_without_an_id_gives_one_warning_and_is_refused(run):
    performance, _ = run("core/bmlnoid.xml")
    assert [(w.code, w.refuses) for w in performance.diagnostics] == [("PARSING_FAILURE", True)]


def test_a_face_runs_to_its_end_untimed(run):
    performance, times = run("core/testface.xml", {"face1": FACE})
    assert active(performance.fap) == near(span(times["face1"]))


def test_a_beat_runs_to_its_end_untimed(run):
    performance, times = run("core/testbeatgesture.xml", {"g1": GESTURE})
    speed, when = wrist_speed(performance)
    assert when[speed.argmax()] == near(times["g1"]["stroke"])
    assert active(world(performance).position("r_wrist")) == near(span(times["g1"]))


def test_untimed_speech_starts_at_zero(run):
    performance, times = run("core/testspeech.xml", {"speech1": SPAN})
    assert times["speech1"]["start"] == 0
    assert heard(performance) == near(span(times["speech1"]))


def test_a_numeric_start_delays_speech(run):
    performance, times = run("core/testspeech2.xml", {"speech1": ["start", "syncstart1", "end"]})
    assert (times["speech1"]["start"], heard(performance)[0]) == near((6, 6))
    assert times["speech1"]["syncstart1"] == near(performance.report["words"][2]["start"])


def test_a_nod_meets_a_mark_and_a_number(run):
    points = {"speech1": ["start", "syncstart1", "end"], "nod1": GESTURE}
    performance, times = run("core/testspeech_nodtimedtosync.xml", points)
    assert times["speech1"]["start"] == near(6)
    assert span(times["nod1"]) == near((times["speech1"]["syncstart1"], 9))
    assert active(facing(performance)[1]) == near(span(times["nod1"]))


def test_a_synchronized_mark_places_the_speech(run):
    points = {"speech1": ["start", "s1", "end"], "nod1": GESTURE}
    performance, times = run("core/testspeechandnod_synctimed.xml", points)
    said = times["speech1"]
    assert said["start"] < 10 < said["end"]
    assert (said["s1"], performance.report["words"][1]["start"]) == near((10, 10))
    assert (times["nod1"]["start"], active(facing(performance)[1])[0]) == near((said["start"],) * 2)


def test_a_negative_offset_moves_the_linked_behaviours_later(run):
    points = dict.fromkeys(("g1", "relaxleft", "transleft"), GESTURE)
    points["welkom"] = ["start", "deicticheart1", "beat1b1", "end"]
    performance, times = run("core/testspeechgestures.xml", points)
    assert (times["welkom"]["deicticheart1"], heard(performance)[0]) == near((2, 2))
    wrist, (speed, when) = world(performance).position("r_wrist"), wrist_speed(performance)
    for name, (start, end) in {"transleft": (0, 2), "g1": (2, 4), "relaxleft": (4.5, 6.8)}.items():
        assert span(times[name]) == near((start, end))
        assert wrist[[frame(performance, start), frame(performance, end)]] == approx(wrist[[0, 0]], abs=0.02)
        assert when[(speed * ((when > start) & (when < end))).argmax()] == near(times[name]["stroke"])


def test_a_nod_stretches_over_seconds(run):
    performance, times = run("core/testnodlong.xml", {"nod1": GESTURE})
    assert span(times["nod1"]) == near((0, 5))
    assert active(facing(performance)[1]) == near((0, 5))


def off_target(performance):
    eye, sight = line_of_sight(performance)
    return degrees_between(sight, BLUEBOX - eye)


def test_a_gaze_stretches_over_seconds(run):
    performance, times = run("core/testgaze.xml", {"gaze1": HOLD})
    gaze, off = times["gaze1"], off_target(performance)
    assert span(gaze) == near((1, 10))
    assert off[frame(performance, gaze["ready"]) : frame(performance, gaze["relax"])].max() < 2
    assert off[[frame(performance, 1), frame(performance, 10)]] == approx(off[0], abs=1)


def test_one_of_two_gazes_over_one_span_is_dropped(run):
    performance, times = run("core/testgazeoverlap.xml")
    ((_, dropped),), (kept,) = warnings(performance), times
    assert {dropped, kept} == {"gaze1", "gaze2"}
    assert span(times[kept]) == near((1, 10))
    assert off_target(performance)[frame(performance, 5)] < 2


def test_a_gaze_shift_ends_and_its_effect_stays(run):
    performance, times = run("core/testgazeshift.xml", {"gaze1": SPAN})
    assert off_target(performance)[frame(performance, times["gaze1"]["end"]) :].max() < 2


def test_sitting_down_meets_its_start_and_end(run):
    performance, times = run("core/testpose.xml", {"pose1": SPAN})
    hip = world(performance).position("l_hip")
    assert span(times["pose1"]) == near((5, 8))
    assert hip[frame(performance, 5)] == approx(hip[0], abs=0.002)
    assert np.linalg.norm(hip[frame(performance, 5.4)] - hip[0]) > 0.01
    assert hip[frame(performance, 8)] == approx(hip[-1], abs=0.002)
    assert hip[-1, 1] < hip[0, 1] - 0.3


ATTRIBUTE, BEHAVIOUR = "CUSTOM_ATTRIBUTE_NOT_SUPPORTED", "CUSTOM_BEHAVIOR_NOT_SUPPORTED"


@pytest.mark.parametrize(
    ("name", "types", "core"),
    [
        *((f"asap/appendafter/testspeech{n}", "", "speech1") for n in (1, 2, 3)),
        ("asap/chunking/firstchunk", "", "speech1 g1"),
        ("asap/interrupt/testlongspeechandnod", "", "speech1 nod1"),
        ("asap/interruptblock/testlongspeechandnod", "", "speech1 nod1"),
        ("asap/parametervaluechange/speechandnod", "", "speech1 speech2 nod1"),
        ("asap/preplan/testspeech1", "", "speech1"),
        ("asap/chunking/secondchunk", ATTRIBUTE, "speech1 g1"),
        ("asap/chunkspeech/firstchunk", ATTRIBUTE, "speech1"),
        ("asap/chunkspeech/secondchunk", ATTRIBUTE, "speech1"),
        ("asap/interruptblock/testinterruptbml1", ATTRIBUTE, ""),
        ("asap/preplan/testnod", ATTRIBUTE, "nod1"),
        ("asap/preplan/testspeechinterrupt", ATTRIBUTE, "speech1"),
        ("bmlis/filler", ATTRIBUTE, "speech1"),
        ("asap/parametervaluechange/volumechange", BEHAVIOUR, ""),
        ("bmlt/bmltaudio", BEHAVIOUR, ""),
        ("murml/murmlbodykeyframe", BEHAVIOUR, ""),
        ("murml/murmlpalmorientation", BEHAVIOUR, ""),
        ("murml/murmlrelativepalmorientation", BEHAVIOUR, ""),
        ("asap/interrupt/testspeechinterrupt", BEHAVIOUR, "speech1"),
        ("asap/appendafter/testnodappendafter", "PARSING_FAILURE", "nod1"),
    ],
)
def test_a_vendor_extension_gets_a_warning_and_the_core_plays(run, name, types, core):
    performance, times = run(f"{name}.xml")
    assert {code for code, _ in warnings(performance)} == set(types.split())
    assert not any(warning.refuses for warning in performance.diagnostics)
    assert list(times) == core.split()
    assert (performance._recording.audio is not None) == ("speech" in core)
    assert (np.ptp(facing(performance)[0]) + np.ptp(facing(performance)[1]) > 5) == ("nod" in core)
