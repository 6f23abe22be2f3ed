"""Every IPA letter as a blend of the MPEG-4 visemes, by where and how it is made."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from greta.model.arrays import Floats
from greta.mpeg4.visemes import VISEME_NAMES, VISEMES


class Articulation(NamedTuple):
    """A consonant's own opening and lip shape count by their dominance (Cohen and Massaro, 1993).

    The vowels around it give the rest.
    """

    faps: Floats
    vowel: bool
    opening_dominance: float = 1.0
    shape_dominance: float = 1.0
    closes: bool = False
    dental: bool = False
    """The lower lip or the tongue meets the upper teeth."""


_VOWELS = {
    "aɑäᴀ": {"a": 1.0},
    "æ": {"a": 0.6, "e": 0.4},
    "ɐʌ": {"a": 0.7, "e": 0.1},
    "ɛε": {"e": 0.85, "a": 0.15},
    "e": {"e": 0.75, "i": 0.25},
    "i": {"i": 1.0},
    "ɪᵻɨɩ": {"i": 0.7, "e": 0.2},
    "əɘɜɤ": {"e": 0.4, "a": 0.2, "o": 0.1},
    "ɚɝ": {"r": 0.6, "e": 0.2, "a": 0.15},
    "ɯɿʅ": {"i": 0.5, "kg": 0.4},
    "ɒɶ": {"o": 0.6, "a": 0.4},
    "ɔœɞ": {"o": 1.0},
    "oøɵ": {"o": 0.65, "u": 0.35},
    "ʊʏᵿɷ": {"u": 0.7, "o": 0.25},
    "uyʉ": {"u": 1.0},
}
# The letters, their viseme, and their dominance over the opening and over the lips' shape.
_CONSONANTS = (
    ("pbmɓʙʘ", "pbm", 1.0, 0.35),
    ("fvɱʋⱱɸβ", "fv", 0.97, 0.5),
    ("θð", "th", 0.8, 0.3),
    ("tdʈɖɗᶑɾɽǀǃǂȶȡ", "td", 0.65, 0.15),
    ("nɳɲȵlɫɭʎʟɬɮɺǁꞎ", "nl", 0.55, 0.15),
    ("kgɡɠqɢʛŋɴxɣχʁʀɰcɟʄ", "kg", 0.4, 0.1),
    ("szʦʣ", "sz", 0.9, 0.45),
    ("ʃʒʂʐɕʑɧʧʤʨʥ", "sh", 0.85, 0.8),
    ("rɹɻ", "r", 0.65, 0.65),
    ("wʍɥ", "u", 0.9, 1.0),
    ("jçʝ", "i", 0.7, 0.45),
    ("hɦħʕʔʡʢʜ", "kg", 0.1, 0.0),
)
_DENTAL = ("fv", "th")


def _blend(weights: dict[str, float]) -> Floats:
    result: Floats = np.array([weights.get(name, 0.0) for name in VISEME_NAMES]) @ VISEMES
    return result


LETTERS = {
    **{letter: Articulation(_blend(blend), True) for letters, blend in _VOWELS.items() for letter in letters},
    **{
        letter: Articulation(_blend({viseme: 1.0}), False, opening, shape, viseme == "pbm", viseme in _DENTAL)
        for letters, viseme, opening, shape in _CONSONANTS
        for letter in letters
    },
}


@lru_cache(maxsize=2048)
def articulations(symbol: str) -> tuple[Articulation, ...]:
    """A phoneme's letters in order, so that a diphthong glides. Marks of length or tone show nothing."""
    letters = (c if c in LETTERS else unicodedata.normalize("NFD", c)[0].lower() for c in symbol)
    return tuple(LETTERS[letter] for letter in letters if letter in LETTERS) or (LETTERS["h"],)
