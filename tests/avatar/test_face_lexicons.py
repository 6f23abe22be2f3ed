"""The shipped action units and faces, as far as an avatar can show them."""

from itertools import combinations

import numpy as np
import yaml

from greta.avatar.shapes import face_shapes
from greta.model.files import DEFAULTS
from greta.mpeg4.fap import FAPS

UNITS = yaml.safe_load((DEFAULTS / "lexicons/action_units.yaml").read_bytes())["action_units"]
FACES = yaml.safe_load((DEFAULTS / "lexicons/faces.yaml").read_bytes())["faces"]
BY_NAME = {fap.name: fap for fap in FAPS}
GRETA_UNITS = {1, 2, 4, 5, 6, 7, 9, 10, 12, 20, 29, 30, 32, 34, 35, 38, 39, 43, 45}.union(
    range(14, 19), range(22, 28), range(51, 59), range(61, 65)
)


def seen(units):
    """Shape weights, then the head's angles with 20° as 1."""
    rows = np.zeros((len(units) + 1, 68))
    for row, (number, amount) in zip(rows, units.items(), strict=False):
        sides = amount if isinstance(amount, dict) else {"left": amount, "right": amount}
        for name, value in UNITS[number]["faps"].items():
            row[BY_NAME[name].number - 1] = value * sides.get(BY_NAME[name].side, max(sides.values()))
    fap = rows.max(axis=0) + rows.min(axis=0)
    return np.concatenate([*face_shapes(fap[None]).values(), fap[47:50] / 34_907])


def alike(looks, limit):
    return [(a, b) for a, b in combinations(looks, 2) if np.linalg.norm(looks[a] - looks[b]) < limit]


def test_there_are_62_action_units_that_all_show_and_differ():
    assert len(UNITS) >= 62 and set(UNITS) >= GRETA_UNITS
    assert alike({0: seen({})} | {number: seen({number: 1}) for number in UNITS}, 0.2) == []


def test_there_are_60_faces_that_all_differ():
    assert len(FACES) >= 60
    assert alike({name: seen(face["units"]) for name, face in FACES.items()}, 0.4) == []


def test_every_bml_face_lexeme_has_one_face():
    parts = ("BROWS", "LEFT_BROW", "RIGHT_BROW", "MOUTH_CORNERS", "LEFT_MOUTH_CORNER", "RIGHT_MOUTH_CORNER")
    standard = {f"{way}_{part}" for way in ("RAISE", "LOWER") for part in parts}
    standard |= {"OBLIQUE_BROWS", "OPEN_MOUTH", "OPEN_LIPS", "WIDEN_EYES", "CLOSE_EYES"}
    names = [name.upper() for key, face in FACES.items() for name in (key, *face.get("also", ()))]
    assert len(set(names)) == len(names)
    assert standard <= set(names)
