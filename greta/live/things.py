"""Where a live agent's hands have taken the objects of its scene."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from greta.model.arrays import Floats
from greta.performers.ensemble import Frames
from greta.runtime.session import Flow
from greta.scene.tree import Scene


@dataclass(frozen=True, slots=True, eq=False)
class Things:
    """Poses (4, 4) by name, in the frame in which the agent started."""

    start: Mapping[str, Floats] = field(default_factory=dict)
    put: Mapping[str, Floats] = field(default_factory=dict)

    def moves(self, flow: Flow, window: Frames, fps: float) -> dict[str, Floats]:
        """How each object has moved from its place in the scene, (frames, 4, 4)."""
        count, work = len(window.bap), flow.work
        poses = {name: np.tile(pose, (count, 1, 1)) for name, pose in self.put.items()}
        if work is not None and work.holds:
            from greta.mmu.motion import held_poses, wrists_of

            wrists = wrists_of(work.walk.skeleton, window.bap)
            poses |= held_poses(work.holds, wrists, (window.first + np.arange(count)) / fps)
        return {name: path @ np.linalg.inv(self.start[name]) for name, path in poses.items()}

    def within(self, scene: Scene | None) -> Scene | None:
        """The scene with each object where it was last put."""
        for name in (name for name in self.start if name in self.put):  # Outer objects come first.
            if scene is not None and name in scene.names:
                scene = scene.moved(name, self.put[name][:3, 3])
        return scene
