"""Eyeballs that turn with the eye bones."""

import numpy as np

from build_steps.modelling.figure import Figure, bound_to
from build_steps.modelling.mesh import joined, mix, ramp, sheets
from build_steps.modelling.part import Part, encoded, srgb
from greta.model.arrays import Floats

_IRIS = 0.445  # Of the eyeball's radius.
_PUPIL = 0.175
_PIXELS = 384


def eyes(figure: Figure) -> Part:
    polar = np.radians([150, 120, 95, 78, 64, 52, 42, 33, 25, 17, 9, 0.1])[:, None]
    around = np.linspace(0, 2 * np.pi, 24, endpoint=False)
    x, y, z = np.broadcast_arrays(
        np.sin(polar) * np.cos(around), np.sin(polar) * np.sin(around), np.cos(polar)
    )
    sphere = np.stack([x, y, z], axis=-1)
    # The back of the ball takes the texture's rim, not a second iris.
    uv = 0.5 + 0.5 * sphere[..., :2] * (1, -1) / np.where(z < 0, np.sin(polar), 1)[..., None]
    balls = [
        bound_to(
            sheets(figure.rig.bind[bone] + figure.eye_radius * sphere, closed=True, normal=sphere, uv=uv),
            bone,
        )
        for bone in ("l_eyeball_joint", "r_eyeball_joint")
    ]
    return Part("eyes", joined(balls), 0.12, 1.0, encoded(_texture(srgb(figure.look.iris))))


def _texture(colour: Floats) -> Floats:
    """The eye from straight ahead."""
    x, y = np.meshgrid(np.linspace(-1, 1, _PIXELS), np.linspace(1, -1, _PIXELS))
    radius, angle = np.hypot(x, y), np.arctan2(y, x)
    fibres = np.random.RandomState(1).uniform(0.72, 1.25, 150)
    streaks = np.interp(angle, np.linspace(-np.pi, np.pi, len(fibres)), fibres)
    iris = mix(colour, srgb("7a5630"), 0.6 * ramp(radius, 0.3, _PUPIL))
    # Light through the cornea gathers in the lower half of the iris.
    iris = iris * (streaks * (1 - 0.8 * y) * (1 - 0.65 * ramp(radius, _IRIS - 0.09, _IRIS)))[..., None]
    white = mix(srgb("e6e1dc"), srgb("cfa29a"), ramp(radius, 0.6, 1.05))
    white = white * (1 - 0.35 * ramp(y, 0.05, 0.5))[..., None]  # The upper lid's shadow.
    eye = mix(white, iris, ramp(radius, _IRIS + 0.02, _IRIS - 0.01))
    return mix(eye, srgb("070606"), ramp(radius, _PUPIL + 0.015, _PUPIL - 0.01))
