"""The shipped mouths, measured on the deformed mesh against phonetics and anatomy. Lengths are in mm."""

from functools import cache
from types import SimpleNamespace

import numpy as np
import pytest
from pytest import approx
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

import greta
from greta.avatar.shapes import face_shapes
from greta.mpeg4.visemes import VISEME_NAMES, VISEMES
from tests.avatar.playback import Played, faces, skeleton

X, Y, Z = range(3)
SMILE = {53: 150, 54: 150, 59: 350, 60: 350}
SENTENCE = "I see that you are upset, so five of them should move."
both = pytest.mark.parametrize("name", ["camille", "victor"])


class Mouth:
    """Finds its landmarks on the mesh: in frame 0, which is at rest, and frame 1, with the jaw open."""

    def __init__(self, name, fap):
        self.played = Played(name, np.vstack([faces({}, {3: 500, 5: -500}), fap]).round().astype(np.int32))
        self.eye = 1000 * skeleton(name).points["l_eyeball_joint"]
        self._find_inside()
        self._find_lips()

    def _vertices(self, mesh, frame):
        return 1000 * next(self.played.primitives(mesh, frame))[1]

    def _find_inside(self):
        rest, opened = self._vertices("mouth", 0), self._vertices("mouth", 1)
        part = next(self.played.primitives("mouth", 0))[0]
        corners = self.played.gltf.accessor(part["indices"]).reshape(-1, 3)
        links = (corners[:, :2].ravel(), corners[:, 1:].ravel())
        count, piece = connected_components(coo_array((np.ones(len(links[0])), links), (len(rest),) * 2))
        sizes = np.array([np.ptp(rest[piece == each], axis=0) for each in range(count)])[piece]
        on_jaw = rest[:, Y] - opened[:, Y] > 0.5
        incisor = (sizes[:, X] < 12) & (np.abs(rest[:, X]) < 6)
        self.upper_teeth, self.lower_teeth = incisor & ~on_jaw, incisor & on_jaw
        tongue = np.flatnonzero((sizes[:, X] > 25) & (sizes[:, X] < 44))
        self.tip = tongue[rest[tongue, Z].argmax()]

    def _find_lips(self):
        rest, opened = self._vertices("face", 0), self._vertices("face", 1)
        bite = self._vertices("mouth", 0)[self.upper_teeth]
        level, front = bite[:, Y].min(), bite[:, Z].max()
        middle, on_jaw = np.abs(rest[:, X]) < 0.1, rest[:, Y] - opened[:, Y] > 3
        lips = middle & (np.abs(rest[:, Y] - level) < 12) & (rest[:, Z] > front + 5)
        self.upper_lip = np.where(lips & ~on_jaw, rest[:, Y], np.inf).argmin()
        self.lower_lip = np.where(lips & on_jaw, rest[:, Y], -np.inf).argmax()
        self.chin = np.where(middle & (rest[:, Y] < level - 25), rest[:, Z], -np.inf).argmax()
        self.corner = np.linalg.norm(rest - (24, level + 5, front - 2), axis=1).argmin()
        self.cheek = np.linalg.norm(rest - self.eye - (8, -28, 20), axis=1).argmin()

    def measure(self, index):
        face, inside = self._vertices("face", index + 2), self._vertices("mouth", index + 2)
        upper, lower = inside[self.upper_teeth], inside[self.lower_teeth]
        upper_edge, lower_edge = upper[upper[:, Y].argmin()], lower[lower[:, Y].argmax()]
        upper_lip, lower_lip = face[self.upper_lip], face[self.lower_lip]
        return SimpleNamespace(
            upper_lip=upper_lip,
            lower_lip=lower_lip,
            upper_edge=upper_edge,
            lower_edge=lower_edge,
            tip=inside[self.tip],
            cheek=face[self.cheek],
            width=2 * face[self.corner, X],
            gap=upper_lip[Y] - lower_lip[Y],
            teeth_gap=upper_edge[Y] - lower_edge[Y],
            upper_bared=max(upper_lip[Y] - max(upper_edge[Y], lower_lip[Y]), 0),
            lower_bared=max(min(lower_edge[Y], upper_edge[Y]) - lower_lip[Y], 0),
            lip_to_chin=np.linalg.norm(lower_lip - face[self.chin]),
        )


@cache
def visemes(name):
    mouth = Mouth(name, VISEMES)
    return {viseme: mouth.measure(index) for index, viseme in enumerate(VISEME_NAMES)}


@cache
def sentence():
    return greta.Agent().say(SENTENCE).fap


@both
def test_no_frame_of_talk_drags_the_lower_lip_off_its_teeth(name):
    fap = sentence()[sentence()[:, 4] < -50].copy()
    fap[:, 47:50] = 0  # The head's turn.
    mouth, rest = Mouth(name, fap), visemes(name)["none"]
    frames = [mouth.measure(index) for index in range(len(fap))]
    assert max(frame.lower_bared for frame in frames) < 2.5  # Of a crown of 9.
    assert np.mean([frame.upper_bared for frame in frames]) > 3 * np.mean([f.lower_bared for f in frames])
    assert [frame.lip_to_chin for frame in frames] == approx([rest.lip_to_chin] * len(fap), abs=4)
    assert np.median([frame.upper_lip[Y] for frame in frames]) > rest.upper_lip[Y] + 1


@both
def test_on_ah_the_jaw_carries_the_lower_lip_and_the_upper_teeth_show_most(name):
    rest, ah = visemes(name)["none"], visemes(name)["a"]
    assert 10 < ah.gap < 20
    assert ah.lower_lip[Y] - rest.lower_lip[Y] == approx(ah.lower_edge[Y] - rest.lower_edge[Y], rel=0.15)
    assert ah.upper_lip[Y] - rest.upper_lip[Y] > 1.5
    assert ah.upper_bared > max(3, 2 * ah.lower_bared)
    assert ah.tip[Y] < ah.lower_edge[Y]


@both
def test_the_lips_press_on_p_and_the_lower_one_meets_the_upper_teeth_on_f(name):
    rest, p, f = (visemes(name)[viseme] for viseme in ("none", "pbm", "fv"))
    assert p.gap < 0 and p.upper_lip[Z] < rest.upper_lip[Z] - 1 and p.lower_lip[Z] < rest.lower_lip[Z] - 1
    assert f.upper_bared > 1.5
    assert f.lower_lip[Y] == approx(f.upper_edge[Y], abs=2)
    assert f.lower_lip[Z] == approx(f.upper_edge[Z], abs=4)  # Half a lip's thickness.


@both
def test_the_tongue_is_between_the_teeth_on_th_and_up_behind_them_on_t_and_l(name):
    th = visemes(name)["th"]
    assert th.lower_edge[Y] < th.tip[Y] < th.upper_edge[Y]
    assert th.upper_edge[Z] < th.tip[Z] < th.upper_lip[Z]
    for sound in (visemes(name)["td"], visemes(name)["nl"]):
        assert sound.tip[Y] > sound.upper_edge[Y]
        assert sound.upper_edge[Z] - 8 < sound.tip[Z] < sound.upper_edge[Z]


@both
def test_the_teeth_all_but_meet_between_parted_lips_on_s_and_sh(name):
    for sound in (visemes(name)["sz"], visemes(name)["sh"]):
        assert sound.teeth_gap < 2 and sound.gap > 3


@both
def test_rounded_sounds_narrow_and_push_out_the_lips_and_ee_spreads_them(name):
    shapes = visemes(name)
    rest = shapes["none"]
    for viseme in ("sh", "r", "o", "u"):
        assert shapes[viseme].upper_lip[Z] > rest.upper_lip[Z] + 2, viseme
        assert shapes[viseme].width < 0.9 * rest.width, viseme
    assert shapes["u"].width < shapes["o"].width < 0.8 * rest.width
    assert shapes["i"].width > 1.05 * rest.width


@both
def test_cheeks_and_lower_lids_follow_a_smile_also_in_talk(name):
    ah = VISEMES[[VISEME_NAMES.index("a")]]
    mouth = Mouth(name, np.vstack([faces({}, SMILE), ah, ah + faces(SMILE)]))
    column = (mouth.eye[:2] + np.outer(np.arange(-10, 0, 0.1), (0, 1))) / 1000
    depth = mouth.played.depth
    bare_eye = [0.1 * np.sum(depth("eyes", k, column) > depth("face", k, column)) for k in range(2, 6)]
    for plain in (0, 2):
        assert mouth.measure(plain + 1).cheek[Y] > mouth.measure(plain).cheek[Y] + 1.5
        assert bare_eye[plain + 1] < bare_eye[plain] - 0.3


@both
def test_the_mouth_darkens_toward_the_throat(name):
    played = Played(name, faces({}))
    for mesh in ("mouth", "mouth_lining"):
        ((part, vertices),) = played.primitives(mesh, 0)
        light = played.gltf.floats(part["attributes"]["COLOR_0"]).mean(axis=1)
        depth = 1000 * (vertices[:, Z].max() - vertices[:, Z])
        assert light[depth > 35].mean() < 0.4 * light[depth < 8].mean(), mesh


def test_arkit_shapes_open_a_vowel_by_the_jaw():
    shapes = face_shapes(VISEMES[[VISEME_NAMES.index(vowel) for vowel in "aeou"]].astype(np.int32))
    assert shapes["mouthLowerDownLeft"].max() < 0.05


def test_a_smile_gives_way_to_rounded_lips():
    def corners(speech):
        face = '<faceLexeme id="f" lexeme="smile" amount="1" start="0" end="4"/>'
        bml = f'<bml id="b"><speech id="s" start="1"><text>{speech}</text></speech>{face}</bml>'
        fap = greta.Agent().perform(bml.encode()).fap
        return fap[fap[:, 4].argmin(), 58]

    assert 0 < corners("two") < 0.6 * corners("tar")
