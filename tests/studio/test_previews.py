import base64

import numpy as np
import pytest

from greta import Agent
from greta.body.arm import arm_of


def test_a_preview_is_what_a_run_gives_after_the_save(studio):
    opened = studio.open("gesture", "offer")
    opened["form"] |= {"hands": "left", "expressivity": {"TMP": 0.6}}
    motion = studio.preview("gesture", opened).json()
    studio.save("gesture", opened)
    agent = Agent(ini=studio.folder, idle=False)
    bap = agent.perform('<bml><gesture lexeme="offer" start="0"/></bml>').bap
    wrist = agent._preparer.character.body.skeleton.pose(bap).position("l_wrist")
    assert motion["wrists"] == {"left": pytest.approx(wrist, abs=1e-4)}


def test_the_wrist_is_at_each_pose_at_its_moment(studio):
    places = [[0.3, 0.1, 0.6], [0.7, 0.5, 0.5], [0.3, 0.6, 0.6]]
    opened = studio.open("gesture", "offer")
    poses = [{"position": place, "fixed": ["side", "height", "distance"]} for place in places]
    opened["form"] = {"hands": "left", "poses": poses}
    motion, arm = studio.preview("gesture", opened).json(), arm_of(Agent()._preparer.character.body)
    found = [motion["wrists"]["left"][round(moment * motion["fps"])] for moment in motion["moments"]]
    assert np.array(found) == pytest.approx(arm.origin + np.array(places) * arm.length, abs=0.04)


def test_words_are_spoken_as_text_whatever_they_hold(studio):
    motion = studio.preview("gesture", studio.open("gesture", "wave"), say="<b> & *good \x01 day").json()
    assert base64.b64decode(motion["sound"])[:4] == b"RIFF"
    assert "stroke" in [phase["name"] for phase in motion["phases"]]
