"""The report's account of the larger movements that nothing asked for."""

import pickle

import numpy as np
import pytest

from greta import Agent, Simulation
from greta.export.saved_report import read_report
from greta.model.result import MovementRecord, Movements
from greta.performers.tracks.life import LifeTrack
from tests.motion import bml, frame_at, line_of_sight

TEXT = "When we moved to the coast, nobody believed us. The winters were long, and the house was small."
TALK = bml(f'<speech id="s">{TEXT}</speech>')
SHY = {"EYE_CONTACT": 0}


def named(performance, name):
    return [movement for movement in performance.report["movements"] if movement["name"] == name]


@pytest.fixture
def sighing(monkeypatch):
    """A track that sighs every other second."""

    def explain(self, start, end):
        seconds = range(int(start) // 2 * 2, int(end) + 2, 2)
        return [MovementRecord(time, time + 1.0, "torso", "sigh", "It is tired.") for time in seconds]

    monkeypatch.setattr(LifeTrack, "explain", explain)


def test_the_eyes_are_away_while_the_report_says_so():
    performance = Agent(set=SHY).perform(TALK)
    looks = named(performance, "look away")
    assert looks
    for look in looks:
        sight = line_of_sight(performance)[1][frame_at(performance, look["start"] + 0.3)]
        assert np.degrees(np.arccos(sight[2])) > 8


@pytest.mark.parametrize("options", [{"idle": False}, {"without": ["gaze"]}])
def test_what_is_left_out_is_not_reported(options):
    assert not named(Agent(set=SHY, **options).perform(TALK), "look away")


def test_a_track_s_movements_are_in_the_report_and_its_file(sighing, tmp_path):
    performance = Agent().perform(bml('<wait duration="5"/>'), name="idle")
    assert [sigh["start"] for sigh in named(performance, "sigh")] == [0, 2, 4]
    performance.save(tmp_path)
    assert read_report(tmp_path / "idle.json").to_json()["movements"] == performance.report["movements"]


def test_a_simulation_reports_each_movement_once(sighing):
    simulation = Simulation(set=SHY)
    simulation.assign([{"ID": "say", "MotionType": "Talk", "Properties": {"Text": TEXT}}])
    performance = simulation.run()["main"]
    starts = [sigh["start"] for sigh in named(performance, "sigh")]
    assert starts == list(np.arange(0, performance.duration, 2))
    assert named(performance, "look away")


def test_movements_go_to_another_process_as_records():
    sigh = MovementRecord(0.0, 1.0, "torso", "sigh", "It is tired.")
    assert pickle.loads(pickle.dumps(Movements(lambda: [sigh]))) == (sigh,)


def test_nobody_who_sits_is_said_to_change_legs():
    def shifts(*signals):
        document = bml(*signals, f'<speech id="s" start="2">{TEXT}</speech>', '<wait duration="60"/>')
        return named(Agent(seed=3).perform(document), "weight shift")

    assert shifts() and not shifts('<postureShift id="p"><stance type="SITTING"/></postureShift>')


def test_a_shift_of_weight_is_reported_though_an_instruction_soon_follows():
    shift = named(Agent(seed=3).perform(bml('<wait duration="60"/>')), "weight shift")[0]
    simulation = Simulation(seed=3)
    simulation.step(round(shift["start"] + 1))
    simulation.assign(MotionType="Talk", Properties={"Text": "Yes."})
    assert shift in named(simulation.run()["main"], "weight shift")


def test_a_glance_of_the_head_alone_is_reported_as_the_head_s():
    glances = named(Agent(without=["gaze"]).perform(bml('<wait duration="30"/>')), "glance")
    assert {glance["part"] for glance in glances} == {"head"}
