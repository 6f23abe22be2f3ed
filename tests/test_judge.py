"""The judge finds motion that was built to break each limit, and passes the same motion inside it."""

import json
import runpy

import numpy as np
import pytest
import soundfile
from pytest import approx

from greta import Agent
from tests.motion import bml, fml

FPS, RATE = 25, 8000
SMOOTH_START_AND_END = np.cumsum([0, 0, 0.1, 0.3, 0.5, 0.7, 0.9, 1, 1, 0.9, 0.7, 0.5, 0.3, 0.1, 0])


def broken(judge, figures):
    return {fault.split()[0] for fault in judge.faults(figures)}


def turning(numbers, degrees):
    bap = np.zeros((len(degrees), 187))
    bap[:, numbers] = np.radians(degrees)[:, None] * 1e5
    return bap


def at_speed(degrees_a_second):
    return SMOOTH_START_AND_END * degrees_a_second / FPS


def swing(metres):
    """The angle at the shoulder that takes the wrist of a straight arm of 0.57 m this far."""
    return np.degrees(2 * np.arcsin(metres / 2 / 0.57))


# Each case gives the angles, in degrees, at which the figure has a given value.
BODY_CASES = [
    *(("arm_deg_s", 800, [twist], at_speed) for twist in (36, 37, 40, 41)),
    *(("arm_deg_s", 800, [wrist], at_speed) for wrist in range(42, 48)),
    *(("wrist_m_s", 3, [lift], lambda v: SMOOTH_START_AND_END * swing(v / FPS)) for lift in range(32, 36)),
    *(("wrist_m_s2", 45, [lift], lambda a: np.array([0, 0, 1, 1]) * swing(a / FPS**2)) for lift in (32, 35)),
    *(("head_deg_s", 300, [neck], at_speed) for neck in range(48, 72)),
    ("head_deg_s", 300, [49, 70], lambda speed: at_speed(speed / 2)),
    ("first_step_deg", 3, [46], lambda step: np.array([0, step, step])),
    ("last_step_deg", 3, [47], lambda step: np.array([0, 0, step])),
    *(("elbow_backwards_deg", 5, [elbow], lambda angle: np.full(3, angle)) for elbow in (38, 39)),
]


@pytest.mark.parametrize(("name", "limit", "numbers", "angles"), BODY_CASES)
def test_a_body_passes_just_inside_a_limit_and_fails_just_outside(judge, name, limit, numbers, angles):
    inside, outside = (judge.body_figures(turning(numbers, angles(limit * k)), FPS) for k in (0.99, 1.01))
    assert outside[name] == approx(limit * 1.01)
    assert broken(judge, inside) == set()
    assert broken(judge, outside) == {name}


def test_a_figure_that_is_no_number_is_a_fault(judge):
    assert broken(judge, {"wrist_m_s": np.nan}) == {"wrist_m_s"}


LOUDNESS = np.repeat(np.random.default_rng(1).uniform(0.2, 0.9, 100), 2)
LOUDNESS[10::20] = 0
CLOSURES = [{"symbol": "ˈm", "start": frame / FPS, "end": frame / FPS + 0.01} for frame in range(10, 200, 20)]


def speaker(folder, opening, phonemes=()):
    """The files of a still body whose lower lip moves, with a tone as loud as LOUDNESS in each frame."""

    def write(suffix, flags, number, values):
        mask = " ".join("1" if flag == number else "0" for flag in range(1, flags + 1))
        records = [f"{mask}\n{frame} {round(value)}\n" for frame, value in enumerate(values)]
        (folder / f"a.{suffix}").write_text(f"2.1 a {FPS} {len(values)}\n" + "".join(records))

    write("bap", 295, 1, np.zeros(len(opening)))
    write("fap", 68, 5, -500 * opening)
    envelope = np.repeat(LOUDNESS, RATE // FPS)[RATE // FPS // 2 :]
    soundfile.write(folder / "a.wav", envelope * np.sin(np.arange(len(envelope))), RATE)
    (folder / "a.json").write_text(json.dumps({"phonemes": phonemes}))
    return folder / "a.bap"


def test_a_mouth_that_follows_its_sound_passes(judge, tmp_path):
    figures = judge.measure(speaker(tmp_path, LOUDNESS * 0.9, CLOSURES))
    assert set(figures) == set(judge.LIMITS)
    assert figures["mouth_audio_corr"] > 0.99
    assert broken(judge, figures) == set()


def test_one_open_m_in_ten_is_a_fault(judge, tmp_path):
    opening = LOUDNESS.copy()
    opening[30] = 0.15
    figures = judge.measure(speaker(tmp_path, opening, CLOSURES))
    assert figures["lips_closed_share"] == approx(0.9)
    assert broken(judge, figures) == {"lips_closed_share"}


@pytest.mark.parametrize("opening", [np.zeros(200), np.random.default_rng(2).random(200)])
def test_a_mouth_that_ignores_its_sound_is_a_fault(judge, tmp_path, opening):
    assert "mouth_audio_corr" in broken(judge, judge.measure(speaker(tmp_path, opening)))


@pytest.mark.parametrize(("frames_late", "passes"), [(-3, False), (-2, True), (1, True), (2, False)])
def test_a_mouth_may_lead_by_80_ms_and_trail_by_40(judge, tmp_path, frames_late, passes):
    figures = judge.measure(speaker(tmp_path, np.roll(LOUDNESS, frames_late)))
    assert figures["mouth_audio_lag_ms"] == 40 * frames_late
    assert broken(judge, figures) == (set() if passes else {"mouth_audio_lag_ms"})


def test_the_judge_agrees_with_another_program(judge, shared, tmp_path):
    other = runpy.run_path(str(shared / "tools" / "measure_motion.py"))
    assert other["LIMITS"] == judge.LIMITS
    words = "Maybe my big brother will bring some more apples, but I am not sure about the pumpkin pie."
    documents = [
        fml(words, '<performative id="p" type="greet" start="s1:start" end="s1:end"/>'),
        bml('<head id="h" lexeme="shake" start="0" end="1"/><gesture id="g" lexeme="wave" start="0"/>'),
    ]
    for number, document in enumerate(documents):
        Agent().perform(document, name=f"d{number}").save(tmp_path)
    speaker(tmp_path, np.roll(LOUDNESS, 3), CLOSURES)
    for path in (tmp_path / f"{name}.bap" for name in ("d0", "d1", "a")):
        theirs = {name: value for name, value in other["measure"](path).items() if name in judge.LIMITS}
        assert judge.measure(path) == approx(theirs, abs=1e-3)
    wild = np.pad(np.random.default_rng(3).uniform(-3e5, 3e5, (5, 186)), ((0, 0), (1, 0)))
    ours, theirs = judge.body_figures(wild, 30), other["body_figures"](wild, 30)
    assert ours == approx({name: theirs[name] for name in ours})
