"""Paints the skin's texture. Each texel knows its place in base space and is coloured by that."""

import numpy as np
from PIL import Image, ImageDraw

from build_steps.modelling.figure import Figure
from build_steps.modelling.hairline import above_hairline
from build_steps.modelling.lashes import lash_grid
from build_steps.modelling.looks import Look
from build_steps.modelling.mesh import Flags, Mesh, blob, joined, mix, ramp
from build_steps.modelling.part import srgb
from greta.model.arrays import Floats

_PIXELS = 1536
# MakeHuman's layout gives most of its room to skin that clothes hide. These stretch it, axis by axis.
_U = ((0.0, 0.6, 0.76, 0.93, 1.0), (0.0, 0.1, 0.3, 0.9, 1.0))
_V = ((0.0, 0.4, 0.63, 0.9, 1.0), (0.0, 0.15, 0.72, 0.86, 1.0))
_BROW_X = np.linspace(0.011, 0.057, 24)
_BROW = (
    _BROW_X,
    np.polyval(np.polyfit((0.011, 0.026, 0.042, 0.057), (0.7474, 0.7493, 0.7484, 0.742), 3), _BROW_X),
)
_BROW_WIDTH = np.interp(_BROW_X, (0.011, 0.02, 0.031, 0.042, 0.05, 0.057), (0.75, 1.0, 1.0, 0.85, 0.58, 0.15))
_BROW_PIXELS_PER_M = 14_000
_BROW_CANVAS = np.array([(0.0, 0.735), (0.07, 0.765)])
# Centres, radii and strengths, on the left half of the face.
_SHADES = (
    ((0.062, 0.672, 0.105), (0.016, 0.018, 0.025), 0.35),  # Under the cheekbone.
    ((0.012, 0.715, 0.148), (0.005, 0.018, 0.012), 0.25),  # The side of the nose.
    ((0.0, 0.68, 0.16), (0.013, 0.004, 0.012), 0.4),  # Under its tip.
    ((0.066, 0.755, 0.11), (0.014, 0.03, 0.025), 0.3),  # The temple.
    ((0.0, 0.642, 0.152), (0.014, 0.0035, 0.015), 0.25),  # Under the lip.
    ((0.0, 0.603, 0.08), (0.06, 0.024, 0.036), 0.65),  # Under the jaw.
)
_HIGHLIGHTS = (
    ((0.0, 0.772, 0.15), (0.032, 0.018, 0.03), 0.4),  # The forehead.
    ((0.0, 0.712, 0.162), (0.004, 0.016, 0.02), 0.5),  # The bridge of the nose.
    ((0.0, 0.695, 0.17), (0.005, 0.004, 0.015), 0.6),  # Its tip.
    ((0.034, 0.711, 0.138), (0.018, 0.008, 0.02), 0.5),  # Under the eye.
    ((0.0, 0.63, 0.153), (0.012, 0.006, 0.02), 0.35),  # The chin.
)


def magnified(uv: Floats) -> Floats:
    """From MakeHuman's UV layout to ours, in which the face is larger."""
    return np.column_stack([np.interp(uv[:, 0], *_U), np.interp(uv[:, 1], *_V)])


def paint_skin(figure: Figure, head: Mesh, hands: Mesh) -> Floats:
    mesh, look = joined([head, hands]), figure.look
    texels = _rasterised(magnified(mesh["uv"]) * _PIXELS, mesh, np.column_stack([mesh["base"], mesh["uv"]]))
    used = ~np.isnan(texels[..., 0])
    points, uv = texels[used][:, :3], texels[used][:, 3:]
    points[:, 0] = np.abs(points[:, 0])

    def mask(name: str) -> Floats:
        return sampled(figure.data.mask(name), uv)

    grain = np.random.RandomState(3).normal(size=len(points))
    tone, blush, hair = srgb(look.skin), srgb(look.blush), srgb(look.hair)
    flush = (
        0.42 * blob(points, (0.045, 0.697, 0.135), (0.024, 0.018, 0.035))
        + 0.3 * blob(points, (0, 0.69, 0.165), (0.016, 0.012, 0.02))
        + 0.15 * blob(points, (0, 0.63, 0.15), (0.02, 0.012, 0.02))
        + 0.2 * mask("ears")
        + 0.3 * ramp(points[:, 0] + points[:, 2] - points[:, 1], 0.45, 0.62) * (points[:, 0] > 0.3)
    )
    colour = mix(tone, blush, flush)
    colour = _contoured(colour, points, look)
    stubble = (0.45 + 0.1 * grain * ramp(points[:, 1], 0.612, 0.625)).clip(0, 1)
    colour = mix(colour, colour * (0.42, 0.42, 0.47), look.stubble * _beard(points) * stubble)
    colour = mix(colour, srgb(look.lips), 0.9 * ramp(mask("lips"), 0.1, 0.95))
    colour = mix(colour, srgb("9c4a4c"), mask("inside-mouth"))
    colour = mix(colour, (tone + srgb("f0cdc6")) / 2, mask("fingernails"))
    colour = _with_lid_margins(colour, points, figure)
    colour = mix(colour, hair * 0.8, _brows(points, look))
    scalp = ramp(above_hairline(points, look.haircut) + 0.0006 * grain, -0.003, 0.003) * (1 - mask("ears"))
    if look.haircut == "short":  # It fades toward the ears and the nape.
        scalp *= (0.55 + 0.45 * ramp(points[:, 1] - 0.2 * points[:, 2], 0.695, 0.748) + 0.07 * grain).clip(
            0, 1
        )
    else:  # The ears lie in its shadow.
        scalp = np.maximum(
            scalp,
            0.85 * ramp(points[:, 0], 0.06, 0.07) * ramp(points[:, 2], 0.09, 0.07) * (points[:, 1] > 0.66),
        )
    colour = mix(colour, hair * 0.62, scalp)
    image = np.full((_PIXELS, _PIXELS, 3), tone)
    image[used] = colour * (1 + 0.008 * grain[:, None])
    return _bled(image, used)


def _contoured(colour: Floats, points: Floats, look: Look) -> Floats:
    """Light and shade as a portrait painter puts them, which plain lights do not give."""
    for centre, radii, strength in _SHADES:
        colour = mix(colour, colour * (0.79, 0.7, 0.69), strength * blob(points, centre, radii))
    lids = blob(points, (0.038, 0.7345, 0.135), (0.014, 0.0055, 0.02))
    colour = mix(colour, colour * (0.72, 0.58, 0.58), 0.55 * look.lashes**2 * lids)
    for centre, radii, strength in _HIGHLIGHTS:
        colour = mix(colour, 0.12 + colour * (0.98, 1.0, 1.02), strength * blob(points, centre, radii))
    return colour


def _beard(points: Floats) -> Floats:
    x, y, z = points.T
    top = np.interp(x, (0, 0.018, 0.03, 0.05, 0.068, 0.075), (0.677, 0.677, 0.668, 0.675, 0.7, 0.72))
    bare = blob(points, (0.013, 0.646, 0.15), (0.011, 0.006, 0.02))
    return ramp(y - top, 0.004, -0.008) * ramp(y, 0.598, 0.618) * ramp(z, 0.055, 0.08) * (1 - 0.8 * bare)


def _with_lid_margins(colour: Floats, points: Floats, figure: Figure) -> Floats:
    """Pink where the lids touch the eye, and a dark line along the roots of the lashes."""
    near = np.flatnonzero(blob(points, (0.031, 0.728, 0.13), (0.025, 0.015, 0.025)) > np.exp(-1))
    close = points[near]
    socket = ramp(np.linalg.norm(close - (0.0308, 0.7284, 0.1245), axis=1), 0.0152, 0.014)
    painted = mix(colour[near], srgb(figure.look.blush) * 0.9, 0.8 * socket)
    for lid, width, strength in (("upper", 0.0023, 0.97), ("lower", 0.0013, 0.45)):
        roots = figure.data.vertices[lash_grid(figure, "l", lid)[0]]
        line = np.linspace(roots[:-1], roots[1:], 8).reshape(-1, 3)
        distance = np.linalg.norm(close[:, None] - line, axis=2).min(axis=1)
        reach = width * (0.6 + 0.5 * figure.look.lashes) * (0.4 + 0.6 * ramp(close[:, 0], 0.016, 0.032))
        painted = mix(painted, srgb("24181a"), strength * ramp(distance, reach, reach / 2))
    colour = colour.copy()
    colour[near] = painted
    return colour


def _brows(points: Floats, look: Look) -> Floats:
    """Single hairs over a soft band, drawn from the front."""
    low, high = _BROW_CANVAS
    canvas = Image.new("L", tuple(np.rint((high - low) * _BROW_PIXELS_PER_M).astype(int)))
    pen, random = ImageDraw.Draw(canvas), np.random.RandomState(4)
    for along, across, tilt, shade in random.uniform((0, -0.5, -0.15, 120), (1, 0.4, 0.15, 255), (420, 4)):
        x = _BROW[0][0] + 0.95 * along * (_BROW[0][-1] - _BROW[0][0])
        y = np.interp(x, *_BROW) + across * look.brow_width_m * np.interp(x, _BROW[0], _BROW_WIDTH)
        # Hairs stand up at the inner end, and lie down toward the temple.
        angle = np.interp(along, (0, 0.2, 0.6, 1), (1.2, 0.5, 0.1, -0.55)) - 0.5 * across + tilt
        hair = np.array([(x, y), (x + 0.0036 * np.cos(angle), y + 0.002 * np.sin(angle))])
        pen.line(((hair - low) * _BROW_PIXELS_PER_M).ravel().tolist(), int(shade), 3)
    x, y, z = points.T
    off_centre = np.abs(y - np.interp(x, *_BROW)) / (look.brow_width_m * np.interp(x, _BROW[0], _BROW_WIDTH))
    band = 0.75 * ramp(off_centre, 0.68, 0.3) * ramp(x, 0.008, 0.022) * ramp(x, 0.059, 0.052)
    hairs = 0.55 * ramp(x, 0.002, 0.024) * sampled(canvas, (points[:, :2] - low) / (high - low))
    cover: Floats = (1 - (1 - band) * (1 - hairs)) * (z > 0.1)
    return cover


def sampled(image: Image.Image, uv: Floats) -> Floats:
    """A grey image's values from 0 to 1, interpolated."""
    pixels = np.asarray(image)
    place = np.clip(uv * image.size - 0.5, 0, np.subtract(image.size, 1.001))
    (x, y), (right, down) = place.astype(int).T, (place % 1).T
    upper, lower = (pixels[row, x] * (1 - right) + pixels[row, x + 1] * right for row in (y, y + 1))
    values: Floats = (upper * (1 - down) + lower * down) / 255
    return values


def _rasterised(places: Floats, mesh: Mesh, values: Floats) -> Floats:
    """Vertex values at each texel, and NaN where no triangle lies."""
    texels = np.full((_PIXELS, _PIXELS, values.shape[1]), np.nan)
    corners = places[mesh.faces]
    frames = np.concatenate([corners, np.ones((len(corners), 3, 1))], axis=2)
    drawn = np.abs(np.linalg.det(frames)) > 1e-6
    lows, highs = corners.min(axis=1).astype(int), np.minimum(corners.max(axis=1) + 1, _PIXELS).astype(int)
    centres = np.arange(_PIXELS) + 0.5
    for face, inverse, (left, top), (right, bottom) in zip(
        mesh.faces[drawn], np.linalg.inv(frames[drawn]), lows[drawn], highs[drawn], strict=True
    ):
        shares = (
            centres[left:right, None] * inverse[0] + centres[top:bottom, None, None] * inverse[1] + inverse[2]
        )
        inside = shares.min(axis=2) >= -1e-9
        texels[top:bottom, left:right][inside] = shares[inside] @ values[face]
    return texels


def _bled(image: Floats, used: Flags) -> Floats:
    """Spread each island's edge outward, so that filtering finds no seam."""
    for _ in range(4):
        for shift in ((0, 1), (0, -1), (1, 0), (-1, 0)):
            rows, columns = np.nonzero(np.roll(used, shift, (0, 1)) & ~used)
            image[rows, columns] = image[(rows - shift[0]) % _PIXELS, (columns - shift[1]) % _PIXELS]
            used = used | np.roll(used, shift, (0, 1))
    return image
