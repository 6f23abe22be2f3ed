"""The skin that shows: head, neck and hands, each ending a little under the clothes."""

import numpy as np

from build_steps.modelling.cloth import above_cuff, below_collar, below_neckline
from build_steps.modelling.complexion import magnified, paint_skin, sampled
from build_steps.modelling.figure import Figure
from build_steps.modelling.mesh import Flags, Mesh, edges, normals, ramp
from build_steps.modelling.mouth import is_lining
from build_steps.modelling.part import Part, encoded
from build_steps.modelling.surface import raised, smoothed
from greta.geometry.rotation import unit
from greta.model.arrays import Floats

_UNDER_COLLAR_M = 0.016
_UNDER_CUFF_M = 0.03


def skin(figure: Figure) -> list[Part]:
    corners = figure.data.groups["body"][~is_lining(figure.data)]
    whole, base = figure.mesh.with_normals(), figure.mesh["base"]
    turned = [normals(whole["position"] + move, whole.faces) for move in whole["morphs"].swapaxes(0, 1)]
    whole = whole.having(morph_normals=np.stack(turned, axis=1) - whole["normal"][:, None])

    # Blurred normals light the brow, sockets and cheeks as broad, soft planes.
    soft = ramp(base[:, 1], 0.69, 0.71) * ramp(base[:, 2], 0.08, 0.1)
    whole = whole.having(normal=unit(smoothed(whole["normal"], edges(whole.faces)[0], 6, soft)))

    # Sunk under the clothes, so that no pose brings it through them.
    neckline = below_neckline(figure, whole)
    covered = ramp(np.minimum(neckline, above_cuff(base)), 0.004, 0.02)
    whole = raised(whole, -0.006 * covered)

    def reached(depth: Floats) -> Flags:
        quads: Flags = np.any(depth[corners[..., 0]] < 0, axis=1)
        return quads

    def region(chosen: Flags) -> Mesh:
        quads = corners[chosen]
        return whole.keeping(quads[..., 0]).unwrapped(figure.data.uvs[quads[..., 1]]).triangulated()

    # What shows of the chest goes with the hands, since a vertex with morph targets costs more to draw.
    on_head = reached(below_collar(base) - _UNDER_COLLAR_M)
    on_chest = reached(neckline - _UNDER_COLLAR_M) & ~on_head
    head, hands = region(on_head), region(reached(above_cuff(base) - _UNDER_CUFF_M) | on_chest)
    hands = Mesh(hands.faces, {k: v for k, v in hands.attributes.items() if not k.startswith("morph")})
    throat = ramp(head["base"][:, 2], 0.15, 0.125) * sampled(figure.data.mask("inside-mouth"), head["uv"])
    head = head.having(colour=np.repeat(1 - 0.85 * throat[:, None], 3, axis=1))
    texture = encoded(paint_skin(figure, head, hands))
    return [
        Part(name, mesh.having(uv=magnified(mesh["uv"])), 0.55, 0.5, texture)
        for name, mesh in (("face", head), ("hands", hands))
    ]
