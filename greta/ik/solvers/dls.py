"""Damped least squares: all joints at once, by Levenberg and Marquardt's method, sliding along limits.

The damping grows with the error (Sugihara, 2011), which keeps steps short at singular poses and far
from a target, and vanishes as the target is met.
"""

import numpy as np

from greta.geometry.rotation import Floats, dot, inverse, length, unit
from greta.ik.problem import Aim
from greta.ik.solvers.base import Iterative, State

FIRST_DAMPING, LEAST_DAMPING = 0.3, 0.003
"""Times the squared error."""
EASE, STIFFEN = 0.4, 5.0
"""What a step that helped, and one that did not, does to the damping."""
LIMIT_PASSES = 3
SETTLED = 0.05
"""A pass is the last if the limits change its step by less than this share."""
TOUCH = 1e-9


class DampedLeastSquares(Iterative):
    ITERATIONS = 100
    PATIENCE = 5

    def begin(self, q: Floats, values: Floats, aim: Aim) -> State:
        return *self._measure(q, values, aim), np.full(len(q), FIRST_DAMPING)

    def step(self, state: State, values: Floats, aim: Aim) -> State:
        q, _, residual, jacobian, cost, damping = state
        moved = self._advance(q, residual, jacobian, damping * cost)
        trial = self._measure(moved, values, aim)
        worse = trial[-1] > cost
        eased = np.maximum(damping * EASE, LEAST_DAMPING)
        if worse.any():
            for new, old in zip(trial, state, strict=False):
                new[worse] = old[worse]
            eased[worse] = np.maximum(damping[worse] * STIFFEN, FIRST_DAMPING)
        return *trial, eased

    def _measure(self, q: Floats, values: Floats, aim: Aim) -> State:
        residuals, jacobian = self.problem.linearize(q, values)
        weights = aim.weights[:, None]
        residual = (residuals * weights).reshape(len(q), -1)
        jacobian = (jacobian * weights[..., None]).reshape(len(q), -1, q.shape[1])
        return q, length(residuals), residual, jacobian, dot(residual, residual)

    def _advance(self, q: Floats, residual: Floats, jacobian: Floats, damping: Floats) -> Floats:
        """The damped step that is best within the limits.

        That step leads to clamp(q + Jᵀy), where damping · y is the residual it leaves. Each pass is a
        Newton step for y, so it may both hold a joint at a limit and let go of one held before.
        """
        space = self.problem.space
        # The floor keeps the matrix regular, whatever the weights.
        floor = 1e-12 * np.einsum("bij,bij->b", jacobian, jacobian) + 1e-30
        ridge = (damping + floor)[:, None, None] * np.eye(residual.shape[1])
        back = inverse(jacobian * self.problem.mobility)
        wish = q + (back @ np.linalg.solve(jacobian @ back + ridge, residual[..., None]))[..., 0]
        allowed = space.clamp(wish)
        rows = np.arange(len(q))[np.abs(wish - allowed).max(-1) > TOUCH]
        if not len(rows):
            return space.wrapped(allowed)
        result = allowed
        q, wish, allowed, jacobian, back = q[rows], wish[rows], allowed[rows], jacobian[rows], back[rows]
        ridge, residual = ridge[rows], residual[rows, :, None]
        for _ in range(LIMIT_PASSES):
            passed = self._through(wish, allowed, np.concatenate([back, (q - wish)[..., None]], -1))
            passed[..., -1] += allowed - q
            system = jacobian @ passed
            y = np.linalg.solve(system[..., :-1] + ridge, residual - system[..., -1:])
            wish = q + (back @ y)[..., 0]
            allowed = space.clamp(wish)
            expected = q + passed[..., -1] + (passed[..., :-1] @ y)[..., 0]
            unsettled = length(allowed - expected) > SETTLED * length(allowed - q)
            result[rows] = allowed
            if not unsettled.all():
                if not unsettled.any():
                    break
                parts = (rows, q, wish, allowed, jacobian, back, ridge, residual)
                rows, q, wish, allowed, jacobian, back, ridge, residual = (p[unsettled] for p in parts)
        return space.wrapped(result)

    def _through(self, wish: Floats, allowed: Floats, changes: Floats) -> Floats:
        """What changes (batch, size, n) of a wish do to its clamped value."""
        space, over = self.problem.space, wish - allowed
        passed = changes * (np.abs(over) <= TOUCH)[..., None]
        if space.cones:
            # A swing is held across its outline, and slides along it as it would on a circle.
            outward = space.vectors_of(over)
            beyond = length(outward)[..., None]
            normal = unit(outward) * (beyond > TOUCH)
            radius = length(space.vectors_of(allowed))[..., None] + TOUCH
            vectors = changes[:, space.vectors].reshape(len(wish), -1, 3, changes.shape[-1])
            vectors = vectors - normal[..., None] * (normal[..., None, :] @ vectors)
            vectors *= (radius / (radius + beyond))[..., None]
            passed[:, space.vectors] = vectors.reshape(len(wish), -1, changes.shape[-1])
        return passed
