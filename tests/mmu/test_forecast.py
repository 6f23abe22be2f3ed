"""Instructions whose own times pass two hours are refused before any frame, and no others are."""

import random

import pytest
from pytest import approx

from greta import GretaError
from greta.mmu.cosimulator import CoSimulator
from greta.mmu.forecast import Forecast
from tests.mmu.working import TABLE, do, run, start, times

LONG = {
    "Blend": {"BlendDuration": 600},
    "Pose/AlignBody": {"Duration": 600},
    "Pose/Grasp": {"Hand": "Right", "Duration": 600},
    "Object/Release": {"Hand": "Right", "EndBlendDuration": 600},
    "Object/Move": {"Hand": "Right", "SubjectID": "cup", "TargetID": "table", "HoldDuration": 600},
}


def chain(kind, event="end", until="", **properties):
    """Thirteen of ten minutes each are just too many."""
    return [
        do(f"i{n}", kind, f"i{n - 1}:{event}" if n else None, until.format(f"i{n}"), **properties)
        for n in range(13)
    ]


@pytest.mark.parametrize(
    "instructions",
    [
        *(chain(kind, **properties) for kind, properties in LONG.items()),
        chain("Pose/Gaze", until="{}:start + 600", TargetID="cup"),
        [
            *chain("Pose/MoveFingers", "FingersPositioned", Hand="Left", Release=True, Duration=600),
            do("last", "Blend", "i12:FingersPositioned"),
        ],
        [
            {"ID": "all", "Instructions": chain("Blend", BlendDuration=300)},
            do("last", "Pose/Idle", "all:end + 3400"),
        ],
    ],
    ids=[*LONG, "ended by conditions", "chained by events", "a group"],
)
@pytest.mark.parametrize("way", ["run", "stream"])
def test_stated_times_past_two_hours_are_refused_before_any_frame(agent, monkeypatch, instructions, way):
    simulation = start(agent, *instructions, objects=TABLE)
    monkeypatch.setattr(CoSimulator, "step", None)
    with pytest.raises(GretaError, match=r"at 7,[38]00 s at the earliest, past the limit of 2 hours"):
        list(getattr(simulation, way)())


@pytest.mark.parametrize(
    "instructions",
    [
        chain("Blend", until="{}:start + 1", BlendDuration=600),
        [do("a", "Blend"), do("z", "Blend", "a:end + 7200 || a:end + 1")],
        [
            do("long", "Blend", BlendDuration=600),
            do("cut", "Blend", "long:start + 1"),
            do("z", "Blend", "long:end + 7000"),
        ],
        [do("z", "Blend", "a:end + 7200"), do("a", "Blend", OnEnd="z:StartInstruction")],
        [do("z", "Blend", "a:end + 7200"), do("a", "Blend", OnEnd="z:EndInstruction")],
        [{"ID": "all", "Instructions": chain("Blend", BlendDuration=600), "EndCondition": "all:start + 1"}],
        [do("a", "Blend"), do("z", "Blend", "a:abort + 7200")],
        [do("a", "Pose/Idle"), do("z", "Blend", "a:end + 7200")],
    ],
    ids=["conditions", "either", "taken over", "started", "ended", "a group", "no failure", "no end"],
)
def test_long_times_that_are_cut_short_are_not_refused(agent, instructions):
    _, first = next(start(agent, *instructions).stream())
    assert first.frame == 0


def test_a_chain_that_nothing_cuts_short_is_foreseen_to_the_frame(agent):
    job = do("a", "Blend", BlendDuration=2), do("b", "Pose/Grasp", "a:end + 1", Hand="Left", Duration=3)
    assert times(run(agent, *job))["b:end"] == approx(6, abs=0.05)
    assert foreseen(start(agent, *job))["b", "end"] == 6


def foreseen(simulation):
    return Forecast(simulation._simulator._co.agenda, simulation.time).times


@pytest.mark.parametrize("seed", range(60))
def test_nothing_happens_before_it_is_foreseen(agent, seed):
    draw = random.Random(seed)

    def condition(count):
        terms = (
            f"i{draw.randrange(count)}:{draw.choice(['start', 'end', 'end'])} + {draw.choice([0, 0, 0.5])}"
            for _ in range(draw.choice([1, 1, 2]))
        )
        return draw.choice([" && ", " || "]).join(terms)

    def instruction(n):
        kind, properties = draw.choice(
            [
                ("Blend", {"BlendDuration": 1}),
                ("Pose/AlignBody", {"Duration": 2}),
                ("Pose/Grasp", {"Hand": draw.choice(["Left", "Right"]), "Duration": 1.5}),
                ("Object/Release", {"Hand": "Left", "EndBlendDuration": 1}),
                ("Pose/Idle", {}),
            ]
        )
        if draw.random() < 0.1:
            properties["OnStart"] = f"i{draw.randrange(6)}:{draw.choice(['Start', 'End'])}Instruction"
        until = condition(6) if draw.random() < 0.25 else None
        return do(f"i{n}", kind, condition(n) if n else None, until, **properties)

    simulation = start(agent, *map(instruction, range(6)))
    for _ in range(draw.choice([0, 30])):
        simulation.step()
    earliest = foreseen(simulation)
    list(simulation._simulator._ticks())
    happened = [e for e in simulation.events if e.reason != "nothing else is left to do"]
    assert [e for e in happened if e.time < earliest.get((e.instruction, e.type), 0) - 1e-6] == []
