"""Puts an avatar together."""

from build_steps.modelling.clothes import clothes
from build_steps.modelling.eyes import eyes
from build_steps.modelling.figure import Figure
from build_steps.modelling.hair import hair
from build_steps.modelling.lashes import lashes
from build_steps.modelling.mouth import mouth
from build_steps.modelling.occlusion import shaded
from build_steps.modelling.part import Part
from build_steps.modelling.shoes import shoes
from build_steps.modelling.skin import skin


def all_parts(figure: Figure) -> list[Part]:
    makers = (eyes, hair, shoes, lashes)
    return shaded([*skin(figure), *mouth(figure), *clothes(figure), *(make(figure) for make in makers)])
