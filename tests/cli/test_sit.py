"""--sit"""

from pathlib import Path

import pytest

from greta import Agent
from greta.mpeg4.files import read_bap

ROOM = "objects: {chair: {shape: box, size: 0.45, position: [1, 0.225, 0]}}"
WORK = f"scene: {{{ROOM}}}\ninstructions: [{{MotionType: Talk, Properties: {{Text: Hi.}}}}]"


@pytest.mark.parametrize(
    ("words", "name"),
    [
        (("say", "Hi.", "--scene", "room.yaml"), "say"),
        (("run", "nod.xml", "--scene", "room.yaml"), "nod"),
        (("run", "work.yaml"), "work"),
    ],
)
def test_the_character_starts_on_the_seat_or_is_told_why_not(greta, words, name):
    Path("room.yaml").write_text(f"version: 1\n{ROOM}")
    Path("nod.xml").write_text('<bml><head id="h" lexeme="nod" start="0" end="1"/></bml>')
    Path("work.yaml").write_text(WORK)
    assert greta(*words, "--sit", "chair").exit_code == 0
    pose = Agent()._preparer.character.body.skeleton.pose(read_bap(Path(f"out/{name}.bap")).frames)
    assert pose.position("HumanoidRoot")[0, :2] == pytest.approx((1, 0.54), abs=0.02)
    refused = greta(*words, "--sit", "chiar")
    assert refused.exit_code and 'no seat "chiar" in the scene. Did you mean "chair"?' in refused.output
