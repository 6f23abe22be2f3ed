"""Performs documents and library entries one at a time, for `sheet` and `gallery`."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from greta.batch.job import load, perform
from greta.cli._catalog import Item
from greta.cli._messages import warn
from greta.cli._staging import load_character, set_stage
from greta.export.stage import Output, Staging
from greta.library.entries import HandShape
from greta.model.diagnostics import GretaError
from greta.model.result import Recording, Report
from greta.mpeg4.bap import JOINT_INDEX, JOINTS, encode_bap
from greta.mpeg4.fap import FAP_COUNT
from greta.runtime.content import Content, fetch
from greta.runtime.preparer import Preparer

_MOOD_SAMPLE = '<bml><gesture lexeme="offer" start="0.5"/></bml>'
# The right hand up beside the shoulder, its palm half towards the viewer. Degrees about X, Y and Z.
_RAISED_ARM = {"r_shoulder": (-50, -40, 0), "r_elbow": (-120, 0, 0), "r_wrist": (0, 20, 0)}
_HAND_FPS, _HAND_S, _HAND_FORMS_S = 25, 2.0, 0.6


class SamplePerformer:
    """Performs each thing from rest, and prints the warnings that are its own."""

    def __init__(
        self, seed: int, character: str | None, ini: Path | None, scene: Path | None = None, **look: Any
    ) -> None:
        """Takes the command's options."""
        self.character = load_character(character, ini)
        self.stage = set_stage(self.character, scene=scene, **look)
        self._lively = Preparer.of(self.character.name, ini, seed, avatar=look.get("avatar")).changed(
            scene=self.stage.scene
        )
        self.own_stage: Staging | None = None
        """The scene and the avatar that the last file brought along, if it held instructions."""
        self._still = self._preparer()
        self._known = {*self._still.faults, *(self.stage.scene.diagnostics if self.stage.scene else ())}

    def document(self, path: Path) -> Recording:
        content = fetch(path)
        recording, stage = _perform(self._lively, content)
        self.own_stage = stage if content.instructs else None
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
    return perform(preparer, load(preparer, content), content.stem)[-1]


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
