"""What a viewer needs to draw an agent: a still model, whose nodes the frames move."""

import hashlib
import threading
from collections import OrderedDict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from greta.avatar.model import FittedAvatar, load_avatar
from greta.characters.character import Character
from greta.export.glb import start_glb
from greta.live.hub import Hub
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
