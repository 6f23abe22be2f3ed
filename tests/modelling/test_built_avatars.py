"""The GLBs that the build made, read back and posed by the rules of the glTF specification."""

from functools import cache
from pathlib import Path

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from greta.mpeg4.bap import FINGERS, JOINTS, NECK, PARENTS, SPINE
from greta.mpeg4.proportions import read_proportions
from greta.rigs.glb import read_gltf
from tests.avatar.playback import khronos_errors

ROOT = Path(__file__).parents[2]
MM = 0.001
PAIRED = """browDown browOuterUp cheekSquint eyeBlink eyeLookDown eyeLookIn eyeLookOut eyeLookUp eyeSquint
    eyeWide jaw mouth mouthDimple mouthFrown mouthLowerDown mouthPress mouthSmile mouthStretch mouthUpperUp
    noseSneer"""
SINGLE = """browInnerUp cheekPuff jawForward jawOpen mouthClose mouthFunnel mouthPucker mouthRollLower
    mouthRollUpper mouthShrugLower mouthShrugUpper tongueOut"""
ARKIT = {*SINGLE.split(), *(name + side for name in PAIRED.split() for side in ("Left", "Right"))}


class Avatar:
    def __init__(self, name):
        self.path = ROOT / "greta" / "_built" / "avatars" / f"{name}.glb"
        self.body = read_proportions(ROOT / "characters" / "bodies" / f"{name}.yaml")
        self.gltf = read_gltf(self.path)
        (self.skin,) = self.gltf.json["skins"]
        self.bones = {self.gltf.nodes[node]["name"]: node for node in self.skin["joints"]}
        self.meshes = {mesh["name"]: mesh for mesh in self.gltf.json["meshes"]}
        self.points = self.body.skeleton.points

    def attribute(self, mesh, name):
        return self.gltf.accessor(self.meshes[mesh]["primitives"][0]["attributes"][name])

    def faces(self, mesh):
        return self.gltf.accessor(self.meshes[mesh]["primitives"][0]["indices"]).reshape(-1, 3)

    def targets(self, mesh):
        names = self.meshes[mesh].get("extras", {}).get("targetNames", ())
        return dict(zip(names, self.meshes[mesh]["primitives"][0].get("targets", ()), strict=True))

    def share(self, mesh, bones):
        chosen = np.isin(self.attribute(mesh, "JOINTS_0"), [list(self.bones).index(bone) for bone in bones])
        return (self.attribute(mesh, "WEIGHTS_0") * chosen).sum(axis=1)

    def vertices(self, mesh, shapes=(), turns=()):
        positions = self.attribute(mesh, "POSITION").astype(float)
        for name, weight in dict(shapes).items():
            for target in {name, f"{name}Left", f"{name}Right"} & set(self.targets(mesh)):
                positions += weight * self.gltf.floats(self.targets(mesh)[target]["POSITION"])
        world = self.gltf.local_matrices()
        for bone, degrees in dict(turns).items():
            world[self.bones[bone], :3, :3] = Rotation.from_euler("xyz", degrees, degrees=True).as_matrix()
        for node in self.gltf.order:
            if self.gltf.parents[node] >= 0:
                world[node] = world[self.gltf.parents[node]] @ world[node]
        palette = world[self.skin["joints"]] @ self.gltf.floats(self.skin["inverseBindMatrices"])
        weights, joints = self.attribute(mesh, "WEIGHTS_0"), self.attribute(mesh, "JOINTS_0")
        matrices = np.einsum("vk,vkij->vij", weights, palette[joints])
        return np.einsum("vij,vj->vi", matrices[:, :3, :3], positions) + matrices[:, :3, 3]

    def seen(self, mesh, shapes, centre, half_size):
        """How many of a grid of lines of sight from the front meet this mesh before they meet the face."""
        x, y = (np.arange(-half, half, 0.4 * MM) + at for at, half in zip(centre, half_size, strict=True))
        grid = np.stack(np.meshgrid(x, y), axis=-1).reshape(-1, 2)
        own, face = (depth(self.vertices(each, shapes)[self.faces(each)], grid) for each in (mesh, "face"))
        return int((own > face).sum())

    def mouth_seen(self, shapes):
        return self.seen("mouth", shapes, (0, self.points["l_eyeball_joint"][1] - 0.07), (0.04, 0.03))

    def eye_seen(self, shapes):
        return self.seen("eyes", shapes, self.points["l_eyeball_joint"][:2], (0.016, 0.016))


def depth(triangles, grid):
    nearest = np.full(len(grid), -np.inf)
    low, high = triangles[..., :2].min(axis=1), triangles[..., :2].max(axis=1)
    for index in np.flatnonzero(((high > grid.min(axis=0)) & (low < grid.max(axis=0))).all(axis=1)):
        (left, bottom), (right, top) = low[index], high[index]
        rows = np.arange(*np.searchsorted(grid[:, 1], (bottom, top)))
        rows = rows[(grid[rows, 0] >= left) & (grid[rows, 0] <= right)]
        frame = np.column_stack([triangles[index, :, :2], np.ones(3)])
        if len(rows) and abs(np.linalg.det(frame)) > 1e-13:
            shares = np.column_stack([grid[rows], np.ones(len(rows))]) @ np.linalg.inv(frame)
            z = np.where(shares.min(axis=1) >= -1e-9, shares @ triangles[index, :, 2], -np.inf)
            nearest[rows] = np.maximum(nearest[rows], z)
    return nearest


load = cache(Avatar)


@pytest.fixture(params=["camille", "victor"])
def avatar(request):
    return load(request.param)


def test_khronos_validator_finds_no_error(avatar):
    assert khronos_errors(avatar.path.read_bytes()) == []


def test_is_small_enough_for_the_player_and_software_rendering(avatar):
    assert avatar.path.stat().st_size < 5_500_000
    assert sum(len(avatar.faces(mesh)) for mesh in avatar.meshes) < 60_000


def test_licence_ships_beside_the_avatars(avatar):
    assert "CC0 1.0" in avatar.path.with_name("LICENSE.md").read_text(encoding="utf-8")


def test_bones_follow_the_h_anim_hierarchy_and_rest_unrotated(avatar):
    parents = {
        bone: avatar.gltf.nodes[parent]["name"]
        for bone, node in avatar.bones.items()
        if (parent := avatar.gltf.parents[node]) >= 0
    }
    for side in "lr":
        assert parents.pop(f"{side}_upperarm_twist") == f"{side}_shoulder"
        assert parents.pop(f"{side}_forearm_twist") == f"{side}_elbow"
    for bone, parent in parents.items():
        ancestor = PARENTS[bone]
        while ancestor not in avatar.bones:
            ancestor = PARENTS[ancestor]
        assert parent == ancestor
    boneless = set(JOINTS) - set(avatar.bones) - {*SPINE, *NECK}
    assert boneless == {"l_subtalar", "r_subtalar", "l_midtarsal", "r_midtarsal"}
    assert (avatar.gltf.local_matrices()[:, :3, :3] == np.eye(3)).all()


def test_body_file_has_the_joints_of_the_avatar(avatar):
    world = avatar.gltf.world_matrices()
    for joint in set(JOINTS) & set(avatar.bones):
        assert world[avatar.bones[joint], :3, 3] == pytest.approx(avatar.points[joint], abs=MM), joint


def test_body_file_has_the_outlines_of_the_avatar(avatar):
    limb = ("shoulder", "elbow", "wrist", "upperarm", "forearm", "thumb", *FINGERS)
    arms = [bone for bone in avatar.bones if bone[2:].startswith(limb)]
    sides = []
    for mesh in avatar.meshes:
        pairs = avatar.faces(mesh)[:, [0, 1, 1, 2, 2, 0]].reshape(-1, 2)
        sides.append(avatar.vertices(mesh)[pairs[(avatar.share(mesh, arms)[pairs] < 0.5).all(axis=1)]])
    a, b = np.concatenate(sides).swapaxes(0, 1)
    for y, *measures in (*avatar.body.trunk, *avatar.body.head):
        cross = (a[:, 1] - y) * (b[:, 1] - y) < 0
        x, _, z = (a[cross] + (b - a)[cross] * (y - a[cross, 1:2]) / (b - a)[cross, 1:2]).T
        assert measures == pytest.approx([abs(x).max(), z.min(), z.max()], abs=MM), y


def test_body_file_has_the_crown_and_the_flat_soles_of_the_avatar(avatar):
    assert avatar.vertices("face")[:, 1].max() == pytest.approx(avatar.body.skeleton.height, abs=MM)
    shoes = avatar.vertices("shoes")
    ends = avatar.points["l_heel"][2], avatar.points["l_toe_tip"][2]
    assert (shoes[:, 2].min(), shoes[:, 2].max()) == pytest.approx(ends, abs=MM)
    assert shoes[:, 1].min() == pytest.approx(0, abs=MM)
    assert shoes[shoes[:, 1] < MM, 2].min() < ends[0] + 0.01
    assert shoes[shoes[:, 1] < MM, 2].max() > ends[1] - 0.01


@pytest.mark.parametrize("side", "lr")
def test_fingers_hang_straight_with_the_thumb_forward(avatar, side):
    hand, wrist = avatar.vertices("hands"), avatar.points[f"{side}_wrist"]
    for finger in ("thumb", *FINGERS):
        end = hand[avatar.share("hands", [f"{side}_{finger}3"]) > 0.5]
        tip = avatar.points[f"{side}_{finger}_tip"]
        assert np.linalg.norm(end - tip, axis=1).min() < 5 * MM
        if finger != "thumb":
            assert tip[::2] == pytest.approx(avatar.points[f"{side}_{finger}1"][::2], abs=MM)
            assert tip[0] == pytest.approx(wrist[0], abs=0.01)
    order = [avatar.points[f"{side}_{finger}_tip"][2] for finger in (*FINGERS, "thumb")]
    assert order == sorted(order)


def test_twist_bones_keep_a_twisted_arm_from_pinching(avatar):
    shoulder, elbow, wrist = (avatar.points[f"l_{joint}"] for joint in ("shoulder", "elbow", "wrist"))
    rest = avatar.vertices("clothes")
    sleeve = avatar.share(
        "clothes", ["l_shoulder", "l_upperarm_twist", "l_elbow", "l_forearm_twist", "l_wrist"]
    )
    sleeve = (sleeve > 0.99) & (rest[:, 1] < shoulder[1])
    turns = {"l_shoulder": 90, "l_upperarm_twist": -45, "l_wrist": 90, "l_forearm_twist": 45}
    twisted = avatar.vertices("clothes", turns={bone: (0, angle, 0) for bone, angle in turns.items()})
    before, after = (np.hypot(*(each[sleeve] - elbow)[:, ::2].T) for each in (rest, twisted))
    assert rest[sleeve, 1].min() < wrist[1] + 0.07
    assert (after / before).min() > 0.9  # Blending turns that lie 45° apart leaves cos 22.5°, or 0.92.


def test_face_has_every_arkit_shape_and_ours(avatar):
    assert len(ARKIT) == 52
    assert set(avatar.targets("face")) >= ARKIT - {"tongueOut"} | {"noseWidenLeft", "noseWidenRight"}
    assert set(avatar.targets("mouth")) >= {"jawOpen", "tongueOut", "tongueUp"}
    assert set(avatar.targets("lashes")) >= {"eyeBlinkLeft", "eyeBlinkRight"}


@pytest.mark.parametrize("shape", ["noseWiden", "browInnerUp", "eyeBlink", "mouthSmile"])
def test_a_left_shape_moves_the_characters_left(avatar, shape):
    rest = avatar.vertices("face")
    moved = np.linalg.norm(avatar.vertices("face", {f"{shape}Left": 1}) - rest, axis=1)
    assert rest[moved.argmax(), 0] > 0


def test_tongue_up_lifts_the_tip_by_a_centimetre_or_more(avatar):
    assert (avatar.vertices("mouth", {"tongueUp": 1}) - avatar.vertices("mouth"))[:, 1].max() > 0.01


@pytest.mark.parametrize(
    "shapes",
    [{}, {"mouthPress": 1}, {"mouthRollLower": 0.6, "mouthRollUpper": 0.6}, {"tongueUp": 1}],
    ids=str,
)
def test_shut_lips_hide_teeth_and_tongue(avatar, shapes):
    assert avatar.mouth_seen(shapes) == 0


def test_an_open_mouth_shows_them(avatar):
    assert avatar.mouth_seen({"jawOpen": 0.4}) > 500


def test_a_blink_covers_the_whole_eye(avatar):
    assert avatar.eye_seen({}) > 500
    assert avatar.eye_seen({"eyeBlink": 1}) == 0
