import numpy as np
import pytest

from greta import Agent
from tests.motion import bml, facing, frame_at, line_of_sight, lip_gap

TALK = (
    '<speech id="s1">When we moved to the coast, nobody believed that we would stay. '
    "The winters were long, and the house was far too small for all of us. "
    "But every morning began with the sound of the sea, and in the end we bought a boat.</speech>"
)


def facs(unit, amount=1, side="BOTH", name="f"):
    times = 'start="0" attackPeak="0.5" relax="2" end="3"'
    return f'<faceFacs id="{name}" au="{unit}" amount="{amount}" side="{side}" {times}/>'


def held(performance):
    return performance.fap[frame_at(performance, 1.6)]


def test_a_face_rises_holds_and_fades(agent):
    brow = agent.perform(bml(facs(1))).fap[:, 30]
    assert brow[0] == brow[75] == 0
    assert np.all(np.diff(brow[:13]) >= 0) and np.all(np.diff(brow[50:]) <= 0)
    assert brow[25:50] == pytest.approx(brow.max(), rel=0.12)


def test_intensity_scales_a_unit_and_side_picks_its_half(agent):
    full, half = held(agent.perform(bml(facs(2)))), held(agent.perform(bml(facs(2, 0.5, "LEFT"))))
    assert half[34] == pytest.approx(full[34] / 2, abs=1)
    assert half[35] == 0 < full[35]


def test_units_blend_as_the_largest_plus_the_most_negative(agent):
    parts = np.array([held(agent.perform(bml(facs(unit, name="f")))) for unit in (1, 2, 4)])
    together = held(agent.perform(bml(facs(1), facs(2), facs(4))))
    assert together == pytest.approx(parts.max(axis=0).clip(0) + parts.min(axis=0).clip(None, 0), abs=1)


def test_a_face_is_slightly_asymmetric(agent):
    left, right = agent.perform(bml(facs(12))).fap[:, 58:60].T
    assert 0 < np.abs(left - right).max() < 0.25 * left.max()


def test_a_unit_that_turns_the_head_turns_the_neck(agent):
    performance = agent.perform(bml(facs(51)))
    assert facing(performance)[0].max() > 10
    assert not performance.fap[:, 47:50].any()


def test_lips_close_on_p_b_and_m_under_a_full_smile(agent):
    speech = '<speech id="s1">My mother bought maple pancakes by the bay.</speech>'
    performance = agent.perform(
        bml(speech, '<faceLexeme id="f" lexeme="laugh" attackPeak="0" relax="s1:end"/>')
    )
    gap, times = lip_gap(performance), np.arange(len(performance.fap)) / 25
    closing = [sound for sound in performance.report["phonemes"] if sound["symbol"] in "pbm"]
    assert len(closing) == 8
    for sound in closing:
        during = (times >= sound["start"] - 0.06) & (times <= sound["end"] + 0.02)
        assert gap[during].min() <= 0.02 * gap.max()
        assert performance.fap[during, 58].min() > 150


def test_lips_round_spread_and_open_with_the_vowel(agent):
    oo, ee, ah = (agent.perform(bml(f'<speech id="s1">{word}</speech>')) for word in ("who", "he", "ha"))
    assert oo.fap[:, 52].min() < -50 and ee.fap[:, 52].max() > 30
    assert oo.fap[:, 16].max() > ee.fap[:, 16].max() + 50
    assert lip_gap(ah).max() > 1.3 * max(lip_gap(oo).max(), lip_gap(ee).max())


def test_a_laugh_moves_face_head_and_shoulders_by_its_intensity(agent):
    soft, loud = (agent.perform(bml(f'<laugh id="l" start="0" end="2" intensity="{n}"/>')) for n in (0.3, 1))
    for measure in (
        lambda p: p.fap[:, 2],
        lambda p: p.fap[:, 58],
        lambda p: facing(p)[1],
        lambda p: p.bap[:, 23],
    ):
        assert np.ptp(measure(loud)) > np.ptp(measure(soft)) > 0
    assert np.count_nonzero(np.diff(np.sign(np.diff(loud.bap[:, 23])))) > 10


def test_without_idle_motion_speech_moves_the_mouth_alone(agent):
    performance = agent.perform(bml(TALK))
    assert not np.ptp(performance.bap, axis=0).any()
    assert not performance.fap[:, 18:38].any()


@pytest.fixture(scope="module")
def waiting():
    return Agent().perform(bml('<faceFacs id="f" au="1" start="119" end="120"/>'))


def test_blinks_come_at_a_human_rate_and_close_the_eyes(waiting):
    # 17 a minute at rest (Bentivoglio et al., 1997).
    blinks = np.flatnonzero(np.diff((waiting.fap[:, 18] > 850) * 1) == 1)
    assert 10 <= len(blinks) / 2 <= 26
    assert np.diff(blinks).std() > 10


def test_breath_comes_at_a_human_rate(waiting):
    collar = waiting.bap[:, 86:89][:, 2] - waiting.bap[:, 88].mean()
    spectrum, per_minute = np.abs(np.fft.rfft(np.diff(collar))), np.fft.rfftfreq(len(collar) - 1, 1 / 25 / 60)
    assert 12 <= per_minute[spectrum.argmax()] <= 20


def test_stillness_and_eye_contact_are_settings():
    def away(performance):
        return np.abs(line_of_sight(performance)[1][:, 0]) > 0.1

    restless, steady = (Agent(set={"stillness": n, "eye_contact": n}).perform(bml(TALK)) for n in (0, 1))
    assert np.ptp(facing(restless)[0]) > 5 > 0.5 > np.ptp(facing(steady)[0])
    assert away(restless).mean() > 0.2
    assert not away(steady).any()
    last_word = round(restless.report["words"][-1]["start"] * 25)
    assert not away(restless)[last_word:].any()
