"""What each default character looks like. Colours are sRGB, in hexadecimal."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True, eq=False)
class Look:
    name: str
    shape: Mapping[str, float]
    """MakeHuman's modelling targets and their weights."""
    features: Mapping[str, float]
    """More of them, which leave the skeleton as it is."""
    eye_growth: float
    """How much larger than life the eyes are, as a share."""
    skin: str
    blush: str
    lips: str
    iris: str
    hair: str
    haircut: Literal["bob", "short"]
    brow_width_m: float
    lashes: float
    """Their length and darkness, from 0 to 1."""
    stubble: float
    top: str
    sleeve_radius_m: float
    """At the shoulder."""
    shirt: str | None
    """The colour of a collared shirt under the top."""
    trousers: str
    shoes: str
    soles: str


CAMILLE = Look(
    name="camille",
    shape={
        "macrodetails/caucasian-female-young": 0.65,
        "macrodetails/asian-female-young": 0.22,
        "macrodetails/african-female-young": 0.13,
        "macrodetails/proportions/female-young-averagemuscle-averageweight-idealproportions": 0.7,
        "hip/hip-scale-horiz-decr": 0.2,
        "arms/measure-upperarm-length-incr": 0.33,
        "arms/measure-lowerarm-length-incr": 0.25,
        "arms/*-upperarm-shoulder-muscle-decr": 0.5,
        "head/head-oval": 0.3,
        "head/head-scale-horiz-incr": 0.08,
        "ears/*-ear-flap-decr": 1.0,
        "ears/*-ear-scale-decr": 0.4,
        "head/head-age-decr": 0.25,
        "chin/chin-width-decr": 0.2,
        "chin/chin-height-decr": 0.2,
        "nose/nose-scale-vert-decr": 0.15,
        "eyes/*-eye-height2-incr": 0.1,
        "cheek/*-cheek-bones-incr": 0.25,
        "eyes/*-eye-bag-decr": 0.5,
        "eyes/*-eye-scale-incr": 0.35,
        "nose/nose-scale-horiz-decr": 0.2,
        "nose/nose-point-width-decr": 0.3,
        "mouth/mouth-angles-up": 0.6,
        "mouth/mouth-scale-horiz-incr": 0.2,
        "mouth/mouth-scale-vert-decr": 0.1,
    },
    features={
        "neck/measure-neck-circ-decr": 0.6,
        "neck/neck-double-decr": 0.5,
        "head/head-invertedtriangular": 0.15,
        "chin/chin-bones-decr": 0.4,
        "chin/chin-width-decr": 0.1,
        "nose/nose-volume-decr": 0.2,
        "nose/nose-point-up": 0.1,
        "cheek/*-cheek-volume-incr": 0.1,
        "chin/chin-prominent-incr": 0.15,
        "eyes/*-eye-bag-decr": 0.3,
        "eyes/*-eye-height2-incr": 0.15,
    },
    eye_growth=0.2,
    skin="e2bba6",
    blush="d48a80",
    lips="b4736f",
    iris="5d7468",
    hair="523f39",
    haircut="bob",
    brow_width_m=0.0052,
    lashes=1.0,
    stubble=0.0,
    top="4f8386",
    sleeve_radius_m=0.042,
    shirt=None,
    trousers="454a58",
    shoes="d9d5cd",
    soles="f0eee9",
)

VICTOR = Look(
    name="victor",
    shape={
        "macrodetails/african-male-young": 0.55,
        "macrodetails/caucasian-male-young": 0.4,
        "macrodetails/asian-male-young": 0.05,
        "macrodetails/proportions/male-young-averagemuscle-averageweight-idealproportions": 0.5,
        "arms/*-upperarm-shoulder-muscle-decr": 0.7,
        "arms/measure-upperarm-length-incr": 0.3,
        "head/head-square": 0.15,
        "head/head-scale-horiz-incr": 0.2,
        "eyes/*-eye-height2-incr": 0.1,
        "ears/*-ear-flap-decr": 0.4,
        "chin/chin-prominent-incr": 0.25,
        "eyes/*-eye-bag-decr": 0.5,
        "eyes/*-eye-scale-incr": 0.35,
        "eyebrows/eyebrows-trans-up": 0.25,
        "head/head-age-decr": 0.15,
        "neck/measure-neck-height-decr": 0.25,
        "mouth/mouth-angles-up": 0.6,
    },
    features={
        "neck/measure-neck-circ-decr": 0.2,
        "neck/neck-double-decr": 0.5,
        "chin/chin-height-decr": 0.15,
        "cheek/*-cheek-volume-incr": 0.2,
        "eyes/*-eye-height2-incr": 0.3,
        "ears/*-ear-shape-round": 0.6,
        "ears/*-ear-scale-decr": 0.3,
        "head/head-oval": 0.25,
    },
    eye_growth=0.17,
    skin="b68f78",
    blush="a0634f",
    lips="8e645c",
    iris="57423a",
    hair="403938",
    haircut="short",
    brow_width_m=0.0066,
    lashes=0.45,
    stubble=0.55,
    top="55637f",
    sleeve_radius_m=0.051,
    shirt="f6f8fc",
    trousers="5c5b5c",
    shoes="5f493d",
    soles="2c2420",
)

LOOKS = (CAMILLE, VICTOR)
