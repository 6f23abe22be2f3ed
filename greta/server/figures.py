"""What a viewer needs to draw an agent: a still model, and each frame as values of its nodes."""

import hashlib
import json
import threading
from collections import OrderedDict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from greta.avatar.body import NodeTracks
from greta.avatar.model import FittedAvatar, load_avatar
from greta.characters.character import Character
from greta.export.glb import start_glb
from greta.export.glb_scene import local_paths
from greta.live.hub import Hub
from greta.performers.pipeline import Frames
from greta.runtime.requests.events import FrameEvent
from greta.scene.tree import Scene, SceneNode

_KEPT = 6
_FIELDS = {"rotation": "rotations", "translation": "translations", "weights": "weights"}


@dataclass(frozen=True, eq=False)
class Figure:
    avatar: FittedAvatar
    scene: Scene
    nodes: Mapping[SceneNode, int]
    glb: bytes

    @cached_property
    def id(self) -> str:
        return hashlib.sha256(self.glb).hexdigest()[:16]

    def poses(self, window: Frames) -> NodeTracks:
        moved = self.avatar.animate(window.fap, window.bap)
        return {key: np.round(values, 4) + 0.0 for key, values in moved.items()}

    def json(self, poses: NodeTracks, frame: FrameEvent) -> str:
        """The frame's row of its window's poses, with the objects that have moved."""
        row = frame.frame - int(frame.window.first)
        pose: dict[str, dict[int, list[float]]] = {field: {} for field in _FIELDS.values()}
        for (node, path), rows in poses.items():
            pose[_FIELDS[path]][node] = rows[row].tolist()
        moves = {name: move[None] for name, move in frame.objects.items()}
        for thing, places, turns in local_paths(self.scene, moves) if moves else ():
            for field, values in (("translations", places), ("rotations", turns)):
                pose[field][self.nodes[thing]] = (values[0].round(4) + 0.0).tolist()
        return json.dumps(pose, separators=(",", ":"))


class Figures:
    """The latest few, which all viewers share. Making one is slow, so ask from a thread."""

    def __init__(self, hub: Hub) -> None:
        self._hub, self._lock = hub, threading.Lock()
        self._kept: OrderedDict[object, Figure] = OrderedDict()

    def of(self, id: str, character: Character | None = None) -> Figure:
        agent = self._hub[id]
        character = character or agent.character
        stage, scene = agent.stage(character), agent.preparer.options.scene or character.scene
        key = (stage.avatar, character.body, scene, scene and agent.place)
        with self._lock:
            figure = self._kept.pop(key, None)
            if figure is None:
                avatar = load_avatar(stage.avatar, character.body.skeleton)
                seen = stage.scene or Scene()
                builder, nodes = start_glb(avatar, seen)
                figure = Figure(avatar, seen, nodes, builder.encode())
            self._kept[key] = figure
            if len(self._kept) > _KEPT:
                self._kept.popitem(last=False)
            return figure
