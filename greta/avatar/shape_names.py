"""The blend shapes of a face: ARKit's 52, and a few more."""

from enum import IntEnum, auto

_EYE = ("Blink", "LookDown", "LookIn", "LookOut", "LookUp", "Squint", "Wide")
_AFTER_EYES = """
    jawForward jawRight jawLeft jawOpen mouthClose mouthFunnel mouthPucker mouthRight mouthLeft
    mouthSmileLeft mouthSmileRight mouthFrownLeft mouthFrownRight mouthDimpleLeft mouthDimpleRight
    mouthStretchLeft mouthStretchRight mouthRollLower mouthRollUpper mouthShrugLower mouthShrugUpper
    mouthPressLeft mouthPressRight mouthLowerDownLeft mouthLowerDownRight mouthUpperUpLeft mouthUpperUpRight
    browDownLeft browDownRight browInnerUp browOuterUpLeft browOuterUpRight cheekPuff cheekSquintLeft
    cheekSquintRight noseSneerLeft noseSneerRight tongueOut
"""
ARKIT_SHAPES = (*(f"eye{shape}{side}" for side in ("Left", "Right") for shape in _EYE), *_AFTER_EYES.split())
ARKIT_ANGLES = tuple(
    part + axis for part in ("Head", "LeftEye", "RightEye") for axis in ("Yaw", "Pitch", "Roll")
)
"""Both in the order of Live Link Face's columns."""


class Shape(IntEnum):
    """Those before CHEEK_PUFF come as a left and a right one."""

    EYE_BLINK = 0
    EYE_WIDE = auto()
    EYE_SQUINT = auto()
    EYE_LOOK_OUT = auto()
    EYE_LOOK_IN = auto()
    EYE_LOOK_UP = auto()
    EYE_LOOK_DOWN = auto()
    BROW_DOWN = auto()
    BROW_INNER_UP = auto()
    BROW_OUTER_UP = auto()
    CHEEK_SQUINT = auto()
    NOSE_SNEER = auto()
    NOSE_WIDEN = auto()
    JAW = auto()
    MOUTH = auto()
    MOUTH_SMILE = auto()
    MOUTH_FROWN = auto()
    MOUTH_STRETCH = auto()
    MOUTH_DIMPLE = auto()
    MOUTH_PRESS = auto()
    MOUTH_UPPER_UP = auto()
    MOUTH_LOWER_DOWN = auto()
    CHEEK_PUFF = auto()
    NOSE_NARROW = auto()
    JAW_OPEN = auto()
    JAW_FORWARD = auto()
    MOUTH_CLOSE = auto()
    MOUTH_FUNNEL = auto()
    MOUTH_PUCKER = auto()
    MOUTH_ROLL_LOWER = auto()
    MOUTH_ROLL_UPPER = auto()
    MOUTH_SHRUG_LOWER = auto()
    MOUTH_SHRUG_UPPER = auto()
    TONGUE_OUT = auto()
    TONGUE_UP = auto()


def whole_face(shape: Shape) -> int:
    """Its column in a table of shapes, which has all for the left half, then the right, then their mean."""
    return 2 * len(Shape) + shape


def _name(shape: Shape) -> str:
    first, *others = shape.name.lower().split("_")
    return first + "".join(map(str.capitalize, others))


SHAPE_COLUMNS = {
    **{
        _name(shape) + side: half * len(Shape) + shape
        for shape in Shape
        for half, side in enumerate(("Left", "Right"))
        if shape < Shape.CHEEK_PUFF
    },
    **{_name(shape): whole_face(shape) for shape in Shape if shape >= Shape.CHEEK_PUFF},
    "browInnerUp": whole_face(Shape.BROW_INNER_UP),
}
