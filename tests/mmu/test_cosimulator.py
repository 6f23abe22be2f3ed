import importlib.metadata
import re
from pathlib import Path

import pytest
from pytest import approx

from greta import GretaError, Simulation
from greta.mmu import BodyView, CannotError, InstructionView, Unit, properties
from greta.mmu.conditions import Condition
from greta.mpeg4.bap import JOINT_INDEX, decode_bap
from tests.mmu.working import REACH, TABLE, WALK, do, root, run, start, times, walk_to, why


class Second(Unit):
    motion_type = "Wait"

    def step(self, body):
        return body.time >= self.started + 0.999


class Bow(Second):
    motion_type, priority, angle = "Bow", 1, 0.1

    def step(self, body):
        body.set_joint("vl5", x=self.angle)
        return super().step(body)


class DeepBow(Bow):
    priority, angle = 9, 0.3


UNITS = (Second, Bow, DeepBow)


def bowed(performance):
    return decode_bap(performance.bap)[0][5, JOINT_INDEX["vl5"], 0]


@pytest.mark.parametrize(
    ("condition", "time"),
    [
        ("a:end + 0.6", 1.6),
        ("a:end && ba:end+0.2", 3.2),
        ("ba:end || a:start + 0,4", 0.4),
        ("a:start+0.2 || a:end && ba:end", 0.2),
        ("(a:start+0.2 || a:end) && ba:start+1", 3.0),
    ],
)
def test_an_instruction_starts_when_its_condition_turns_true(agent, condition, time):
    waits = do("a", "Wait"), do("ba", "Wait", "a:start + 2"), do("c", "Wait", condition)
    assert times(run(agent, *waits, units=UNITS))["c:start"] == approx(time)


def test_actions_start_and_end_other_instructions(agent):
    first = do("a", "Wait", OnEnd="idle:EndInstruction") | {"Action": "OnEnd->b:StartInstruction"}
    others = do("b", "Wait", "a:never"), do("idle", "Pose/Idle"), do("c", "Wait", "idle:end")
    events = times(run(agent, first, *others, units=UNITS))
    assert [events["b:start"], events["idle:end"], events["c:start"]] == approx([1.04] * 3)


def test_a_group_ends_after_its_last_child(agent):
    group = {
        "ID": "group",
        "MotionType": "Sequence",
        "Instructions": [do("a", "Wait"), do("b", "Wait", "a:end")],
    }
    events = times(run(agent, group, units=UNITS))
    assert events["group:end"] == events["b:end"] == approx(2.04)


def test_a_unit_is_picked_by_id_then_by_type_and_name(agent):
    assert bowed(run(agent, do("a", "Bow"), units=UNITS)) == approx(0.1)
    assert bowed(run(agent, do("a", "Bow") | {"Name": "DeepBow"}, units=UNITS)) == approx(0.3)
    assert bowed(run(agent, do("a", "Wait", MMUID="DeepBow") | {"Name": "Bow"}, units=UNITS)) == approx(0.3)


def test_the_highest_priority_has_the_last_word(agent):
    assert bowed(run(agent, do("a", "Bow", MMUID="DeepBow"), do("b", "Bow"), units=UNITS)) == approx(0.3)


def test_a_unit_comes_from_an_entry_point(agent, monkeypatch):
    entries = [
        importlib.metadata.EntryPoint(n, f"{__name__}:{n}", "greta.units") for n in ("Missing", "DeepBow")
    ]
    monkeypatch.setattr(importlib.metadata, "entry_points", lambda group: entries * (group == "greta.units"))
    assert bowed(run(agent, do("a", "Bow"))) == approx(0.3)


def test_a_new_walk_takes_over_from_the_one_before(agent):
    performance = run(agent, walk_to(0, 9), walk_to(2, 2, id="other", after="walk:start + 1"))
    assert times(performance)["walk:end"] == 1 and root(performance)[-1] == approx((2, 2), abs=0.05)


@pytest.mark.parametrize(
    ("instructions", "reason"),
    [
        ([do("first", "Wait"), do("b", "Wait", "frist:end")], 'Did you mean "first"'),
        ([do("a", "Wait"), do("b", "Wait", "a:ended")], 'Did you mean "end"'),
        ([do("b", "Wait", "a:end"), do("a", "Wait", "b:end")], "itself waiting"),
        ([do("a", "Pose/Idle"), do("b", "Wait", "a:end")], "EndCondition"),
        ([do("a", "Wait", "x:end"), do("b", "Wait", "a:end")], '"a" has failed'),
    ],
)
def test_a_condition_that_can_never_be_met_is_reported(agent, instructions, reason):
    performance = run(agent, *instructions, units=UNITS)
    assert reason in why(performance, "b") and performance.duration < 3
    assert {warning.code for warning in performance.diagnostics} == {"unmet-condition"}


def test_a_stepped_simulation_warns_and_lets_the_caller_supply_what_is_missing(agent):
    simulation = start(agent, do("b", "Wait", "a:end"), units=UNITS)
    assert [event.type for _ in range(5) for event in simulation.step().events] == ["warning"]
    simulation.assign(do("a", "Wait"))
    assert "b:end" in times(simulation.run()["main"])


@pytest.mark.parametrize(
    ("instruction", "message"),
    [
        (do("a", "Locomotion/Wlak"), 'Did you mean "Locomotion/Walk"'),
        (do("a", "walk"), 'Did you mean "Locomotion/Walk"'),
        (do("a", WALK, TargetName="tabel"), 'Did you mean "table"'),
        (do("a", WALK, TargetName="cup", Velocty=1), 'Did you mean "Velocity"'),
        (do("a", WALK, TargetName="cup", Velocity=9), "outside 0.1 to 2.2"),
        (do("a", WALK, MMUID="Wakl"), 'Did you mean "Walk"'),
        (do("a", REACH, TargetID="cup"), 'needs the property "Hand"'),
        (do("a", REACH, TargetID="cup", Hand="Right", Trajectory="x"), "no PathConstraint"),
        (do("a", "Pose/Idle", "b:end &&"), "expected ID:event"),
        (do("a", "Pose/Idle", "(b:end"), "is missing"),
        (do("a", "Pose/Idle", "b:end - 1"), "expected ID:event"),
        (do("idle", "Pose/Idle"), "is already"),
    ],
)
def test_a_fault_is_refused_with_advice_and_queues_nothing(agent, instruction, message):
    simulation = start(agent, do("first", "Pose/Idle"), objects=TABLE)
    with pytest.raises(GretaError, match=message):
        simulation.assign([do("idle", "Pose/Idle"), instruction])
    assert [event.instruction for event in simulation.step().events] == ["first"]


class Watch(Unit):
    motion_type = "Watch"
    properties = properties.declare(TargetID=properties.target(required=True), FailIn=properties.text())

    @classmethod
    def validate(cls, instruction, body):
        if instruction["FailIn"] == "validate":
            raise CannotError("it is too dark")

    def check_prerequisites(self, instruction, body):
        if instruction["FailIn"] == "check_prerequisites":
            raise CannotError("it is too dark")

    def step(self, body):
        for view, given in ((BodyView, body), (InstructionView, self.instruction)):
            assert all(hasattr(given, name) for name in vars(view) if name[0] != "_")
        assert body.pose_of(self.instruction["TargetID"])[:3, 3] == approx(TABLE["cup"]["position"])
        body.pose_of("CUP")[:] = 0  # The caller's own copy.

    def abort(self, body):
        body.emit("lookedAway")


def test_a_units_own_view_finds_its_target_and_its_last_event_is_its_own(agent):
    job = do("a", "Watch", until="a:start + 0.2", TargetID="cup"), do("b", "Wait")
    events = times(run(agent, *job, objects=TABLE, units=(Watch, Second)))
    assert events["a:lookedAway"] == events["a:end"] == approx(0.2)


def test_a_unit_can_refuse_or_fail_an_instruction_before_its_start(agent):
    with pytest.raises(GretaError, match="it is too dark"):
        start(agent, do("a", "Watch", TargetID="cup", FailIn="validate"), objects=TABLE, units=[Watch])
    job = do("a", "Watch", TargetID="cup", FailIn="check_prerequisites")
    assert why(run(agent, job, objects=TABLE, units=[Watch]), "a") == "it is too dark"


def test_a_users_unit_runs_beside_its_children(agent):
    job = do("a", "Bow") | {"Instructions": [do("b", "Wait")]}
    assert bowed(run(agent, job, units=UNITS)) == approx(0.1)


def test_an_id_is_found_in_another_letter_case_unless_it_is_there_as_written(agent):
    job = do("Go", "Wait"), do("b", "Wait", "go:end"), do("B", "Wait"), do("c", "Wait", "b:end")
    events = times(run(agent, *job, units=UNITS))
    assert (events["b:start"], events["c:start"]) == approx((1.04, 2.08))


def test_conditions_are_looked_at_when_something_happens_and_not_on_every_frame(agent, monkeypatch):
    looks, due = [], Condition.due
    monkeypatch.setattr(Condition, "due", lambda *given: looks.append(1) or due(*given))
    job = [do("w0", "Wait"), *(do(f"w{n + 1}", "Wait", f"w{n}:end") for n in range(40))]
    assert times(run(agent, *job, units=UNITS))["w40:start"] == approx(40 * 1.04)
    assert len(looks) < 20 * len(job)


def test_the_python_in_the_manual_runs(monkeypatch):
    folder = Path(__file__).parents[2]
    monkeypatch.chdir(folder)
    names = {}
    for code in re.findall(
        "```python(.*?)```", (folder / "docs/instructions.md").read_text("utf-8"), re.DOTALL
    ):
        exec(code, names)
    assert not names["simulation"].diagnostics
    assert decode_bap(names["performance"].bap)[0][:, JOINT_INDEX["vl5"], 0].max() == approx(0.5, abs=0.01)


def test_the_file_in_the_manual_is_performed():
    manual = (Path(__file__).parents[2] / "docs/instructions.md").read_text("utf-8")
    simulation = Simulation()
    simulation.assign(re.search("```yaml\n(.*?)```", manual, re.DOTALL)[1])
    simulation.run()
    assert not simulation.diagnostics
    assert simulation.step().objects["cup"][1, 3] > 0.85  # It stood at 0.8 m.


def test_delays_that_add_up_past_two_hours_are_refused_at_their_line(agent):
    text = """\
- {ID: a0, MotionType: Pose/Idle, StartCondition: "a1:start+7000"}
- {ID: a1, MotionType: Pose/Idle, EndCondition: "a0:start+7000"}
- {ID: a2, MotionType: Pose/Idle, StartCondition: "a1:end+5"}
"""
    with pytest.raises(GretaError, match='EndCondition of "a1" is met at 14,000 s') as raised:
        agent.perform(text)
    assert raised.value.diagnostics[0].line == 2


def test_a_run_that_skips_its_waits_gives_the_frames_and_events_of_a_stream(agent):
    job = do("idle", "Pose/Idle", until="bow:end + 2.01"), do("bow", "Bow", "idle:start + 6")
    streamed, performance = start(agent, *job, units=UNITS), run(agent, *job, units=UNITS)
    assert [frame.bap.tolist() for _, frame in streamed.stream()] == performance.bap.tolist()
    assert times(streamed.performances()["main"]) == times(performance)
    assert times(performance)["bow:start"] == approx(6)
