"""Hair, as solid shapes: cut-out ribbons would have ragged edges, and cost more to draw."""

import numpy as np
from PIL import Image, ImageDraw

from build_steps.modelling.bob import bob
from build_steps.modelling.figure import Figure, bound_to
from build_steps.modelling.hairline import SKULL_CENTRE, above_hairline
from build_steps.modelling.mesh import Mesh, edges, ramp
from build_steps.modelling.part import Part, encoded, srgb
from build_steps.modelling.surface import cut, raised, smoothed, subdivided
from greta.geometry.rotation import unit
from greta.model.arrays import Floats

_CURL_PIXELS = 256
_CURL_TILES = 2.8  # From the crown to the level of the brow.


def hair(figure: Figure) -> Part:
    if figure.look.haircut == "bob":
        mesh, texture = bob(figure)
        return Part("hair", mesh, 0.55, 0.15, encoded(texture), two_sided=True)
    return Part("hair", _crop(figure), 0.75, 0.25, encoded(_curls()[..., None] * srgb(figure.look.hair)))


def _crop(figure: Figure) -> Mesh:
    """Tight curls, thickest on top. At the sides they sink into the fade that is painted on the skin."""
    body = figure.group("body")
    scalp = Mesh(body.faces, {name: body[name] for name in ("position", "base")})
    scalp = subdivided(scalp.keeping(scalp.faces[(_within_crop(scalp)[scalp.faces] > -0.012).any(axis=1)]))
    pairs = edges(scalp.faces)[0]
    scalp = scalp.having(
        position=smoothed(scalp["position"], pairs, 2, 0.5 * ramp(_within_crop(scalp), 0, 0.02))
    )
    scalp = scalp.with_normals()
    on_top = ramp(scalp["base"][:, 1], 0.745, 0.835)
    tufts = smoothed(np.random.RandomState(6).normal(size=(len(scalp), 1)), pairs, 1)[:, 0]
    rise = np.sqrt(ramp(_within_crop(scalp), -0.001, 0.022))
    scalp = raised(scalp, rise * (0.0028 + on_top * (0.011 + 0.0012 * tufts)) - 0.0005).with_normals()
    cap = cut(scalp.triangulated(), _within_crop(scalp) + 0.002)
    x, y, z = unit(cap["base"] - SKULL_CENTRE).T
    sheen = ramp(cap["normal"][:, 1], 0.1, 0.7)
    # A stereographic map keeps the curls round.
    cap = cap.having(uv=_CURL_TILES * np.column_stack([x, z]) / (1 + y[:, None]))
    return bound_to(cap.coloured(0.7 + 0.3 * sheen[:, None]), "skullbase")


def _within_crop(scalp: Mesh) -> Floats:
    _, y, z = scalp["base"].T
    above_ears = np.interp(z, (-0.005, 0.03, 0.1), (0.67, 0.752, 0.765))
    inside: Floats = np.minimum(above_hairline(scalp["base"], "short") - 0.002, y - above_ears)
    return inside


def _curls() -> Floats:
    """A tile of small coils, as factors of the hair's colour."""
    size, random = 2 * _CURL_PIXELS, np.random.RandomState(7)
    canvas = Image.new("L", (size, size), 90)
    pen = ImageDraw.Draw(canvas)
    for x, y, radius, start, shade in random.uniform((0, 0, 7, 0, 95), (size, size, 15, 360, 185), (1500, 5)):
        for left in (x, x - size):
            for top in (y, y - size):
                box = (left, top, left + 2 * radius, top + 2 * radius)
                pen.arc(box, start, start + 230, int(shade), 5)
    factors: Floats = np.asarray(canvas.reduce(2)) / 128
    return factors
