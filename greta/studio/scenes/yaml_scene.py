"""A scene in our YAML, into the editor's form and back into the same text."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from greta.model.yaml_tree import Node, parse_yaml
from greta.scene.reader import VERSION, scene_from_node
from greta.scene.tree import SceneNode
from greta.studio.common.refusals import Refusal
from greta.studio.scenes.comments import Comments, renamed, unshared
from greta.studio.scenes.form import ObjectForm, SceneForm, children_of, hex_of, matched
from greta.studio.splicing.yaml_splice import splice
from greta.studio.splicing.yaml_text import BlockMapping, load, plain

BLANK = f"version: {VERSION}\n"
_Data = dict[str, Any]


@dataclass(frozen=True, slots=True)
class _YamlObject:
    thing: ObjectForm
    node: Node
    is_key: bool
    """Its name is a key of the mapping that holds it."""


class YamlScene:
    """`path` is where the text is or will be, and `project` the folder that meshes are named from."""

    def __init__(self, text: str, path: Path, project: Path) -> None:
        self._text, self._path, self._project = text, path, project.resolve()
        self._root = parse_yaml(text, str(path))
        scene = scene_from_node(self._root, project)
        self.warnings = scene.diagnostics
        self._found = {each.thing.key: each for each in self._walk(self._root, scene.nodes, "")}
        agent = _fields(_fields(self._root).get("agent"))
        self.form = SceneForm(
            things=[each.thing for each in self._found.values()],
            agent_position=_three(agent.get("position"), 0),
            agent_turn=agent["turn"].number() if "turn" in agent else 0,
            background=hex_of(scene.background),
        )

    def _walk(self, holder: Node, read: tuple[SceneNode, ...], parent: str) -> Iterator[_YamlObject]:
        objects = _fields(holder).get("objects", Node("", "", 0))
        nodes = list(objects.value.values()) if isinstance(objects.value, dict) else objects.items()
        for index, (node, made) in enumerate(zip(nodes, read, strict=True)):
            fields, solid, key = _fields(node), made.solid, f"{parent}/{index}"
            mesh = solid and solid.mesh
            thing = ObjectForm(
                key=key,
                parent=parent,
                name=made.name,
                kind=solid.shape if solid else "group",
                position=_three(fields.get("position"), 0),
                rotation=(0, fields["turn"].number(), 0)
                if "turn" in fields
                else _three(fields.get("rotation"), 0),
                scale=_three(fields.get("scale"), 1),
                size=solid.size if solid and not mesh else (1, 1, 1),
                colour=hex_of(solid.colour) if solid and {"colour", "color"} & fields.keys() else "",
                asset=mesh.relative_to(self._project).as_posix() if mesh else "",
            )
            yield _YamlObject(thing, node, isinstance(objects.value, dict))
            yield from self._walk(node, made.children, key)

    def text_of(self, form: SceneForm) -> str:
        was = {key: self._found[old.key] for key, old in matched(self.form.things, form.things).items()}
        held, places = children_of(form.things), {thing.key: index for index, thing in enumerate(form.things)}

        def objects(key: str, written: Any) -> Any:
            names = [thing.name.strip() for thing in held[key]]
            if (isinstance(written, list) and written) or not all(names) or len(set(names)) < len(names):
                if isinstance(written, dict) and written:
                    at = places[held[key][names.index("") if "" in names else -1].key]
                    raise Refusal("Here it needs a name of its own.", f"things.{at}.name")
                return [one(thing, True) for thing in held[key]]
            return BlockMapping({thing.name.strip(): one(thing, False) for thing in held[key]})

        def one(thing: ObjectForm, listed: bool) -> Any:
            old = was.get(thing.key)
            written = plain(old.node) if old else {}
            data = dict(written or {})
            before = self._values(old.thing, not old.is_key) if old else {}
            _update(data, before, self._values(thing, listed))
            _hold(data, objects(thing.key, _get(data, "objects")))
            return (BlockMapping(data) if held[thing.key] else data) if data or written != "" else ""

        data = load(self._text, str(self._path))
        if (form.agent_position, form.agent_turn) != (self.form.agent_position, self.form.agent_turn):
            agent = dict(_get(data, "agent") or {})
            _update(agent, _agent(self.form), _agent(form))
            _update(data, {}, {"agent": agent})
        _update(data, {"background": self.form.background or None}, {"background": form.background or None})
        _hold(data, objects("", _get(data, "objects")))
        return self._spliced(form, was, data)

    def _spliced(self, form: SceneForm, was: dict[str, _YamlObject], data: _Data) -> str:
        def stays(thing: ObjectForm) -> bool:
            if (old := was.get(thing.key)) is None:
                return False
            if not thing.parent:
                return not old.thing.parent
            above = was.get(thing.parent)
            return above is not None and above.thing.key == old.thing.parent and stays(things[thing.parent])

        things = {thing.key: thing for thing in form.things}
        kept = [(things[key], old) for key, old in was.items()]
        names = [
            (old.node, old.thing.name, new.name.strip()) for new, old in kept if old.is_key and stays(new)
        ]
        leaving = {new.key: _lines(old.node) for new, old in kept if not stays(new)}
        for new, old in kept:  # A key that goes hands its comments to the object.
            if new.key not in leaving and new != old.thing:
                before, after = self._values(old.thing, True), self._values(new, True)
                gone = {key for key in before if after[key] is None and before[key] is not None}
                leaving[new.key] = {key: line for key, line in _lines(old.node).items() if key in gone}
        comments = Comments(renamed(self._text, names))
        bare, lifted = comments.lift(leaving)
        refusal = Refusal(f"{self._path.name} cannot take this change. Edit it in a text editor.")
        for text in unshared(bare):
            try:
                text = splice(text, data, self._path.name)
            except Refusal as error:
                refusal = error
                continue
            if not lifted:
                return text
            now = YamlScene(text, self._path, self._project)
            after = matched(now.form.things, form.things)
            return Comments(text).put(
                lifted, {key: _lines(now._found[after[key].key].node) for key in lifted}
            )
        raise refusal

    def _values(self, thing: ObjectForm, listed: bool) -> _Data:
        """In the order in which they are written. None is a key that is left out."""
        (x, y, z), (width, height, depth) = thing.rotation, thing.size
        shaped = thing.kind not in ("group", "mesh")
        size: Any = [width, height, depth]
        if thing.kind == "plane" or (thing.kind == "cylinder" and width == depth):
            size = [width, depth if thing.kind == "plane" else height]
        elif thing.kind == "sphere" and width == height == depth:
            size = width
        mesh = Path(os.path.relpath(self._project / thing.asset, self._path.resolve().parent)).as_posix()
        return {
            "name": (listed and thing.name.strip()) or None,
            "shape": thing.kind if shaped else None,
            "size": size if shaped else None,
            "mesh": mesh if thing.kind == "mesh" else None,
            "position": list(thing.position) if any(thing.position) else None,
            "turn": y if y and not (x or z) else None,
            "rotation": [x, y, z] if x or z else None,
            "scale": None
            if thing.scale == (1, 1, 1)
            else thing.scale[0]
            if len({*thing.scale}) == 1
            else [*thing.scale],
            "colour": (shaped and thing.colour) or None,
        }


def _agent(form: SceneForm) -> _Data:
    return {"position": list(form.agent_position), "turn": form.agent_turn}


def _fields(node: Node | None) -> dict[str, Node]:
    return {key.lower(): value for key, value in node.mapping().items()} if node else {}


def _lines(node: Node) -> dict[str, int]:
    """Where an object starts, under "", and each of its own keys."""
    start = node.line or 1
    own = {key: value.line or 0 for key, value in _fields(node).items()}
    return {"": start} | {key: line for key, line in own.items() if line > start}


def _three(node: Node | None, default: float) -> Any:
    if node is not None and isinstance(node.value, list):
        return node.numbers(3)
    return (default if node is None else node.number(),) * 3


def _spelling(data: _Data, key: str) -> str:
    return next((own for own in data if own.lower().replace("color", "colour") == key), key)


def _get(data: _Data, key: str) -> Any:
    return data.get(_spelling(data, key))


def _hold(data: _Data, objects: Any) -> None:
    if objects or _get(data, "objects"):
        _update(data, {"objects": ...}, {"objects": objects or None})


def _update(data: _Data, before: _Data, after: _Data) -> None:
    """Only what differs, so that the rest keeps its spelling."""
    changed = {key: value for key, value in after.items() if value != before.get(key)}
    if {"turn", "rotation"} & changed.keys() and "rotation" in after:
        changed |= {key: after[key] for key in ("turn", "rotation")}
    for key, value in changed.items():
        if value is None:
            data.pop(_spelling(data, key), None)
        else:
            data[_spelling(data, key)] = value
