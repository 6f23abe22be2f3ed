import numpy as np
import pytest
from pytest import approx

from greta.geometry.rotation import length
from greta.ik.checks import IKError
from greta.ik.skeleton import Skeleton
from greta.rigs.files import read_rig
from greta.rigs.retargeting import retarget
from greta.rigs.skin import Skin
from greta.rigs.weights import automatic_weights
from tests.rigs.bodies import posed, turn


def tube(radius=0.1, x=0.0, rings=41, sides=12):
    """From y = 0 to 2, with a seam of doubled vertices."""
    y, angle = np.meshgrid(np.linspace(0, 2, rings), np.linspace(0, 2 * np.pi, sides + 1), indexing="ij")
    vertices = np.stack([x + radius * np.sin(angle), y, radius * np.cos(angle)], axis=-1).reshape(-1, 3)
    corners = np.arange(len(vertices)).reshape(rings, -1)[:-1, :-1].reshape(-1, 1)
    return vertices, np.vstack(
        [corners + np.array(steps) for steps in ((0, 1, sides + 2), (0, sides + 2, sides + 1))]
    )


def test_a_vertex_goes_to_the_weighted_mean_of_where_its_joints_take_it():
    arm = Skeleton.chain([1, 1])
    skin = Skin.bound(arm, [[0, 2, 0]] * 3, [[0, 1, 2]], [[1, 0, 0], [0, 1, 0], [1, 3, 0]])
    (moved,) = skin.deform(*posed(arm, joint1=turn("z", 90)).world())
    assert moved == approx(np.array([[0, 2, 0], [-1, 1, 0], [-0.75, 1.25, 0]]))


def test_weights_on_a_tube_follow_the_heat_equation():
    vertices, triangles = tube(rings=81)
    weights = automatic_weights(Skeleton.chain([1, 1]), vertices, triangles)
    # On a tube of radius r, w'' = (w - step) / (r/2)², so w nears each end as exp(-distance / (r/2)).
    beyond = vertices[:, 1] - 1
    assert weights[:, 1] == approx(
        0.5 + 0.5 * np.sign(beyond) * (1 - np.exp(-np.abs(beyond) / 0.05)), abs=0.02
    )
    assert weights.sum(axis=1) == approx(1)


@pytest.mark.parametrize("winding", [1, -1])
def test_a_thick_limb_is_not_taken_by_the_thin_one_beside_it(winding):
    legs = Skeleton(
        ["a", "a_end", "b", "b_end"], [None, 0, None, 2], [[0, 0, 0], [0, 2, 0], [0.32, 0, 0], [0, 2, 0]]
    )
    (thick, faces), (thin, _) = tube(0.2), tube(0.05, x=0.32)
    weights = automatic_weights(
        legs, np.vstack([thick, thin]), np.vstack([faces, faces + len(thick)])[:, ::winding]
    )
    assert weights[: len(thick), 0].min() > 0.99
    assert weights[len(thick) :, 2].min() > 0.99


def test_automatic_weights_move_clothes_much_as_the_artists_do(shared):
    avatar = read_rig(shared / "corpus/rigs/brunette-t.glb")
    walk = retarget(
        read_rig(shared / "corpus/bvh/c-Walkaround.bvh").clips[0].resampled(2), avatar.skeleton
    ).world()
    for made in (skin for skin in avatar.skins if skin.name.endswith(("Top", "Bottom"))):
        mesh = avatar.skeleton, made.deform(*avatar.skeleton.forward()), made.triangles
        ours = Skin.bound(*mesh, automatic_weights(*mesh))
        assert length(ours.deform(*walk) - made.deform(*walk)).mean() < 0.015


@pytest.mark.parametrize(
    ("vertices", "triangles"), [([[0, 0, 0]], [[0, 0, 1]]), ([[0, np.nan, 0]], [[0, 0, 0]])]
)
def test_a_broken_mesh_is_refused(vertices, triangles):
    with pytest.raises(IKError):
        automatic_weights(Skeleton.chain([1]), vertices, triangles)
