"""Movements of head, torso and shoulders, and directions of gaze."""

import math
from dataclasses import replace
from functools import partial
from typing import Literal

from pydantic import Field

from greta.library.entries import GazeDirection, Movement
from greta.library.yaml_entry import given
from greta.model.document import Document, Modality
from greta.model.move_writer import MoveWriter
from greta.model.score import POSTURE_CHANNELS
from greta.realizer.movement_moves import add_movement
from greta.realizer.resolver import Resolver
from greta.studio.common.messages import PreviewMotion
from greta.studio.common.previews import Previewer, speech
from greta.studio.libraries.body import BodyForm, body_data, body_form
from greta.studio.libraries.kind import Data, EntryForm, EntryKind, tidy


class MovementForm(EntryForm):
    poses: list[BodyForm] = Field(min_length=1, max_length=500)
    holds: bool = False
    """The last pose is held for as long as the signal lasts."""
    repeat: int = Field(default=1, ge=1, le=20)
    tempo: float = Field(default=1, ge=0.1, le=5)


class GazeForm(EntryForm):
    left: float = Field(default=0, ge=-120, le=120)
    up: float = Field(default=0, ge=-120, le=120)
    """Both are degrees from the listener."""
    influence: Literal["auto", "eyes", "head", "shoulder", "torso", "whole"] = "auto"
    glance: bool = False


def _movement_form(movement: Movement) -> MovementForm:
    return MovementForm.of(movement, poses=[body_form(pose) for pose in movement.poses])


def _movement_data(part: str, form: MovementForm) -> Data:
    poses = [body.pop(part, {}) | body for body in map(body_data, form.poses)]
    held = {"pose": poses.pop()} if form.holds else {}
    return given(moves=poses) | held | form.model_dump(include={"repeat", "tempo"}, exclude_defaults=True)


def _movement_preview(
    modality: Modality, previewer: Previewer, movement: Movement, say: str
) -> PreviewMotion:
    document = _document(previewer, modality, movement.name, say, movement.holds)
    recording = previewer.perform(document)
    (item,) = Resolver(previewer.situation).resolve(document.signals)
    item.times = dict(recording.report.signals[0].sync)
    moves = MoveWriter(POSTURE_CHANNELS)
    add_movement(moves, item, movement)
    moments = [move.end for move in moves.table()][: len(movement.poses)]
    if movement.holds:
        moments[-1] = item.times["relax"] - 0.1
    return previewer.motion(recording, moments=moments)


def _gaze_form(gaze: GazeDirection) -> GazeForm:
    left, up = (tidy(math.degrees(angle), 2) for angle in (gaze.look.left, gaze.look.up))
    return GazeForm.of(gaze, left=left, up=up, influence=gaze.look.influence, glance=gaze.look.glance)


def _gaze_data(form: GazeForm) -> Data:
    angles = {"up": form.up, "down": -form.up, "left": form.left, "right": -form.left}
    unusual = form.model_dump(include={"influence", "glance"}, exclude_defaults=True)
    return {word: angle for word, angle in angles.items() if angle > 0} | unusual


def _gaze_preview(previewer: Previewer, gaze: GazeDirection, say: str) -> PreviewMotion:
    recording = previewer.perform(_document(previewer, "gaze", gaze.name, say, not gaze.look.glance))
    sync = recording.report.signals[0].sync
    return previewer.motion(recording, moments=[(sync["ready"] + 3 * sync["relax"]) / 4])


def _document(previewer: Previewer, modality: Modality, name: str, say: str, holds: bool) -> Document:
    """At the entry's own size, whatever the character's manner."""
    start, end = ("s:word", "s:end+0.8") if say else ("0", "")
    times = f'start="{start}"' + f' end="{end}"' * bool(holds and end)
    document = previewer.read(f'<bml>{speech(say)}<gesture lexeme="-" {times}/></bml>')
    signal = replace(document.signals[0], modality=modality, name=name, lexeme="", expressivity={"SPC": 0.0})
    return replace(document, signals=(signal,))


def _movements(modality: Modality, section: str) -> EntryKind[MovementForm]:
    data, preview = partial(_movement_data, section), partial(_movement_preview, modality)
    return EntryKind(modality, f"{modality} movement", section, MovementForm, _movement_form, data, preview)


HEAD = _movements("head", "head")
TORSO = _movements("torso", "torso")
SHOULDER = _movements("shoulder", "shoulders")
GAZE = EntryKind("gaze", "gaze", "gaze", GazeForm, _gaze_form, _gaze_data, _gaze_preview)
