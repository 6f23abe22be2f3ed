"""The shapes of the built avatars' shoulders, sleeves, neck, hair and eyes."""

import numpy as np
import pytest

from tests.modelling.test_built_avatars import MM, load


@pytest.fixture(params=["camille", "victor"])
def avatar(request):
    return load(request.param)


def section(avatar, mesh, axis, level):
    """Where the mesh's edges cross a plane."""
    a, b = avatar.vertices(mesh)[avatar.faces(mesh)[:, [0, 1, 1, 2, 2, 0]].reshape(-1, 2).T]
    cross = (a[:, axis] - level) * (b[:, axis] - level) < 0
    return a[cross] + (b - a)[cross] * ((level - a[cross, axis]) / (b - a)[cross, axis])[:, None]


def test_a_hanging_sleeve_narrows_toward_the_wrist_without_a_bulge(avatar):
    shoulder, wrist = avatar.points["l_shoulder"], avatar.points["l_wrist"]
    levels = np.linspace(shoulder[1] - 0.07, wrist[1] + 0.08, 14)  # From the deltoid down.
    outline = np.array([section(avatar, "clothes", 1, y)[:, 0].max() for y in levels])
    assert (outline - np.minimum.accumulate(outline)).max() < 2 * MM


def test_the_shoulder_slopes_down_from_the_neck_without_a_hump(avatar):
    shoulder = avatar.points["l_shoulder"]
    places = np.linspace(0.6, 1.1, 8) * shoulder[0]
    line = np.array([section(avatar, "clothes", 0, x)[:, 1].max() for x in places])
    assert (np.diff(line) < 0).all()
    assert 10 < np.degrees(np.arctan2(line[0] - line[5], places[5] - places[0])) < 30


@pytest.mark.parametrize("turn", [(0, 0, 90), (0, 0, 130), (-90, 0, 0)], ids=["out", "overhead", "forward"])
def test_a_raised_arm_keeps_its_girth(avatar, turn):
    shoulder, rest = avatar.points["l_shoulder"], avatar.vertices("clothes")
    below = shoulder[1] - rest[:, 1]
    on_arm = avatar.share("clothes", ["l_shoulder", "l_upperarm_twist"]) > 0.5
    ring = on_arm & (below > 0.07) & (below < 0.09)
    raised = avatar.vertices("clothes", turns={"l_shoulder": turn})
    before, after = (np.linalg.svd(each[ring] - each[ring].mean(axis=0))[1][:2] for each in (rest, raised))
    assert after.prod() > 0.75 * before.prod()


def test_the_neck_widens_into_the_shoulders(avatar):
    base, chin = avatar.points["vc7"][1] - 0.01, avatar.points["skullbase"][1] - 0.04
    widths = [section(avatar, "face", 1, y)[:, 0].max() for y in np.linspace(base, chin, 8)]
    assert widths[0] > 1.15 * min(widths)


def test_only_the_lashes_need_transparency(avatar):
    assert [m["name"] for m in avatar.gltf.json["materials"] if m["alphaMode"] != "OPAQUE"] == ["lashes"]


def test_the_bob_ends_in_an_even_line():
    camille = load("camille")
    x, y, z = (camille.vertices("hair") - camille.points["skullbase"]).T
    sector = np.degrees(np.arctan2(x, -z)) // 10
    ends = [y[sector == each].min() for each in range(-9, 9)]
    assert np.abs(np.diff(ends)).max() < 3 * MM


def test_the_catch_light_lies_on_the_iris_and_stays_as_the_eye_turns(avatar):
    rest, centre = avatar.vertices("eyes"), avatar.points["l_eyeball_joint"]
    turned = avatar.vertices("eyes", turns={"l_eyeball_joint": (0, 20, 0)})
    left, still = rest[:, 0] > 0, np.isclose(rest, turned, atol=1e-6).all(axis=1)
    spot, ball = rest[left & still] - centre, rest[left & ~still] - centre
    gap = np.linalg.norm(spot, axis=1) - np.linalg.norm(ball, axis=1).mean()
    assert gap.mean() == pytest.approx(0.1 * MM, abs=0.1 * MM)
    assert np.hypot(*spot[:, :2].T).max() < 6 * MM  # The radius of a human iris.
