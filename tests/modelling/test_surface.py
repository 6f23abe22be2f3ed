import numpy as np
import pytest

from build_steps.modelling.mesh import Mesh, border, normals, sheets
from build_steps.modelling.surface import cut, hemmed, subdivided


def square(size=6):
    x, y = np.meshgrid(np.linspace(0, 1, size), np.linspace(0, 1, size))
    points = np.stack([x, y, 0 * x], axis=-1)
    return sheets(points, colour=points).with_normals()


def areas(mesh):
    a, b, c = mesh.triangulated()["position"][mesh.triangulated().faces].swapaxes(0, 1)
    return np.cross(b - a, c - a) / 2


def test_a_cut_keeps_the_area_on_its_positive_side_and_blends_attributes():
    mesh = square()
    kept = cut(mesh, 0.7 - mesh["position"][:, 0] - mesh["position"][:, 1])
    assert areas(kept).sum(axis=0) == pytest.approx([0, 0, 0.7**2 / 2])
    assert kept["colour"] == pytest.approx(kept["position"])
    outline = np.diff(kept["position"][border(kept.faces)], axis=1)
    assert np.linalg.norm(outline, axis=2).sum() == pytest.approx(0.7 * (2 + 2**0.5))


def test_subdividing_makes_four_quarters_that_face_the_same_way():
    corners = np.array([(0, 0, 0), (1, 0, 0), (1, 1, 0), (0, 1, 0)], dtype=float)
    mesh = subdivided(Mesh(np.array([[0, 1, 2, 3]]), {"position": corners}))
    assert areas(mesh) == pytest.approx(np.tile([0, 0, 1 / 8], (8, 1)))
    assert normals(mesh["position"], mesh.faces) == pytest.approx(np.tile([0, 0, 1], (9, 1)))


def test_a_hem_is_a_wall_that_faces_outward():
    mesh = hemmed(square(), 0.1)
    wall = areas(mesh)[:, 2] == 0
    centres = mesh["position"][mesh.faces[wall]].mean(axis=1) - (0.5, 0.5, 0)
    assert np.linalg.norm(areas(mesh)[wall], axis=1).sum() == pytest.approx(4 * 0.1)
    assert ((areas(mesh)[wall] * centres).sum(axis=1) > 0).all()
