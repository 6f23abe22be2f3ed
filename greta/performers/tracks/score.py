"""What documents ask of the trunk, head, gaze and arms."""

from dataclasses import dataclass

from greta.body.arm import BANDS
from greta.model.score import Posture as P
from greta.model.score import Score
from greta.performers.draft import PoseDraft
from greta.performers.track import Track


@dataclass(frozen=True, eq=False)
class ScoreTrack(Track):
    """It sets its channels, so it goes under all others."""

    score: Score
    balances: bool
    """Whether the pelvis answers a lean. Without idle motion it does not, so that the legs stay still."""

    def write(self, draft: PoseDraft) -> None:
        self.score.posture.sample(draft.times, draft.posture)
        self.score.left_arm.sample(draft.times, draft.hand(0), BANDS)
        self.score.right_arm.sample(draft.times, draft.hand(1), BANDS)
        if self.balances:
            draft.counterweight += draft.posture[:, P.LEAN]
