"""Where the body stands and how: footsteps, and stances such as sitting."""

from dataclasses import dataclass

from greta.body.gait import ARMS, PACE
from greta.body.stride import swing_arms
from greta.model.curve import Curve
from greta.performers.draft import PoseDraft
from greta.performers.track import Track


@dataclass(frozen=True, eq=False)
class GaitTrack(Track):
    curve: Curve
    """In the channels of `greta.body.gait`."""

    def write(self, draft: PoseDraft) -> None:
        self.curve.sample(draft.times, draft.gait)
        if draft.gait[:, PACE].any() or draft.gait[:, ARMS].any():
            swing_arms(draft.arm, draft.gait, draft.hands)
