"""Hand shapes."""

from greta.library.entries import Gesture, HandPose, HandShape
from greta.library.yaml_hands import hand_data, hand_degrees
from greta.mpeg4.bap import FINGERS
from greta.studio.common.messages import PreviewMotion
from greta.studio.common.previews import Previewer
from greta.studio.common.refusals import Refusal
from greta.studio.libraries.kind import Data, EntryForm, EntryKind

# Degrees from a flat hand: the usual ranges of active motion, with room for the shapes of sign languages.
_FINGER = {"base": (-30, 100), "middle": (-10, 115), "tip": (-15, 90)}
_FINGER |= {"spread": (-35, 35), "twist": (-20, 20), "cup": (-10, 30)}
_THUMB = {"close": (-45, 45), "oppose": (-20, 80), "twist": (-30, 70), "middle": (-20, 70), "tip": (-25, 90)}
LIMITS = {"thumb": _THUMB, **dict.fromkeys(reversed(FINGERS), _FINGER)}

_RAISED = (0.75, 0.6, 0.5)


class HandForm(EntryForm):
    angles: dict[str, dict[str, float]]
    """Degrees, by digit and then by joint."""


def _form(shape: HandShape) -> HandForm:
    return HandForm.of(shape, angles=hand_degrees(shape))


def _data(form: HandForm) -> Data:
    return hand_data(form.angles)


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


HAND = EntryKind("hand", "hand shape", "hands", HandForm, _form, _data, _preview, _check)
