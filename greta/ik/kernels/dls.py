# cython: boundscheck=False
"""Damped least squares: all joints at once, by Levenberg and Marquardt's method, sliding along limits.

The damping grows with the error (Sugihara, 2011), which keeps steps short at singular poses and far
from a target, and vanishes as the target is met.
"""

from math import sqrt

from greta.geometry.kernel import Flag, Index, Mat3, Vec3, kernel
from greta.geometry.vectors import (
    add,
    clamp,
    compose,
    dot,
    identity,
    inverse,
    matrix_at,
    rotate,
    rotate_back,
    scale,
    set_matrix,
    subtract,
)
from greta.ik.kernels.cholesky import solve_system, substitute, substitute_back
from greta.ik.kernels.kinematics import bounded, copy, cost, get, linearize, measure, put, third_column
from greta.ik.kernels.limits import is_axial, within_stops, wrapped
from greta.ik.kernels.tables import BIAS, CURRENT, EXPECTED, MOVED, SolverState

# Times the squared error.
FIRST_DAMPING: float = 0.3
_LEAST_DAMPING: float = 0.003
# What a step that helped, and one that did not, does to the damping.
_EASE: float = 0.4
_STIFFEN: float = 5.0
_PASSES: Index = 4
_SETTLED: float = 0.05  # A pass is the last if the limits change its step by less than this share.
_TERMS: Index = 8
_TOUCH: float = 1e-9


@kernel
def dls_step(w: SolverState) -> None:
    if not w.linearized:
        linearize(w, CURRENT)
    for k in range(len(w.movers)):
        put(w, BIAS, w.movers[k], (0.0, 0.0, 0.0))
    before = cost(w, CURRENT)
    # In a search from afar, the limits of one step say little of the next.
    tracking: Flag = w.fineness < 1.0
    w.settled = advance(w, CURRENT, MOVED, w.damping * before * before, w.settled and tracking)
    measure(w, MOVED)
    w.linearized = cost(w, MOVED) > before
    if w.linearized:
        w.damping = max(w.damping * _STIFFEN, FIRST_DAMPING)
    else:
        w.damping = max(w.damping * _EASE, _LEAST_DAMPING)
        copy(w, MOVED, CURRENT)


@kernel
def advance(w: SolverState, start: Index, end: Index, damping: float, resumed: Flag) -> Flag:
    """The damped step that is best within the limits, and of those the nearest to the bias.

    That step leads to clamp(q + bias + Jᵀy), where damping · y is the residual it leaves. Each pass is a
    Newton step for y, so it may both hold a joint at a limit and let go of one held before. Returns whether
    the passes settled. A step that is `resumed` first holds the hinges where the last one held them.
    """
    free: Flag = True
    for k in range(len(w.movers)):
        joint = w.movers[k]
        if resumed and is_axial(w.joints, joint) and w.passing[joint, 2, 2] == 0.0:
            w.poses[EXPECTED, joint, 2] = w.poses[end, joint, 2] - w.poses[start, joint, 2]
            free = False
        else:
            set_matrix(w.passing, joint, identity())
            put(w, EXPECTED, joint, get(w, BIAS, joint))
    copy(w, start, end)
    floor: float = 1e-30
    for number in range(_PASSES):
        floor = max(floor, 1e-12 * _assemble(w))  # It keeps the matrix regular, whatever the weights.
        w.ridge = damping + floor
        solve_system(w)
        surprise: float = 0.0
        size: float = 0.0
        for k in range(len(w.movers)):
            joint = w.movers[k]
            if is_axial(w.joints, joint):
                step, off = _move_axial_joint(w, start, end, joint)
            else:
                step, off = _move_joint(w, start, end, joint)
            surprise += off / (w.units[joint] * w.units[joint])
            size += step / (w.units[joint] * w.units[joint])
        w.factored = free and number == 0
        if surprise <= (_TOUCH * _TOUCH if number == 0 else _SETTLED * _SETTLED * size):
            return True
    return False


@kernel
def _move_joint(w: SolverState, start: Index, end: Index, joint: Index) -> tuple[float, float]:
    """Take a joint's part of Jᵀy. Gives the squares of its step, and of how far that is from the expected."""
    pull: Vec3 = (0.0, 0.0, 0.0)
    for pair in range(w.first_pairs[joint], w.first_pairs[joint + 1]):
        pull = add(pull, rotate_back(matrix_at(w.blocks, pair), _unknowns_of(w, pair)))
    q, pull = get(w, start, joint), scale(pull, _give(w, joint))
    wish = add(add(q, get(w, BIAS, joint)), pull)
    kept = bounded(w, joint, wish)
    step = subtract(kept, q)
    off = subtract(step, add(get(w, EXPECTED, joint), rotate(matrix_at(w.passing, joint), pull)))
    passing = _passing(wish, kept)
    set_matrix(w.passing, joint, passing)
    put(w, EXPECTED, joint, subtract(step, rotate(passing, pull)))
    put(w, end, joint, wrapped(w.joints, joint, kept))
    return dot(step, step), dot(off, off)


@kernel
def _move_axial_joint(w: SolverState, start: Index, end: Index, joint: Index) -> tuple[float, float]:
    """As `_move_joint`, for the third coordinate alone."""
    pull: float = 0.0
    for pair in range(w.first_pairs[joint], w.first_pairs[joint + 1]):
        pull += dot(third_column(w, pair), _unknowns_of(w, pair))
    pull *= _give(w, joint)
    wish: float = w.poses[start, joint, 2] + w.poses[BIAS, joint, 2] + pull
    kept = clamp(within_stops(w.joints, joint, wish), w.bounds[joint, 0], w.bounds[joint, 1])
    step: float = kept - w.poses[start, joint, 2]
    off: float = step - (w.poses[EXPECTED, joint, 2] + w.passing[joint, 2, 2] * pull)
    w.passing[joint, 2, 2] = 1.0 if abs(wish - kept) <= _TOUCH else 0.0
    w.poses[EXPECTED, joint, 2] = step - w.passing[joint, 2, 2] * pull
    w.poses[end, joint, 2] = kept
    return step * step, off * off


@kernel
def bias_disturbs(w: SolverState, least: float) -> Flag:
    """Whether the part of the bias that changes the goals is at least so long, by the last step's factor.

    Its square is bᵀ(JJᵀ)⁻¹b for b = J · bias. The factor is damped, so that is a series in the ridge.
    """
    for row in range(3 * w.goals):
        w.unknowns[row] = 0.0
    for k in range(len(w.movers)):
        joint = w.movers[k]
        for pair in range(w.first_pairs[joint], w.first_pairs[joint + 1]):
            if is_axial(w.joints, joint):
                _take_off(w, 3 * w.carried[pair], scale(third_column(w, pair), w.poses[BIAS, joint, 2]))
            else:
                _take_off(w, 3 * w.carried[pair], rotate(matrix_at(w.blocks, pair), get(w, BIAS, joint)))
    total: float = 0.0
    power: float = 1.0
    for term in range(_TERMS):
        if term % 2 == 0:
            substitute(w)
        else:
            substitute_back(w)
        for row in range(3 * w.goals):
            total += power * w.unknowns[row] * w.unknowns[row]
        if total >= least * least:
            return True
        power *= w.ridge
    return False


@kernel
def _passing(wish: Vec3, kept: Vec3) -> Mat3:
    """What a change of a joint's wish does to its clamped value."""
    x, y, z = subtract(wish, kept)
    third: Vec3 = (0.0, 0.0, 1.0 if abs(z) <= _TOUCH else 0.0)
    beyond = sqrt(x * x + y * y)
    if beyond <= _TOUCH:
        return (1.0, 0.0, 0.0), (0.0, 1.0, 0.0), third
    # A swing is held across its outline, and slides along it as it would on a circle.
    radius = sqrt(kept[0] * kept[0] + kept[1] * kept[1]) + _TOUCH
    along: Vec3 = (-y / beyond, x / beyond, 0.0)
    share = radius / (radius + beyond)
    return scale(along, along[0] * share), scale(along, along[1] * share), third


@kernel
def _give(w: SolverState, joint: Index) -> float:
    give: float = w.mobility[joint] * w.units[joint] * w.units[joint]
    return give


@kernel
def _unknowns_of(w: SolverState, pair: Index) -> Vec3:
    row = 3 * w.carried[pair]
    return w.unknowns[row], w.unknowns[row + 1], w.unknowns[row + 2]


@kernel
def _assemble(w: SolverState) -> float:
    """The lower half of J · passing · Jᵀ, and the residual that the expected step leaves. Gives the trace."""
    for goal in range(w.goals):
        for axis in range(3):
            w.unknowns[3 * goal + axis] = w.wanted[goal, axis]
            for column in range(3 * goal + 3):
                w.system[3 * goal + axis, column] = 0.0
    for k in range(len(w.movers)):
        if is_axial(w.joints, w.movers[k]):
            _add_axial_joint(w, w.movers[k])
        else:
            _add_joint(w, w.movers[k])
    trace: float = 0.0
    for row in range(3 * w.goals):
        trace += w.system[row, row]
    return trace


@kernel
def _add_joint(w: SolverState, joint: Index) -> None:
    x, y, z = matrix_at(w.passing, joint)
    give, first = _give(w, joint), w.first_pairs[joint]
    passing: Mat3 = (scale(x, give), scale(y, give), scale(z, give))
    for pair in range(first, w.first_pairs[joint + 1]):
        row, block = 3 * w.carried[pair], matrix_at(w.blocks, pair)
        _take_off(w, row, rotate(block, get(w, EXPECTED, joint)))
        left = compose(block, passing)
        for other in range(first, pair + 1):
            _add_block(w, row, 3 * w.carried[other], compose(left, inverse(matrix_at(w.blocks, other))))


@kernel
def _add_axial_joint(w: SolverState, joint: Index) -> None:
    """As `_add_joint`, in a third of the time."""
    give, first = _give(w, joint) * w.passing[joint, 2, 2], w.first_pairs[joint]
    for pair in range(first, w.first_pairs[joint + 1]):
        row, left = 3 * w.carried[pair], third_column(w, pair)
        _take_off(w, row, scale(left, w.poses[EXPECTED, joint, 2]))
        left = scale(left, give)
        for other in range(first, pair + 1):
            column, right = 3 * w.carried[other], third_column(w, other)
            _add_column(w, row, column, scale(left, right[0]))
            _add_column(w, row, column + 1, scale(left, right[1]))
            _add_column(w, row, column + 2, scale(left, right[2]))


@kernel
def _take_off(w: SolverState, row: Index, done: Vec3) -> None:
    w.unknowns[row] -= done[0]
    w.unknowns[row + 1] -= done[1]
    w.unknowns[row + 2] -= done[2]


@kernel
def _add_block(w: SolverState, row: Index, column: Index, block: Mat3) -> None:
    _add_column(w, row, column, block[0])
    _add_column(w, row, column + 1, block[1])
    _add_column(w, row, column + 2, block[2])


@kernel
def _add_column(w: SolverState, row: Index, column: Index, a: Vec3) -> None:
    w.system[row, column] += a[0]
    w.system[row + 1, column] += a[1]
    w.system[row + 2, column] += a[2]
