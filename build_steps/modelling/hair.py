"""Hair: an unbroken under-layer, and over it ribbons that share one drawn texture of strands."""

from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw

from build_steps.modelling.figure import Figure, bound_to
from build_steps.modelling.hairline import SKULL_CENTRE, above_hairline
from build_steps.modelling.mesh import Mesh, carried, facing_out, joined, mix, ramp, sheets
from build_steps.modelling.part import Part, encoded, linear
from build_steps.modelling.rig import BONE_INDEX
from build_steps.modelling.surface import cut, raised
from greta.geometry.rotation import cross, dot, length, unit
from greta.model.arrays import Floats

_PARTING_DEG = 17  # To the character's left of the nose.
_BOB_LENGTH_M = 0.122  # Below the brow.
_BOB_RIBBONS = 140  # On each side of the parting.
_TUFTS = 1500
_GLOSS = {"bob": (0.42, 0.2), "short": (0.75, 0.1)}  # Roughness and specular strength.
_ARC_ROWS, _FALL_ROWS = 11, 6


@dataclass(frozen=True, slots=True, eq=False)
class _Skull:
    """The shaped head without its ears, around SKULL_CENTRE and at the size of the base mesh."""

    points: Floats

    def surface(self, directions: Floats, height: Floats) -> Floats:
        closeness = np.exp(70 * (directions @ unit(self.points).T - 1))
        radius = closeness @ length(self.points) / closeness.sum(axis=-1)
        points: Floats = directions * (radius + height)[..., None]
        return points


def hair(figure: Figure) -> Part:
    body = figure.group("body")
    x, y, z = body["base"].T
    ear = (np.abs(x) > 0.068) & (y < 0.748) & (np.abs(z - 0.048) < 0.028)
    depth = length(body["base"] - SKULL_CENTRE)
    cranium = (y > 0.7) & ~ear & (depth > 0.068) & ((y > 0.745) | (z < 0.1))
    base, shaped = body["base"][cranium], body["position"][cranium]
    random = np.random.RandomState(6)
    if figure.look.haircut == "bob":
        mesh = _bob(_Skull(carried(shaped, shaped, base) - SKULL_CENTRE), random)
        unshaped = mesh["position"] + SKULL_CENTRE
        mesh = bound_to(mesh.having(position=carried(unshaped, base, shaped)), "skullbase")
        # The ends at the nape lag behind the head, which keeps them out of the neck.
        lag = 0.6 * ramp(unshaped[:, 1], 0.71, 0.62) * ramp(unshaped[:, 2], 0.08, 0.02)
        neck = np.eye(len(BONE_INDEX))[BONE_INDEX["vc5"]]
        mesh = mesh.having(weights=mix(mesh["weights"], neck, lag))
    else:
        scalp = Mesh(body.faces, {name: body[name] for name in ("position", "base")}).with_normals()
        mesh = bound_to(_crop(scalp.triangulated(), random), "skullbase")
    mesh = facing_out(mesh.having(colour=mesh["colour"] * linear(figure.look.hair) * 1.5))
    return Part("hair", mesh, *_GLOSS[figure.look.haircut], encoded(_strands()), "MASK", two_sided=True)


def _direction(azimuth_deg: Floats, elevation_deg: Floats) -> Floats:
    around, up = np.radians(np.broadcast_arrays(azimuth_deg, elevation_deg))
    return np.stack([np.sin(around) * np.cos(up), np.sin(up), np.cos(around) * np.cos(up)], axis=-1)


def _strand_paths(skull: _Skull, side: int, place: Floats, lift: Floats, fall: Floats) -> Floats:
    """(strands, rows, 3). `place` is 0 at the face and 1 at the nape; `lift` is height over the rest."""
    front, crown = _direction(np.array([_PARTING_DEG, 165.0]), np.array([38.0, 58.0]))
    root = unit(mix(front, crown, np.interp(place, (0, 0.62, 1), (0, 0.97, 1))))
    azimuth = side * np.interp(place, (0, 1), (57, 183))
    temple = _direction(azimuth, np.zeros(1))
    # At the face, hair sweeps across the forehead before it falls.
    sweep = _direction(np.array(-30.0 if side < 0 else 50.0), np.array(14.0 if side < 0 else 27.0))
    bend = mix(unit(root + temple), sweep, ramp(place, 0.45, -0.05))
    t = np.linspace(0, 1, _ARC_ROWS)[:, None] ** 1.3
    directions = unit((1 - t) ** 2 * root[:, None] + 2 * t * (1 - t) * bend[:, None] + t**2 * temple[:, None])
    volume = np.interp(place, (0, 0.15, 0.5, 1), (0.004, 0.012, 0.013, 0.009)) + lift
    arc = skull.surface(directions, volume[:, None] * np.interp(t[:, 0], (0, 0.07, 0.3, 1), (0, 0.5, 0.8, 1)))
    down = np.linspace(0, 1, _FALL_ROWS + 1)[1:]
    drop = down * (_BOB_LENGTH_M * fall * np.interp(place, (0, 1), (1.04, 0.9)))[:, None]
    curl = np.interp(place, (0, 0.3, 1), (0.012, 0.02, 0.028))[:, None]
    flare = 0.008 * np.sin(np.pi * down**0.8) * ramp(place, 1.1, 0.5)[:, None] - curl * down**3
    hanging = arc[:, -1:] + flare[..., None] * temple[:, None] - drop[..., None] * np.array([0, 1, 0])
    return np.concatenate([arc, hanging], axis=1)


def _bob(skull: _Skull, random: np.random.RandomState) -> Mesh:
    pieces = []
    along = np.linspace(0.02, 0.99, _ARC_ROWS + _FALL_ROWS)[:, None]
    # Dark at the parting, with a sheen where the head turns to the light and lighter ends.
    tone = np.interp(along, (0, 0.15, 0.3, 0.5, 1), (0.55, 0.9, 1.5, 0.85, 1.15))[..., None]
    for side in (1, -1):
        under = np.arange(22) / 22
        layers = (
            (under + 0.045, np.full(22, 0.05), np.zeros(22), np.full(22, 1.0), np.full(22, 0.55)),
            (
                np.linspace(0, 1, _BOB_RIBBONS) ** 1.25,
                random.uniform(0.012, 0.028, _BOB_RIBBONS),
                height := random.uniform(0.0005, 0.006, _BOB_RIBBONS),
                random.uniform(0.94, 1.04, _BOB_RIBBONS),
                random.uniform(0.65, 1.2, _BOB_RIBBONS) + 40 * height,
            ),
        )
        for place, half_width, lift, fall, shade in layers:
            borders = [_strand_paths(skull, side, place + sign * half_width, lift, fall) for sign in (-1, 1)]
            points = np.stack(borders, axis=2)
            # Normals of the whole head of hair, not of the ribbon: it shades as one soft mass.
            outward = unit(points * np.where(points[..., 1:2] < 0, (1, 0.25, 1), 1))
            uv = np.stack(np.broadcast_arrays(np.array([0.0, 1.0]), along), axis=-1)
            colour = shade[:, None, None, None] * tone * np.ones(3)
            pieces.append(sheets(points, normal=outward, uv=uv, colour=colour))
    return joined(pieces)


def _crop(scalp: Mesh, random: np.random.RandomState) -> Mesh:
    """A close cut: a cap that is thickest on top, and short tufts that break its outline."""
    x, y, z = scalp["base"].T
    clear_of_ears = np.hypot(y - 0.722, z - 0.048) - 0.034 + ramp(np.abs(x), 0.05, 0.03)
    cap = cut(scalp, np.minimum(above_hairline(scalp["base"], "short") - 0.003, clear_of_ears))
    on_top = ramp(cap["base"][:, 1], 0.74, 0.82)
    thickness = ramp(above_hairline(cap["base"], "short"), 0.0, 0.018) * (0.0015 + 0.008 * on_top)
    cap = raised(cap, 0.0003 + thickness)
    corners = cap["position"][cap.faces]
    areas = length(cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]))
    odds = (areas * (0.04 + on_top[cap.faces].mean(axis=1))).cumsum()
    faces = cap.faces[np.searchsorted(odds, np.linspace(0, 0.9999, _TUFTS) * odds[-1])]
    shares = random.dirichlet(np.ones(3), _TUFTS)[..., None]
    root, outward, base = ((cap[name][faces] * shares).sum(axis=1) for name in ("position", "normal", "base"))
    size = 0.005 + 0.011 * ramp(base[:, 1], 0.75, 0.82)
    comb = random.normal((-0.35, -0.2, -1), 0.3, (_TUFTS, 3))
    outward = unit(outward)
    comb = unit(comb - outward * dot(comb, outward)[:, None])
    rise = outward * random.uniform(0.1, 0.3, (_TUFTS, 1))
    spine = np.stack([-0.2 * rise, 0.5 * comb + 0.8 * rise, comb + rise], axis=1)
    across = cross(comb, outward)[:, None, None] * np.array([[-0.22], [0.22]])
    tufts = sheets(
        root[:, None, None] + size[:, None, None, None] * (spine[:, :, None] + across),
        normal=outward[:, None, None],
        uv=np.stack(np.meshgrid((0.1, 0.9), (0.72, 0.87, 1.0)), axis=-1),
        colour=random.uniform(0.7, 1.5, (_TUFTS, 1, 1, 1)) * np.ones(3),
    )
    return joined([cap.coloured(np.full(3, 0.7)).having(uv=np.full((len(cap), 2), (0.5, 0.3))), tufts])


def _strands() -> Floats:
    """A lock with its roots at the top: solid in the middle, and frayed at its sides and ends."""
    width, height = 256, 1024
    canvas, random = Image.new("LA", (width, height), (200, 0)), np.random.RandomState(7)
    pen = ImageDraw.Draw(canvas)
    pen.rectangle((50, 0, width - 50, 0.92 * height), (165, 255))
    y = np.linspace(0, 1, 40)
    for x, end, sway, phase, shade in random.uniform((14, 0.93, 0, 0, 135), (242, 1, 9, 6, 255), (130, 5)):
        middle = x + sway * np.sin(5 * y + phase)
        half = 3 * np.minimum(1, 20 * (1.02 - y))
        outline = np.concatenate(
            [np.column_stack([middle + s * half, y * end * height])[::s] for s in (1, -1)]
        )
        pen.polygon(outline.ravel().tolist(), (int(shade), 255))
    grey, alpha = (np.asarray(channel.reduce(2)) / 255 for channel in canvas.split())
    return np.stack([grey, alpha], axis=-1)
