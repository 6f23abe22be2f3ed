"""A knitted top, perhaps over a collared shirt, and trousers."""

import numpy as np

from build_steps.modelling.cloth import above_cuff, below_collar, below_neckline, drape, limb_share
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


def clothes(figure: Figure) -> list[Part]:
    cloth, look = drape(figure), figure.look
    top, bands = _top(figure, cloth)
    knit = _box_mapped(joined([top, _trousers(cloth, linear(look.trousers))]))
    if look.shirt:
        shirt = joined([*_shirt(cloth, linear(look.shirt)), collar(figure, cloth, linear(look.shirt))])
        knit = joined([knit, shirt.having(uv=np.zeros((len(shirt), 2)))])  # Smooth, unlike the yarn.
    ribs = 0.93 + 0.07 * np.cos(np.linspace(0, 2 * np.pi, 16, endpoint=False)) * np.ones((16, 1))
    return [
        Part("clothes", knit, 0.9, 0.15, encoded(_weave()), two_sided=True),
        Part("ribbing", _ribbed(figure, bands), 0.9, 0.15, encoded(ribs), two_sided=True),
    ]


def _top(figure: Figure, cloth: Mesh) -> tuple[Mesh, Mesh]:
    """The top, and the bands at its neck, cuffs and hem."""
    colour, over_shirt = linear(figure.look.top), figure.look.shirt is not None

    def ribbing(mesh: Mesh) -> Floats:
        """Distance from the nearest opening, in widths of its ribbed band."""
        base = mesh["base"]
        neck = below_neckline(figure, mesh) - (0.008 if over_shirt else 0.002)
        if over_shirt:
            neck = np.minimum(neck, _outside_vee(base))
        hem = base[:, 1] - _HEM_Y
        widths: Floats = np.min([neck / 0.016, above_cuff(base) / 0.04, hem / 0.04], axis=0)
        return widths.clip(-3, 3)

    top = cut(cloth, ribbing(cloth))
    ease = 0.0015 + 0.005 * ramp(top["base"][:, 1], 0.2, 0.1) + 0.002 * over_shirt
    top = raised(top, ease).coloured(colour)
    body, bands = cut(top, ribbing(top) - 1), cut(top, 1 - ribbing(top))
    return body, hemmed(raised(bands, 0.001).coloured(colour * 0.9), 0.006)


def _ribbed(figure: Figure, bands: Mesh) -> Mesh:
    """With UVs that run around the neck, a wrist or the hips, one tile to a rib."""
    x, y, z = figure.rig.stand(bands["position"], bands["weights"]).T
    wrist, on_cuff = figure.rig.zero["l_wrist"], limb_share(bands, "elbow") > 0.5
    angle = np.arctan2(np.abs(np.abs(x) - wrist[0] * on_cuff), z - wrist[2])
    ribs = np.where(on_cuff, 16, np.where(y > figure.rig.zero["l_elbow"][1], 44, 60))
    return bands.having(uv=np.column_stack([ribs * angle / np.pi, np.zeros(len(bands))]))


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
