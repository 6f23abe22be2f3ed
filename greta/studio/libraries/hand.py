"""Hand shapes."""

import math

from greta.library.entries import Gesture, HandPose, HandShape
from greta.mpeg4.bap import FINGERS
from greta.studio.common.messages import PreviewMotion
from greta.studio.common.previews import Previewer
from greta.studio.common.refusals import Refusal
from greta.studio.libraries.kind import Data, EntryForm, EntryKind, about, given, headed, tidy

# Degrees from a flat hand: the usual ranges of active motion, with room for the shapes of sign languages.
_FINGER = {"base": (-30, 100), "middle": (-10, 115), "tip": (-15, 90)}
_FINGER |= {"spread": (-35, 35), "twist": (-20, 20), "cup": (-10, 30)}
_THUMB = {"close": (-45, 45), "oppose": (-20, 80), "twist": (-30, 70), "middle": (-20, 70), "tip": (-25, 90)}
LIMITS = {"thumb": _THUMB, **dict.fromkeys(reversed(FINGERS), _FINGER)}

# The joint, the axis and the sense of each angle.
_FINGER_AXES = {"base": (1, 2, 1), "middle": (2, 2, 1), "tip": (3, 2, 1)}
_FINGER_AXES |= {"spread": (1, 0, -1), "twist": (1, 1, 1), "cup": (0, 2, 1)}
_THUMB_AXES = {
    "close": (1, 0, 1),
    "oppose": (1, 2, 1),
    "twist": (1, 1, 1),
    "middle": (2, 0, 1),
    "tip": (3, 0, 1),
}
_BENDS = ("base", "middle", "tip")
_RAISED = (0.75, 0.6, 0.5)


class HandForm(EntryForm):
    angles: dict[str, dict[str, float]]
    """Degrees, by digit and then by joint."""


def _form(shape: HandShape) -> HandForm:
    angles = {
        digit: {
            name: tidy(sense * math.degrees(shape.angles.get(f"{digit}{joint}", (0, 0, 0))[axis]), 2)
            for name, (joint, axis, sense) in (_THUMB_AXES if digit == "thumb" else _FINGER_AXES).items()
        }
        for digit in LIMITS
    }
    return HandForm.model_construct(**about(shape), angles=angles)


def _data(form: HandForm) -> Data:
    data: Data = {}
    for digit, joints in LIMITS.items():
        angles = form.angles.get(digit, {})
        bend = [angles.get(name, 0) for name in _BENDS if name in joints]
        others = given(**{name: angles.get(name) for name in joints if name not in _BENDS})
        data[digit] = {"bend": bend} | others if others else bend
    return headed(form, data)


def _check(form: HandForm, before: HandForm | None) -> None:
    """An angle that a file already has may stay, however far out it is."""
    for digit, angles in form.angles.items():
        for joint, angle in angles.items():
            field = f"angles.{digit}.{joint}"
            if joint not in LIMITS.get(digit, {}):
                raise Refusal("A hand has no such joint.", field)
            low, high = LIMITS[digit][joint]
            if not low <= angle <= high and not (before and before.angles[digit][joint] == angle):
                raise Refusal(f"This joint goes from {low}° to {high}°.", field)


def _preview(previewer: Previewer, shape: HandShape, say: str) -> PreviewMotion:
    pose = HandPose(_RAISED, shape.name, palm=(0.0, 0.0, 1.0), fingers=(0.0, 1.0, 0.0), fixed=(True,) * 3)
    showing = previewer.having("gestures", Gesture(name="-", kind="emblem", hands="right", poses=(pose,)))
    recording = showing.perform(showing.read('<bml><gesture lexeme="-" start="0" end="3"/></bml>'))
    return showing.still(recording, recording.report.signals[0].sync["relax"] - 0.1)


HAND = EntryKind(
    "hand", "hand shape", "hands", "HANDSHAPE_REPOSITORY", HandForm, _form, _data, _preview, _check
)
