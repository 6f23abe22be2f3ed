"""The hands stay in the conversation, and no two uses of a gesture are alike."""

import numpy as np
import pytest

from greta import Agent
from greta.body.captured import CAPTURED
from tests.live.stepped_agent import SteppedAgent
from tests.motion import FINGERS, bml, body_faults, degrees_between, frame_at, hand_depth, signal, world

CLAUSES = [
    "When we moved to the coast, ",
    "nobody believed us. ",
    "Well. ",
    "The winters were very long. ",
    "Yes.",
]
TEXT = "".join(CLAUSES)
SPEECH = f'<speech id="s">{TEXT}</speech>'
UP_M = 0.06  # Above the hanging wrist.


def gesture(name, lexeme, **times):
    return (
        f'<gesture id="{name}" lexeme="{lexeme}" ' + " ".join(f'{k}="{v}"' for k, v in times.items()) + "/>"
    )


def from_hip(pose, joint):
    """In the frame of the pelvis."""
    offset = pose.position(joint) - pose.position("HumanoidRoot")
    return np.einsum("fji,fj->fi", pose.rotation("HumanoidRoot"), offset)


def lift(pose):
    """(2, frames): how far each wrist is above its first place."""
    heights = np.array([from_hip(pose, f"{side}_wrist")[:, 1] for side in "lr"])
    return heights - heights[:, :1]


def gap(pose):
    """Between the nearest joints of the two hands."""
    parts = ["wrist", *(finger + joint for finger in FINGERS for joint in ("1", "2", "3", "_tip"))]
    left, right = (np.stack([pose.position(f"{side}_{part}") for part in parts], axis=1) for side in "lr")
    return np.linalg.norm(left[:, :, None] - right[:, None], axis=-1).min(axis=(1, 2))


def rises_once(pose):
    """Both hands come up, stay up for most of the time, and end as they began."""
    up = (lift(pose) > UP_M).all(axis=0)
    return np.count_nonzero(np.diff(up)) == 2 and up.sum() > 100 and abs(lift(pose)[:, -1].mean()) < 0.02


@pytest.mark.parametrize("character", ["camille", "victor"])
def test_hands_stay_up_until_the_talk_is_over(character, judge):
    performance = Agent(character).say(TEXT)
    assert rises_once(world(performance))
    assert body_faults(judge, performance.bap) == []
    named = [movement["name"] for movement in performance.report["movements"] if movement["part"] == "hands"]
    assert (named[0], named[-1]) == ("hands come up", "hands drop")


@pytest.mark.parametrize("seed", range(3))
def test_hands_stay_up_between_streamed_clauses(seed, judge):
    agent = Agent("camille", seed=seed)
    bap = np.array([frame.bap for frame in agent.stream(iter(CLAUSES))])
    assert rises_once(agent._preparer.character.body.skeleton.pose(bap))
    assert body_faults(judge, bap) == []


def test_hands_stay_up_while_text_streams_to_a_live_agent(judge):
    live = SteppedAgent(character="camille")
    live.run(0.2)
    live.finish(live.agent.stream(iter(CLAUSES)))
    assert rises_once(live.pose)
    assert body_faults(judge, live.bap) == []


def test_hands_wait_for_a_clause_that_is_late(judge):
    live = SteppedAgent(character="camille")
    live.run(0.2)
    with live.agent.turn() as turn:
        turn.text("When we moved to the coast, nobody believed us. The ")
        live.run(5)
        turn.text("winters were very long.")
    live.finish(turn.ticket)
    assert rises_once(live.pose)
    assert body_faults(judge, live.bap) == []


def test_an_interruption_brings_the_hands_down(judge):
    live = SteppedAgent(character="camille")
    live.run(0.2)
    live.agent.say(TEXT)
    live.run(2.5)
    live.agent.interrupt()
    live.run(2.2)
    assert lift(live.pose).max(axis=1).min() > UP_M > 3 * abs(lift(live.pose)[:, -1].mean())
    assert body_faults(judge, live.bap) == []


def test_a_short_reply_raises_no_arm():
    assert lift(world(Agent().perform(bml('<speech id="s">Absolutely.</speech>')))).max() < 0.03


@pytest.mark.parametrize(
    "options",
    [
        {"idle": False},
        {"set": {"STILLNESS": 1}},
        {"set": {"TALKING_RESTS": "none"}},
        {"without": ["gesture"]},
    ],
)
def test_hands_that_are_kept_down_change_no_time(options):
    document = bml(SPEECH, gesture("a", "beat", stroke=1), gesture("b", "offer", stroke=4))
    control, changed = Agent().perform(document), Agent(**options).perform(document)
    assert lift(world(changed))[0].max() < UP_M < lift(world(control))[0].max()
    assert changed.duration == control.duration
    assert [signal(changed, name)["sync"] for name in "ab"] == [
        signal(control, name)["sync"] for name in "ab"
    ]


@pytest.mark.parametrize(
    ("settings", "element"), [({"REST": "akimbo"}, ""), ({}, gesture("r", "arms_crossed", start=1))]
)
def test_a_rest_that_was_asked_for_is_kept(settings, element):
    pose = world(Agent(set=settings).perform(bml(SPEECH, element)))
    for side in "lr":
        assert np.ptp(from_hip(pose, f"{side}_wrist")[70:], axis=0).max() < 0.05


@pytest.mark.parametrize("character", ["camille", "victor"])
@pytest.mark.parametrize("rest", ["talk_folded", "talk_cupped", "talk_fingers", "talk_fist"])
def test_resting_hands_touch_and_part_without_passing_through(character, rest, judge):
    agent = Agent(character, set={"TALKING_RESTS": rest})
    strokes = [gesture(name, name, stroke=4 * n + 4) for n, name in enumerate(("beat", "beat_left", "big"))]
    performance = agent.perform(bml(f'<speech id="s">{TEXT * 3}</speech>', *strokes))
    gaps = gap(world(performance))
    # Fingers that touch have their bones 1.5 cm apart, and the knuckles of a large hand 3 cm.
    assert 0.01 < gaps[frame_at(performance, 1.5)] < 0.033
    assert gaps.min() > 0.006
    assert hand_depth(performance, agent._preparer.character.body).max() < 0.01
    assert body_faults(judge, performance.bap) == []


def test_the_rest_changes_over_a_long_talk():
    pose = world(Agent("camille").perform(bml(f'<speech id="s">{TEXT * 4}</speech>')))
    assert np.ptp(lift(pose)[1, 50:-50]) > 0.04


def test_the_other_hand_echoes_a_stroke():
    document = bml(SPEECH, gesture("g", "offer", start=0.5, stroke=3, end=5))
    performance = Agent().perform(document)
    around = slice(frame_at(performance, 2.6), frame_at(performance, 3.4))
    paths = (from_hip(world(performance), f"{side}_wrist")[around] for side in "lr")
    other, own = (np.linalg.norm(np.diff(path, axis=0), axis=1).sum() for path in paths)
    assert other / own == pytest.approx(CAPTURED["hands"]["echo_share"], abs=0.15)


def places_at_strokes(lexeme, joint, **options):
    times = (2, 6, 10, 14)
    performance = Agent(**options).perform(bml(*(gesture(f"g{time}", lexeme, stroke=time) for time in times)))
    pose, frames = world(performance), [frame_at(performance, time + 0.3) for time in times]
    return np.einsum("fji,fj->fi", pose.rotation("vt1"), pose.position(joint) - pose.position("vt1"))[frames]


def test_two_uses_of_a_gesture_differ_a_little():
    assert np.ptp(places_at_strokes("offer", "r_wrist", idle=False), axis=0).max() < 0.002
    assert 0.015 < np.ptp(places_at_strokes("offer", "r_wrist"), axis=0).max() < 0.1


def test_two_hands_are_no_exact_mirror_images():
    left, right = (places_at_strokes("beat_both", f"{side}_wrist") for side in "lr")
    assert 0.01 < np.linalg.norm(left * (-1, 1, 1) - right, axis=1).mean() < 0.08


def test_the_hand_swings_on_after_the_arm_has_stopped(agent):
    performance = agent.perform(bml(gesture("g", "beat_low", stroke=1.5, relax=2.2)))
    pose, stop = world(performance), signal(performance, "g")["sync"]["strokeEnd"]
    forearm, hand = (pose.rotation(joint)[:, :, 1] for joint in ("r_elbow", "r_wrist"))
    bend = degrees_between(forearm, hand)[round(stop * 25) : round((stop + 0.4) * 25)]
    assert np.ptp(bend) > 3
    assert np.diff(bend).min() < 0 < np.diff(bend).max()


@pytest.mark.parametrize("character", ["camille", "victor"])
def test_a_hanging_arm_is_as_slack_as_people_s(character):
    pose = world(Agent(character, idle=False).perform(bml('<wait duration="0.1"/>')))
    shoulder, elbow, wrist = (pose.position(f"l_{joint}")[0] for joint in ("shoulder", "elbow", "wrist"))
    upper, people = elbow - shoulder, CAPTURED["hands"]
    assert degrees_between(upper, wrist - elbow) == pytest.approx(people["hanging_elbow_deg"], abs=6)
    assert 90 - degrees_between(upper, (1, 0, 0)) == pytest.approx(people["hanging_abduction_deg"], abs=3)
