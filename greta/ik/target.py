"""What a joint is asked to do."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from greta.geometry.rotation import Floats
from greta.ik import checks
from greta.ik.checks import IKError
from greta.ik.skeleton import Joint


@dataclass(frozen=True, init=False, eq=False)
class Target:
    """A place, an orientation or a point to look at for one joint, in the world.

    Each of `position`, `orientation`, `look_at`, `pole` and `swivel` may have leading batch axes.
    """

    joint: Joint
    position: Floats | None
    orientation: Floats | None
    look_at: Floats | None
    pole: Floats | None
    """A point that the limb's elbow or knee turns towards."""
    swivel: Floats | None
    """Or the elbow's angle about the line to the target: see `geometry.limb.swivel_pole`."""
    offset: tuple[float, ...]
    """The point that reaches or looks, in the joint's frame."""
    forward: tuple[float, ...]
    """The direction that looks, in the joint's frame."""
    weight: float
    """Among targets of one priority, the sum of weight × error² is made least."""
    priority: float
    """A target gives way wholly to those of a higher priority."""
    chain: int | None
    """How many joints above this one may turn for it; by default all."""

    def __init__(
        self,
        joint: Joint,
        position: ArrayLike | None = None,
        orientation: ArrayLike | None = None,
        *,
        look_at: ArrayLike | None = None,
        pole: ArrayLike | None = None,
        swivel: ArrayLike | None = None,
        offset: ArrayLike | None = None,
        forward: ArrayLike | None = None,
        weight: float = 1.0,
        priority: float = 0,
        chain: int | None = None,
    ) -> None:
        if not isinstance(joint, str | int | np.integer):
            raise IKError(f"a target takes one joint's name or index, not {type(joint).__name__}.")
        of = f'of the target for "{joint}"'
        if position is None and orientation is None and look_at is None:
            raise IKError(f'the target for "{joint}" needs a position, an orientation or a look_at.')
        if (pole is not None) + (swivel is not None) > (position is not None):
            raise IKError(f'the target for "{joint}" may have a pole or a swivel, and only with a position.')

        point = None if offset is None else checks.numbers(offset, (3,), f"the offset {of}", batch=False)
        ahead = None if forward is None else checks.direction(forward, f"the forward direction {of}")
        turn = None if orientation is None else checks.rotations(orientation, (), f"the orientation {of}")
        vars(self).update(
            joint=joint,
            position=None if position is None else checks.numbers(position, (3,), f"the position {of}"),
            orientation=turn,
            look_at=None if look_at is None else checks.numbers(look_at, (3,), f"the look_at {of}"),
            pole=None if pole is None else checks.numbers(pole, (3,), f"the pole {of}"),
            swivel=None if swivel is None else checks.numbers(swivel, (), f"the swivel {of}"),
            offset=(0.0, 0.0, 0.0) if point is None else tuple(point.tolist()),
            forward=(0.0, 0.0, 1.0) if ahead is None else tuple(ahead.tolist()),
            weight=checks.positive(weight, f"the weight {of}"),
            priority=checks.number(priority, f"the priority {of}"),
            chain=None if chain is None else checks.count(chain, f"the chain {of}"),
        )
