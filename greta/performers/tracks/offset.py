"""A difference in the finished frames. With a weight that fades, it hides the jump to another character."""

from dataclasses import dataclass

from greta.model.arrays import Ints
from greta.mpeg4.bap import decode_bap
from greta.performers.draft import PoseDraft
from greta.performers.track import Layer, Track


@dataclass(frozen=True, eq=False)
class OffsetTrack(Track):
    layer = Layer.ON_ALL
    fap: Ints
    bap: Ints
    """Both are one frame."""

    def write(self, draft: PoseDraft) -> None:
        angles, travel = decode_bap(self.bap)
        draft.angles += angles
        draft.travel += travel
        draft.fap += self.fap
