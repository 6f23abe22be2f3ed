from math import pi, sqrt

import numpy as np
import pytest
from pytest import approx

from greta.model.diagnostics import GretaError
from greta.scene.placement import transform
from greta.scene.tree import Scene, SceneNode, Solid

CUBE = Solid("box", (1, 1, 1))
LEFT_TURN = (0, pi / 2, 0)


@pytest.fixture
def scene():
    """The agent stands at x = 1 and faces +X. A doubled, turned tray holds a cup and a jug."""
    cup = SceneNode("cup", transform((1, 0, 0)), CUBE, (SceneNode("spoon", transform((0, 0, 1))),))
    tray = SceneNode("tray", transform((5, 1, 0), LEFT_TURN, 2), None, (cup, SceneNode("jug", solid=CUBE)))
    return Scene((tray, SceneNode("Cup")), transform((1, 0, 0), LEFT_TURN))


def test_objects_are_found_in_the_agents_frame(scene):
    assert scene.locate("jug") == approx([0, 1, 4])
    assert scene.locate("cup") == approx([2, 1, 4])
    assert scene.locate("spoon") == approx([2, 1, 6])
    assert [part.name for part in scene.objects] == ["cup", "jug"]
    assert scene.objects[0].bounds == approx(np.array([[1, 0, 3], [3, 2, 5]]))


def test_a_group_is_found_at_the_middle_of_what_it_holds(scene):
    assert scene.bounds("tray") == approx(np.array([[-1, 0, 3], [3, 2, 5]]))
    assert scene.locate("tray") == approx([1, 1, 4])
    assert scene.bounds("spoon") is None


def test_the_exact_name_comes_before_other_letter_case(scene):
    assert scene.names == ("tray", "cup", "spoon", "jug", "Cup")
    assert scene.locate("Cup") == approx([0, 0, -1])
    assert scene.locate("CUP") == approx([2, 1, 4])
    assert scene.locate("mug") is scene.locate("") is Scene().locate("cup") is None


@pytest.mark.parametrize(("shape", "reach"), [("box", sqrt(2)), ("cylinder", 1), ("sphere", 1)])
def test_bounds_fit_a_turned_shape_tightly(shape, reach):
    scene = Scene((SceneNode("a", transform(0, (0, pi / 4, 0)), Solid(shape, (2, 4, 2))),))
    assert scene.bounds("a")[1] == approx([reach, 2, reach])


def test_a_moved_object_takes_its_parts_and_leaves_the_rest(scene):
    moved = scene.moved("cup", np.array([0, 2, 1]))
    assert moved.locate("cup") == approx([0, 2, 1])
    assert moved.locate("spoon") == approx(scene.locate("spoon") + np.array([-2, 1, -3]))
    assert moved.locate("jug") == approx([0, 1, 4])
    assert scene.locate("cup") == approx([2, 1, 4])


def test_a_moved_group_lands_on_its_new_centre():
    ball = SceneNode("", transform((3, 0, 1)), Solid("sphere", (3, 3, 3)))
    scene = Scene((SceneNode("pair", children=(ball, SceneNode(solid=CUBE))),))
    assert scene.moved("pair", np.ones(3)).locate("pair") == approx([1, 1, 1])


def test_moving_an_unknown_object_names_the_nearest(scene):
    with pytest.raises(GretaError, match='Did you mean "tray"'):
        scene.moved("trey", np.zeros(3))
