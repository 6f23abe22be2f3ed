"""A VRM's own expressions and look-at for FAP frames, by the rules of the VRMC_vrm 1.0 specification."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from greta.avatar.body import NodeTracks
from greta.avatar.presets import blink_values, emotion_values, vowel_values
from greta.avatar.shapes import Weights, face_shapes
from greta.avatar.vrm import (
    BLINKS,
    EMOTIONS,
    LOOKS,
    OVERRIDDEN,
    VOWELS,
    RangeMap,
    Vrm,
    VrmExpression,
    VrmLookAt,
)
from greta.model.arrays import Floats, Ints
from greta.model.curve import ramp
from greta.mpeg4.bap import ANGLE_UNIT_RAD
from greta.rigs.glb import Gltf

# An avatar with one of these finer shapes has no need of the presets.
_FINER = {
    VOWELS: ("jawOpen", "viseme_PP"),
    BLINKS: ("eyeBlinkLeft", "eyesClosed"),
    LOOKS: ("eyeLookOutLeft",),
    EMOTIONS: ("mouthSmileLeft",),
}
_YAWS, _PITCHES = slice(22, 24), slice(24, 26)
_BLOCKING_FROM = (0.4, 0.6)  # Any trace of an emotion that blocks would stop the lips, so it starts late.


@dataclass(frozen=True, slots=True, eq=False)
class ExpressionRig:
    expressions: Mapping[str, VrmExpression]
    """Those that are driven."""
    look_at: VrmLookAt | None
    defaults: Mapping[int, Floats]
    """The morph weights that their nodes have in the file."""

    @property
    def speaks(self) -> bool:
        return not self.expressions.keys().isdisjoint(VOWELS)

    def move(self, fap: Ints, others: NodeTracks) -> NodeTracks:
        """Morph weights (frames, targets) by node. Targets that no expression binds are as in `others`."""
        if not self.expressions:
            return {}
        tracks: NodeTracks = {
            (node, "weights"): others.get((node, "weights"), np.tile(weights, (len(fap), 1))).copy()
            for node, weights in self.defaults.items()
        }
        binds = [(name, *bind) for name, expression in self.expressions.items() for bind in expression.binds]
        for _, node, target, _ in binds:
            tracks[node, "weights"][:, target] = 0
        values = self._overridden(self._wanted(fap))
        for name, node, target, weight in binds:
            column = tracks[node, "weights"][:, target]
            np.minimum(column + weight * values[name], 1, out=column)
        return tracks

    def for_eye_bones(self, fap: Ints) -> Ints:
        """The frames with the angles that the eye bones take. A drawn eye turns far less than the gaze."""
        if (look := self.look_at) is None:
            return fap
        result, outward = fap.copy(), fap[:, _YAWS] * (1, -1)
        yaws = (_mapped(outward, look.outer) - _mapped(-outward, look.inner)) * (1, -1)
        pitches = _mapped(fap[:, _PITCHES], look.down) - _mapped(-fap[:, _PITCHES], look.up)
        for columns, angles in ((_YAWS, yaws), (_PITCHES, pitches)):
            result[:, columns] = np.round(angles / ANGLE_UNIT_RAD) * look.by_bones
        return result

    def _wanted(self, fap: Ints) -> Weights:
        present, shapes = self.expressions, face_shapes(fap)
        values = vowel_values(fap, [name for name in VOWELS if name in present])
        if any(present[name].binary for name in values):
            # No vowel of a mixture might pass a half, and the mouth would stay shut.
            table = np.array(list(values.values()))
            values = {name: table.sum(axis=0) * (table.argmax(axis=0) == k) for k, name in enumerate(values)}
        values |= blink_values(shapes, present) | emotion_values(shapes, present)
        if look := self.look_at:
            yaw, pitch = fap[:, _YAWS].mean(axis=1), fap[:, _PITCHES].mean(axis=1)
            maps = (look.outer, look.outer, look.down, look.up)
            values |= dict(zip(LOOKS, map(_mapped, (yaw, -yaw, pitch, -pitch), maps), strict=True))
        for name in present.keys() & EMOTIONS:
            if "block" in present[name].overrides.values():
                values[name] = values[name] * ramp(values[name], *_BLOCKING_FROM)
        return {name: np.clip(values[name], 0, 1) for name in present}

    def _overridden(self, wanted: Weights) -> Weights:
        present = self.expressions
        own: Weights = {
            name: np.where(present[name].binary, value > 0.5, value) for name, value in wanted.items()
        }
        values = dict(own)
        for key, group in OVERRIDDEN.items():
            effect = sum(
                own[name] > 0 if expression.overrides[key] == "block" else own[name]
                for name, expression in present.items()
                if key in expression.overrides and name not in group
            )
            for name in present.keys() & group:
                values[name] = own[name] * (
                    effect == 0 if present[name].binary else 1 - np.minimum(effect, 1)
                )
        return values


def find_expressions(gltf: Gltf, vrm: Vrm, shapes: frozenset[str]) -> ExpressionRig:
    """`shapes` are the morph targets that were found by name."""
    wanted = [name for group, finer in _FINER.items() if shapes.isdisjoint(finer) for name in group]
    if vrm.look_at is None or vrm.look_at.by_bones:
        wanted = [name for name in wanted if name not in LOOKS]
    driven = {name: found for name in wanted if (found := vrm.expressions.get(name)) and found.binds}
    defaults = {}
    with gltf.reading("a mesh's morph targets"):
        for index in sorted({bind.node for expression in driven.values() for bind in expression.binds}):
            node = gltf.nodes[index]
            mesh = gltf.json["meshes"][node["mesh"]]
            count = len(mesh["primitives"][0]["targets"])
            weights = node.get("weights") or mesh.get("weights") or [0] * count
            defaults[index] = np.array(weights, np.float64).reshape(count)
    return ExpressionRig(driven, vrm.look_at, defaults)


def _mapped(angles: Ints | Floats, range_map: RangeMap) -> Floats:
    """For angles in FAP units; those below zero give nothing."""
    result: Floats = np.clip(angles * ANGLE_UNIT_RAD / max(range_map.limit, 1e-5), 0, 1) * range_map.output
    return result
