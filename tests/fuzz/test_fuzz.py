"""A few seeded inputs for each reader. `python -m tests.fuzz` runs the same for minutes."""

import numpy as np
import pytest

from tests.fuzz import harness
from tests.fuzz.harness import case, outcome, samples_of
from tests.fuzz.targets import TARGETS

_QUICK = ("times", "conditions", "fap", "bap", "bvh")
_CASES = {**dict.fromkeys(_QUICK, 400), "ini": 15, "instructions": 25, "text": 15, "speech": 25}
_CASES |= {"fbx": 4, "compressed": 15}  # These start a process for each.


@pytest.mark.parametrize("target", TARGETS)
def test_spoilt_input_gives_a_result_or_one_line(target, tmp_path):
    samples, read = samples_of(target), TARGETS[target]
    assert "read" in {outcome(read, sample.encode(), tmp_path) for sample in samples[:2]}
    inputs = (case(target, samples, 0, number) for number in range(_CASES.get(target, 50)))
    outcomes = {outcome(read, data, tmp_path): data for data in inputs}
    assert {found: data for found, data in outcomes.items() if found not in ("read", "refused")} == {}
    assert "read" in outcomes


def _spin(*_):
    while True:
        pass


@pytest.mark.parametrize(
    ("read", "fault"),
    [
        (lambda *_: {}["key"], "KeyError"),
        (lambda *_: [{"deep": (float("nan"),)}], "AssertionError"),
        (lambda *_: np.array([np.nan]), "AssertionError"),
        (lambda *_: np.ones(1) / 0, "RuntimeWarning"),
        (_spin, "TimeoutError"),
    ],
)
def test_the_harness_notices_each_kind_of_fault(read, fault, tmp_path, monkeypatch):
    monkeypatch.setattr(harness, "HANG_CPU_S", 0.01)
    assert outcome(read, b"", tmp_path).startswith(fault)
