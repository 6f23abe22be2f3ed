"""Draws one stroke from the skeleton's poses alone, so that no name can sway whoever judges it."""

from functools import cache
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from greta.model.arrays import Floats
from greta.mpeg4.bap import FINGERS
from greta.mpeg4.skeleton import WorldPose

CELL = (375, 300)
OVERSAMPLING = 2
BODY_PX_PER_M, HAND_PX_PER_M = 215, 370
MIN_PATH_M, MIN_HEAD_SWING_DEG = 0.02, 4.0
SOLID, FAINT = {"r": "#c62828", "l": "#1555c0"}, {"r": "#f5c4c4", "l": "#bdd3f5"}
# From the body's axes (X to its left, Y up, Z forward) to the picture's (right, down).
FRONT, SIDE = np.array([[1, 0], [0, -1], [0, 0]]), np.array([[0, 0], [0, -1], [1, 0]])
DIRECTIONS = (("right", "left"), ("down", "up"), ("back", "forward"))


class Projection(NamedTuple):
    """Shows the point `centre`, in metres, at the pixel `at`."""

    pen: ImageDraw.ImageDraw
    axes: Floats
    centre: Floats
    at: tuple[float, float]
    px_per_m: float

    def pixels(self, points: Floats) -> Floats:
        return np.asarray(((points - self.centre) @ self.axes * self.px_per_m + self.at) * OVERSAMPLING)

    def line(self, points: Floats, colour: str, width: float) -> None:
        self.pen.line(self.pixels(points).ravel().tolist(), colour, round(width * OVERSAMPLING), "curve")

    def polygon(self, points: Floats, fill: str, outline: str) -> None:
        self.pen.polygon(self.pixels(points).ravel().tolist(), fill, outline, OVERSAMPLING)


def draw_cell(number: int, pose: WorldPose, seconds: float, head: str) -> Image.Image:
    """`pose` has the frames from the stroke's start to its end."""
    image = Image.new("RGB", (CELL[0] * OVERSAMPLING, CELL[1] * OVERSAMPLING), "white")
    pen = ImageDraw.Draw(image)
    neck = _points(pose, 0, "l_shoulder", "r_shoulder").mean(axis=0)
    _body(Projection(pen, FRONT, neck, (128, 88), BODY_PX_PER_M), pose)
    _body(Projection(pen, SIDE, neck, (266, 88), BODY_PX_PER_M), pose)
    for side, left in (("r", 0), ("l", 188)):
        middle = _points(pose, -1, f"{side}_wrist", f"{side}_middle_tip", f"{side}_middle1").mean(axis=0)
        for axes, x in ((FRONT, 50), (SIDE, 138)):
            _hand(Projection(pen, axes, middle, (left + x, 248), HAND_PX_PER_M), pose, side, -1, 3)
        first, last = _palm(pose, side, 0), _palm(pose, side, -1)
        facing = last if first == last else f"{first} > {last}"
        _text(pen, (left + 6, 284), f"{side.upper()} palm {facing}", 13, SOLID[side])
    _text(pen, (5, 2), str(number), 22, "black")
    _text(pen, (312, 4), f"{seconds:.2f} s", 14, "black")
    _text(pen, (150, 4), head, 13, "black")
    _text(pen, (5, 193), "her RIGHT", 12, SOLID["r"])
    _text(pen, (168, 193), "her LEFT", 12, SOLID["l"])
    _text(pen, (312, 193), "forward >", 12, "#555555")
    pen.line([0, 208 * OVERSAMPLING, image.width, 208 * OVERSAMPLING], "#dddddd")
    pen.rectangle([0, 0, image.width - 1, image.height - 1], outline="black", width=OVERSAMPLING)
    return image.reduce(OVERSAMPLING)


def head_movement(pose: WorldPose) -> str:
    """A shake or a nod, if the face turns there and back in these frames."""
    gaze = pose.rotation("skullbase")[:, :, 2]
    turn, lift = np.degrees(np.arcsin(gaze[:, :2])).T
    # A glance aside goes one way and comes back; a shake goes both ways.
    shake, nod = min(_swing(turn), _swing(-turn)), _swing(-lift)
    if max(shake, nod) < MIN_HEAD_SWING_DEG:
        return ""
    return "head shakes" if shake > nod else "head nods"


def _swing(angles: Floats) -> float:
    """The most that a curve rises and then falls again."""
    rise = angles - np.minimum.accumulate(angles)
    fall = angles - np.minimum.accumulate(angles[::-1])[::-1]
    return float(np.minimum(rise, fall).max())


def _body(view: Projection, pose: WorldPose) -> None:
    trunk = _points(pose, -1, "l_shoulder", "r_shoulder", "r_hip", "l_hip")
    if view.axes is SIDE:
        trunk[:, 2] += (0.08, -0.08, -0.08, 0.08)
    view.polygon(trunk, "#f0f0f0", "#bbbbbb")
    head = _points(pose, -1, "skullbase", "skull_tip").mean(axis=0)
    view.line(np.array([view.centre, head]), "#bbbbbb", 6)
    turn = np.linspace(0, 2 * np.pi, 24)
    outline = np.stack([0.075 * np.cos(turn), 0.1 * np.sin(turn)], axis=1) @ view.axes.T
    view.polygon(head + outline, "#f0f0f0", "#999999")
    view.line(head + np.outer((0.07, 0.105), pose.rotation("skullbase")[-1, :, 2]), "#777777", 4)
    for frame, colours in ((0, FAINT), (-1, SOLID)):
        for side in "lr":
            arm = _points(pose, frame, f"{side}_shoulder", f"{side}_elbow", f"{side}_wrist")
            view.line(arm, colours[side], 3)
            _hand(view, pose, side, frame, 1.5)
    for side in "lr":
        _arrow(view, pose.position(f"{side}_wrist"))


def _hand(view: Projection, pose: WorldPose, side: str, frame: int, width: float) -> None:
    colour = (FAINT if frame == 0 else SOLID)[side]
    palm = _points(pose, frame, f"{side}_wrist", *(f"{side}_{finger}1" for finger in FINGERS))
    view.polygon(palm, FAINT[side], colour)
    for finger in FINGERS:
        bones = _points(pose, frame, *(f"{side}_{finger}{end}" for end in (1, 2, 3, "_tip")))
        view.line(bones, colour, width)
    thumb = _points(pose, frame, f"{side}_wrist", *(f"{side}_thumb{end}" for end in (1, 2, 3, "_tip")))
    view.line(thumb, colour if frame == 0 else "#e08a00", width)


def _arrow(view: Projection, path: Floats) -> None:
    pixels = view.pixels(path)
    behind = pixels - pixels[-1]
    distances = np.linalg.norm(behind, axis=1)
    far = np.flatnonzero(distances > MIN_PATH_M * view.px_per_m * OVERSAMPLING)
    if not len(far):
        return
    view.line(path, "black", 2)
    back = behind[far[-1]] / distances[far[-1]] * 4 * OVERSAMPLING
    across = np.array([-back[1], back[0]])
    tip = pixels[-1] + np.array([-back, back + across, back - across])
    view.pen.polygon(tip.ravel().tolist(), "black")


def _palm(pose: WorldPose, side: str, frame: int) -> str:
    wrist, index, little = _points(pose, frame, f"{side}_wrist", f"{side}_index1", f"{side}_pinky1")
    normal = np.cross(index - wrist, little - wrist) * (1 if side == "r" else -1)
    axis = int(np.abs(normal).argmax())
    return DIRECTIONS[axis][int(normal[axis] > 0)]


def _points(pose: WorldPose, frame: int, *names: str) -> Floats:
    return np.array([pose.position(name)[frame] for name in names])


def _text(pen: ImageDraw.ImageDraw, at: tuple[int, int], text: str, size: int, colour: str) -> None:
    pen.text((at[0] * OVERSAMPLING, at[1] * OVERSAMPLING), text, colour, _font(size))


@cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size * OVERSAMPLING)
