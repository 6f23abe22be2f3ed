"""The gait beside a captured walk at the same speed, to within 25%, and the fetch example's speed."""

import time
from pathlib import Path

import numpy as np

from greta import Agent
from greta.agent.simulation import Simulation
from greta.model.arrays import Ints
from greta.mpeg4.bap import JOINT_INDEX, decode_bap
from greta.mpeg4.clips import read_bap_clip
from greta.mpeg4.skeleton import BodySkeleton

ROOT = Path(__file__).resolve().parents[1]
CAPTURE = ROOT.parent / "shared/corpus/bvh/c-Walkaround.bvh"
FPS, MAX_DIFFERENCE, MIN_TIMES_REAL = 50, 0.25, 50


def measure(bap: Ints, skeleton: BodySkeleton) -> dict[str, float]:
    """From the first full step to the last. A step ends when the ankles are furthest apart."""
    pose, (angles, travel) = skeleton.pose(bap), decode_bap(bap)
    apart = np.linalg.norm((pose.position("l_ankle") - pose.position("r_ankle"))[:, ::2], axis=1)
    wide = apart > (apart.min() + apart.max()) / 2
    spans = np.split(np.arange(len(apart)), np.diff(wide).nonzero()[0] + 1)
    steps = [int(span[apart[span].argmax()]) for span in spans if wide[span[0]]]
    walking, seconds = slice(steps[0], steps[-1] + 1), (steps[-1] - steps[0]) / FPS
    metres = float(np.linalg.norm(np.diff(travel[walking][::5, ::2], axis=0), axis=1).sum())
    knees = angles[walking][:, [JOINT_INDEX["l_knee"], JOINT_INDEX["r_knee"]], 0]
    return {
        "speed, m/s": metres / seconds,
        "cadence, steps/min": 60 * (len(steps) - 1) / seconds,
        "step length, m": metres / (len(steps) - 1),
        "knee range, degrees": float(np.degrees(np.ptp(knees, axis=0).mean())),
    }


def compare_gait() -> bool:
    if not CAPTURE.is_file():
        print(f"The captured walk is missing: {CAPTURE}")
        return False
    agent = Agent(idle=False, fps=FPS)
    skeleton = agent._preparer.character.body.skeleton
    captured = measure(read_bap_clip(CAPTURE, skeleton, FPS)[0], skeleton)
    simulation = Simulation(agent=agent)
    simulation.assign(
        MotionType="Locomotion/Walk",
        Properties={"TargetID": "goal", "Velocity": captured["speed, m/s"]},
        Constraints=[{"ID": "goal", "GeometryConstraint": [0, 0, 8]}],
    )
    ours = measure(simulation.run()["main"].bap, skeleton)
    print(f"{'':22}{'capture':>9}{'ours':>9}")
    for name, value in captured.items():
        print(f"{name:22}{value:9.2f}{ours[name]:9.2f}{ours[name] / value - 1:+7.0%}")
    return all(abs(ours[name] / value - 1) <= MAX_DIFFERENCE for name, value in captured.items())


def time_fetch() -> bool:
    agent, runs = Agent(), []
    for _ in range(6):
        began = time.process_time()
        simulation = Simulation(agent=agent)
        simulation.assign(ROOT / "examples/work/fetch.yaml")
        performance = simulation.run()["main"]
        runs.append(performance.duration / (time.process_time() - began))
    speed = float(np.median(runs[1:]))
    print(f"fetch, {performance.duration:.1f} s: {speed:.0f}x real time; {runs[0]:.0f}x on the first run")
    simulation = Simulation(agent=agent, record=False)
    simulation.assign(ROOT / "examples/work/fetch.yaml")
    began = time.process_time()
    for _ in performance.bap:
        simulation.step()
    print(
        f"stepped frame by frame: {1000 * (time.process_time() - began) / len(performance.bap):.1f} ms a step"
    )
    return speed >= MIN_TIMES_REAL and not performance.diagnostics


def main() -> bool:
    return all([compare_gait(), time_fetch()])
