"""Performs documents and library entries one at a time, for `sheet` and `gallery`."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from greta.characters.character import Character
from greta.characters.manager import CharacterManager
from greta.cli._catalog import Item
from greta.cli._messages import warn
from greta.export.stage import Output, Staging
from greta.library.entries import HandShape
from greta.model.diagnostics import GretaError
from greta.model.result import Recording, Report
from greta.mpeg4.bap import JOINT_INDEX, JOINTS, encode_bap
from greta.mpeg4.fap import FAP_COUNT
from greta.runtime.content import Content, fetch
from greta.runtime.offline import OfflineRun
from greta.runtime.preparer import Options, Preparer
from greta.scene.tree import Scene

_MOOD_SAMPLE = '<bml><gesture lexeme="offer" start="0.5"/></bml>'
# The right hand up beside the shoulder, its palm half towards the viewer. Degrees about X, Y and Z.
_RAISED_ARM = {"r_shoulder": (-50, -40, 0), "r_elbow": (-120, 0, 0), "r_wrist": (0, 20, 0)}
_HAND_FPS, _HAND_S, _HAND_FORMS_S = 25, 2.0, 0.6


class SamplePerformer:
    """Performs each thing from rest, and prints the warnings that are its own."""

    def __init__(self, character: Character, ini: Path | None, seed: int, scene: Scene | None = None) -> None:
        self._lively = Preparer(CharacterManager(ini), character.name, Options(seed=seed, scene=scene))
        self.workplace: Staging | None = None
        """The scene and the avatar that the last file brought along, if it held instructions."""
        self._still = self._preparer()
        self._known = {*self._still.faults, *(scene.diagnostics if scene else ())}

    def document(self, path: Path) -> Recording:
        content = fetch(path)
        recording, stage = _perform(self._lively, content)
        self.workplace = stage if content.instructs else None
        return self._told(recording)

    def entry(self, item: Item) -> Recording:
        if isinstance(item.entry, HandShape):
            return _raised_hand(item.entry)
        preparer, document = self._still, item.call
        if item.kind == "mood":
            preparer, document = self._preparer(MOOD=item.entry.name), _MOOD_SAMPLE
        try:
            return self._told(_perform(preparer, fetch(document, item.label)).recording)
        except GretaError as error:
            # One entry that cannot be called, such as a name that XML does not allow, must not cost the rest.
            still = _perform(preparer, fetch("<bml/>", item.label)).recording
            warning = replace(error.diagnostic, severity="warning")
            return self._told(replace(still, report=replace(still.report, diagnostics=(warning,))))

    def _preparer(self, **changes: str) -> Preparer:
        """With no blinks or sways, all that moves is the entry."""
        return self._lively.changed(idle=False, changes=changes)

    def _told(self, recording: Recording) -> Recording:
        own = tuple(each for each in recording.report.diagnostics if each not in self._known)
        warn(own)
        return replace(recording, report=replace(recording.report, diagnostics=own))


def _perform(preparer: Preparer, content: Content) -> Output:
    if not content.instructs:
        document, name = preparer.read(content, preparer.character)
        return OfflineRun(preparer, document).output(name)
    from greta.runtime.instructions import read_script
    from greta.runtime.simulator import simulate

    return simulate(preparer, read_script(content))[0]


def _raised_hand(shape: HandShape) -> Recording:
    """A flat hand takes the shape. Pointing with it, as its BML does, would hide the fingers."""
    times = np.arange(round(_HAND_S * _HAND_FPS)) / _HAND_FPS
    formed = (1 - np.cos(np.pi * np.minimum(times / _HAND_FORMS_S, 1))) / 2
    angles = np.zeros((len(times), len(JOINTS), 3))
    for joint, degrees in _RAISED_ARM.items():
        angles[:, JOINT_INDEX[joint]] = np.radians(degrees)
    for joint, turn in shape.angles.items():
        angles[:, JOINT_INDEX[f"r_{joint}"]] = np.outer(formed, turn)
    bap = encode_bap(angles, np.zeros((len(times), 3)))
    fap = np.zeros((len(times), FAP_COUNT), np.int32)
    return Recording(shape.name, fap, bap, None, Report(_HAND_S, _HAND_FPS))
