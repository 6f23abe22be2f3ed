"""The avatars are tubes of known radii, skinned to a rig."""

import numpy as np
import pytest

from greta import Agent, LiveAgent, Simulation
from greta.avatar.girth import measure
from greta.avatar.model import load_avatar
from greta.model.files import DEFAULTS
from greta.mpeg4.proportions import read_proportions
from greta.rigs.glb import read_gltf
from greta.rigs.glb_builder import INDICES, VERTICES, GlbBuilder
from tests.avatar.playback import Played, humanoid

CAMILLE = read_proportions(DEFAULTS / "characters/bodies/camille.yaml")
# A tube is its bone, its middle's x, and rings of (y, radius), lowest first.
THIGHS = [(bone, x, [(0.4, 0.06), (0.93, 0.08)]) for bone, x in (("LeftUpLeg", 0.09), ("RightUpLeg", -0.09))]
SLIM = ("Spine", 0, [(0.9, 0.16), (1.1, 0.13), (1.45, 0.13)])
STOUT = ("Spine", 0, [(0.78, 0.25), (1.15, 0.25), (1.45, 0.13)])
HEAD = ("Head", 0, [(1.5, 0.16), (1.85, 0.16)])
LOOSE = {
    "cloak": [*THIGHS, SLIM, ("Spine1", 0, [(0.3, 0.5), (1.3, 0.3), (1.5, 0.1)])],
    "skirt": [*THIGHS, SLIM, ("Hips", 0, [(0.3, 0.7), (1.0, 0.3), (1.08, 0.13)])],
    "skirt with no legs": [SLIM, ("Hips", 0, [(0.3, 0.7), (1.08, 0.14)])],
    "long hair": [*THIGHS, SLIM, ("Head", 0, [(0.7, 0.4), (1.5, 0.12), (1.8, 0.1)])],
}
TALK = """<bml><gesture id="a" lexeme="hands_together" start="1" end="3"/>
<gesture id="b" lexeme="from_heart" start="3" end="5"/>
<gesture id="c" lexeme="beat" start="5" end="7"/></bml>"""
HAND = [side + part for side in ("Left", "Right") for part in ("Hand", "HandMiddle1", "HandMiddle3")]


def tubes(path, *parts):
    humanoid(path, droop=30)
    builder = GlbBuilder(gltf := read_gltf(path))
    angles, primitives = np.linspace(0, 2 * np.pi, 24, endpoint=False), []
    for index, (_, x, rings) in enumerate(parts):
        points = np.array([(x + r * np.sin(a), y, r * np.cos(a)) for y, r in rings for a in angles])
        a = np.arange(len(points) - 24)
        b = a - a % 24 + (a + 1) % 24
        corners = np.column_stack([a, b, b + 24, a, b + 24, a + 24]).ravel().astype(np.uint16)
        columns = {
            "POSITION": points,
            "JOINTS_0": np.tile(np.array([index, 0, 0, 0], np.uint16), (len(points), 1)),
            "WEIGHTS_0": np.tile([1.0, 0, 0, 0], (len(points), 1)),
        }
        attributes = {name: builder.add_accessor(values, VERTICES) for name, values in columns.items()}
        primitives.append({"attributes": attributes, "indices": builder.add_accessor(corners, INDICES)})
    joints = [gltf.names.index(bone) for bone, *_ in parts]
    binds = builder.add_accessor(np.linalg.inv(gltf.world_matrices()[joints]))
    skin = builder.add("skins", {"joints": joints, "inverseBindMatrices": binds})
    body = builder.add("nodes", {"mesh": builder.add("meshes", {"primitives": primitives}), "skin": skin})
    builder.json["scenes"][0]["nodes"].append(body)
    path.write_bytes(builder.encode())
    return path


def depth_in_belly(path, bap):
    """How far the deepest hand bone gets into STOUT's wide part, in the file's metres."""
    played = Played(path, bap=bap)
    spine = read_gltf(path).world_matrices()[played.index["Spine"]]
    back = spine @ np.linalg.inv(played.matrix(played.index["Spine"]))
    x, y, z, _ = np.hstack(
        [np.einsum("fij,fj->if", back, played.matrix(played.index[n])[..., 3]) for n in HAND]
    )
    return (0.25 - np.hypot(x, z))[(y > 0.78) & (y < 1.15)].max()


@pytest.fixture(scope="module")
def stout(tmp_path_factory):
    return tubes(tmp_path_factory.mktemp("girth") / "stout.glb", *THIGHS, STOUT, HEAD)


def test_trunk_thighs_and_head_are_measured_at_the_characters_size(stout):
    avatar = load_avatar(str(stout), CAMILLE.skeleton)
    body, scale = measure(avatar, CAMILLE), avatar.placement[1, 1]
    for outline, y, width in ((body.trunk, 1.0, 0.25), (body.trunk, 0.665, 0.16), (body.head, 1.7, 0.16)):
        # One smooth outline round two thighs is a little wider than they are.
        assert -0.003 < np.interp(y * scale, *outline.T[:2]) - width * scale < 0.02


def test_our_own_avatar_measures_as_its_body_file_says():
    body = measure(load_avatar("camille", CAMILLE.skeleton), CAMILLE)
    assert np.quantile(np.abs(body.trunk - CAMILLE.trunk)[:, 1:], 0.9) < 0.02


def test_hands_stay_out_of_a_stout_avatar(stout):
    assert depth_in_belly(stout, Agent().perform(TALK).bap) > 0.04, "they would sink without its girth"
    assert depth_in_belly(stout, Agent(avatar=stout).perform(TALK).bap) < 0
    assert (
        depth_in_belly(stout, Agent(avatar=stout).say("Well, I think that we could try it, you and I.").bap)
        < 0
    )


def test_a_simulation_and_a_live_agent_keep_the_hands_out_too(stout):
    simulation = Simulation(avatar=stout)
    simulation.assign(MotionType="Talk", Properties={"Text": "Well, I think so."})
    (performance,) = simulation.run().values()
    assert depth_in_belly(stout, performance.bap) < 0
    now, frames = [0.0], []
    with LiveAgent(avatar=stout, clock=lambda: now[0]) as agent:
        agent.subscribe(frames.append, ["frame"])
        agent.switch_character("victor")
        for now[0] in np.arange(0, 4, 0.2):
            agent.step()
    trunk = frames[-1].character.body.trunk
    assert frames[-1].character.name == "victor"
    assert trunk[:, 1].max() > 0.25


@pytest.mark.parametrize("name", LOOSE)
def test_what_hangs_loose_does_not_fling_the_arms_wide(tmp_path, name):
    path = tubes(tmp_path / "loose.glb", *LOOSE[name])
    played = Played(path, bap=Agent(avatar=path, idle=False).perform("<bml/>").bap[:1])
    assert np.degrees(np.arcsin(played.direction("LeftArm", "LeftHand")[0, 0])) < 20
