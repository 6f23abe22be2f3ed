import re
from pathlib import Path

import numpy as np
import pytest
from pytest import approx

from greta.model.diagnostics import GretaError
from greta.model.files import DEFAULTS
from greta.model.yaml_tree import parse_yaml
from greta.rigs.glb_builder import VERTICES, GlbBuilder
from greta.scene.reader import read_scene, scene_from_node
from greta.scene.tree import Solid

MANUAL = (Path(__file__).parents[2] / "docs/scenes.md").read_text(encoding="utf-8")


def example(language):
    return re.search(f"```{language}\n(.*?)```", MANUAL, re.DOTALL)[1]


@pytest.fixture
def read(tmp_path):
    def read(text, **options):
        (path := tmp_path / "scene/a.txt").parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-16")
        return read_scene(path, **options)

    return read


def with_object(text):
    return f"version: 1\nobjects:\n  a: {text}\n"


def triangle():
    """From (0, 0, 0) to (2, 4, 0), raised by 1. A second copy is in no scene."""
    glb = GlbBuilder()
    points = glb.add_accessor(np.array([[0, 0, 0], [1, 0, 0], [0, 2, 0.0]]), VERTICES)
    mesh = glb.add("meshes", {"primitives": [{"attributes": {"POSITION": points}}]})
    glb.add("nodes", {"mesh": mesh, "scale": [2, 2, 2]})
    glb.add("nodes", {"children": [0], "translation": [0, 1, 0]})
    glb.add("nodes", {"mesh": mesh, "translation": [50, 0, 0]})
    glb.add("scenes", {"nodes": [1]})
    return glb.encode()


def test_the_manuals_scene_is_placed_as_it_says(read):
    scene = read(example("yaml"))
    assert scene.locate("ball") == approx([1, 0.77, 0.7])
    assert scene.locate("window") == approx([-3, 1.5, 3])
    assert scene.objects[1].solid == Solid("sphere", (0.1, 0.1, 0.1), (1, 0, 0))
    assert scene.background == approx((0xDF / 255, 0xE6 / 255, 0xEE / 255))


def test_a_name_is_found_however_its_accents_are_encoded(read):
    scene = read("version: 1\nobjects: {cafe\u0301: {position: [1, 2, 3]}}")
    assert scene.locate("CAF\u00c9") == approx([1, 2, 3])


def test_the_room_has_things_on_their_supports_and_space_around_the_agent():
    room = read_scene(DEFAULTS / "examples/scenes/room.yaml")
    assert {"table", "cup", "shelf", "picture", "door"} <= set(room.names)
    assert room.diagnostics == ()
    for thing, support in (("cup", "table"), ("book", "middle_board")):
        (low, high), centre = room.bounds(support), room.locate(thing)
        assert room.bounds(thing)[0, 1] == approx(high[1])
        assert (low < centre)[::2].all() and (centre < high)[::2].all()
    for part in room.objects:
        assert np.linalg.norm(np.clip(0, *part.bounds)[::2]) > 0.7


@pytest.mark.parametrize(
    ("text", "size"),
    [
        ("{shape: Box, size: 2}", (2, 2, 2)),
        ("{shape: cylinder, size: [1, 3]}", (1, 3, 1)),
        ("{shape: plane, size: [1, 3]}", (1, 0, 3)),
        ("{shape: plane, size: 2}", (2, 0, 2)),
        ("{shape: plane, size: [1, 3], rotation: [90, 90, 0]}", (0, 3, 1)),
        ("{SHAPE: sphere, size: 1, scale: [1, 2, 3], turn: 90, color: [0, 1, 0]}", (3, 2, 1)),
    ],
)
def test_each_shape_fills_its_size(read, text, size):
    low, high = read(with_object(text)).bounds("a")
    assert high - low == approx(size)


def test_an_embedded_scene_needs_no_version_and_warns_of_twins():
    text = "scene:\n  objects:\n  - {name: a, position: [1, 2, 3]}\n  - {name: a}\n"
    scene = scene_from_node(parse_yaml(text, "task.yaml").mapping()["scene"])
    assert scene.locate("a") == approx([1, 2, 3])
    assert [(warning.code, warning.line) for warning in scene.diagnostics] == [("duplicate-id", 4)]


def test_a_mesh_is_found_at_the_middle_of_its_vertices(read, tmp_path):
    (tmp_path / "a.glb").write_bytes(triangle())
    scene = read(with_object("{mesh: ../a.glb, position: [10, 0, 0], scale: 0.5}"), within=tmp_path)
    assert scene.bounds("a") == approx(np.array([[10, 0.5, 0], [11, 2.5, 0]]))
    assert scene.locate("a") == approx([10.5, 1.5, 0])
    assert scene.objects[0].solid.mesh == (tmp_path / "a.glb").resolve()


def test_a_mesh_outside_the_project_is_not_opened(read, tmp_path):
    (tmp_path / "a.glb").write_bytes(triangle())
    with pytest.raises(GretaError, match="outside the project"):
        read(with_object("{mesh: ../a.glb}"), within=tmp_path / "scene")


def test_a_damaged_mesh_is_named(read, tmp_path):
    (tmp_path / "a.glb").write_bytes(triangle()[:-20])
    with pytest.raises(GretaError, match=r"a\.glb: error: .*damaged"):
        read(with_object("{mesh: ../a.glb}"), within=tmp_path)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("{postion: [0, 0, 0]}", 'Did you mean "position"'),
        ("{position: [0, 0]}", "3 numbers"),
        ("{position: [0, nan, 0]}", "finite"),
        ("{shape: spere, size: 1}", 'Did you mean "sphere"'),
        ("{shape: box}", '"size" is missing'),
        ("{size: 1}", '"shape" is missing'),
        ("{shape: box, size: 0}", "more than zero"),
        ("{shape: plane, size: [1, 1, 1]}", "no height"),
        ("{shape: box, size: 1, colour: gren}", 'Did you mean "green"'),
        ("{shape: box, size: 1, colour: }", "in quotes"),
        ("{shape: box, size: 1, colour: [255, 0, 0]}", "outside 0 to 1"),
        ("{turn: 1, rotation: [0, 0, 0]}", "not both"),
        ("{scale: 0}", "scale"),
        ("{scale: 1e4, objects: {b: {scale: 1e4}}}", "scale"),
        ("{mesh: a.glb}", "no mesh file"),
        ("{mesh: a.glb, size: 1}", '"scale" resizes it'),
    ],
)
def test_a_wrong_object_names_its_line_and_cause(read, text, words):
    with pytest.raises(GretaError, match=words) as caught:
        read(with_object(text))
    assert caught.value.diagnostic.line == 3


@pytest.mark.parametrize(
    ("text", "words"), [("", "half written"), ("version: 2", "newer"), ("<bml/>", "not <bml>")]
)
def test_another_kind_of_file_is_refused(read, text, words):
    with pytest.raises(GretaError, match=words):
        read(text)


@pytest.mark.parametrize("orientation", ['y="90"', 'y="1.5707963" type="Radian"'])
def test_a_greta_leaf_starts_at_its_corner(read, orientation):
    scene = read(
        f'\n<Environment><node><leaf id="a" reference="object.box"><size x="0,5" z="2"/></leaf>'
        f'<position z="10"/><orientation {orientation}/><scale y="3"/><lef/></node></Environment>'
    )
    assert scene.bounds("a") == approx(np.array([[0, 0, 9.5], [2, 3, 10]]), abs=1e-6)
    (warning,) = scene.diagnostics
    assert 'Did you mean "leaf"?' in warning.message


def test_gretas_environments_read(shared):
    empty = read_scene(shared / "corpus/greta/Environments/Empty.xml")
    assert [part.name for part in empty.objects] == ["Andre_chair0"]
    assert empty.locate("Gaze_target") == approx([0, 1.5, 1])
    assert empty.locate("gaze_target") == approx([0.05, 1.55, 1.05])
    office = read_scene(next((shared / "corpus/greta/Environments/Projects").glob("*/*.xml")))
    assert office.locate("head_COUCH_USER_OLD") == approx([0.05, 0.25, -0.75])
    assert (office.objects[0].solid.shape, office.background) == ("plane", (0.5, 0.6, 0.8))
    assert empty.diagnostics == office.diagnostics == ()
