"""A bob with a side parting: a smooth shell, locks that lie on it, and one painted texture for both.

A point of the hair has a `place`, from 0 at the face to 1 at the nape, and lies `along` its strand,
from 0 at the parting to 1 at the end.
"""

import numpy as np

from build_steps.modelling.figure import Figure, bound_to
from build_steps.modelling.hairline import SKULL_CENTRE
from build_steps.modelling.mesh import Mesh, carried, facing_out, joined, mix, ramp, sheets
from build_steps.modelling.part import srgb
from build_steps.modelling.rig import BONE_INDEX
from greta.geometry.rotation import cross, length, unit
from greta.model.arrays import Floats

_LENGTH_M = 0.13  # Below the brow.
_PARTING_DEG = ((19.0, 41.0), (170.0, 62.0))  # Its ends: to the character's left of the nose, and up.
_FRINGE_DEG = {1: ((36.0, 35.0), (60.0, 24.0)), -1: ((8.0, 17.0), (-56.0, 15.0))}  # Bézier handles.
_COLUMNS, _ARC_ROWS, _FALL_ROWS = 33, 17, 11
_LOCKS = 17  # On each side of the parting.
_PIXELS = 512  # Along a strand, and across one side.


def bob(figure: Figure) -> tuple[Mesh, Floats]:
    """The mesh and its texture."""
    body = figure.group("body")
    x, y, z = body["base"].T
    ear = (np.abs(x) > 0.068) & (y < 0.748) & (np.abs(z - 0.048) < 0.028)
    depth = length(body["base"] - SKULL_CENTRE)
    cranium = (y > 0.7) & ~ear & (depth > 0.068) & ((y > 0.745) | (z < 0.1))
    base, shaped = body["base"][cranium], body["position"][cranium]
    skull = carried(shaped, shaped, base) - SKULL_CENTRE
    random = np.random.RandomState(6)
    pieces, halves = [], []
    for half, side in enumerate((1, -1)):
        grid = _strands(skull, side)
        across, down = np.gradient(grid, axis=0), np.gradient(grid, axis=1)
        outward = unit(side * unit(cross(down, across)) + _outward(grid))
        mesh = joined([*_shell(grid, outward), _locks(grid, outward, random)])
        pieces.append(mesh.having(uv=(mesh["uv"] * (0.99, 1) + (half + 0.005, 0)) / (2, 1)))
        halves.append(_painted(grid, srgb(figure.look.hair), random))
    mesh = joined(pieces)
    unshaped = mesh["position"] + SKULL_CENTRE
    mesh = bound_to(mesh.having(position=carried(unshaped, base, shaped)), "skullbase")
    # The ends at the nape lag behind the head, which keeps them out of the neck.
    lag = 0.6 * ramp(unshaped[:, 1], 0.71, 0.62) * ramp(unshaped[:, 2], 0.08, 0.02)
    neck = np.eye(len(BONE_INDEX))[BONE_INDEX["vc5"]]
    return facing_out(mesh.having(weights=mix(mesh["weights"], neck, lag))), np.hstack(halves)


def _direction(azimuth_deg: Floats | float, elevation_deg: Floats | float) -> Floats:
    around, up = np.radians(np.broadcast_arrays(azimuth_deg, elevation_deg))
    return np.stack([np.sin(around) * np.cos(up), np.sin(up), np.cos(around) * np.cos(up)], axis=-1)


def _outward(points: Floats) -> Floats:
    """The normals of the whole head of hair, as one soft mass."""
    return unit(points * np.where(points[..., 1:2] < 0, (1, 0.25, 1), 1))


def _strands(skull: Floats, side: int) -> Floats:
    """(places, rows, 3) around the skull's centre: over the skull to the level of the brow, then down."""
    place = np.linspace(0, 1, _COLUMNS)
    front, crown = (_direction(*end) for end in _PARTING_DEG)
    root = unit(mix(front, crown, np.interp(place, (0, 0.65, 1), (0, 0.95, 1))))
    azimuth = side * (61 + 119 * place)
    temple, at_face = _direction(azimuth, 0), ramp(place, 0.5, -0.1) / ramp(0, 0.5, -0.1)
    first = mix(unit(2 * root + temple), _direction(*_FRINGE_DEG[side][0]), at_face)
    second = mix(_direction(azimuth, 28), _direction(*_FRINGE_DEG[side][1]), at_face)
    t = np.linspace(0, 1, _ARC_ROWS) ** 1.25
    shares = np.stack([(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3], axis=1)
    directions = unit(shares @ np.stack([root, first, second, temple], axis=1))
    closeness = np.exp(60 * (directions @ unit(skull).T - 1))
    volume = np.interp(place, (0, 0.04, 0.1, 0.2, 0.5, 1), (0.003, 0.009, 0.013, 0.016, 0.016, 0.01))
    height = volume[:, None] * (1 - 0.42 * np.exp(-5 * t))
    arc = directions * (closeness @ length(skull) / closeness.sum(axis=-1) + height)[..., None]
    turn = np.linspace(0, 1, _FALL_ROWS + 1)[1:]
    down = np.sin(1.25 * turn) / np.sin(1.25)
    drop = (
        down * _LENGTH_M * np.interp(place, (0, 0.07, 0.2, 0.5, 1), (0.93, 0.98, 1.01, 1.02, 1.02))[:, None]
    )
    curl = np.interp(place, (0, 0.3, 1), (0.014, 0.021, 0.022))[:, None]
    flare = 0.007 * np.sin(np.pi * down) * (ramp(place, 1.1, 0.5) * ramp(place, -0.2, 0.2))[:, None]
    hanging = arc[:, -1:] + (flare - curl * turn**3)[..., None] * temple[:, None]
    grid = np.concatenate([arc, hanging - drop[..., None] * (0, 1, 0)], axis=1)
    for _ in range(3):
        grid[:, 6:-1] = (grid[:, 5:-2] + 2 * grid[:, 6:-1] + grid[:, 7:]) / 4
    return grid


def _at(grid: Floats, place: Floats, along: Floats) -> Floats:
    """A grid's values between its points."""
    u, v = np.broadcast_arrays(place * (grid.shape[0] - 1), along * (grid.shape[1] - 1))
    i, j = u.astype(int).clip(0, grid.shape[0] - 2), v.astype(int).clip(0, grid.shape[1] - 2)
    return mix(mix(grid[i, j], grid[i + 1, j], u - i), mix(grid[i, j + 1], grid[i + 1, j + 1], u - i), v - j)


def _shell(grid: Floats, outward: Floats) -> list[Mesh]:
    """The outside, and a dark lining that meets it at the face and at the ends."""
    place, along = np.meshgrid(*(np.linspace(0, 1, count) for count in grid.shape[:2]), indexing="ij")
    uv = np.stack([place, along], axis=-1)
    depth = np.sqrt(ramp(place, 0, 0.1) * ramp(along, 1, 0.8))
    lining, rows = grid - (0.0005 + 0.012 * depth[..., None]) * outward, np.s_[::2, _ARC_ROWS - 4 :: 2]
    shade = (0.85 - 0.3 * depth[rows][..., None]) * np.ones(3)
    return [
        sheets(grid, normal=outward, uv=uv, colour=np.full(3, 0.6)),
        sheets(lining[rows], normal=unit(-outward[rows] - (0, 2, 0)), uv=uv[rows], colour=shade),
    ]


def _locks(grid: Floats, outward: Floats, random: np.random.RandomState) -> Mesh:
    """Rounded ridges that overlap, wander a little, and narrow to their ends."""
    along, across = np.linspace(0, 1, grid.shape[1])[:, None], np.array([-1, -0.55, 0, 0.55, 1])
    width, height, wander, phase, shade = random.uniform(
        (0.75, 0.002, 0.004, 0, 0.78), (1.15, 0.0045, 0.018, 6, 1), (_LOCKS, 5)
    ).T[..., None, None]
    middle = np.linspace(0.1, 0.99, _LOCKS)[:, None, None] ** 1.5
    half_width = width * (0.45 + 0.7 * np.sqrt(middle)) / _LOCKS * (1 - 0.7 * ramp(along, 0.8, 1.1))
    place = (middle + wander * np.sin(5 * along + phase) + half_width * across).clip(0, 1)
    along = np.broadcast_to(along, place.shape)
    crest = 1 - across**2
    rise = 0.0003 + height * crest * ramp(along, -0.02, 0.14) * ramp(along, 1.05, 0.85)
    normal = _at(outward, place, along)
    points = _at(grid, place, along) + rise[..., None] * normal
    sideways = unit(points[:, :, -1:] - points[:, :, :1])
    return sheets(
        points,
        normal=unit(normal + 0.3 * across[:, None] * sideways),
        uv=np.stack([place, along.clip(0, 0.995)], axis=-1),
        colour=(shade * (0.6 + 0.4 * crest))[..., None] * np.ones(3),
    )


def _painted(grid: Floats, colour: Floats, random: np.random.RandomState) -> Floats:
    """Strands, dark at the parting and lighter at the ends, with a ring of sheen around the crown."""
    place, along = np.meshgrid(np.linspace(0, 1, _PIXELS), np.linspace(0, 1, _PIXELS))

    def streaks(count: int) -> Floats:
        knots = random.normal(size=(count, 5, 1))
        return _at(knots, place**0.8, along)[..., 0]

    height = _at(grid[..., 1:2], place, along)[..., 0]
    fine, coarse = streaks(260), streaks(50)
    ring = height + 0.004 * streaks(130) + 0.003 * coarse
    sheen = np.exp(-(((ring - 0.058) / 0.013) ** 2)) + 0.4 * np.exp(-(((ring + 0.05) / 0.025) ** 2))
    tone = (0.62 + 0.38 * ramp(along, -0.02, 0.14)) * (1 + 0.07 * fine + 0.06 * coarse)
    lit = colour * (1.9, 1.85, 1.7)
    return mix(
        colour * tone[..., None], lit, (0.6 * sheen * (1 + 0.25 * fine) * ramp(along, 0, 0.1)).clip(0, 1)
    )
