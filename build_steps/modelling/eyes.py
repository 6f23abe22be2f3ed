"""Eyeballs that turn with the eye bones, each with a catch light that stays with the head."""

import numpy as np

from build_steps.modelling.figure import Figure, bound_to
from build_steps.modelling.mesh import Mesh, joined, mix, ramp, sheets
from build_steps.modelling.part import Part, encoded, srgb
from greta.geometry.rotation import unit
from greta.model.arrays import Floats

_IRIS = 0.475  # Of the eyeball's radius, like the next three.
_PUPIL = 0.195
_CATCH_LIGHT_AT = (0.18, 0.11)
_CATCH_LIGHT = 0.065
_TO_KEY_LIGHT = unit(np.array([0.3, 0.5, 0.8]))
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
    # Flatter than the ball, so that the white is as bright on both sides of the iris.
    ball = sheets(sphere, closed=True, normal=unit(sphere + np.array([0, 0, 0.7])), uv=uv)
    pieces = [
        bound_to(mesh.having(position=figure.rig.bind[eye] + figure.eye_radius * mesh["position"]), bone)
        for eye in ("l_eyeball_joint", "r_eyeball_joint")
        for mesh, bone in ((ball, eye), (_catch_light(), "skullbase"))
    ]
    return Part("eyes", joined(pieces), 0.3, 0.15, encoded(_texture(srgb(figure.look.iris))))


def _catch_light() -> Mesh:
    """A white spot just off a ball of radius 1. Unlike a reflection, it shows under any viewer's lights."""
    around = np.linspace(0, 2 * np.pi, 12, endpoint=False)
    rim = np.column_stack([np.cos(around), np.sin(around)])
    flat = _CATCH_LIGHT_AT + _CATCH_LIGHT * np.stack([rim, 0.01 * rim])
    points = 1.006 * np.concatenate([flat, np.sqrt(1 - (flat**2).sum(axis=-1, keepdims=True))], axis=-1)
    return sheets(points, closed=True, normal=_TO_KEY_LIGHT, uv=np.full(2, 0.05))


def _texture(colour: Floats) -> Floats:
    """The eye from straight ahead, with white corners for the catch light."""
    x, y = np.meshgrid(np.linspace(-1, 1, _PIXELS), np.linspace(1, -1, _PIXELS))
    radius, angle = np.hypot(x, y), np.arctan2(y, x)
    fibres = np.random.RandomState(1).uniform(0.84, 1.16, 110)
    streaks = np.interp(angle, np.linspace(-np.pi, np.pi, len(fibres)), fibres)
    iris = mix(colour, srgb("80603a"), 0.5 * ramp(radius, 0.32, _PUPIL))
    # Light through the cornea gathers in the lower half of the iris.
    glow = 0.85 + 0.6 * ramp(y, 0.1, -0.33)
    iris = iris * (streaks * glow * (1 - 0.68 * ramp(radius, _IRIS - 0.11, _IRIS)))[..., None]
    white = mix(srgb("f1ece8"), srgb("c9a29c"), ramp(radius, 0.55, 1.05))
    eye = mix(white, iris, ramp(radius, _IRIS + 0.025, _IRIS - 0.01))
    eye = mix(eye, srgb("100c0c"), ramp(radius, _PUPIL + 0.02, _PUPIL - 0.01))
    # The upper lid's shadow can be painted on, since the lid follows the gaze.
    eye = mix(eye, eye * (0.48, 0.44, 0.45), ramp(y + 0.35 * x**2, 0.02, 0.4))
    return mix(eye, np.ones(3), ramp(radius, 1.08, 1.12))
