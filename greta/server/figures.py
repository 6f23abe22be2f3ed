"""What a viewer needs to draw an agent: a still model, and each frame as values of its nodes."""

import hashlib
import json
import threading
from collections import OrderedDict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from greta.avatar.model import FittedAvatar, load_avatar
from greta.characters.character import Character
from greta.export.glb import start_glb
from greta.export.glb_scene import add_scene, local_paths
from greta.live.events import Frame
from greta.live.hub import Hub
from greta.model.arrays import Floats
from greta.performers.ensemble import Frames
from greta.scene.tree import Scene, SceneNode

_KEPT = 6


@dataclass(frozen=True, eq=False)
class Figure:
    avatar: FittedAvatar
    scene: Scene
    nodes: Mapping[SceneNode, int]
    glb: bytes

    @cached_property
    def id(self) -> str:
        return hashlib.sha256(self.glb).hexdigest()[:16]

    def poses(self, frame: Frame) -> "Poses":
        """Of the frame's whole window."""
        moved = self.avatar.animate(frame.window.fap, frame.window.bap)
        rotations, translations = dict(moved.rotations), dict(moved.translations)
        for node, places, turns in local_paths(self.scene, frame.moves) if frame.moves else ():
            translations[self.nodes[node]], rotations[self.nodes[node]] = places, turns
        return Poses(frame.window, *map(_rounded, (rotations, translations, moved.weights)))


@dataclass(frozen=True, slots=True, eq=False)
class Poses:
    window: Frames
    rotations: Mapping[int, Floats]
    translations: Mapping[int, Floats]
    weights: Mapping[int, Floats]

    def json(self, frame: int) -> str:
        row = frame - self.window.first
        paths = {"rotations": self.rotations, "translations": self.translations, "weights": self.weights}
        pose = {
            path: {node: rows[row].tolist() for node, rows in nodes.items()} for path, nodes in paths.items()
        }
        return json.dumps(pose, separators=(",", ":"))


class Figures:
    """The latest few, which all viewers share. Making one is slow, so ask from a thread."""

    def __init__(self, hub: Hub) -> None:
        self._hub, self._lock = hub, threading.Lock()
        self._kept: OrderedDict[object, Figure] = OrderedDict()

    def of(self, id: str, character: Character | None = None) -> Figure:
        options, place = self._hub[id].engine.preparer.options, self._hub.place(id)
        character = character or self._hub[id].character
        name, scene = options.avatar or character.avatar, options.scene or character.scene
        key = (name, character.body, scene, scene and place)
        with self._lock:
            figure = self._kept.pop(key, None)
            if figure is None:
                avatar = load_avatar(name, character.body.skeleton)
                with avatar.gltf.reading("the structure"):
                    builder = start_glb(avatar)
                seen = replace(scene, agent=scene.agent @ place.matrix) if scene else Scene()
                nodes: dict[SceneNode, int] = {}
                if seen.nodes:
                    builder.json["scenes"][0]["nodes"].append(add_scene(builder, seen, nodes))
                figure = Figure(avatar, seen, nodes, builder.encode())
            self._kept[key] = figure
            if len(self._kept) > _KEPT:
                self._kept.popitem(last=False)
            return figure


def _rounded(nodes: Mapping[int, Floats]) -> dict[int, Floats]:
    return {node: np.round(values.astype(float), 4) + 0.0 for node, values in nodes.items()}
