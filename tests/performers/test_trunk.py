from functools import partial
from itertools import pairwise

import numpy as np
import pytest

from greta import Agent
from greta.body.arm import arm_of
from greta.body.both_arms import solve_arms
from greta.body.frame import unmoved_parts
from greta.body.legs import place_legs
from greta.body.stride import stride_of
from greta.characters.manager import CharacterManager
from greta.model.diagnostics import GretaError
from greta.performers.draft import PoseDraft
from greta.performers.mouth import CHANNELS as MOUTH_CHANNELS
from greta.performers.mouth import lay_lips
from greta.performers.pipeline import pose
from greta.performers.spine import place_chest
from greta.performers.track import Track
from greta.performers.trunk import stand

BLOCK = '<bml xmlns="http://www.bml-initiative.org/bml/bml-1.0" id="b">{}</bml>'
LEAN = '<postureShift id="p"><pose part="WHOLEBODY" lexeme="LEANING_FORWARD"/></postureShift>'
NOD = '<head id="h" lexeme="NOD"/>'
CROUCH = '<posture id="p"><stance type="CROUCHING"/></posture>'
ROOT_MM = slice(180, 183)


@pytest.mark.parametrize("idle", [True, False])
def test_a_lasting_lean_does_not_jump_between_requests_that_use_the_legs_and_others(idle):
    agent = Agent(idle=idle)
    clips = [agent.perform(BLOCK.format(element)).bap for element in (LEAN, NOD, CROUCH, NOD)]
    assert clips[0][-1].any() and clips[2][:, ROOT_MM].min() < -100
    for before, after in pairwise(clips):
        assert np.abs(after[0, ROOT_MM] - before[-1, ROOT_MM]).max() <= 1
        assert np.abs(after[0] - before[-1]).max() < np.radians(0.5) * 1e5


@pytest.mark.parametrize("channels", ["gait", "posture", "hands", "fap"])
def test_a_track_that_writes_no_number_is_an_error(channels):
    class BrokenTrack(Track):
        def write(self, draft):
            getattr(draft, channels)[:] = np.nan

    with pytest.raises(GretaError, match="not a number"):
        pose(arm_of(CharacterManager().load().character.body), [BrokenTrack()], 0, 2, 25)


@pytest.mark.parametrize("channels", ["times", "gait", "posture", "hands", "fap", "angles", "parts"])
def test_a_track_cannot_put_an_array_of_another_shape_in_the_draft(channels):
    class BrokenTrack(Track):
        def write(self, draft):
            setattr(draft, channels, getattr(draft, channels)[:1].copy())

    with pytest.raises(ValueError, match=f"{channels} in place"):
        pose(arm_of(CharacterManager().load().character.body), [BrokenTrack()], 0, 2, 25)


def test_an_array_too_short_or_too_narrow_for_a_loop_is_an_error():
    arm = arm_of(CharacterManager().load().character.body)
    draft, skeleton = PoseDraft(arm, np.arange(3.0)), arm.body.skeleton
    draft.parts[:], draft.hands[:, :3] = unmoved_parts(3), (0.2, 1.0, 0.3)
    calls = {
        partial(stand, skeleton): [draft.gait, draft.posture, draft.counterweight, draft.soft_knees],
        partial(stride_of, skeleton): [draft.gait, np.zeros((3, 4))],
        partial(place_legs, skeleton): [draft.parts, draft.angles],
        partial(place_chest, skeleton): [draft.posture, draft.parts],
        partial(solve_arms, arm): [draft.hands, np.zeros((6, 2)), draft.parts],
        lay_lips: [np.zeros((3, MOUTH_CHANNELS)), draft.fap],
    }
    for call, arrays in calls.items():
        call(*arrays)
        for place, array in enumerate(arrays):
            for wrong in (array[:-1], array[..., :-1]):
                with pytest.raises(ValueError, match="shape"):
                    call(*arrays[:place], wrong.copy(), *arrays[place + 1 :])
