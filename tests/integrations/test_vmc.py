"""python-osc decodes the stream, and SciPy rebuilds the pose as a receiver would."""

import csv
import socket

import numpy as np
import pytest
from pythonosc.osc_packet import OscPacket
from scipy.spatial.transform import Rotation

from greta.characters.manager import CharacterManager
from greta.integrations.vmc_pose import arkit_shapes, bundles, vmc_messages
from greta.mpeg4.bap import BAPS
from tests.integrations.peers import HOST

MIRROR = np.array([-1, 1, 1])
TRUNK = ["root", "Hips", "Spine", "Chest", "UpperChest", "Neck", "Head"]
DIGITS = {"Thumb": "thumb", "Index": "index", "Middle": "middle", "Ring": "ring", "Little": "pinky"}
PARTS = ("Proximal", "Intermediate", "Distal")


def humanoid():
    """Unity's HumanBodyBones, each with its parent and our joint."""
    joints = ("sacroiliac", "vl5", "vt12", "vt6", "vc7", "skullbase")
    yield from zip(TRUNK[1:], TRUNK, joints, strict=False)
    for side, s in (("Left", "l_"), ("Right", "r_")):
        for parent, bones, joints in [
            ("Head", ["Eye"], ["eyeball_joint"]),
            ("Hips", ["UpperLeg", "LowerLeg", "Foot", "Toes"], ["hip", "knee", "ankle", "metatarsal"]),
            (
                "UpperChest",
                ["Shoulder", "UpperArm", "LowerArm", "Hand"],
                ["sternoclavicular", "shoulder", "elbow", "wrist"],
            ),
            *((f"{side}Hand", [d + p for p in PARTS], [j + n for n in "123"]) for d, j in DIGITS.items()),
        ]:
            names = [side + bone for bone in bones]
            yield from zip(names, [parent, *names], [s + joint for joint in joints], strict=False)


def decoded(packets):
    return [
        (each.message.address, each.message.params) for data in packets for each in OscPacket(data).messages
    ]


def rebuilt(messages, rest=None):
    """World positions and rotations. With `rest`, only the hips take their position from the stream."""
    local = {params[0]: params[1:] for address, params in messages if address.endswith("/Pos")}
    world = {"root": (np.array(local["root"][:3]), Rotation.from_quat(local["root"][3:]))}
    for bone, parent, _ in humanoid():
        place, turn = world[parent]
        offset = rest[bone] if rest and bone != "Hips" else local[bone][:3]
        world[bone] = place + turn.apply(offset), turn * Rotation.from_quat(local[bone][3:])
    assert local.keys() == world.keys()
    return world


def one_frame(skeleton, fap=(), **angles):
    bap, face = np.zeros(186, np.int32), np.zeros(68, np.int32)
    for each in BAPS:
        bap[each.number - 1] = round(angles.pop(each.name, 0) * (1000 if each.translates else 1e5))
    for number, value in dict(fap).items():
        face[number - 1] = value
    assert not angles
    return decoded(bundles(vmc_messages(face, bap, skeleton, 0.0, arkit_shapes)))


def t_pose(skeleton):
    return one_frame(skeleton, l_shoulder_abduct=np.pi / 2, r_shoulder_abduct=-np.pi / 2)


def listen(served, stack, **keys):
    receiver = stack.enter_context(socket.socket(type=socket.SOCK_DGRAM))
    receiver.bind((HOST, 0))
    receiver.settimeout(30)
    served.start(VMC=f"{HOST}:{receiver.getsockname()[1]}", **keys)

    def next_frame():
        """The messages of the frame that is due after one more step."""
        served.advance()
        while True:
            messages = []
            while not messages or messages[-1][0] != "/VMC/Ext/T":
                data = receiver.recv(65536)
                assert len(data) <= 1472, "it would not fit an Ethernet frame"
                messages += decoded([data])
            if messages[-1][1][0] > served.agent.now - 1e-3:
                return messages

    return next_frame


def test_the_pose_that_a_receiver_rebuilds_is_ours(served, stack, greeting):
    skeleton, events = served.agent.character.body.skeleton, served.agent.events(["frame"])
    rest = {params[0]: params[1:4] for address, params in t_pose(skeleton) if address.endswith("/Pos")}
    served.agent.submit(greeting)
    served.advance(0.6)
    next_frame, lifted = listen(served, stack), []
    for _ in range(3):
        messages = next_frame()
        number = round(messages[-1][1][0] * 25)
        lifted.append(rebuilt(messages))
        served.advance(0.32)
        ours = skeleton.pose(next(frame for frame in events if frame.frame == number).bap[None])
        turned_only = rebuilt(messages, rest)
        for bone, _, joint in humanoid():
            assert lifted[-1][bone][0] * MIRROR == pytest.approx(ours.position(joint)[0], abs=1e-5), bone
            assert turned_only[bone][0] * MIRROR == pytest.approx(ours.position(joint)[0], abs=0.02), bone
    assert max(world[hand][0][1] for world in lifted for hand in ("LeftHand", "RightHand")) > 1.0


def test_a_t_pose_has_no_rotations_and_its_left_is_unitys_minus_x(agent):
    world = rebuilt(t_pose(agent._preparer.character.body.skeleton))
    assert max(turn.magnitude() for _, turn in world.values()) < 1e-4
    assert world["LeftHand"][0][0] < -0.5 < 0.5 < world["RightHand"][0][0]
    assert world["LeftThumbDistal"][0][2] > world["LeftLittleDistal"][0][2], "palms down, thumbs ahead"


def test_walking_and_turning_go_to_the_root_and_gaze_to_the_eyes(agent):
    moved = {"HumanoidRoot_tr_lateral": 2, "HumanoidRoot_tr_frontal": 3, "HumanoidRoot_rt_body_turn": 0.5}
    world = rebuilt(one_frame(agent._preparer.character.body.skeleton, {23: 25_000}, **moved))
    assert world["root"][0] == pytest.approx([-2, 0, 3], abs=0.01)
    for bone, left in (("root", 0.5), ("LeftEye", 0.75), ("RightEye", 0.5)):
        assert world[bone][1].apply([0, 0, 1]) == pytest.approx([-np.sin(left), 0, np.cos(left)], abs=1e-4)


def test_the_face_has_the_52_weights_of_the_arkit_export(agent, greeting, tmp_path):
    performance = agent.perform(greeting)
    performance.save(tmp_path, ["arkit"])
    number = int(performance.fap[:, 2].argmax())
    row = list(csv.DictReader(next(tmp_path.glob("*.csv")).read_text().splitlines()))[number]
    messages = one_frame(agent._preparer.character.body.skeleton, enumerate(performance.fap[number], 1))
    weights = dict(params for address, params in messages if address == "/VMC/Ext/Blend/Val")
    assert weights == pytest.approx({name: float(row[name]) for name in list(row)[2:54]}, abs=1e-4)
    assert weights["JawOpen"] > 0.1
    assert [address for address, _ in messages[-2:]] == ["/VMC/Ext/Blend/Apply", "/VMC/Ext/T"]


@pytest.mark.parametrize("streamed", [False, True])
def test_plain_vrm_avatars_get_vowels_and_blinks(served, stack, agent, streamed):
    if streamed:
        audio = agent.say("Father, father.").audio  # A held vowel passes for a note.
        served.agent.turn().sound(audio.samples, audio.rate)
    else:
        served.agent.say("Aaah, aaah, aaah.")
    served.advance(0.4)
    next_frame = listen(served, stack, VMC_SHAPES="vrm")
    faces = []
    for _ in range(8):
        faces.append(dict(params for address, params in next_frame() if address.endswith("/Val")))
        served.advance(0.12)
    assert faces[0].keys() == {"A", "I", "U", "E", "O", "Blink_L", "Blink_R"}
    assert max(face["A"] for face in faces) > 0.3 > max(face["U"] for face in faces)


def test_each_datagram_fits_an_ethernet_frame():
    skeleton = CharacterManager().load().character.body.skeleton
    messages = vmc_messages(np.zeros(68, np.int32), np.zeros(186, np.int32), skeleton, 0.0, arkit_shapes)
    assert max(map(len, bundles(messages))) <= 1500 - 40 - 8  # Less the headers of IPv6 and UDP.
