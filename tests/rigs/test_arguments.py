import numpy as np
import pytest

from greta.ik import IKError, Skeleton
from greta.rigs import Clip, Rig, Skin, read_rig, write_rig

ARM = Skeleton.chain([1, 1])
STILL = Clip.of(ARM)
SKIN = Skin.bound(ARM, np.eye(3), [[0, 1, 2]], np.eye(3))


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: read_rig("a.bvh", unit=0), "above zero"),
        (lambda: read_rig("a.glb", unit=0.01), "only BVH"),
        (lambda: write_rig("a.glb", ARM), "a Rig or a Clip"),
        (lambda: Clip(ARM, STILL.rotations[:, :2], STILL.offsets, 30), "must be"),
        (lambda: Clip(ARM, STILL.rotations, STILL.offsets * np.nan, 30), "finite"),
        (lambda: STILL.resampled(float("inf")), "finite"),
        (lambda: Rig(Skeleton.chain([1]), (SKIN,)), "another skeleton"),
        (lambda: Skin.bound(ARM, np.eye(3), [[0, 1, 2]], np.eye(3), influences=0), "1 or more"),
    ],
)
def test_a_wrong_argument_is_named(call, cause):
    with pytest.raises(IKError, match=cause):
        call()
