"""The body follows the hands, and they still reach their places."""

import numpy as np
import pytest

from greta import Agent
from tests.motion import bml, degrees_between, facing, frame_at, line_of_sight, world

PLACES = {"cup": (-0.95, 0.8, 0.6), "lamp": (0.9, 1.9, 1.1), "key": (0.1, 1.0, 0.9)}


def gestures(side, name="offer", count=8):
    return bml(
        *(
            f'<gesture id="g{n}" lexeme="{name}" mode="{side}_HAND" stroke="{3 + 5 * n}"/>'
            for n in range(count)
        )
    )


def speed(path):
    return np.linalg.norm(np.diff(path, axis=0), axis=1)


@pytest.mark.parametrize(("side", "sign"), [("RIGHT", 1), ("LEFT", -1)])
def test_the_shoulder_comes_forward_with_its_hand_while_the_face_stays_on_the_listener(side, sign):
    performance = Agent().perform(gestures(side))
    across = world(performance).position("l_shoulder") - world(performance).position("r_shoulder")
    chest = np.degrees(np.arctan2(-across[:, 2], across[:, 0]))
    strokes, rests = ([frame_at(performance, 5 * n + time) for n in range(8)] for time in (3.2, 1.0))
    assert sign * (chest[strokes] - chest[rests]).mean() > 1.5
    assert np.abs(facing(performance)[0][strokes]).max() < 10


def test_trunk_pelvis_and_knees_move_more_while_the_hand_does():
    pose = world(Agent().perform(gestures("RIGHT")))
    hand = speed(pose.position("r_wrist") - pose.position("r_shoulder")) * 25
    for joint in ("l_shoulder", "HumanoidRoot", "l_knee"):
        own = speed(pose.position(joint))
        assert own[hand > 0.3].mean() > 1.3 * own[hand < 0.05].mean(), joint


def test_the_body_answers_two_uses_of_a_gesture_differently():
    performance = Agent().perform(gestures("RIGHT"))
    chest = facing(performance, "vt6")[0]
    turns = [
        chest[frame_at(performance, 5 * n + 3)] - chest[frame_at(performance, 5 * n + 2)] for n in range(8)
    ]
    assert np.std(turns) > 1


@pytest.mark.parametrize("character", ["camille", "victor"])
@pytest.mark.parametrize("name", PLACES)
def test_finger_and_eyes_hit_their_target_while_the_body_sways(tmp_path, character, name):
    scene = tmp_path / "scene.yaml"
    scene.write_text(
        f"version: 1\nobjects:\n  it: {{shape: sphere, size: 0.1, position: {list(PLACES[name])}}}"
    )
    document = bml(
        '<pointing id="p" target="it" stroke="4" relax="14"/>',
        '<gaze id="z" target="it" ready="4" relax="14"/>',
    )
    performance = Agent(character, scene=scene, set={"stillness": 0}).perform(document)
    pose, held = world(performance), slice(frame_at(performance, 4.8), frame_at(performance, 13.9))
    side = max("lr", key=lambda side: pose.position(f"{side}_wrist")[held, 1].mean())
    knuckle, tip = (pose.position(f"{side}_index{part}")[held] for part in ("1", "_tip"))
    eye, sight = (values[held] for values in line_of_sight(performance))
    assert np.ptp(pose.position("HumanoidRoot")[held, 0]) > 0.02
    assert degrees_between(tip - knuckle, PLACES[name] - knuckle).max() < 5
    assert degrees_between(sight, PLACES[name] - eye).max() < 2
