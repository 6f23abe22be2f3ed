"""A Collada file's skeleton, skinned meshes and animations as a rig, in metres with Y up."""

from collections.abc import Iterator, Sequence
from pathlib import Path, PurePath

import numpy as np

from greta.geometry.rotation import about
from greta.geometry.transform import inverse_matrices, leftovers, rigid, to_matrices
from greta.geometry.tree import nearest_among
from greta.ik.skeleton import Skeleton
from greta.model.arrays import Floats
from greta.model.diagnostics import Diagnostic, Source
from greta.model.lxml_tree import Element
from greta.rigs._collada_file import ColladaFile, open_collada, tag
from greta.rigs._collada_meshes import Meshes
from greta.rigs._collada_motion import SIZES, AnimationChannel, read_channel, transform
from greta.rigs._scene import check_size, frame_times, skeleton_of
from greta.rigs.clip import Clip
from greta.rigs.rig import Rig, blaming
from greta.rigs.skin import Skin

_MESHES = ("instance_controller", "instance_geometry")
_TO_Y_UP = {"Z_UP": about(0, -np.pi / 2), "X_UP": about(2, np.pi / 2)}


def parse_collada(data: bytes, name: str, folder: Path | None = None) -> Rig:
    """Read .dae or .zae. Textures are taken from the archive, or from inside `folder`."""
    file = open_collada(data, name, folder)
    try:
        with blaming(Source(name)), np.errstate(over="raise", invalid="raise", divide="raise"):
            return _Scene(file).rig()
    except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError, StopIteration) as error:
        message = f"the Collada file is damaged: a part is missing or of the wrong size ({error})."
        raise Source(name).error("damaged", message) from None


def _decimal(text: str) -> float:
    return float(text.replace(",", "."))


class _Scene:
    """The visual scene's nodes, each after its parent."""

    def __init__(self, file: ColladaFile) -> None:
        self.file, self.source = file, Source(file.name)
        self.warnings: list[Diagnostic] = []
        self.nodes: list[Element] = []
        self.parents: list[int] = []
        chosen = file.root.find("{*}scene/{*}instance_visual_scene")
        scene = file.root.find(".//{*}visual_scene") if chosen is None else file.target(chosen, "url")
        waiting = [] if scene is None else [(scene, -1)]
        while waiting:
            element, parent = waiting.pop()
            if element is not scene:
                self.nodes.append(file.target(element, "url") if tag(element) == "instance_node" else element)
                self.parents.append(parent)
                check_size(file.source(element), len(self.nodes))  # This also ends a cycle of instances.
                element, parent = self.nodes[-1], len(self.nodes) - 1
            waiting += [(child, parent) for child in element if tag(child) in ("node", "instance_node")][::-1]
        if not self.nodes:
            raise self.source.error("no-skeleton", "the file has no nodes, so there is no skeleton in it.")

    def rig(self) -> Rig:
        channels = self.channels()
        names = [node.get("name") or node.get("sid") or node.get("id") or "node" for node in self.nodes]
        chosen = {index for index, node in enumerate(self.nodes) if node.get("type") == "JOINT"}
        meshes = Meshes(self.file, self.warnings)
        instances = [(i, part) for i, node in enumerate(self.nodes) for part in node if tag(part) in _MESHES]
        for _, instance in instances:
            if tag(instance) == "instance_controller":
                chosen |= {self.joint_node(instance, name) for name in meshes.skinned(instance)[1]}
        if chosen:
            # Exporters key every node, so only those that do move count as joints.
            changing = (c for c in channels.values() if np.ptp(c.values, axis=0).max() > 1e-6)
            moving = {channel.element.getparent() for channel in changing}
            chosen |= {index for index, node in enumerate(self.nodes) if node in moving}
        joints, world = sorted(chosen or range(len(self.nodes))), self.world([], np.zeros(1))[0]
        skeleton = skeleton_of(names, self.parents, world, joints)
        skins: list[Skin] = []
        for index, instance in instances:
            skins += self.skins(meshes, instance, index, joints, world)
        clips = tuple(self.clips(channels, skeleton, joints))
        return Rig(skeleton, tuple(skins), clips, self.file.name, tuple(dict.fromkeys(self.warnings)))

    def channels(self) -> dict[Element, AnimationChannel]:
        channels = {}
        for element in self.file.root.iter("{*}channel"):
            channel, source = read_channel(self.file, element), self.file.source(element)
            if channel is None:
                message = f'the animation of "{element.get("target")}" is left out: it moves no node.'
                self.warnings.append(source.warning("ignored", message))
                continue
            channels[element] = channel
            for kind in sorted(set(channel.kinds) - {"LINEAR", "STEP", "BEZIER"}):
                message = f"{kind} keys are joined by straight lines."
                self.warnings.append(source.warning("approximated", message))
        for element in self.file.root.iter("{*}skew"):
            self.warnings.append(self.file.source(element).warning("ignored", "<skew> is left out."))
        return channels

    def world(self, channels: Sequence[AnimationChannel], times: Floats) -> Floats:
        """Every node's world matrix, (times, nodes, 4, 4)."""
        unit = self.file.root.find("{*}asset/{*}unit")
        metres = 1.0 if unit is None else _decimal(unit.get("meter", "1"))
        if not 0 < metres < np.inf:
            raise self.source.error("invalid", f"the unit must be a length above zero, not {metres:g} m.")
        up = (self.file.root.findtext("{*}asset/{*}up_axis") or "").strip().upper()
        top = to_matrices(np.zeros(3), _TO_Y_UP.get(up, np.eye(3)) * metres)
        keyed: dict[Element, list[AnimationChannel]] = {}
        for channel in channels:
            keyed.setdefault(channel.element, []).append(channel)
        world = np.empty((len(times), len(self.nodes), 4, 4))
        for index, (node, parent) in enumerate(zip(self.nodes, self.parents, strict=True)):
            matrix = top if parent < 0 else world[:, parent]
            for element in (child for child in node if tag(child) in SIZES):
                values = self.file.numbers(element, SIZES[tag(element)])
                values = np.tile(values, (len(times) if element in keyed else 1, 1))
                for channel in keyed.get(element, ()):
                    values[:, channel.columns] = channel.sample(times)
                matrix = matrix @ transform(tag(element), values)
            world[:, index] = matrix
        return world

    def joint_node(self, instance: Element, name: str) -> int:
        """A skin names joints by `sid` below its <skeleton>, though exporters also use `id` and `name`."""
        tops = [self.file.by_id.get((top.text or "").strip()[1:]) for top in instance.iterfind("{*}skeleton")]
        below = [node for top in tops if top is not None for node in top.iter("{*}node")]
        for key, nodes in (("sid", below), ("id", self.nodes), ("sid", self.nodes), ("name", self.nodes)):
            for node in nodes:
                if node.get(key) == name and node in self.nodes:
                    return self.nodes.index(node)
        raise self.file.source(instance).error("damaged", f'the skin\'s joint "{name}" is not in the scene.')

    def skins(
        self, meshes: Meshes, instance: Element, node: int, joints: list[int], world: Floats
    ) -> Iterator[Skin]:
        joint_of = {node: joint for joint, node in enumerate(joints)}
        binds = inverse_matrices(*rigid(world[joints]))
        if tag(instance) == "instance_controller":
            geometry, given, slots, weights = meshes.skinned(instance)
            if given:
                used = np.array([joint_of[self.joint_node(instance, name)] for name in given], np.int32)
                binds[used] = leftovers(world[joints])[used] @ np.array(list(given.values()))
                return meshes.skins(instance, geometry, used[slots], weights, binds)
        else:
            geometry = meshes.geometry(instance)
        if (held := nearest_among(self.parents, node, joint_of)) < 0:
            message = f'the mesh "{geometry.name or geometry.id}" is left out: no joint carries it.'
            self.warnings.append(self.file.source(instance).warning("ignored", message))
            return iter(())
        carrier = np.array([[joint_of[held]]], np.int32)
        return meshes.skins(instance, geometry, carrier, np.ones((1, 1)), binds @ world[node])

    def clips(
        self, channels: dict[Element, AnimationChannel], skeleton: Skeleton, joints: list[int]
    ) -> Iterator[Clip]:
        """One for each <animation_clip>; where there are none, one of all the animations."""
        for index, clip in enumerate(list(self.file.root.iter("{*}animation_clip")) or [self.file.root]):
            parts = [self.file.target(part, "url") for part in clip.iterfind("{*}instance_animation")]
            listed = (item for part in parts or [clip] for item in part.iter("{*}channel"))
            chosen = [channels[item] for item in listed if item in channels]
            if not chosen:
                continue
            keys = np.concatenate([channel.times for channel in chosen])
            start = _decimal(clip.get("start", str(keys.min())))
            end = _decimal(clip.get("end", str(keys.max())))
            keys = np.clip(np.r_[keys, start], start, max(start, end))
            times, fps = frame_times([keys], self.file.source(clip), len(self.nodes))
            own_name = clip.get("name") or clip.get("id") or f"clip{index}"
            name = PurePath(self.file.name).stem if clip is self.file.root else own_name
            yield Clip.from_world(skeleton, *rigid(self.world(chosen, times)[:, joints]), fps, name)
