import dataclasses

import pytest

from greta.model.document import Signal
from greta.model.replacing import replace
from greta.model.speech import Word
from greta.runtime.preparer import Options


@pytest.mark.parametrize(
    ("instance", "changes"),
    [
        (Signal("g1", "gesture", "wave", place="left", skipped=True), {"exact": True, "amount": 0.5}),
        (Word("so", 0.0, 0.2, 0, 0.1, 0.5), {"end": 0.3}),
        (Options(seed=3), {}),
    ],
)
def test_it_gives_what_the_standard_library_does(instance, changes):
    before = repr(instance)
    assert replace(instance, **changes) == dataclasses.replace(instance, **changes)
    assert repr(instance) == before


def test_a_class_still_checks_its_fields():
    @dataclasses.dataclass(frozen=True)
    class Rate:
        fps: float

        def __post_init__(self):
            if self.fps <= 0:
                raise ValueError("fps")

    with pytest.raises(ValueError, match="fps"):
        replace(Rate(25), fps=0)
    with pytest.raises(KeyError, match="speed"):
        replace(Options(), speed=1)
