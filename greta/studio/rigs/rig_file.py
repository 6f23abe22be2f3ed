"""A rig file on the workbench: its form, and the skin, pose and glTF that an edited form gives."""

import contextlib
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from pydantic import ValidationError

from greta.ik import IKError, Skeleton, Solution, Solver, Target
from greta.model.files import read_bytes
from greta.rigs.clip import Clip
from greta.rigs.files import read_rig
from greta.rigs.glb import parse_gltf
from greta.rigs.glb_builder import GlbBuilder
from greta.rigs.gltf_reader import rig_from_gltf
from greta.rigs.gltf_writer import encode_glb
from greta.rigs.limit_data import store_limit
from greta.rigs.limits import standing_joints
from greta.rigs.obj_reader import parse_obj
from greta.rigs.rebuild import carried_clip, carried_skins, rebound_skins, rebuilt
from greta.rigs.rig import Rig
from greta.rigs.side_files import MAX_RIG_BYTES
from greta.rigs.skin import Skin
from greta.studio.common.refusals import Refusal, sentence
from greta.studio.rigs.form import RigForm, joints_of, olds_of, skeleton_of

_EXTRA, _EXTRA_VERSION = "greta_workbench", 1
_GENERATOR = "greta-agent workbench"
_STAND_IN = "bones"  # The mesh that our glTF writer gives a bare skeleton.
_RESTARTS = 4  # A drag wants an answer at once; `greta ik` tries more.


def solve(form: RigForm) -> Solution:
    """From rest, as `greta ik` does."""
    skeleton, places = skeleton_of(form.joints), {joint.key: n for n, joint in enumerate(form.joints)}
    for index, target in enumerate(form.targets):
        if target.joint not in places:
            raise Refusal("Its joint is not in the rig.", f"targets.{index}.joint")
    try:
        targets = [Target(skeleton.names[places[t.joint]], t.position, chain=t.chain) for t in form.targets]
        locked = standing_joints(Rig(skeleton), [target.joint for target in targets])
        restarts = _RESTARTS if form.method == "auto" else None
        return Solver(skeleton, form.method, locked=locked, restarts=restarts).solve(targets)
    except IKError as error:
        raise Refusal(sentence(str(error)), "method") from None


@dataclass(frozen=True, eq=False)
class RigFile:
    rig: Rig
    """With no skins, or else from glTF."""
    is_mesh: bool = False
    """Its file had no skeleton, so there are no weights to keep."""

    @classmethod
    def of(cls, path: Path | None) -> "RigFile":
        if path is None:
            return cls(Rig(Skeleton(["root"], [None], [(0, 0, 0)])))
        is_obj = path.suffix.lower() == ".obj"
        rig = parse_obj(read_bytes(path, MAX_RIG_BYTES), str(path)) if is_obj else read_rig(path)
        if rig.origin is not None:
            rig.origin.gltf.check_drawable()
        elif rig.skins:
            rig = replace(rig_from_gltf(parse_gltf(encode_glb(rig), str(path))), warnings=rig.warnings)
        if [skin.name for skin in rig.skins] == [_STAND_IN]:
            rig = replace(rig, skins=())
        unskinned = rig.origin is not None and not rig.origin.gltf.json.get("skins") and not rig.clips
        return cls(rig, bool(rig.skins) and (is_obj or unskinned))

    @cached_property
    def form(self) -> RigForm:
        joints, origin = joints_of(self.rig.skeleton), self.rig.origin
        extras = origin.gltf.json.get("extras") if origin else None
        stored = extras.get(_EXTRA) if isinstance(extras, dict) else None
        state = dict(stored) if isinstance(stored, dict) else {}
        # Only the state of the workbench is lost if this cannot be read, and that is easily set again.
        if state.pop("version", None) == _EXTRA_VERSION:
            with contextlib.suppress(ValidationError):
                form = RigForm.model_validate(state | {"joints": joints})
                targets = [target for target in form.targets if target.joint in self.rig.skeleton.names]
                return form.model_copy(update={"targets": targets})
        return RigForm(joints=joints, weights="automatic" if self.is_mesh else "kept")

    def skins(self, form: RigForm) -> tuple[Skin, ...]:
        skeleton = skeleton_of(form.joints)
        if form.weights == "automatic":
            return rebound_skins(self.rig, skeleton)
        return carried_skins(self.rig, skeleton, olds_of(form.joints, self.rig.skeleton))

    def keeps_all(self, form: RigForm) -> bool:
        """Whether the file's nodes and weights can stay as they are, as when only names and limits differ."""
        olds, before = olds_of(form.joints, self.rig.skeleton), self.form
        if self.rig.origin is None or olds != [*range(len(before.joints))]:
            return False
        if form.weights == "automatic" and (before.weights == "kept" or self.is_mesh):
            return False
        return skeleton_of(form.joints).parents == self.rig.skeleton.parents and all(
            (new.position, new.rotation) == (old.position, old.rotation)
            for new, old in zip(form.joints, before.joints, strict=True)
        )

    def would_lose(self, form: RigForm) -> bool:
        """Whether a save replaces nodes or weights that were made elsewhere."""
        if self.rig.origin is None or self.keeps_all(form):
            return False
        document = self.rig.origin.gltf.json
        ours = document["asset"].get("generator") == _GENERATOR
        return not ours or (form.weights, self.form.weights) == ("automatic", "kept")

    def encode(self, form: RigForm, posed: bool = False) -> bytes:
        """A GLB file. If `posed`, its first animation is the pose that meets the targets."""
        skeleton, rig = skeleton_of(form.joints), self.rig
        olds = olds_of(form.joints, rig.skeleton)
        clips: tuple[Clip, ...] = ()
        if rig.origin is not None and self.keeps_all(form):
            builder = GlbBuilder(rig.origin.gltf)
            for node, name, limit in zip(rig.origin.nodes, skeleton.names, skeleton.constraints, strict=True):
                builder.json["nodes"][node]["name"] = name
                store_limit(builder.json["nodes"][node], limit)
        elif rig.skins:
            builder = rebuilt(rig, skeleton, self.skins(form))
            clips = tuple(carried_clip(clip, skeleton, olds) for clip in rig.clips)
        else:
            bare = Rig(skeleton, clips=tuple(carried_clip(clip, skeleton, olds) for clip in rig.clips))
            builder = GlbBuilder(parse_gltf(encode_glb(bare), rig.file))
        if not self.keeps_all(form):
            builder.json["asset"] = builder.json["asset"] | {"generator": _GENERATOR}
        state = form.model_dump(mode="json", exclude={"joints"})
        state["version"] = _EXTRA_VERSION
        names = {joint.key: joint.name for joint in form.joints}
        state["targets"] = [t | {"joint": names[t["joint"]]} for t in state["targets"] if t["joint"] in names]
        extras = builder.json.get("extras")
        builder.json["extras"] = (extras if isinstance(extras, dict) else {}) | {_EXTRA: state}
        if not clips and not (posed and form.targets):
            return builder.encode()
        # Reading may put the joints in another order, so motions are matched to them by name.
        made = rig_from_gltf(parse_gltf(builder.encode(), rig.file))
        if posed and form.targets:
            clips = (Clip.of(skeleton, solve(form).rotations, name="ik"), *clips)
        order = [skeleton.index(name) if name in skeleton.names else -1 for name in made.skeleton.names]
        added = (carried_clip(clip, made.skeleton, order) for clip in clips)
        return encode_glb(replace(made, clips=(*added, *made.clips)))
