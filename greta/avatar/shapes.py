"""FAPs as weights of ARKit's blend shapes.

A FAP says how far a point of the face has moved, and a blend shape how hard a muscle pulls. Each constant
here is the FAP value that one shape gives at weight 1.

The kernels take one frame `f`, in which FAP n is `f[n]`, and a `side`: 0 for the left and 1 for the right.
"""

import numpy as np

from greta.avatar.shape_names import SHAPE_COLUMNS, Shape
from greta.geometry.kernel import Floats1, Floats2, Index, OutFloats1, OutFloats3, kernel, loop
from greta.geometry.vectors import clamp
from greta.model.arrays import Floats, Ints
from greta.mpeg4.fap import FAP_COUNT

Weights = dict[str, Floats]

# Lids, brows, cheeks and nose. A lid that has crossed the whole iris (1024) is shut; the original Greta
# shuts it with 940 and the lower lid's help.
BLINK: float = 940
BLINK_CURVE: float = 1.4  # Blink shapes overshoot to be sure of closing, so half a blink takes less.
WIDE: float = 350
SQUINT: float = 400
LID_WITH_GAZE: float = 400
LOOK_ASIDE: float = 70_000
LOOK_UP: float = 60_000
LOOK_DOWN: float = 70_000
INNER_UP: float = 300
MIDDLE_UP: float = 220
OUTER_UP: float = 300
SQUEEZE: float = 130
INNER_DOWN: float = 130
MIDDLE_DOWN: float = 170
OUTER_DOWN: float = 70
CHEEK_LIFT: float = 260
PUFF: float = 220
SUCK_MOST: float = 0.45  # Further backward, cheekPuff pulls the lips apart.
SNEER: float = 200
NOSTRIL: float = 110
CHEEK_WITH_SMILE: float = 0.25  # A rising lip corner pushes the flesh above it up.
LID_WITH_SMILE: float = 0.2

# Mouth: near what the shipped avatars' shapes measure, with an MNS of 22 mm.
JAW: float = 1250
JAW_FORWARD: float = 480
JAW_ASIDE: float = 250
UPPER_UP: float = 300
LOWER_DOWN: float = 280
CHIN: float = 250
SMILE: float = 350
SMILE_SPREAD: float = 150
FROWN: float = 260
SPREAD: float = 220
NARROW: float = 260
PUSH: float = 260
ROLL: float = 470
PRESS: float = 260
PRESS_MOST: float = 0.6
FUNNEL_PARTS: float = 190  # Each lip.
TONGUE_OUT: float = 700
TONGUE_UP: float = 450


def face_shapes(fap: Ints) -> Weights:
    """Weights (frames,) for FAP frames (frames, 68), by shape name.

    Besides ARKit's 52 there are tongueUp, noseNarrow, noseWidenLeft/Right, and browInnerUpLeft/Right as
    the halves of browInnerUp. All lie from 0 to 1, but cheekPuff and two of the brow's go below 0 too.
    """
    table = shape_table(fap)
    return {name: table[:, column] for name, column in SHAPE_COLUMNS.items()}


def shape_table(fap: Ints) -> Floats:
    """The same weights, in the columns that `shape_names` gives."""
    table = np.empty((len(fap), 3, len(Shape)))
    _write_shapes(_by_number(fap), table)
    return table.reshape(len(fap), 3 * len(Shape))


def mouth_spread(fap: Ints | Floats) -> Floats:
    """(frames,): how far the lips' corners have gone out."""
    spread = np.empty(len(fap))
    _write_spread(_by_number(fap), spread)
    return spread


def _by_number(fap: Ints | Floats) -> Floats:
    frames = np.zeros((len(fap), 1 + FAP_COUNT))
    frames[:, 1:] = fap
    return frames


@loop
def _write_spread(frames: Floats2, spread: OutFloats1) -> None:
    for frame in range(len(frames)):
        spread[frame] = (_corner_out(frames[frame], 0) + _corner_out(frames[frame], 1)) / 2.0


@loop
def _write_shapes(frames: Floats2, table: OutFloats3) -> None:
    for frame in range(len(frames)):
        for side in range(2):
            _upper_face(frames[frame], side, table[frame, side])
            _mouth(frames[frame], side, table[frame, side])
        for shape in range(table.shape[2]):
            backward = shape in (Shape.CHEEK_PUFF, Shape.BROW_DOWN, Shape.BROW_INNER_UP)
            for side in range(2):
                table[frame, side, shape] = clamp(table[frame, side, shape], -1.0 if backward else 0.0, 1.0)
            table[frame, 2, shape] = (table[frame, 0, shape] + table[frame, 1, shape]) / 2.0


@kernel
def _part(value: float) -> float:
    return clamp(value, 0.0, 1.0)


@kernel
def _outward(side: Index) -> float:
    return 1.0 - 2.0 * side


@kernel
def _either_edge(outer: float, inner: float) -> float:
    """A lip corner's motion: its outer FAP, or the inner one in files that move only that."""
    return outer + _part(1.0 - 3.0 * abs(outer) / max(abs(inner), 1.0)) * (inner - outer)


@kernel
def _corner_out(f: Floats1, side: Index) -> float:
    return _either_edge(f[53 + side], f[6 + side])


@kernel
def _corner_up(f: Floats1, side: Index) -> float:
    return _either_edge(f[59 + side], f[12 + side])


@kernel
def _smile(f: Floats1, side: Index) -> float:
    return _part(_corner_up(f, side) / SMILE)


@kernel
def _upper_face(f: Floats1, side: Index, w: OutFloats1) -> None:
    lid, yaw, pitch, smile = f[19 + side], f[23 + side] * _outward(side), f[25 + side], _smile(f, side)
    look_up, look_down = _part(-pitch / LOOK_UP), _part(pitch / LOOK_DOWN)
    # The eyeLook shapes carry the lid with the gaze, so that much of the lid's FAP is already done.
    carried = LID_WITH_GAZE * look_down
    blink = _part((lid - carried) / (BLINK - carried)) ** BLINK_CURVE
    w[Shape.EYE_BLINK] = blink
    w[Shape.EYE_WIDE] = (-lid - LID_WITH_GAZE / 2.0 * look_up) / WIDE
    # Shapes add up, so those that move a lid give way as it shuts.
    w[Shape.EYE_SQUINT] = _part(f[21 + side] / SQUINT + LID_WITH_SMILE * smile) * (1.0 - 0.7 * blink)
    w[Shape.EYE_LOOK_OUT], w[Shape.EYE_LOOK_IN] = yaw / LOOK_ASIDE, -yaw / LOOK_ASIDE
    w[Shape.EYE_LOOK_UP], w[Shape.EYE_LOOK_DOWN] = look_up * (1.0 - blink), look_down * (1.0 - blink)

    inner, middle, outer = f[31 + side], f[33 + side], f[35 + side]
    # A squeeze tells of the lowering muscle even while the raising ones hold the brow up against it.
    down = _part(max(f[37 + side] / SQUEEZE, -middle / MIDDLE_DOWN, -inner / INNER_UP))
    inner_up = _part((inner + INNER_DOWN * down) / INNER_UP)
    outer_up = _part((outer + OUTER_DOWN * down) / OUTER_UP)
    # No shape lifts a brow's middle or slants its inner end down, so browDown and browInnerUp run backward.
    arch = min(inner_up, outer_up) * max(_part(middle / MIDDLE_UP), 0.8 * (1.0 - down))
    slant = _part(-inner / INNER_DOWN)
    w[Shape.BROW_DOWN] = down * (1.0 - 0.35 * inner_up) - 0.7 * arch
    w[Shape.BROW_INNER_UP] = inner_up - 0.5 * arch - 0.3 * slant
    w[Shape.BROW_OUTER_UP] = outer_up - 0.2 * arch

    w[Shape.CHEEK_SQUINT] = f[41 + side] / CHEEK_LIFT + CHEEK_WITH_SMILE * smile
    w[Shape.CHEEK_PUFF] = max((f[39] + f[40]) / 2.0 / PUFF, -SUCK_MOST)
    w[Shape.NOSE_SNEER] = (f[63] - f[64] * _outward(side)) / SNEER
    w[Shape.NOSE_WIDEN], w[Shape.NOSE_NARROW] = f[61 + side] / NOSTRIL, -(f[61] + f[62]) / 2.0 / NOSTRIL


@kernel
def _mouth(f: Floats1, side: Index, w: OutFloats1) -> None:
    gap = max(-(f[4] + f[5]), 0.0)
    parted, lift, smile = _part(gap / 150.0), _corner_up(f, side), _smile(f, side)
    # One corner out and the other in is the whole mouth moving aside.
    own, other = _corner_out(f, side), _corner_out(f, 1 - side)
    aside = clamp(own, -abs(other), abs(other)) if own * other < 0.0 else 0.0
    spread = own - aside
    wide = _part((spread - SMILE_SPREAD * smile) / SPREAD)
    # Corners that go out and down are a stretch; out and level, they dimple.
    downward = _part(-lift / max(0.5 * spread, 1.0))
    push, narrow = (f[16] + f[17]) / 2.0 / PUSH, _part(-(own + other) / 2.0 / NARROW)
    funnel = min(0.7 * _part(push), gap / (3.0 * FUNNEL_PARTS))
    roll_lower, roll_upper = _part(-f[16] / ROLL), _part(-f[17] / ROLL)
    # Outer edges that move toward each other thin the lips.
    thinned = (f[55 + side] + f[57 + side] + f[51] + f[52]) / (2.0 * PRESS)
    press = PRESS_MOST * _part(thinned * (1.0 - parted) * (1.0 - max(roll_lower, roll_upper)))

    _opening(f, side, gap, narrow, funnel, w)
    w[Shape.JAW_FORWARD], w[Shape.JAW] = f[14] / JAW_FORWARD, -f[15] * _outward(side) / JAW_ASIDE
    w[Shape.MOUTH], w[Shape.MOUTH_SMILE], w[Shape.MOUTH_PRESS] = aside / SPREAD, smile, press
    # mouthPress lifts the corners as well, which would make every pressed lip a smile.
    w[Shape.MOUTH_FROWN] = _part((-lift - 0.3 * SPREAD * wide) / FROWN) + 0.6 * press * (1.0 - smile)
    w[Shape.MOUTH_STRETCH], w[Shape.MOUTH_DIMPLE] = wide * (0.3 + 0.7 * downward), wide * (1.0 - downward)
    w[Shape.MOUTH_FUNNEL] = funnel
    w[Shape.MOUTH_PUCKER] = max(narrow, push - funnel) * (1.0 - 0.25 * funnel)
    w[Shape.MOUTH_ROLL_LOWER], w[Shape.MOUTH_ROLL_UPPER] = roll_lower, roll_upper
    # A raised chin may not shut parted lips. jawForward drags the lower lip down; this lifts it back.
    w[Shape.MOUTH_SHRUG_LOWER] = f[18] / CHIN * (1.0 - 0.7 * parted) + 0.4 * _part(f[14] / JAW_FORWARD)
    w[Shape.MOUTH_SHRUG_UPPER] = min(-f[4], f[5]) / CHIN
    w[Shape.TONGUE_OUT] = f[45] / TONGUE_OUT * parted
    w[Shape.TONGUE_UP] = max(f[44], 0.25 * f[46]) / TONGUE_UP


@kernel
def _opening(f: Floats1, side: Index, gap: float, narrow: float, funnel: float, w: OutFloats1) -> None:
    """The shapes that part the lips. With no gap they cancel, whatever the jaw does."""
    upper, lower = clamp(-f[4], 0.0, gap), clamp(-f[5], 0.0, gap)
    # Files open the lower lip far wider than the jaw. Taken at its word that bares the gums, so a jaw
    # that is open at all follows the lip part of the way.
    jaw = max(f[3], 0.0)
    jaw = min(jaw + clamp((0.7 + 0.3 * narrow) * (lower - jaw), 0.0, 3.2 * jaw), JAW)
    # mouthFunnel parts the lips itself, and the other shapes do the rest.
    raised, lower = max(upper - FUNNEL_PARTS * funnel, 0.0), max(lower - FUNNEL_PARTS * funnel, 0.0)
    lowered = max(lower - jaw, 0.0)
    # mouthSmile draws both lips over the teeth; an open smile takes that back.
    opened = _part(gap / 300.0)
    bared = _smile(f, side) * opened
    w[Shape.JAW_OPEN] = jaw / JAW + 0.1 * opened * (_smile(f, 0) + _smile(f, 1)) / 2.0
    w[Shape.MOUTH_CLOSE] = max(jaw - lower, 0.0) / JAW
    w[Shape.MOUTH_UPPER_UP] = max(_lip_half(raised, -f[8 + side], -f[9 - side]) / UPPER_UP, 0.3 * bared)
    w[Shape.MOUTH_LOWER_DOWN] = _lip_half(lowered, -f[10 + side], -f[11 - side]) / LOWER_DOWN + 0.2 * bared


@kernel
def _lip_half(middle: float, own: float, other: float) -> float:
    """Both halves of a lip move with its middle, but by the share that each side's FAP has."""
    least = 0.15 * middle + 1e-9
    return middle * (max(own, 0.0) + least) / (max(own, other, 0.0) + least)
