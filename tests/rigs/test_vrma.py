"""VRMC_vrm_animation, in a file whose nodes have names that say nothing."""

from pathlib import Path

import numpy as np
from click.testing import CliRunner
from pytest import approx

from greta.cli import main
from greta.rigs import Rig, read_rig, retarget
from greta.rigs.bone_map import guess_bone_map
from tests.rigs.bodies import hanging

SAMPLE = Path(__file__).parents[1] / "fuzz/samples/vrma/raise.vrma"


def test_the_humanoid_table_and_the_hips_travel_move_another_rig():
    """In one second the hips go 0.5 m ahead, and the left arm turns from the T pose to straight up."""
    source, body = read_rig(SAMPLE), hanging()
    places = retarget(source.clips[0], body, guess_bone_map(source, Rig(body))).world()[0]
    hips, shoulder, hand = (places[:, body.index(name)] for name in ("Hips", "LeftArm", "LeftHand"))
    assert (hand - shoulder)[[0, -1]] == approx(np.array([(0.55, 0, 0), (0, 0.55, 0)]), abs=0.01)
    assert hips[-1] - hips[0] == approx((0, 0, 0.5), abs=0.01)


def test_expressions_and_look_at_are_no_joints_and_are_named_in_a_warning():
    rig = read_rig(SAMPLE)
    assert len(rig.skeleton) == len(rig.declared)
    assert [w.message for w in rig.warnings] == [
        "a clip moves only the body, so these are left out: happy, look-at."
    ]


def test_check_reads_a_clip_as_a_clip(tmp_path):
    assert CliRunner().invoke(main, ["check", str(SAMPLE)]).exit_code == 0
    (cut := tmp_path / "cut.vrma").write_bytes(SAMPLE.read_bytes()[:200])
    result = CliRunner().invoke(main, ["check", str(cut)])
    assert result.exit_code == 1 and "cut off" in result.stdout
