"""What each default character looks like. Colours are sRGB, in hexadecimal."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True, eq=False)
class Look:
    name: str
    shape: Mapping[str, float]
    """MakeHuman's modelling targets and their weights."""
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
    skin="d9b3a0",
    blush="d48a80",
    lips="b4736f",
    iris="5f7368",
    hair="54423a",
    haircut="bob",
    brow_width_m=0.0058,
    lashes=1.0,
    stubble=0.0,
    top="4f8386",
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
    skin="a5826e",
    blush="a0634f",
    lips="8e645c",
    iris="55402f",
    hair="353130",
    haircut="short",
    brow_width_m=0.0072,
    lashes=0.55,
    stubble=0.55,
    top="55637f",
    shirt="e4e7ec",
    trousers="5c5b5c",
    shoes="5f493d",
    soles="2c2420",
)

LOOKS = (CAMILLE, VICTOR)
