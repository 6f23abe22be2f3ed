"""The weights of ARKit's blend shapes as FAPs. Pairs are arrays (frames, 2), left then right."""

import numpy as np

from greta.avatar import shapes as full
from greta.avatar.shapes import Weights
from greta.model.arrays import Floats
from greta.mpeg4.fap import FAP_COUNT

_BROW_ROUNDS = 4  # The brow's shapes depend on each other, so their FAPs are found step by step.


def shape_faps(weights: Weights) -> Floats:
    """FAP frames (frames, 68) that give about these weights of ARKit's 52, but for those of the gaze."""
    paired = [name.removesuffix("Left") for name in weights if name.endswith("Left")]
    pairs = {name: np.column_stack([weights[f"{name}Left"], weights[f"{name}Right"]]) for name in paired}
    columns = {name: values[:, None] for name, values in weights.items()} | pairs
    by_number = np.zeros((len(weights["jawOpen"]), 1 + FAP_COUNT))
    _set_upper_face(by_number, columns)
    _set_opening(by_number, columns)
    _set_mouth(by_number, columns)
    return by_number[:, 1:]


def _part(values: Floats) -> Floats:
    return np.clip(values, 0.0, 1.0)


def _set_upper_face(f: Floats, w: Weights) -> None:
    """Undoes `shapes._upper_face`. Here and below, a shape that is no pair is (frames, 1)."""
    blink, smile, down = w["eyeBlink"], w["mouthSmile"], w["browDown"]
    # The lids will follow the gaze down, and wide ones are held up against that.
    raised = full.WIDE * w["eyeWide"] + full.LID_WITH_GAZE * w["eyeLookDown"] * _part(4 * w["eyeWide"])
    f[:, 19:21] = full.BLINK * blink ** (1 / full.BLINK_CURVE) - raised * (1 - blink)
    f[:, 21:23] = full.SQUINT * _part(w["eyeSquint"] / (1 - 0.7 * blink) - full.LID_WITH_SMILE * smile)
    inner_up, outer_up = w["browInnerUp"], w["browOuterUp"]
    for _ in range(_BROW_ROUNDS):
        middle = full.MIDDLE_UP * np.maximum(inner_up / 2, outer_up) - full.MIDDLE_DOWN * down
        arch = np.minimum(inner_up, outer_up) * np.maximum(_part(middle / full.MIDDLE_UP), 0.8 * (1 - down))
        inner_up, outer_up = _part(w["browInnerUp"] + 0.5 * arch), _part(w["browOuterUp"] + 0.2 * arch)
        down = _part((w["browDown"] + 0.7 * arch * _part(8 * w["browDown"])) / (1 - 0.35 * inner_up))
    f[:, 31:33] = full.INNER_UP * inner_up - full.INNER_DOWN * down
    f[:, 33:35] = middle
    f[:, 35:37] = full.OUTER_UP * outer_up - full.OUTER_DOWN * down
    f[:, 37:39] = full.SQUEEZE * down
    f[:, 39:41] = full.PUFF * w["cheekPuff"]
    f[:, 41:43] = full.CHEEK_LIFT * _part(w["cheekSquint"] - full.CHEEK_WITH_SMILE * smile)
    f[:, 63:65] = full.SNEER * w["noseSneer"] @ np.array([[0.5, -0.5], [0.5, 0.5]])


def _set_opening(f: Floats, w: Weights) -> None:
    """Undoes `shapes._opening`."""
    bared = w["mouthSmile"] * _part(w["jawOpen"] * full.JAW / 300)
    jaw = full.JAW * _part(w["jawOpen"] - 0.1 * bared.mean(axis=1, keepdims=True))
    lowered = full.LOWER_DOWN * _part(w["mouthLowerDown"] - 0.2 * bared)
    funnel, shrug = full.FUNNEL_PARTS * w["mouthFunnel"], full.CHIN * w["mouthShrugUpper"]
    upper = np.maximum(full.UPPER_UP * w["mouthUpperUp"] + funnel, shrug)
    lower = np.maximum(jaw - full.JAW * w["mouthClose"], 0) + lowered + funnel
    lower -= shrug * (1 - _part(lower / 150))
    # `_opening` lets the jaw follow a lowered lip, so that much is left to it.
    f[:, 3] = np.maximum(jaw[:, 0] - 0.7 / 0.3 * lowered.max(axis=1), jaw[:, 0] / 4.2)
    f[:, 4], f[:, 5], f[:, 8:10], f[:, 10:12] = -upper.max(axis=1), -lower.max(axis=1), -upper, -lower
    f[:, 51:53], f[:, 55:59] = f[:, 4:6], f[:, 8:12]


def _set_mouth(f: Floats, w: Weights) -> None:
    """Undoes `shapes._mouth`, once the opening is set."""
    smile, press, funnel = w["mouthSmile"], w["mouthPress"], w["mouthFunnel"]
    wide = _part(w["mouthStretch"] + 0.7 * w["mouthDimple"])
    narrow = _part(w["mouthPucker"] / (1 - 0.25 * funnel))
    aside = (w["mouthLeft"] - w["mouthRight"]) * (1, -1)
    frown = _part(w["mouthFrown"] - 0.6 * press * (1 - smile))
    drop = np.maximum(full.FROWN * frown, 0.5 * full.SPREAD * _part(wide - w["mouthDimple"]))
    drawn_back = smile * (1 - _part(2 * narrow))
    f[:, 6:8] = f[:, 53:55] = (
        full.SMILE_SPREAD * drawn_back + full.SPREAD * (wide + aside) - full.NARROW * narrow
    )
    f[:, 12:14] = f[:, 59:61] = full.SMILE * smile - drop
    f[:, 14:15], f[:, 15:16] = (
        full.JAW_FORWARD * w["jawForward"],
        full.JAW_ASIDE * (w["jawRight"] - w["jawLeft"]),
    )
    roll = np.hstack([w["mouthRollLower"], w["mouthRollUpper"]])
    f[:, 16:18] = full.PUSH * np.maximum(funnel / 0.7, 0.9 * narrow) - full.ROLL * roll
    f[:, 18:19] = full.CHIN * _part(w["mouthShrugLower"] - 0.4 * w["jawForward"])
    f[:, 45:46] = full.TONGUE_OUT * w["tongueOut"]
    thinned = full.PRESS / 2 * _part(press / full.PRESS_MOST)
    f[:, 51:53] += thinned.mean(axis=1, keepdims=True)
    f[:, 55:59] += np.tile(thinned, 2)
