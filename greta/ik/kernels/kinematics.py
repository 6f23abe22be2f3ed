# cython: boundscheck=False
"""A workspace's poses: where the joints are, how far the goals are, and the Jacobian."""

from math import atan2, cos, sin, sqrt

from greta.geometry.kernel import Flag, Index, Mat3, Vec3, kernel
from greta.geometry.vectors import (
    add,
    add_scaled,
    clamp,
    compose,
    cross,
    dot,
    identity,
    inverse,
    length,
    matrix_at,
    rotate,
    scale,
    set_matrix,
    set_vector,
    subtract,
    to_rotvec,
    vector_at,
)
from greta.ik.kernels.limits import allowed, is_axial, local_rotation, wrapped
from greta.ik.kernels.tables import (
    BALANCE,
    CONE,
    FREE,
    HINGE,
    LOOK,
    ORIENTATION,
    POSITION,
    SLIDER,
    TRAVEL,
    SolverState,
)


@kernel
def get(w: SolverState, slot: Index, joint: Index) -> Vec3:
    return w.poses[slot, joint, 0], w.poses[slot, joint, 1], w.poses[slot, joint, 2]


@kernel
def put(w: SolverState, slot: Index, joint: Index, q: Vec3) -> None:
    w.poses[slot, joint, 0], w.poses[slot, joint, 1], w.poses[slot, joint, 2] = q


@kernel
def copy(w: SolverState, source: Index, slot: Index) -> None:
    """A pose and its errors, for the joints that the goals depend on."""
    for k in range(len(w.order)):
        put(w, slot, w.order[k], get(w, source, w.order[k]))
    put(w, slot, w.world, get(w, source, w.world))
    for goal in range(w.goals):
        w.errors[slot, goal] = w.errors[source, goal]


@kernel
def bounded(w: SolverState, joint: Index, q: Vec3) -> Vec3:
    """Within the limit, and within what a hinge's or a slider's speed allows in this frame."""
    q = allowed(w.joints, joint, q)
    return q[0], q[1], clamp(q[2], w.bounds[joint, 0], w.bounds[joint, 1])


@kernel
def set_within(w: SolverState, slot: Index, joint: Index, q: Vec3) -> None:
    put(w, slot, joint, wrapped(w.joints, joint, bounded(w, joint, q)))


@kernel
def couple(w: SolverState, slot: Index) -> None:
    for k in range(len(w.joints.followers)):
        joint = w.joints.followers[k]
        led = w.poses[slot, w.joints.leaders[joint], 2]
        w.poses[slot, joint, 2] = w.joints.ratios[joint, 0] * led + w.joints.ratios[joint, 1]


@kernel
def point_of(w: SolverState, goal: Index) -> Vec3:
    return vector_at(w.values, goal)


@kernel
def turn_of(w: SolverState, goal: Index) -> Mat3:
    return (
        (w.values[goal, 3], w.values[goal, 6], w.values[goal, 9]),
        (w.values[goal, 4], w.values[goal, 7], w.values[goal, 10]),
        (w.values[goal, 5], w.values[goal, 8], w.values[goal, 11]),
    )


@kernel
def forward(w: SolverState, slot: Index) -> None:
    """The frames of the joints and of the goals."""
    couple(w, slot)
    set_vector(w.places, w.world, get(w, slot, w.world))
    for k in range(len(w.order)):
        joint = w.order[k]
        parent, q = w.parents[joint], get(w, slot, joint)
        above, local = matrix_at(w.turns, parent), local_rotation(w.joints, joint, q)
        offset = vector_at(w.offsets, joint)
        if w.joints.kinds[joint] == SLIDER:
            offset = add_scaled(offset, matrix_at(w.joints.before, joint)[2], q[2])
        set_matrix(w.local, joint, local)
        set_matrix(w.turns, joint, compose(above, local))
        set_vector(w.places, joint, add(vector_at(w.places, parent), rotate(above, offset)))
    for goal in range(w.goals):
        if w.goal_kinds[goal] == BALANCE:
            _weigh(w)
            set_vector(w.goal_places, goal, vector_at(w.moments, w.world))
        else:
            turn, place = matrix_at(w.turns, w.goal_joints[goal]), vector_at(w.places, w.goal_joints[goal])
            set_matrix(w.goal_turns, goal, compose(turn, matrix_at(w.tools, goal)))
            set_vector(w.goal_places, goal, add(place, rotate(turn, vector_at(w.tool_points, goal))))


@kernel
def _weigh(w: SolverState) -> None:
    """The sum of mass × place over all that each joint carries."""
    set_vector(w.moments, w.world, (0.0, 0.0, 0.0))
    for k in range(len(w.order)):
        joint = w.order[k]
        own = rotate(matrix_at(w.turns, joint), vector_at(w.masses, joint))
        set_vector(w.moments, joint, add_scaled(own, vector_at(w.places, joint), w.masses[joint, 3]))
    for k in range(len(w.order) - 1, -1, -1):
        joint = w.order[k]
        parent = w.parents[joint]
        set_vector(w.moments, parent, add(vector_at(w.moments, parent), vector_at(w.moments, joint)))


@kernel
def _level(w: SolverState, a: Vec3) -> Vec3:
    return add_scaled(a, w.up, -dot(a, w.up))


@kernel
def _residual(w: SolverState, goal: Index) -> Vec3:
    """The move or the turn that would meet a goal."""
    kind, way = w.goal_kinds[goal], subtract(point_of(w, goal), vector_at(w.goal_places, goal))
    if kind == POSITION:
        return way
    if kind == BALANCE:
        way = _level(w, way)
        return scale(way, max(1.0 - w.radius / max(length(way), 1e-30), 0.0))
    frame = matrix_at(w.goal_turns, goal)
    if kind == ORIENTATION:
        return to_rotvec(compose(turn_of(w, goal), inverse(frame)))
    axis = cross(frame[2], way)
    sine = length(axis)
    axis = scale(axis, 1.0 / sine) if sine > 1e-12 else frame[0]  # Straight behind, any way round will do.
    return scale(axis, atan2(sine, dot(frame[2], way) + 0.0))


@kernel
def measure(w: SolverState, slot: Index) -> None:
    forward(w, slot)
    for goal in range(w.goals):
        residual = _residual(w, goal)
        set_vector(w.residuals, goal, residual)
        w.errors[slot, goal] = length(residual)


@kernel
def cost(w: SolverState, slot: Index) -> float:
    total: float = 0.0
    for goal in range(w.goals):
        weighted = w.errors[slot, goal] * w.weights[w.stage, goal]
        total += weighted * weighted
    return sqrt(total)


@kernel
def met(w: SolverState, slot: Index) -> Flag:
    goal: Index = 0
    while goal < w.goals and w.errors[slot, goal] <= w.tolerances[w.stage, goal] * w.fineness:
        goal += 1
    return goal == w.goals


@kernel
def base_of(w: SolverState, joint: Index) -> Mat3:
    """The frame in the world in which a joint's motion begins."""
    return compose(matrix_at(w.turns, w.parents[joint]), matrix_at(w.joints.before, joint))


@kernel
def _rates(vector: Vec3) -> Mat3:
    """The left Jacobian of the exponential map, which turns a vector's rate into an angular velocity."""
    angle = length(vector)
    first, second = 0.5, 1.0 / 6.0
    if angle > 1e-4:
        first, second = (1.0 - cos(angle)) / (angle * angle), (angle - sin(angle)) / (angle * angle * angle)
    x, y, z = vector
    rest = 1.0 - second * angle * angle
    return (
        add_scaled((rest, first * z, -first * y), vector, second * x),
        add_scaled((-first * z, rest, first * x), vector, second * y),
        add_scaled((first * y, -first * x, rest), vector, second * z),
    )


@kernel
def _axes(w: SolverState, slot: Index, joint: Index) -> Mat3:
    """In the world, what each of a joint's coordinates turns about or slides along."""
    kind, q = w.joints.kinds[joint], get(w, slot, joint)
    if kind == TRAVEL:
        return identity()
    third = rotate(
        matrix_at(w.turns, joint),
        (w.joints.after[joint, 2, 0], w.joints.after[joint, 2, 1], w.joints.after[joint, 2, 2]),
    )
    if kind in (HINGE, SLIDER):
        return (0.0, 0.0, 0.0), (0.0, 0.0, 0.0), third
    base = base_of(w, joint)
    if kind == FREE:
        return compose(base, _rates(q))
    swings = compose(base, _rates((-q[1], q[0], 0.0)))
    return swings[1], scale(swings[0], -1.0), third


@kernel
def _column(w: SolverState, goal: Index, joint: Index, axis: Vec3) -> Vec3:
    """How a goal's residual lessens as a joint turns about an axis, or slides along it."""
    kind, joint_kind = w.goal_kinds[goal], w.joints.kinds[joint]
    turns: Flag = joint_kind in (HINGE, CONE, FREE)
    spin = scale(axis, 1.0 if turns else 0.0)
    if kind == ORIENTATION:
        return spin
    if kind == BALANCE:
        return _balance_column(w, goal, joint, axis, turns)
    move = (
        cross(axis, subtract(vector_at(w.goal_places, goal), vector_at(w.places, joint))) if turns else axis
    )
    return _look_column(w, goal, spin, move) if kind == LOOK else move


@kernel
def _balance_column(w: SolverState, goal: Index, joint: Index, axis: Vec3, turns: Flag) -> Vec3:
    lever = add_scaled(vector_at(w.moments, joint), vector_at(w.places, joint), -w.masses[joint, 4])
    move = _level(w, cross(axis, lever) if turns else scale(axis, w.masses[joint, 4]))
    way = _level(w, subtract(point_of(w, goal), vector_at(w.goal_places, goal)))
    distance = max(length(way), 1e-30)
    if w.radius == 0.0 or distance <= w.radius:
        return scale(move, 1.0 if w.radius == 0.0 else 0.0)
    # Only the way out of the circle counts in full.
    sideways = add_scaled(move, way, -dot(move, way) / (distance * distance))
    return add_scaled(move, sideways, -w.radius / distance)


@kernel
def _look_column(w: SolverState, goal: Index, spin: Vec3, move: Vec3) -> Vec3:
    ahead, way = matrix_at(w.goal_turns, goal)[2], subtract(point_of(w, goal), vector_at(w.goal_places, goal))
    parallax = scale(way, 1.0 / max(dot(way, way), 1e-4 * w.scale * w.scale))
    return add(cross(parallax, move), add_scaled(spin, ahead, -dot(spin, ahead)))


@kernel
def linearize(w: SolverState, slot: Index) -> None:
    """The weighted residuals of the pose just measured, and a block of the Jacobian for each pair.

    A pair is a joint and a goal that it carries. A coupled joint's terms add to its leader's pairs.
    """
    for goal in range(w.goals):
        set_vector(w.wanted, goal, scale(vector_at(w.residuals, goal), w.weights[w.stage, goal]))
    for pair in range(len(w.carried)):
        _set_column(w, pair, 2, (0.0, 0.0, 0.0))
    last: Index = -1
    axes = identity()
    for term in range(len(w.terms)):
        joint, pair = w.terms[term, 0], w.terms[term, 1]
        if joint != last:
            last, axes = joint, _axes(w, slot, joint)
        goal = w.carried[pair]
        weight = w.weights[w.stage, goal] * w.joints.ratios[joint, 0]
        if not is_axial(w.joints, joint):
            _set_column(w, pair, 0, scale(_column(w, goal, joint, axes[0]), weight))
            _set_column(w, pair, 1, scale(_column(w, goal, joint, axes[1]), weight))
        _set_column(w, pair, 2, add_scaled(third_column(w, pair), _column(w, goal, joint, axes[2]), weight))


@kernel
def third_column(w: SolverState, pair: Index) -> Vec3:
    """The only one of a hinge's or a slider's block."""
    return w.blocks[pair, 0, 2], w.blocks[pair, 1, 2], w.blocks[pair, 2, 2]


@kernel
def _set_column(w: SolverState, pair: Index, column: Index, a: Vec3) -> None:
    w.blocks[pair, 0, column], w.blocks[pair, 1, column], w.blocks[pair, 2, column] = a
