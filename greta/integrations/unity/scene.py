"""The objects that Unity reports, as a scene. Unity has already made their poses right-handed."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from greta.characters.character import Character
from greta.geometry.rotation import from_quaternion
from greta.geometry.transform import to_matrices
from greta.model.arrays import Floats
from greta.model.diagnostics import Source, quoted
from greta.scene.placement import MAX_DISTANCE_M
from greta.scene.tree import Scene, SceneNode, Solid

MAX_OBJECTS = 2000
_MAX_NAME = 200


@dataclass(frozen=True, slots=True, eq=False)
class UnityScene:
    nodes: Mapping[str, SceneNode] = field(default_factory=dict)
    people: tuple[str, ...] = ()
    """The nodes that are characters, and not objects or parts."""
    head: str = ""
    """The node last reported as a head. As in Greta it is the agent's, whatever its name."""
    stand_ins: Mapping[str, str] = field(default_factory=dict)
    """For an object, the one to look at in its place."""

    def told(self, kind: str, properties: Mapping[str, str]) -> "UnityScene":
        """After an `object`, `character` or `character_…` message."""
        name = properties.get("id", "")
        if not 0 < len(name) <= _MAX_NAME:
            raise Source(kind).error("invalid", f'the property "id" must have 1 to {_MAX_NAME} characters.')
        size = _numbers(properties, "scale", "xyz")
        turn = from_quaternion(_numbers(properties, "orientation", "xyzw"))
        place = to_matrices(_numbers(properties, "position", "xyz"), turn)
        if name not in self.nodes and len(self.nodes) >= MAX_OBJECTS:
            raise Source(name).error("limit", f"the scene has its limit of {MAX_OBJECTS:,} objects.")
        if kind != "character":
            place[:3, 3] += turn @ size / 2  # The position is the box's low corner.
        x, y, z = abs(size).tolist()
        node = SceneNode(name, place, Solid("box", (x, y, z)) if kind == "object" and x * y * z else None)
        stand_in = properties.get("metadata.objectToGazeAt", "")[:_MAX_NAME]
        people = (*self.people, name) if kind == "character" and name not in self.people else self.people
        head = name if kind == "character_head" else self.head
        return UnityScene({**self.nodes, name: node}, people, head, {**self.stand_ins, name: stand_in})

    def gaze_target(self, name: str) -> str:
        """A stand-in may have one of its own."""
        seen = {name}
        while (other := self.stand_ins.get(name, "")) in self.nodes and other not in seen:
            name = other
            seen.add(name)
        return name

    def over(self, scene: Scene | None, character: Character) -> Scene | None:
        """The agent's own scene with Unity's objects added. Of two with one name, Unity's is found."""
        if not self.nodes:
            return scene
        scene, own = scene or Scene(), self._own(character.name)
        agent = (scene.agent if own is None else self.nodes[own].transform).copy()
        if self.head:  # Unity's model may be taller or shorter than our body, or seated.
            head_height = self.nodes[self.head].transform[1, 3]
            agent[1, 3] = head_height - character.body.skeleton.points["skullbase"][1]
        others = (node for name, node in self.nodes.items() if name != own)
        return replace(scene, nodes=(*others, *scene.nodes), agent=agent)

    def _own(self, character: str) -> str | None:
        """Unity names a part CHARACTER_BONE, and its characters after their models."""
        with_head = [name for name in self.people if self.head.startswith(f"{name}_")]
        namesakes = [name for name in self.people if name.casefold() == character.casefold()]
        return max(with_head or namesakes, key=len, default=None)


def _numbers(properties: Mapping[str, str], name: str, axes: str) -> Floats:
    numbers = []
    for key in (f"{name}.{axis}" for axis in axes):
        text = properties.get(key, "")
        try:
            # Unity writes numbers in the machine's locale, whose minus may be U+2212.
            number = float(text.replace(",", ".").replace("−", "-"))
        except ValueError:
            number = np.nan
        if not abs(number) <= MAX_DISTANCE_M:
            message = (
                f'the property "{key}" is {quoted(text)}; expected a number within ±{MAX_DISTANCE_M:,.0f}.'
            )
            raise Source(properties["id"]).error("invalid", message)
        numbers.append(number)
    return np.array(numbers)
