"""The benchmark's arm in ikpy, mink and pink. Each is built once, and asked in the way its manual shows.

A peer is a function from a start, a position and perhaps an orientation to hinge angles.
"""

from collections.abc import Callable
from importlib import import_module

import numpy as np

from bench.ik_models import ARM, PALM
from greta.geometry.rotation import Floats

Peer = Callable[[Floats, Floats, Floats | None], Floats]

TOLERANCE, ANGLE_TOLERANCE = 1e-3, np.radians(1)
# mink and pink give one step at a time, and leave the loop to us. These values were the fastest of those
# tried: a run that stalls is given up early, since a restart is then the quicker way.
STEPS, STALL = 30, 0.97
ORIENTATION_COST, LM_DAMPING = 0.1, 0.1


def _loop(error: Callable[[], Floats], step: Callable[[], None], full: bool) -> None:
    last = np.inf
    for _ in range(STEPS):
        twist = error()
        distance, angle = np.sqrt(twist[:3] @ twist[:3]), np.sqrt(twist[3:] @ twist[3:]) * full
        cost = distance + ORIENTATION_COST * angle
        if (distance < 0.99 * TOLERANCE and angle < ANGLE_TOLERANCE) or cost > STALL * last:
            return
        last = cost
        step()


def ikpy_arm() -> Peer:
    link = import_module("ikpy.link")
    links = [
        link.URDFLink(name, np.array(offset), np.zeros(3), np.array(axis), bounds=tuple(np.radians(ends)))
        for name, offset, axis, ends in ARM
    ]
    hand = link.URDFLink("hand", np.array(PALM), np.zeros(3), joint_type="fixed")
    chain = import_module("ikpy.chain").Chain([link.OriginLink(), *links, hand], [False, *[True] * 7, False])

    def solve(start: Floats, position: Floats, orientation: Floats | None) -> Floats:
        mode = None if orientation is None else "all"
        angles = chain.inverse_kinematics(position, orientation, mode, initial_position=[0, *start, 0])
        return np.array(angles[1:-1])

    return solve


def mink_arm() -> Peer:
    mink, mujoco = import_module("mink"), import_module("mujoco")

    def words(values: tuple[float, ...]) -> str:
        return " ".join(map(str, values))

    bodies = "".join(
        f'<body pos="{words(offset)}"><joint axis="{words(axis)}" range="{words(ends)}"/>'
        '<inertial pos="0 0 0" mass="1" diaginertia="1 1 1"/>'
        for _, offset, axis, ends in ARM
    )
    tree = f'{bodies}<site name="hand" pos="{words(PALM)}"/>{"</body>" * len(ARM)}'
    model = mujoco.MjModel.from_xml_string(f"<mujoco><worldbody>{tree}</worldbody></mujoco>")
    state, limits = mink.Configuration(model), [mink.ConfigurationLimit(model, gain=1.0)]
    tasks = [mink.FrameTask("hand", "site", 1.0, c, lm_damping=LM_DAMPING) for c in (0.0, ORIENTATION_COST)]

    def solve(start: Floats, position: Floats, orientation: Floats | None) -> Floats:
        full = orientation is not None
        task = tasks[full]
        state.update(start)
        turn = mink.SO3.from_matrix(orientation) if full else None

        def error() -> Floats:
            if not full:  # Its error is a screw, which is the plain distance only at equal orientations.
                own = state.get_transform_frame_to_world("hand", "site").rotation()
                task.set_target(mink.SE3.from_rotation_and_translation(own, position))
            return np.asarray(task.compute_error(state))

        def step() -> None:
            state.integrate_inplace(mink.solve_ik(state, [task], 1.0, "daqp", 1e-9, limits=limits), 1.0)

        if full:
            task.set_target(mink.SE3.from_rotation_and_translation(turn, position))
        _loop(error, step, full)
        return np.array(state.q)

    return solve


def pink_arm() -> Peer:
    pink, pin = import_module("pink"), import_module("pinocchio")
    model, joint = pin.Model(), 0
    for name, offset, axis, ends in ARM:
        kind = (pin.JointModelRX, pin.JointModelRY, pin.JointModelRZ)[axis.index(1)]
        place = pin.SE3(np.eye(3), np.array(offset, float))
        joint = model.addJoint(joint, kind(), place, name)
        model.lowerPositionLimit[joint - 1], model.upperPositionLimit[joint - 1] = np.radians(ends)
    model.addFrame(pin.Frame("hand", joint, 0, pin.SE3(np.eye(3), np.array(PALM)), pin.FrameType.OP_FRAME))
    state = pink.Configuration(model, model.createData(), np.zeros(len(ARM)))
    limits = [import_module("pink.limits").ConfigurationLimit(model, config_limit_gain=1.0)]
    tasks = [pink.FrameTask("hand", 1.0, cost, lm_damping=LM_DAMPING) for cost in (0.0, ORIENTATION_COST)]

    def solve(start: Floats, position: Floats, orientation: Floats | None) -> Floats:
        full = orientation is not None
        task = tasks[full]
        state.update(start.copy())

        def error() -> Floats:
            if not full:  # As for mink.
                task.set_target(pin.SE3(state.get_transform_frame_to_world("hand").rotation, position))
            return np.asarray(task.compute_error(state))

        def step() -> None:
            speed = pink.solve_ik(state, [task], 1.0, "daqp", damping=1e-9, limits=limits, safety_break=False)
            state.integrate_inplace(speed, 1.0)

        if full:
            task.set_target(pin.SE3(orientation, position))
        _loop(error, step, full)
        return np.array(state.q)

    return solve


PEERS = {"ikpy": ikpy_arm, "mink": mink_arm, "pink": pink_arm}
