import random

import numpy as np
import pytest

from greta import Agent
from greta.geometry.rotation import angle_between
from greta.model.files import DEFAULTS
from tests.motion import (
    bml,
    body_faults,
    codes,
    degrees_between,
    fml,
    frame_at,
    hand_depth,
    signal,
    world,
    wrist_speed,
    wrist_speed_peak,
)

SPEECH = (
    '<speech id="s1"><tm id="tm1"/>This is the very <tm id="tm2"/>heart of the <tm id="tm3"/>matter.</speech>'
)
SHAPING = ("SPC", "TMP", "FLD", "PWR", "REP")


def gesture(name, lexeme, **times):
    return (
        f'<gesture id="{name}" lexeme="{lexeme}" ' + " ".join(f'{k}="{v}"' for k, v in times.items()) + "/>"
    )


@pytest.mark.parametrize("marker", ["tm1", "tm2", "tm3"])
@pytest.mark.parametrize("lexeme", ["beat", "offer", "wave", "big", "you", "shrug", "stop"])
def test_stroke_lands_on_its_marker(agent, lexeme, marker):
    performance = agent.perform(bml(SPEECH, gesture("g", lexeme, stroke=f"s1:{marker}")))
    assert wrist_speed_peak(performance) == pytest.approx(performance.markers[f"s1:{marker}"], abs=0.08)


def test_a_gesture_fills_its_span_and_returns_to_rest(agent):
    performance = agent.perform(bml(gesture("g", "offer", start=1, end=5)))
    speed, times = wrist_speed(performance)
    moving = times[speed > 0.01]
    assert (moving[0], moving[-1]) == pytest.approx((1, 5), abs=0.1)
    assert np.abs(performance.bap[-1] - performance.bap[0]).max() <= 1


def test_a_longer_way_takes_a_longer_preparation(agent):
    near, far = (signal(agent.perform(bml(gesture("g", name))), "g")["sync"] for name in ("beat", "wave"))
    assert far["ready"] - far["start"] > near["ready"] - near["start"] + 0.1


@pytest.mark.parametrize(("gap", "goes_home"), [(1.3, False), (4.5, True)])
def test_close_gestures_flow_into_each_other_and_far_ones_rest_between(agent, gap, goes_home):
    performance = agent.perform(
        bml(gesture("a", "beat", stroke=1.5), gesture("b", "offer", stroke=1.5 + gap))
    )
    path = world(performance).position("r_wrist")
    between = path[frame_at(performance, 1.5) : frame_at(performance, 1.5 + gap)]
    assert (np.linalg.norm(between - path[0], axis=1).min() < 0.15) == goes_home


def test_a_second_gesture_takes_the_other_hand(agent):
    performance = agent.perform(bml(gesture("a", "beat", stroke=2), gesture("b", "stop", stroke=2.1)))
    assert wrist_speed_peak(performance, "r") == pytest.approx(2, abs=0.08)
    assert wrist_speed_peak(performance, "l") == pytest.approx(2.1, abs=0.08)
    assert "left hand" in signal(performance, "b")["reason"]


def test_a_gesture_that_loses_its_hand_is_dropped_and_names_the_winner(agent):
    performance = agent.perform(bml(gesture("a", "big", stroke=2), gesture("b", "shrug", stroke=2.1)))
    assert [signal(performance, name)["status"] for name in "ab"] == ["played", "dropped"]
    assert '"a"' in signal(performance, "b")["reason"]


def test_too_little_time_keeps_the_stroke_and_the_limits(agent, judge):
    performance = agent.perform(bml(gesture("g", "wave", start=1.9, stroke=2, end=2.1)))
    assert signal(performance, "g")["sync"]["stroke"] == 2
    assert signal(performance, "g")["status"] == "moved"
    assert body_faults(judge, performance.bap) == []


def test_an_unknown_gesture_is_named_with_the_nearest_and_the_rest_plays(agent):
    performance = agent.perform(bml(gesture("g", "wav"), '<head id="h" lexeme="nod"/>'))
    expected = '<document>:2: warning: no gesture "wav" in default\'s library. Did you mean "wave"?'
    assert [str(warning) for warning in performance.diagnostics] == [expected]
    assert [signal(performance, name)["status"] for name in "gh"] == ["dropped", "played"]


def test_a_greta_name_falls_back_within_its_category(agent):
    performance = agent.perform(bml(gesture("g", "deictic=Zyzzyva_Ges_L")))
    assert codes(performance) == ["unknown-gesture"]
    assert (
        agent._preparer.character.libraries.gestures.get(signal(performance, "g")["name"]).kind == "deictic"
    )
    assert wrist_speed(performance, "l")[0].max() > 0.5 > 0.1 > wrist_speed(performance, "r")[0].max()


def test_a_long_hold_stays_alive_and_beats_with_the_words(agent):
    speech = '<speech id="s1">Many people think about travel, money, weather and music all the time.</speech>'
    performance = agent.perform(bml(speech, gesture("g", "offer", stroke="s1:start", relax="s1:end")))
    sync, (speed, times) = signal(performance, "g")["sync"], wrist_speed(performance)
    held = speed[(times > sync["strokeEnd"] + 0.4) & (times < sync["relax"])]
    assert np.count_nonzero(np.diff((held > 0.1) * 1) == 1) >= 4


def test_a_left_handed_character_mirrors_the_gesture(agent):
    document = bml(gesture("g", "wave"))
    right = world(agent.perform(document)).position("r_index_tip")
    left = world(Agent("default", idle=False, set={"handedness": "left"}).perform(document)).position(
        "l_index_tip"
    )
    assert left * (-1, 1, 1) == pytest.approx(right, abs=1e-3)


def test_gestures_of_one_idea_share_their_place(agent):
    intentions = [
        '<performative id="a" type="greet" start="0" end="2"/>',
        '<beat id="b" type="pos" start="4" end="6"/>',
    ]
    unit = '<ideationalunit id="u" main="a" start="0" end="6"/>'
    heights = []
    for document in (fml("", *intentions), fml("", *intentions, unit)):
        performance = agent.perform(document)
        strokes = [s["sync"]["stroke"] for s in performance.report["signals"] if s["modality"] == "gesture"]
        heights.append(
            world(performance).position("r_wrist")[np.round(np.multiply(strokes, 25)).astype(int), 1]
        )
    assert np.ptp(heights[1]) < 0.6 * np.ptp(heights[0])


@pytest.mark.parametrize("character", ["camille", "victor"])
@pytest.mark.parametrize(
    "place",
    [
        (0.3, 0.8, 0.9),
        (-1.5, 2.2, 1.5),
        (2, 1, 0.1),
        (0, 0, 2),
        (0.1, 1.5, 4),
        (-0.7, 0.1, 0.6),
        (0.2, 0.8, 0.4),
    ],
)
def test_the_index_finger_points_at_its_object(character, place, tmp_path):
    scene = tmp_path / "scene.yaml"
    scene.write_text(
        f"version: 1\nobjects:\n  - {{name: thing, shape: sphere, size: 0.1, position: {list(place)}}}\n"
    )
    elements = (
        '<pointing id="p" target="thing" stroke="2" relax="4"/>',
        '<gaze id="z" target="thing" start="1" relax="4"/>',
    )
    performance = Agent(character, scene=scene).perform(bml(*elements))
    pose, held = world(performance), slice(frame_at(performance, 2.3), frame_at(performance, 4))
    side = max("lr", key=lambda side: wrist_speed(performance, side)[0].max())
    knuckle, tip = pose.position(f"{side}_index1")[held], pose.position(f"{side}_index_tip")[held]
    assert degrees_between(tip - knuckle, place - knuckle).max() < 5


def test_pointing_at_nothing_or_behind_is_reported():
    agent = Agent(scene=DEFAULTS / "examples/scenes/room.yaml")
    performance = agent.perform(bml('<pointing id="p" target="cupp"/>', '<pointing id="q" target="door"/>'))
    assert codes(performance) == ["unknown-target", "unreachable-target"]
    assert 'Did you mean "cup"?' in performance.diagnostics[0].message


def out_of_range(performance):
    """Against the ranges of Boone and Azen (1979), with a tenth to spare."""
    pose, found = world(performance), []
    for side, elbow in (("l", 37), ("r", 38)):
        bend = -np.degrees(performance.bap[:, elbow] * 1e-5)
        forearm, hand = pose.rotation(f"{side}_elbow"), pose.rotation(f"{side}_wrist")
        found += ["elbow"] * bool(bend.min() < 0 or bend.max() > 157)
        found += ["wrist"] * bool(degrees_between(forearm[:, :, 1], hand[:, :, 1]).max() > 83)
        found += ["forearm"] * bool(np.degrees(angle_between(forearm, hand)).max() > 125)
        upper = np.einsum("fji,fj->fi", pose.rotation("vt1"), -pose.rotation(f"{side}_shoulder")[:, :, 1])
        found += ["shoulder"] * bool(np.degrees(np.arcsin(-upper[:, 2])).max() > 68)
    return found


@pytest.mark.parametrize("character", ["default", "camille", "victor"])
@pytest.mark.parametrize(
    "values", [(1, 1, 1, 1, 1), (-1, -1, -1, -1, -1), (1, 1, -1, 1, 0), (-1, 1, 1, 1, 1)]
)
def test_every_gesture_keeps_the_limits_at_the_extremes(character, values, judge):
    agent, faults = Agent(character, set=dict(zip(SHAPING, values, strict=True))), {}
    for entry in agent._preparer.character.libraries.gestures:
        agent.reset()
        performance = agent.perform(bml(gesture("g", entry.name)))
        found = body_faults(judge, performance.bap) + out_of_range(performance)
        found += ["sunk"] * bool(hand_depth(performance, agent._preparer.character.body).max() > 0.01)
        found += ["still"] * bool(
            np.ptp(performance.bap[:, 31:47], axis=0).max() < 10_000 and entry.kind != "rest"
        )
        faults |= {entry.name: found} if found else {}
    assert faults == {}


@pytest.mark.parametrize("seed", range(3))
def test_crowded_gestures_keep_the_limits(seed, judge):
    draw = random.Random(seed)
    agent = Agent(set={name: draw.choice([-1, 0, 1]) for name in SHAPING})
    names = draw.choices([entry.name for entry in agent._preparer.character.libraries.gestures], k=120)
    times = np.cumsum([draw.uniform(0.3, 1.3) for _ in names])
    elements = (
        gesture(f"g{i}", name, stroke=time) for i, (name, time) in enumerate(zip(names, times, strict=True))
    )
    assert body_faults(judge, agent.perform(bml(*elements)).bap) == []


def test_hands_never_pass_through_each_other():
    agent, nearest = Agent(idle=False, set={"SPC": -1}), {}
    parts = [
        "wrist",
        *(f"{f}{j}" for f in ("thumb", "index", "middle", "ring", "pinky") for j in ("1", "2", "3")),
    ]
    for entry in (entry for entry in agent._preparer.character.libraries.gestures if entry.hands == "both"):
        agent.reset()
        pose = world(agent.perform(bml(gesture("g", entry.name))))
        left, right = (np.stack([pose.position(f"{side}_{part}") for part in parts], axis=1) for side in "lr")
        nearest[entry.name] = np.linalg.norm(left[:, :, None] - right[:, None], axis=-1).min()
    # Two fingers that touch have their bones about 1.5 cm apart.
    assert min(nearest.values()) < 0.04
    assert {name: gap for name, gap in nearest.items() if gap < 0.006} == {}


@pytest.mark.parametrize(
    "entry",
    [
        "{hands: both, stroke: [{side: 0.5, height: chest}, {side: -0.3, height: chest}]}",
        "{stroke: [{side: 0, height: 0.2, distance: 0}, {side: 0.42, height: 0.52, distance: 0}]}",
    ],
)
def test_a_gesture_written_through_the_body_is_slowed_until_it_keeps_the_limits(entry, tmp_path, judge):
    (tmp_path / "mine.yaml").write_text(f"version: 1\ngestures:\n  mine: {entry}\n")
    (tmp_path / "Greta.ini").write_text("GESTUARY = mine.yaml\n")
    assert body_faults(judge, Agent(ini=tmp_path).perform(bml(gesture("g", "mine"))).bap) == []


def test_the_other_hand_is_not_sent_into_the_first(agent):
    performance = agent.perform(bml(gesture("a", "me", stroke=2), gesture("b", "from_heart", stroke=2.1)))
    assert [signal(performance, name)["status"] for name in "ab"] == ["played", "dropped"]


@pytest.mark.parametrize(("named", "other"), ["rl", "lr"])
def test_the_arm_in_a_greta_name_alone_comes_forward(agent, named, other):
    name = f"Ask_Ges_{named.upper()}"
    key = f'<description type="gretabml"><reference>performative={name}</reference></description>'
    pose = world(agent.perform(bml(f'<gesture lexeme="{name}" start="0.4" end="2.8">{key}</gesture>')))
    assert np.ptp(pose.position(f"{named}_wrist")[:, 2]) > 0.15
    assert np.ptp(pose.position(f"{other}_wrist")[:, 2]) < 0.03
