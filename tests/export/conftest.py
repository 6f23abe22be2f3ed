from dataclasses import replace

import numpy as np
import pytest

from greta.export.stage import Staging
from greta.model.files import DEFAULTS
from greta.model.result import IntentionRecord, Recording, Report, SignalRecord
from greta.model.speech import Audio, Word
from greta.mpeg4.bap import BAPS
from greta.mpeg4.proportions import read_proportions
from greta.mpeg4.visemes import VISEME_NAMES, VISEMES

MARKUP = '</script><img src=x onerror="document.title=1">&amp;'


@pytest.fixture(scope="session")
def camille():
    return Staging(read_proportions(DEFAULTS / "characters/bodies/camille.yaml").skeleton)


@pytest.fixture(scope="session")
def column():
    """The column of each BAP, by name."""
    return {bap.name: bap.number - 1 for bap in BAPS}


@pytest.fixture(scope="session")
def scripted(column):
    """Three seconds: at rest, then with only the mouth open, then with only the right arm out."""
    fap, bap = np.zeros((75, 68), np.int32), np.zeros((75, 186), np.int32)
    fap[25:50] = VISEMES[VISEME_NAMES.index("a")]
    bap[50:, column["r_shoulder_abduct"]] = -157_080
    tone = (8000 * np.sin(np.arange(48_000) * 2 * np.pi * 440 / 16_000)).astype(np.int16)
    phases = {"start": 1.5, "ready": 2.0, "stroke": 2.2, "relax": 2.6, "end": 3.0}
    report = Report(
        3.0,
        25,
        character="camille",
        words=(Word("Hello.", 1.0, 1.5, 0, 1.0, 0.5), Word("Goodbye.", 2.0, 2.8, 7, 2.0, 0.5)),
        intentions=(IntentionRecord("i1", "performative-greet", 1.0, 2.0, ("g1", "g2")),),
        signals=(
            SignalRecord("g1", "gesture", "wave", "i1", phases, "moved", "The arm needed more time."),
            SignalRecord("g2", "gesture", "salute", "i1", {}, "dropped", "The arm was busy."),
        ),
    )
    return Recording("talk", fap, bap, Audio(tone, 16_000), report)


@pytest.fixture(scope="session")
def marked_up(scripted):
    """The same with markup in every text of the report, and that markup."""
    report = scripted.report
    signal = replace(report.signals[0], id=MARKUP, name=MARKUP, modality=MARKUP, reason=MARKUP + "\x01")
    report = replace(
        report,
        character=MARKUP,
        words=(replace(report.words[1], text=MARKUP),),
        intentions=(replace(report.intentions[0], key=MARKUP),),
        signals=(signal,),
    )
    return replace(scripted, name=f"</title>{MARKUP}", report=report), MARKUP
