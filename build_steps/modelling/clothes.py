"""A knitted top, perhaps over a collared shirt, and trousers."""

import numpy as np

from build_steps.modelling.cloth import above_cuff, below_collar, drape, limb_share
from build_steps.modelling.collar import collar
from build_steps.modelling.figure import Figure
from build_steps.modelling.mesh import Mesh, joined, ramp
from build_steps.modelling.part import Part, encoded, linear
from build_steps.modelling.surface import cut, hemmed, raised
from greta.geometry.rotation import cross
from greta.model.arrays import Floats

_HEM_Y = 0.055  # Base space, like the next.
_TURN_UP_Y = -0.735
_WEAVE_TILE_M = 0.16


def clothes(figure: Figure) -> Part:
    cloth, look = drape(figure), figure.look
    pieces = [*_top(cloth, linear(look.top), look.shirt is not None), _trousers(cloth, linear(look.trousers))]
    if look.shirt:
        pieces += [*_shirt(cloth, linear(look.shirt)), collar(figure, cloth, linear(look.shirt))]
    return Part("clothes", _box_mapped(joined(pieces)), 0.9, 0.15, encoded(_weave()), two_sided=True)


def _top(cloth: Mesh, colour: Floats, over_shirt: bool) -> list[Mesh]:
    def ribbing(mesh: Mesh) -> Floats:
        """Distance from the nearest opening, in widths of its ribbed band."""
        base = mesh["base"]
        neck = below_collar(base) - (0.008 if over_shirt else 0.004)
        if over_shirt:
            neck = np.minimum(neck, _outside_vee(base))
        hem = base[:, 1] - _HEM_Y
        widths: Floats = np.min([neck / 0.016, above_cuff(base) / 0.04, hem / 0.04], axis=0)
        return widths.clip(-3, 3)

    top = cut(cloth, ribbing(cloth))
    ease = 0.0015 + 0.005 * ramp(top["base"][:, 1], 0.2, 0.1) + 0.002 * over_shirt
    top = raised(top, ease).coloured(colour)
    body, bands = cut(top, ribbing(top) - 1), cut(top, 1 - ribbing(top))
    return [body, hemmed(raised(bands, 0.0012).coloured(colour * 0.8), 0.006)]


def _outside_vee(base: Floats) -> Floats:
    x, y, z = base.T
    distance: Floats = np.maximum(0.83 * np.abs(x) - 0.56 * (y - 0.478), 0.05 - z)
    return distance


def _shirt(cloth: Mesh, colour: Floats) -> list[Mesh]:
    shirt = cut(cloth, below_collar(cloth["base"])).coloured(colour)
    front = cut(shirt, np.maximum(0.012 - _outside_vee(shirt["base"]), 0.02 - below_collar(shirt["base"])))
    placket = cut(front, front["base"][:, 0] + 0.008)
    placket = cut(placket, np.minimum(0.008 - placket["base"][:, 0], placket["base"][:, 2] - 0.05))
    return [hemmed(front, 0.004), hemmed(raised(placket, 0.0012), 0.002)]


def _trousers(cloth: Mesh, colour: Floats) -> Mesh:
    y = cloth["base"][:, 1]
    field = np.minimum(_HEM_Y + 0.03 - y, y - _TURN_UP_Y) - limb_share(cloth, "shoulder")
    return hemmed(cut(cloth, field).coloured(colour), 0.008)


def _box_mapped(mesh: Mesh) -> Mesh:
    """Each triangle takes its UVs along the axis that it faces. The weave has no pattern to show seams."""
    corners = mesh["position"][mesh.faces]
    facing = np.abs(cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])).argmax(axis=1)
    axes = np.array([(2, 1), (0, 2), (0, 1)])[facing]
    return mesh.unwrapped(np.take_along_axis(corners, axes[:, None], axis=2) / _WEAVE_TILE_M)


def _weave() -> Floats:
    """A tile of heathered yarn."""
    noise = np.random.RandomState(2).normal(size=(256, 256))
    yarn: Floats = 0.93 + 0.018 * (noise + np.roll(noise, 1, axis=1) + np.roll(noise, 2, axis=1))
    return yarn
