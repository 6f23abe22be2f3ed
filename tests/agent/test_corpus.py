"""The main job on real documents."""

import json
import subprocess
import sys

import numpy as np
import pytest

from greta import Agent
from greta.mpeg4.files import read_bap, read_fap
from tests.motion import hand_depth


@pytest.fixture(scope="module")
def run(shared, tmp_path_factory):
    out = tmp_path_factory.mktemp("corpus")
    command = [sys.executable, "-m", "greta", "run", shared / "corpus/greta/examples", "-o", out]
    return out, subprocess.run(command, capture_output=True, text=True, check=False)


def reports(out):
    return {path.stem: json.loads(path.read_bytes()) for path in sorted(out.glob("*.json"))}


def test_all_well_formed_documents_are_performed_and_the_other_is_refused_at_its_line(run):
    out, result = run
    errors = [line for line in result.stderr.splitlines() if ": error: " in line]
    assert result.returncode == 1
    assert len(errors) == 1
    assert "backup_demoen__test_bml_gaze_attributes.xml:30: " in errors[0]
    assert [len(list(out.glob(f"*.{suffix}"))) for suffix in ("fap", "bap", "json")] == [199] * 3


def test_the_judge_finds_no_fault(run, judge):
    faults = {path.name: judge.faults(judge.measure(path)) for path in run[0].glob("*.bap")}
    assert len(faults) == 199
    assert {name: found for name, found in faults.items() if found} == {}


def test_every_intention_with_a_span_has_a_signal_that_plays(run):
    silent, count = [], 0
    for name, report in reports(run[0]).items():
        playing = {signal["id"] for signal in report["signals"] if signal["status"] != "dropped"}
        spanned = [item for item in report["intentions"] if item["end"] > item["start"]]
        count += len(spanned)
        silent += [(name, item["id"]) for item in spanned if not playing & set(item["signals"])]
    assert count > 300
    assert silent == []


def test_no_intention_of_the_corpus_is_unknown(run):
    assert "no intention" not in run[1].stderr


def test_speakers_move_with_their_feet_planted(run):
    skeleton = Agent()._preparer.character.body.skeleton
    for name, report in reports(run[0]).items():
        pose = skeleton.pose(read_bap(run[0] / f"{name}.bap").frames)
        feet = np.stack([pose.position(f"{side}_{part}") for side in "lr" for part in ("heel", "toe_tip")])
        assert np.linalg.norm(np.ptp(feet, axis=1), axis=-1).max() < 0.005, name
        if report["words"]:
            assert np.linalg.norm(np.ptp(pose.position("skull_tip"), axis=0)) > 0.003, name


def test_hands_stay_out_of_the_body(shared):
    agent = Agent("victor")
    for path in sorted((shared / "corpus/greta/examples/bml").glob("attitude*.xml"))[::3]:
        agent.reset()
        assert hand_depth(agent.perform(path), agent._preparer.character.body).max() < 0.01, path.name


def extreme(values):
    return values.flat[np.abs(values).argmax()]


@pytest.mark.parametrize(
    ("name", "numbers"),
    [
        ("head-nod", range(50, 72, 3)),
        ("torso-lean", range(74, 123, 3)),
        ("gesture-right", [33]),
        ("gesture-right", [39]),
        ("gesture-left", [32]),
        ("gesture-left", [38]),
        ("smile", [59, 60]),
        ("eyebrow-raise", [31, 32, 35, 36]),
        ("gaze-left", [23, 24]),
    ],
)
def test_signs_agree_with_the_original(agent, shared, name, numbers):
    stem, columns = shared / "corpus/greta-output" / name, np.array(numbers) - 1
    ours = agent.perform(f"{stem}.bml.xml")
    if stem.with_suffix(".bap").exists():
        frames, theirs = ours.bap, read_bap(stem.with_suffix(".bap")).frames
    else:
        frames, theirs = ours.fap, read_fap(stem.with_suffix(".fap")).frames
    mine, original = (extreme(values[:, columns].sum(axis=1)) for values in (frames, theirs))
    assert 0.2 < mine / original < 5
