"""Draws people as strips of stick figures, the same way for captured ones and for ours."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from PIL import Image, ImageDraw

from fitting.capture import FPS, Person
from greta.model.arrays import Floats

_CELL = (150, 250)
_LEG_AND_TRUNK_PX = 165
_FINE = 2  # Drawn larger, for smooth lines.
_LIMBS = (("shoulder", "elbow", "wrist", "hand"), ("hip", "knee", "ankle"))
_COLOURS = {"l": "#1f62b5", "r": "#c4452b"}
_VIEWS = {"front": 0, "side": 2}


def strip(person: Person, step_s: float, count: int, travelling: bool = False) -> Image.Image:
    """A row from the front over a row from the side. Each figure of one who is `travelling` is centred."""
    person = person[: round(step_s * FPS) * (count - 1) + 1].facing_ahead()
    scale = _LEG_AND_TRUNK_PX / person.span("ankle", "knee", "hip", "shoulder")
    floor = min(person.joints[f"{side}_ankle"][:, 1].min() for side in "lr")
    width, height = _CELL
    image = Image.new("RGB", (_FINE * width * count, _FINE * height * len(_VIEWS)), "white")
    pen = ImageDraw.Draw(image)
    for column, frame in enumerate(range(0, len(person), round(step_s * FPS))):
        origin = person.middle("hip")[frame] * (travelling, 0, travelling) + (0, floor, 0)
        points = {name: (path[frame] - origin) * scale for name, path in person.joints.items()}
        for row, axis in enumerate(_VIEWS.values()):
            base = np.array([(column + 0.5) * width, (row + 1) * height - 12])
            flat = {name: _FINE * (base + point[[axis, 1]] * (1, -1)) for name, point in points.items()}
            _figure(pen, flat, _FINE * person.face[frame][[axis, 1]] * (1, -1))
    return image.reduce(_FINE)


def stacked(strips: Sequence[Image.Image]) -> Image.Image:
    """One under the other, each with its number."""
    sheet = Image.new("RGB", (max(s.width for s in strips), sum(s.height + 4 for s in strips)), "gray")
    top = 0
    for number, image in enumerate(strips, 1):
        sheet.paste(image, (0, top))
        ImageDraw.Draw(sheet).text((4, top + 2), str(number), "black", font_size=22)
        top += image.height + 4
    return sheet


def _figure(pen: ImageDraw.ImageDraw, points: dict[str, Floats], face: Floats) -> None:
    """The spine's own joints differ by source, so the trunk is drawn from hips and shoulders."""

    def line(chain: Sequence[Floats], colour: str) -> None:
        for a, b in pairwise(chain):
            pen.line([*a, *b], colour, 3 * _FINE)

    hips, shoulders = ([points[f"{side}_{part}"] for side in "lr"] for part in ("hip", "shoulder"))
    nape, head = np.mean(shoulders, axis=0), (points["head"] + points["head_top"]) / 2
    for chain in (hips, shoulders, [np.mean(hips, axis=0), nape, head], [head, head + 17 * face]):
        line(chain, "black")
    pen.ellipse([*(head - 11 * _FINE), *(head + 11 * _FINE)], outline="black", width=2 * _FINE)
    for side, colour in _COLOURS.items():
        for limb in _LIMBS:
            line([points[f"{side}_{joint}"] for joint in limb], colour)
