"""A captured clip plays under speech: the legs are the clip's, and the gestures go on top."""

import numpy as np
import pytest
from click.testing import CliRunner
from pytest import approx

from greta import Agent, GretaError, LiveAgent
from greta.cli import main
from greta.live.ticker import ManualClock
from tests.motion import bml, body_faults, codes, degrees_between, lip_gap, signal, world

FPS, PERIOD_S, SPEED_M_S, SWING_DEG = 50, 1.0, 0.8, 20
WAVE = bml(
    '<speech id="s1" start="0">Good morning to all of you, and welcome to the workshop.</speech>',
    '<gesture id="g" lexeme="wave" start="2" end="4"/>',
    '<wait id="w" start="0" duration="7"/>',
)


def joint(name, offset, *children):
    inside = "\n".join(children) or "End Site\n{\nOFFSET 0 -1 5\n}"
    return f"JOINT {name}\n{{\nOFFSET {offset}\nCHANNELS 3 Zrotation Yrotation Xrotation\n{inside}\n}}"


def chain(*links):
    return joint(*links[0], chain(*links[1:])) if links[1:] else joint(*links[0])


def write_march(path, seconds=3.0, speed=SPEED_M_S, facing_deg=0, t_pose=False):
    """Thighs and arms swing by a sine, in centimetres. The arms hang, unless the first frame is a T-pose."""
    limbs = {
        side: (
            chain((f"{side}UpLeg", f"{9 * x} -5 0"), (f"{side}Leg", "0 -42 0"), (f"{side}Foot", "0 -42 0")),
            chain(
                (f"{side}Arm", f"{18 * x} 20 0"),
                (f"{side}ForeArm", f"{28 * x} 0 0"),
                (f"{side}Hand", f"{25 * x} 0 0"),
            ),
        )
        for side, x in (("Left", 1), ("Right", -1))
    }
    chest = joint(
        "Spine1", "0 15 0", chain(("Neck", "0 25 0"), ("Head", "0 10 0")), limbs["Left"][1], limbs["Right"][1]
    )
    body = "\n".join([limbs["Left"][0], limbs["Right"][0], joint("Spine", "0 10 0", chest)])
    names = [line.split()[1] for line in body.splitlines() if line.startswith("JOINT")]
    rows = []
    for time in np.arange(round(seconds * FPS) + 1) / FPS:
        swing, way, turn = (
            SWING_DEG * np.sin(2 * np.pi * time / PERIOD_S),
            100 * speed * time,
            np.radians(facing_deg),
        )
        turns = {"LeftUpLeg": (0, 0, swing), "RightUpLeg": (0, 0, -swing)}
        turns |= {} if t_pose and not time else {"LeftArm": (-78, swing, 0), "RightArm": (78, swing, 0)}
        root = (300 + way * np.sin(turn), 90, way * np.cos(turn), 0, facing_deg, 0)
        rows.append(
            " ".join(f"{v:.4f}" for v in (*root, *(v for n in names for v in turns.get(n, (0, 0, 0)))))
        )
    channels = "CHANNELS 6 Xposition Yposition Zposition Zrotation Yrotation Xrotation"
    head = f"HIERARCHY\nROOT Hips\n{{\nOFFSET 0 0 0\n{channels}\n{body}\n}}"
    path.write_text(f"{head}\nMOTION\nFrames: {len(rows)}\nFrame Time: {1 / FPS}\n" + "\n".join(rows) + "\n")
    return path


def performed(clip, document=WAVE):
    agent = Agent("camille", idle=False)
    agent.use_clip(clip)
    return agent.perform(document, name="document")


def thigh_degrees(performance):
    """Backwards from hanging."""
    _, y, z = (world(performance).position("l_knee") - world(performance).position("l_hip")).T
    return np.degrees(np.arctan2(-z, -y))


def wrist(performance, side):
    pose = world(performance)
    return pose.position(f"{side}_wrist") - pose.position(f"{side}_shoulder")


@pytest.fixture(scope="module")
def march(tmp_path_factory):
    return write_march(tmp_path_factory.mktemp("clips") / "march.bvh")


@pytest.mark.parametrize("form", ["bvh", "glb"])
def test_the_legs_are_the_clips_round_after_round(march, form, tmp_path, judge):
    if form == "glb":
        assert CliRunner().invoke(main, ["convert", str(march), str(tmp_path / "march.glb")]).exit_code == 0
    performance = performed(march if form == "bvh" else tmp_path / "march.glb")
    assert CliRunner().invoke(main, ["convert", str(march), str(tmp_path / "alone.bap")]).exit_code == 0
    performance.save(tmp_path, "bap")
    legs = slice(1, 23)  # The BAPs of pelvis, hips, knees and feet.
    alone = judge.read_frames(tmp_path / "alone.bap")[0][:25, legs]
    played = judge.read_frames(tmp_path / "document.bap")[0][:175, legs]
    assert played == approx(np.tile(alone, (7, 1)), abs=np.radians(1) * 1e5)
    assert np.ptp(thigh_degrees(performance)[-25:]) > SWING_DEG
    ahead = world(performance).position("HumanoidRoot")[:, 2]
    assert np.diff(ahead) * 25 == approx(SPEED_M_S, rel=0.15)


def test_a_gesture_takes_its_arm_from_the_clip_and_gives_it_back(march, judge):
    performance, plain = performed(march), performed(None)
    stroke = round(signal(performance, "g")["sync"]["stroke"] * 25)
    assert wrist(performance, "r")[stroke] == approx(wrist(plain, "r")[stroke], abs=0.05)
    assert np.ptp(wrist(performance, "l")[stroke - 12 : stroke + 12, 2]) > 0.25
    assert np.ptp(wrist(performance, "r")[-25:, 2]) > 0.25
    assert (lip_gap(performance) == lip_gap(plain)).all()
    # A clip starts and ends in mid-stride.
    assert [fault for fault in body_faults(judge, performance.bap) if "_step_deg" not in fault] == []


def test_a_clip_starts_where_the_character_stands_and_without_its_t_pose(tmp_path):
    performance = performed(write_march(tmp_path / "off.bvh", facing_deg=120, t_pose=True))
    root = world(performance).position("HumanoidRoot")
    assert root[0, ::2] == approx(world(performed(None)).position("HumanoidRoot")[0, ::2], abs=0.01)
    assert degrees_between(root[-1] - root[0], np.array([0, 0, 1])) < 3
    assert wrist(performance, "l")[:, 1].max() < -0.3


def test_a_clip_that_goes_nowhere_does_not_drift(tmp_path):
    performance = performed(write_march(tmp_path / "idle.bvh", 2.0, speed=0.05), bml('<wait duration="60"/>'))
    assert np.ptp(world(performance).position("HumanoidRoot")[:, 2]) < 0.15


def test_what_needs_the_legs_is_dropped_or_refused(march):
    crouch = '<postureShift id="p"><stance type="CROUCHING"/></postureShift>'
    performance = performed(
        march, f'<bml xmlns="http://www.bml-initiative.org/bml/bml-1.0" id="b">{crouch}</bml>'
    )
    assert signal(performance, "p")["status"] == "dropped" and codes(performance)
    with pytest.raises(GretaError, match=r'the clip "march\.bvh" has them'):
        performed(march, '[{"MotionType": "Pose/Idle"}]')


def test_the_command_and_a_live_agent_give_the_same_frames(march, tmp_path):
    (tmp_path / "document.xml").write_text(WAVE)
    options = ["--character", "camille", "--no-idle", "--clip", str(march), "-o", str(tmp_path)]
    assert CliRunner().invoke(main, ["run", str(tmp_path / "document.xml"), *options]).exit_code == 0
    performance = performed(march)
    assert (
        performance.save(tmp_path / "python", "bap")[0].read_bytes()
        == (tmp_path / "document.bap").read_bytes()
    )
    wanted = performance.bap

    agent, clock, frames = Agent("camille", idle=False), ManualClock(), []
    agent.use_clip(march)
    with LiveAgent(agent, clock=clock) as live:
        live.subscribe(frames.append, "frame")
        live.submit(WAVE)
        clock.advance(len(wanted) / 25)
        live.step()
    assert (np.array([frame.bap for frame in frames[: len(wanted)]]) == wanted).all()


def test_a_file_with_no_motion_is_refused_by_name(tmp_path):
    (tmp_path / "box.obj").write_text("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n")
    with pytest.raises(GretaError, match=r"box\.obj"):
        Agent().use_clip(tmp_path / "box.obj")
