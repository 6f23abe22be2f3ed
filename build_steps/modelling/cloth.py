"""A loose second skin that all garments are cut from, and the lines that they are cut along."""

import numpy as np

from build_steps.modelling.figure import Figure
from build_steps.modelling.mesh import Mesh, border, edges, mix, nearest, normals, ramp
from build_steps.modelling.rig import bones_from, strongest_weights
from build_steps.modelling.surface import raised, smoothed, subdivided
from greta.geometry.rotation import dot, length, unit
from greta.model.arrays import Floats

_NECK_CENTRE = np.array([0.0, 0.626, 0.03])
_NECK_RADIUS_M = 0.077
_SCOOP_HALF_WIDTH_M, _SCOOP_DEPTH_M = 0.067, 0.076
_SCOOP_TOP_M = 0.012  # Above the base of the neck.
_WRIST = np.array([0.4312, 0.2452, 0.1757])
_FOREARM = unit(np.array([0.1183, -0.1041, 0.1625]))
_CUFF_M = 0.012  # Above the wrist joint.


def below_collar(base: Floats) -> Floats:
    """Metres from a shirt's collar, negative on the neck and head. A plane would run along the shoulders."""
    offset = base - _NECK_CENTRE
    on_head = offset[:, 1] > -0.3 * np.maximum(offset[:, 2], 0)
    return np.where(on_head, -1, 1) * length(offset) - _NECK_RADIUS_M


def below_neckline(figure: Figure, mesh: Mesh) -> Floats:
    """Metres from where the clothes start. Without a shirt, that is half an ellipse seen from the front."""
    if figure.look.shirt:
        return below_collar(mesh["base"])
    x, y, z = (mesh["position"] - figure.rig.bind["vc7"]).T
    depth = _SCOOP_TOP_M + (_SCOOP_DEPTH_M - _SCOOP_TOP_M) * ramp(z, -0.03, 0.05)
    radii = np.column_stack([np.full(len(mesh), _SCOOP_HALF_WIDTH_M), depth])
    scaled = np.column_stack([x, np.maximum(_SCOOP_TOP_M - y, 1e-4)]) / radii
    size = length(scaled)
    return np.minimum((size - 1) * size / length(scaled / radii), below_collar(mesh["base"]))


def above_cuff(base: Floats) -> Floats:
    """Metres from the end of the sleeve, negative on the hands."""
    left = np.column_stack([np.abs(base[:, 0]), base[:, 1:]])
    return np.where(left[:, 0] > 0.3, (_WRIST - left) @ _FOREARM - _CUFF_M, 0.2)


def limb_share(mesh: Mesh, joint: str) -> Floats:
    """How much of each vertex the left or right `joint` carries."""
    share: Floats = mesh["weights"][:, bones_from(f"l_{joint}") + bones_from(f"r_{joint}")].sum(axis=1)
    return share


def resting_on_skin(figure: Figure, points: Floats, gap: float) -> Floats:
    """The points, each moved to a gap above the skin nearest to it."""
    body = figure.group("body").with_normals()
    closest = nearest(points, body["position"])
    outward = body["normal"][closest]
    resting: Floats = points + outward * (gap - dot(points - body["position"][closest], outward))[:, None]
    return resting


def drape(figure: Figure) -> Mesh:
    """Triangles from the neck to the wrists and feet."""
    tights = figure.group("helper-tights")
    tights = Mesh(tights.faces, {name: tights[name] for name in ("position", "base", "weights")})
    cloth = subdivided(tights.having(position=_bridged(tights)))
    loose = _loosened(figure, cloth)
    on_shoulders = ramp(cloth["base"][:, 1], 0.48, 0.54)
    cloth = cloth.having(position=mix(loose, resting_on_skin(figure, loose, 0.0035), on_shoulders))
    pairs = edges(cloth.faces)[0]
    freedom = np.ones(len(cloth))
    freedom[border(cloth.faces)] = 0
    cloth = cloth.having(
        position=smoothed(cloth["position"], pairs, 6, freedom),
        base=smoothed(cloth["base"], pairs, 4, freedom),
        weights=_weights(figure, cloth),
    ).with_normals()
    cloth = cloth.having(position=_tailored(figure, cloth))
    cloth = cloth.having(position=_with_snug_neckline(figure, cloth)).with_normals()
    return raised(cloth, _folds(cloth)).with_normals().triangulated()


def _tailored(figure: Figure, cloth: Mesh) -> Floats:
    """Skinning swells shoulders and elbows as the arms come down, so shape the sleeves with the arms down."""
    standing = figure.rig.stand(cloth["position"], cloth["weights"])
    shoulder, elbow, wrist = (figure.rig.zero[f"l_{joint}"] for joint in ("shoulder", "elbow", "wrist"))
    axis = np.column_stack(
        np.broadcast_arrays(
            np.sign(standing[:, 0]) * shoulder[0], np.minimum(standing[:, 1], shoulder[1]), shoulder[2]
        )
    )
    heights = (wrist[1] + 0.05, wrist[1] + 0.1, elbow[1], shoulder[1] - 0.06, shoulder[1])
    radius = figure.look.sleeve_radius_m * np.interp(axis[:, 1], heights, (0.66, 0.74, 0.85, 1.0, 1.02))
    tube = axis + unit(standing - axis) * radius[:, None]
    on_sleeve = ramp(limb_share(cloth, "shoulder"), 0.3, 0.95) * ramp(above_cuff(cloth["base"]), 0.03, 0.07)
    # The armpit keeps its slack, which a raised arm needs.
    inside = ramp(shoulder[0] - np.abs(standing[:, 0]), -0.01, 0.02)
    on_sleeve *= 1 - inside * ramp(shoulder[1] - standing[:, 1], 0.2, 0.08)
    x, y, _ = cloth["base"].T
    freedom = ramp(y, 0.46, 0.53) * ramp(np.abs(x), 0.05, 0.1)
    freedom *= ramp(below_neckline(figure, cloth), 0.015, 0.045)
    shaped = smoothed(mix(standing, tube, on_sleeve), edges(cloth.faces)[0], 6, freedom)
    return cloth["position"] + figure.rig.to_bind(shaped - standing, cloth["weights"])


def _with_snug_neckline(figure: Figure, cloth: Mesh) -> Floats:
    """Smoothing lifts the cloth off the hollow between neck and shoulder, so lay it back."""
    snug = ramp(below_neckline(figure, cloth), 0.04, 0.005)
    near, moves = snug > 0, np.zeros((len(cloth), 3))
    moves[near] = resting_on_skin(figure, cloth["position"][near], 0.0015) - cloth["position"][near]
    return cloth["position"] + smoothed(moves * snug[:, None], edges(cloth.faces)[0], 3)


def _bridged(tights: Mesh) -> Floats:
    """Cloth spans hollows and blurs muscles: smooth it, but let it move inward only a little."""
    base, positions = tights["base"], tights["position"]
    pairs = edges(tights.faces)[0]
    x, y = np.abs(base[:, 0]), base[:, 1]
    armpit = ramp(np.hypot(x - 0.165, y - 0.43), 0.09, 0.03) * ramp(np.abs(base[:, 2] - 0.02), 0.09, 0.05)
    crotch = ramp(np.hypot(x, y + 0.05), 0.08, 0.02)
    freedom = ramp(below_collar(base), 0.005, 0.06) * ramp(above_cuff(base), 0.0, 0.05) * ramp(y, -0.75, -0.7)
    freedom *= (1 - 0.95 * armpit) * (1 - 0.85 * crotch)
    for _ in range(45):
        outward = normals(positions, tights.faces)
        rise = dot(smoothed(positions, pairs, 1, freedom) - positions, outward)
        positions = positions + outward * np.where(rise > 0, rise, 0.08 * rise)[:, None]
    return positions


def _loosened(figure: Figure, cloth: Mesh) -> Floats:
    """Trouser legs fall straight from the knee."""
    positions, bind = cloth["position"], figure.rig.bind
    size = length(bind["l_knee"] - bind["l_ankle"])
    for side, sign in (("l_", 1), ("r_", -1)):
        start, axis = bind[f"{side}knee"], bind[f"{side}ankle"] - bind[f"{side}knee"]
        along = (positions - start) @ axis / (axis @ axis)
        out = positions - start - along[:, None] * axis
        radius = np.interp(along, (-0.4, 0, 0.5, 1, 1.06), (0.1, 0.145, 0.14, 0.125, 0.125), 0, 0) * size
        slack = (radius - length(out)) * ((limb_share(cloth, "hip") > 0.9) & (sign * positions[:, 0] > 0))
        positions = positions + unit(out) * np.maximum(slack, 0)[:, None]
    return positions


def _weights(figure: Figure, cloth: Mesh) -> Floats:
    """The skin's, softened except at collar and cuffs, where cloth and skin must move as one."""
    body = figure.group("body")
    weights = body["weights"][nearest(cloth["base"], body["base"])]
    free = ramp(np.minimum(below_neckline(figure, cloth), above_cuff(cloth["base"])), 0.0, 0.06)
    return strongest_weights(smoothed(weights, edges(cloth.faces)[0], 40, 0.07 + 0.93 * free))


def _folds(cloth: Mesh) -> Floats:
    """Heights of soft wrinkles where cloth gathers: at elbows, wrists, waist, knees and ankles."""
    x, y, z = cloth["base"].T
    wander = 1.6 * np.sin(45 * x + 2 * np.sin(40 * z)) + 1.3 * np.sin(62 * z + 30 * y)
    sleeve, arm = above_cuff(cloth["base"]), limb_share(cloth, "shoulder")
    gathers = 0.8 * ramp(np.abs(sleeve - 0.07), 0.045, 0.01)
    heights = 0.0016 * gathers * np.sin(170 * sleeve + wander)
    for level, reach, height in ((0.14, 0.06, 0.0016), (-0.38, 0.08, 0.0012), (-0.68, 0.08, 0.002)):
        heights += height * (1 - arm) * ramp(np.abs(y - level), reach, 0) * np.sin(125 * y + wander)
    folds: Floats = heights
    return folds
