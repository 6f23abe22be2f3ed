"""Talking and idling, judged by `compare_capture.py`, which has no code in common with the product."""

import runpy
from functools import cache

import pytest

from greta import Agent

WAIT = '<bml xmlns="http://www.bml-initiative.org/bml/bml-1.0" id="b"><wait id="w" duration="120"/></bml>'


@pytest.fixture(scope="module")
def outside(shared):
    """Gives the features whose median in a folder's joint tables is outside the range of people."""
    tool = runpy.run_path(shared / "tools/compare_capture.py")
    people = cache(lambda kind: tool["people"](kind, tool["FEATURES"][kind]))

    def judged(kind, folder):
        ours = tool["measured"](
            map(tool["read_table"], sorted(folder.rglob("*.csv"))), tool["FEATURES"][kind]
        )
        return tool["outside"](ours, people(kind))

    return judged


@pytest.mark.parametrize("character", ["camille", "victor"])
def test_a_talker_moves_as_people_do(shared, outside, character, tmp_path):
    agent = Agent(character)
    for reply in sorted(shared.glob("cases/replies/*.en.txt"))[6:]:  # The first six were tuned on.
        agent.say(reply.read_text("utf-8")).save(tmp_path / reply.stem, formats=["csv"])
    assert outside("talk", tmp_path) == []


@pytest.mark.parametrize("character", ["camille", "victor"])
def test_someone_who_waits_moves_as_people_do(outside, character, tmp_path):
    Agent(character, seed=41).perform(WAIT).save(tmp_path, formats=["csv"])
    assert outside("idle", tmp_path) == []
