# cython: boundscheck=False
"""One joint's coordinates: to and from a rotation, and within its limit."""

from math import cos, floor, sin, sqrt

from greta.geometry.kernel import Flag, Index, Mat3, Vec3, kernel
from greta.geometry.vectors import (
    add_scaled,
    angle_of,
    clamp,
    compose,
    cos_sin,
    cross,
    dot,
    from_rotvec,
    identity,
    inverse,
    length,
    matrix_at,
    scale,
    subtract,
    to_rotvec,
)
from greta.ik.kernels.tables import CONE, FREE, HINGE, PI, SLIDER, TURN, JointTable

_NEWTON_STEPS: Index = 5


@kernel
def wrap(angle: float, middle: float) -> float:
    """The same angle within half a turn of `middle`."""
    return angle - floor((angle - middle) / TURN + 0.5) * TURN


@kernel
def middle_of(table: JointTable, joint: Index) -> float:
    middle: float = (table.stops[joint, 0] + table.stops[joint, 1]) / 2.0
    return middle


@kernel
def is_axial(table: JointTable, joint: Index) -> Flag:
    """Whether it has only the third coordinate."""
    return table.kinds[joint] in (HINGE, SLIDER)


@kernel
def is_endless(table: JointTable, joint: Index) -> Flag:
    """Whether its third coordinate is an angle without stops."""
    angled: Flag = table.kinds[joint] == HINGE or table.kinds[joint] == CONE
    return angled and table.stops[joint, 1] - table.stops[joint, 0] >= TURN - 1e-9


@kernel
def turned_about_z(frame: Mat3, angle: float) -> Mat3:
    """`frame @ Rz(angle)`."""
    cosine, sine = cos_sin(angle)
    x, y, z = frame
    return add_scaled(scale(x, cosine), y, sine), add_scaled(scale(y, cosine), x, -sine), z


@kernel
def swing_to(bone: Vec3) -> Vec3:
    """The swing that takes Z to a direction, with no twist."""
    across = sqrt(bone[0] * bone[0] + bone[1] * bone[1])
    angle = angle_of(across, bone[2])
    if across < 1e-150:
        return angle, 0.0, 0.0
    return angle * bone[0] / across, angle * bone[1] / across, 0.0


@kernel
def motion_of(kind: Index, q: Vec3) -> Mat3:
    if kind == HINGE:
        return turned_about_z(identity(), q[2])
    if kind == CONE:
        return turned_about_z(from_rotvec((-q[1], q[0], 0.0)), q[2])
    return from_rotvec(q) if kind == FREE else identity()


@kernel
def local_rotation(table: JointTable, joint: Index, q: Vec3) -> Mat3:
    before, kind = matrix_at(table.before, joint), table.kinds[joint]
    moved = turned_about_z(before, q[2]) if kind == HINGE else compose(before, motion_of(kind, q))
    return compose(moved, matrix_at(table.after, joint))


@kernel
def split(table: JointTable, joint: Index, motion: Mat3) -> Vec3:
    """The coordinates of a motion, allowed or not."""
    kind = table.kinds[joint]
    if kind == FREE:
        return to_rotvec(motion)
    swing: Vec3 = (0.0, 0.0, 0.0)
    if kind == CONE:
        swing = swing_to(motion[2])
        if motion[2][2] < -0.999:  # Straight back, only the swing that was chosen tells the twist.
            motion = compose(from_rotvec((swing[1], -swing[0], 0.0)), motion)
    elif kind != HINGE:
        return swing
    twist = angle_of(motion[0][1] - motion[1][0], motion[0][0] + motion[1][1])
    return swing[0], swing[1], wrap(twist, middle_of(table, joint))


@kernel
def split_local(table: JointTable, joint: Index, local: Mat3) -> Vec3:
    motion = compose(inverse(matrix_at(table.before, joint)), local)
    return split(table, joint, compose(motion, inverse(matrix_at(table.after, joint))))


@kernel
def within_stops(table: JointTable, joint: Index, third: float) -> float:
    return third if is_endless(table, joint) else clamp(third, table.stops[joint, 0], table.stops[joint, 1])


@kernel
def allowed(table: JointTable, joint: Index, q: Vec3) -> Vec3:
    """The nearest coordinates within the limit."""
    kind = table.kinds[joint]
    if kind != HINGE and kind != CONE and kind != SLIDER:
        return q
    third = within_stops(table, joint, q[2])
    x, y, inner = q[0], q[1], table.inner[joint]
    if kind == CONE and inner < PI - 1e-9 and x * x + y * y > inner * inner:
        if table.first_edges[joint] < table.first_edges[joint + 1]:
            x, y = _in_polygon(table, joint, x, y)
        else:
            x, y = _in_ellipse(max(table.radii[joint, 0], 1e-9), max(table.radii[joint, 1], 1e-9), x, y)
    return x, y, third


@kernel
def _in_ellipse(a: float, b: float, x: float, y: float) -> tuple[float, float]:
    # The nearest point is r²·s / (r² + t) for the t ≥ 0 that puts it on the ellipse. Newton's method
    # on the reciprocal of its size nears t from below in a few steps (Moré and Sorensen, 1983).
    t = max(abs(a * x) - a * a, abs(b * y) - b * b, 0.0)
    for _ in range(0 if a == b else _NEWTON_STEPS):
        u, v = a * x / (a * a + t), b * y / (b * b + t)
        size = u * u + v * v
        if size <= 1.0:
            break
        t += (sqrt(size) - 1.0) * size / (u * u / (a * a + t) + v * v / (b * b + t))
    u, v = a * x / (a * a + t), b * y / (b * b + t)
    size = max(sqrt(u * u + v * v), 1.0)
    return a * u / size, b * v / size


@kernel
def _in_polygon(table: JointTable, joint: Index, x: float, y: float) -> tuple[float, float]:
    angle = sqrt(x * x + y * y)
    bone: Vec3 = (x * sin(angle) / angle, y * sin(angle) / angle, cos(angle))
    nearest = bone
    nearness: float = -2.0
    for edge in range(table.first_edges[joint], table.first_edges[joint + 1]):
        start, end, normal = matrix_at(table.edges, edge)
        facing: Flag = start[0] * y - start[1] * x >= 0.0 and end[0] * y - end[1] * x < 0.0
        if facing and dot(bone, normal) >= 0.0 and angle < PI:
            return x, y
        ahead = cross(normal, start)
        arc = angle_of(dot(end, ahead), dot(end, start))
        along = clamp(wrap(angle_of(dot(bone, ahead), dot(bone, start)), arc / 2.0), 0.0, arc)
        point = add_scaled(scale(start, cos(along)), ahead, sin(along))
        if dot(point, bone) > nearness:
            nearest, nearness = point, dot(point, bone)
    swing = swing_to(nearest)
    return swing[0], swing[1]


@kernel
def _turning_part(table: JointTable, joint: Index, q: Vec3) -> Vec3:
    """The coordinates that are a rotation vector with no bound, as far as there are any."""
    if table.kinds[joint] == FREE:
        return q
    if table.kinds[joint] == CONE and table.inner[joint] >= PI - 1e-9:
        return q[0], q[1], 0.0
    return 0.0, 0.0, 0.0


@kernel
def wrapped(table: JointTable, joint: Index, q: Vec3) -> Vec3:
    """The same pose with no vector past half a turn, beyond which they grow singular."""
    vector = _turning_part(table, joint, q)
    if dot(vector, vector) <= PI * PI:
        return q
    angle = length(vector)
    return add_scaled(q, vector, wrap(angle, 0.0) / angle - 1.0)


@kernel
def difference(table: JointTable, joint: Index, to: Vec3, start: Vec3) -> Vec3:
    """The step from `start` to `to`: the short way round where no limit is in the way."""
    step: Vec3 = subtract(to, start)
    if dot(step, step) < PI * PI:
        return step
    if is_endless(table, joint):
        step = (step[0], step[1], wrap(step[2], 0.0))
    end = _turning_part(table, joint, to)
    around = add_scaled(step, end, -TURN / max(length(end), 1e-30))
    return around if dot(around, around) < dot(step, step) else step


@kernel
def sample(table: JointTable, joint: Index, even: Vec3) -> Vec3:
    """Coordinates spread over all that the limit allows, for three numbers that are even over -1 to 1."""
    kind = table.kinds[joint]
    if kind == FREE:
        return scale(even, PI / sqrt(3.0))
    third = middle_of(table, joint) + even[2] * (table.stops[joint, 1] - table.stops[joint, 0]) / 2.0
    widest = max(table.radii[joint, 0], table.radii[joint, 1])
    if table.inner[joint] >= PI - 1e-9:
        widest = PI / sqrt(3.0)
    return allowed(table, joint, (even[0] * widest, even[1] * widest, third))
