"""Work grows in step with the instructions. It is counted in calls, as times are for `make bench`."""

import cProfile
from pathlib import Path

import pytest
from pytest import approx

from greta import Simulation

STARTS = {"chained": "i{before}:end", "timed": "i0:start + {time}", "failing": "i{before}:never"}


def calls_for(count, start):
    chain = [
        {"ID": f"i{n}", "MotionType": "Pose/Idle", "EndCondition": f"i{n}:start + 0.04"}
        | ({"StartCondition": start.format(before=n - 1, time=round(n * 0.08, 2))} if n else {})
        for n in range(count)
    ]
    simulation, profile = Simulation(idle=False), cProfile.Profile()
    simulation.assign(chain)
    profile.runcall(simulation.run)
    assert len({event.instruction for event in simulation.events}) == count
    calls = (entry for entry in profile.getstats() if not isinstance(entry.code, str))
    return sum(entry.callcount for entry in calls if Path(entry.code.co_filename).parent.name == "mmu")


@pytest.mark.parametrize("kind", STARTS)
def test_ten_times_the_instructions_take_ten_times_the_calls(kind):
    assert calls_for(200, STARTS[kind]) / calls_for(20, STARTS[kind]) == approx(10, abs=2)
