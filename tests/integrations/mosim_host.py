"""A MOSIM host: its intermediate skeleton, with the published formula for its postures, and its calls."""

from math import sqrt

import numpy as np
from scipy.spatial.transform import Rotation

from tests.integrations.peers import Map

H = sqrt(0.5)
STILL = (0, 0, 0, 1)
CO_SIMULATOR = "greta.CoSimulation"


def joints():
    """ID, MJointType, parent, number of channels, offset and rotation, for an avatar 1.85 m tall."""
    yield "Root", 65, None, 7, (0, 0, -0.067), STILL
    yield "PelvisCenter", 11, "Root", 7, (0, 0.998, 0), (0, H, 0, H)
    spine = ["PelvisCenter", "S1L5Joint", "T12L1Joint", "T1T2Joint", "C4C5Joint"]
    for n, rise in enumerate((0.125, 0.104, 0.298, 0.076)):
        yield spine[n + 1], 12 + n, spine[n], 7, (0, rise, 0), STILL
    yield "HeadJoint", 16, "C4C5Joint", 4, (0, 0.09, 0), (0, -1, 0, 0)
    yield "HeadTip", 17, "HeadJoint", 0, (0, 0.16, 0), STILL
    for side, s, arm, hand in (("Left", -1, 19, 0), ("Right", 1, 22, 20)):
        yield f"{side}Shoulder", arm, "T1T2Joint", 7, (0, 0.002, s * 0.202), (s / 2, s / 2, 0.5, 0.5)
        yield f"{side}Elbow", arm + 1, f"{side}Shoulder", 4, (0, 0.273, 0), (0, -s * H, 0, H)
        yield f"{side}Wrist", arm + 2, f"{side}Elbow", 4, (0, 0.277, 0), (0, -s * H, 0, H)
        for digit, kinds, (y, z), bones in (
            ("Middle", (34, 33, 35, 36), (0.119, 0), (0.04, 0.031, 0.03)),
            ("Index", (30, 29, 31, 32), (0.12, 0.028), (0.03, 0.027, 0.03)),
            ("Ring", (38, 37, 39, 40), (0.111, -0.023), (0.035, 0.029, 0.03)),
            ("Little", (42, 41, 43, 44), (0.101, -0.041), (0.025, 0.018, 0.03)),
            ("Thumb", (25, 26, 27, 28), (0.044, 0.028), (0.036, 0.042, 0.03)),
        ):
            parts = (
                ("Mid", "Meta", "Carpal", "Tip")
                if digit == "Thumb"
                else ("Proximal", "Meta", "Distal", "Tip")
            )
            names = [side + digit + part for part in parts]
            turn = (s * 0.3827, 0, 0, 0.9239) if digit == "Thumb" else STILL
            yield names[0], kinds[0] + hand, f"{side}Wrist", 7, (0, y, s * z), turn
            for n, channels in enumerate((4, 4, 0)):
                yield names[n + 1], kinds[n + 1] + hand, names[n], channels, (0, bones[n], 0), STILL
    for side, s, hip in (("Left", -1, 5), ("Right", 1, 10)):
        yield f"{side}Hip", hip, "PelvisCenter", 4, (0, 0, s * 0.114), (0, 0, 1, 0)
        yield f"{side}Knee", hip - 1, f"{side}Hip", 4, (0, 0.468, 0), STILL
        yield f"{side}Ankle", hip - 2, f"{side}Knee", 4, (0, 0.456, 0), (0, 0, -0.5373, 0.8434)
        yield f"{side}Ball", hip - 3, f"{side}Ankle", 4, (0, 0.151, 0), (0, 0, -0.2164, 0.9763)
        yield f"{side}BallTip", hip - 4, f"{side}Ball", 0, (0, 0.08, 0), STILL


def struct(values):
    return {number: float(value) for number, value in enumerate(values, 1)}


def description(avatar="worker", scale=1.0):
    listed = [
        {
            1: name,
            2: kind,
            3: struct(np.multiply(offset, scale)),
            4: struct(turn),
            5: [0, 1, 2, 6, 3, 4, 5][7 - count :],
        }
        | ({6: parent} if parent else {})
        for name, kind, parent, count, offset, turn in joints()
    ]
    return {1: avatar, 2: {1: avatar, 2: listed}}


def neutral():
    return [value for joint in joints() for value in [0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0][7 - joint[3] :]]


def world(values, scale=1.0):
    """Each joint's position and rotation, in MOSIM's space."""
    placed, rest = {None: (np.zeros(3), Rotation.identity())}, list(values)
    for name, _, parent, count, offset, turn in joints():
        *shift, w, x, y, z = [0, 0, 0, 1, 0, 0, 0][: 7 - count] + [rest.pop(0) for _ in range(count)]
        place, above = placed[parent]
        zero = above * Rotation.from_quat(turn)
        position = place + above.apply(np.multiply(offset, scale)) + zero.apply(shift)
        placed[name] = position, zero * Rotation.from_quat([x, y, z, w])
    assert not rest
    return placed


def yaw(degrees):
    return Rotation.from_euler("y", degrees, degrees=True)


def transform(name, position, turn=None):
    return {
        1: name,
        2: struct(position),
        3: struct(STILL if turn is None else turn.as_quat()),
        4: struct((1, 1, 1)),
    }


def thing(key, name, position, turn=None, box=None, offset=(0, 0, 0), parent=None):
    collider = {4: {1: key, 2: 0, 3: {1: struct(box)}, 9: struct(offset)}} if box else {}
    return {1: key, 2: name, 3: transform(key, position, turn) | ({5: parent} if parent else {}), **collider}


def instruction(key, motion_type, after=None, constraints=None, **properties):
    more = ({7: after} if after else {}) | ({6: constraints} if constraints else {})
    return {1: key, 2: f"my {key}", 3: motion_type, 4: "worker", 5: Map(properties), **more}


class Host:
    def __init__(self, call, units, scale=1.0, session="hall:worker"):
        self.call, self.session, self.scale = call, session, scale
        self.values, self.constraints, self.events, self.placed = neutral(), [], [], {}
        assert call("CreateSession", session)[1]
        assert list(call("LoadMMUs", [*units, "someone-else's"], session)) == list(units)
        for unit in units:
            assert call("Initialize", description(scale=scale), Map(), unit, session) == {1: True}

    @property
    def state(self):
        posture = {1: "worker", 2: self.values}
        return {1: posture, 2: posture, 3: self.constraints}

    def __getitem__(self, joint):
        return world(self.values, self.scale)[joint]

    def stand(self, position, turn):
        x, y, z, w = turn.as_quat().tolist()
        self.values[:7] = [*np.subtract(position, (0, 0, -0.067 * self.scale)).tolist(), w, x, y, z]

    def push(self, added=None, changed=None, removed=None):
        update = {number: part for number, part in enumerate((added, changed, removed), 1) if part}
        assert self.call("PushScene", update, self.session) == {1: True}

    def assign(self, given, unit=CO_SIMULATOR):
        return self.call("AssignInstruction", given, self.state, unit, self.session)

    def step(self, *units, seconds=0.04):
        """As Unity does, it applies what has moved and pushes that back."""
        for unit in units or [CO_SIMULATOR]:
            result = self.call("DoStep", seconds, self.state, unit, self.session)
            self.values, self.constraints = result[1][2], result[2]
            self.events += [(event[3], event[2]) for event in result[3]]
            self.failures = [event.get(4) for event in result[3] if event[2] == "abort"]
            for move in (move for manipulation in result[4] for move in manipulation[1]):
                self.placed[move[1]] = list(move[2].values())
                self.push(changed=[{1: move[1], 3: {1: list(move[2].values()), 2: list(move[3].values())}}])

    def step_to_end(self, key, *units):
        for _ in range(600):
            self.step(*units)
            assert not self.failures
            if (key, "end") in self.events:
                return
        raise AssertionError(f"{key} never ended: {self.events}")
