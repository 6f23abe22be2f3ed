"""The moving wrist's speed, acceleration and jerk beside captured gesture, all at 25 frames a second."""

import contextlib

import numpy as np

from bench.workloads import SHARED, has_shared, verdict
from greta import Agent, GretaError, Performance
from greta.model.arrays import Floats
from greta.rigs.files import read_rig

FPS = 25
MOVING_M_S = 0.1
NEUTRAL = dict.fromkeys(("SPC", "TMP", "FLD", "PWR", "REP"), 0.0)


def derivatives(wrist: Floats) -> Floats:
    """Speed, acceleration and jerk, (3, frames), for the frames in which the wrist moves."""
    sizes = [np.linalg.norm(np.diff(wrist, n, axis=0), axis=1)[: len(wrist) - 3] * FPS**n for n in (1, 2, 3)]
    return np.array(sizes)[:, sizes[0] > MOVING_M_S]


def captured(name: str) -> Floats:
    clip = read_rig(SHARED / "corpus/bvh" / name).clips[0]
    positions, names = clip.world()[0], clip.skeleton.names
    frames = np.arange(0, len(positions) - 1, clip.fps / FPS)
    found = []
    for side in ("Left", "Right"):
        path = positions[:, names.index(f"{side}Wrist")] - positions[:, names.index(f"{side}Shoulder")]
        found.append(
            derivatives(np.stack([np.interp(frames, range(len(path)), axis) for axis in path.T], axis=1))
        )
    return np.hstack(found)


def wrists(performance: Performance) -> list[Floats]:
    pose = performance._stage.skeleton.pose(performance.bap)
    return [pose.position(f"{side}_wrist") - pose.position(f"{side}_shoulder") for side in "lr"]


def over_the_corpus(agent: Agent) -> Floats:
    found: list[Floats] = []
    for path in sorted((SHARED / "corpus/greta/examples").rglob("*.xml")):
        agent.reset()
        with contextlib.suppress(GretaError):
            found += (derivatives(wrist) for wrist in wrists(agent.perform(path)) if len(wrist) > 3)
    return np.hstack(found)


def one_by_one(agent: Agent) -> tuple[Floats, list[float]]:
    """Over every gesture made alone; and for each, its stroke's peak speed over its preparation's."""
    found: list[Floats] = []
    ratios = []
    agent.reset()
    for gesture in (entry for entry in agent._preparer.character.libraries.gestures if entry.kind != "rest"):
        performance = agent.perform(f'<bml><gesture id="g" lexeme="{gesture.name}"/></bml>')
        paths, sync = wrists(performance), performance.report["signals"][0]["sync"]
        found += map(derivatives, paths)
        speed = np.linalg.norm(np.diff(paths, axis=1), axis=2).max(axis=0)
        first, last = round(sync["ready"] * FPS), round(sync["strokeEnd"] * FPS)
        ratios.append(float(speed[first:last].max() / speed[:first].max()))
    return np.hstack(found), ratios


def main() -> bool:
    if not has_shared():
        return False
    rows = {name: captured(name) for name in ("Fluid_gesture.bvh", "strong_gesture.bvh")}
    made = {}
    for name in ("camille", "victor"):
        agent = Agent(name, set=NEUTRAL)
        rows[name] = over_the_corpus(agent)
        rows[f"{name}, lone gestures"], made[name] = one_by_one(agent)
    summary = {name: np.array([np.median(row, axis=1), row.max(axis=1)]) for name, row in rows.items()}
    print(f"{'median / peak':24}{'m/s':>16}{'m/s²':>16}{'m/s³':>18}")
    for name, (medians, peaks) in summary.items():
        print(
            f"{name:24}",
            *(f"{median:7.2f} /{peak:7.1f}" for median, peak in zip(medians, peaks, strict=True)),
        )
    results = []
    for name, ratios in made.items():
        worst, ratio = float((summary[name] / summary["strong_gesture.bvh"]).max()), float(np.median(ratios))
        results.append(
            verdict(f"{name}: largest share of the violent clip's", f"{worst:.2f}", "≤ 1", worst <= 1)
        )
        quicker = f"{name}: stroke over preparation ({sum(r > 1 for r in ratios)} of {len(ratios)} > 1)"
        results.append(verdict(quicker, f"median {ratio:.2f}", "≥ 1.25", ratio >= 1.25))
    return all(results)
