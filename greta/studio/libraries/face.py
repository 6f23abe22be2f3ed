"""Faces, and the action units that they are made of."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from greta.library.entries import Face, UnitShape
from greta.library.yaml_writer import sides_data
from greta.model.document import ActionUnit
from greta.mpeg4.fap import FAPS
from greta.studio.common.messages import Payload, PreviewMotion
from greta.studio.common.previews import Previewer, speech
from greta.studio.libraries.kind import Data, EntryForm, EntryKind, tidy

_HELD_S = 1.0  # By then the overshoot of the onset has settled.


class Sides(Payload):
    """The character's own."""

    left: float = Field(ge=0, le=2)
    right: float = Field(ge=0, le=2)


class FaceForm(EntryForm):
    units: dict[str, Sides] = Field(max_length=200)


class UnitForm(EntryForm):
    faps: dict[str, Annotated[float, Field(ge=-400_000, le=400_000)]]
    """By name, at full intensity."""


def _face_form(face: Face) -> FaceForm:
    units = {str(unit.number): Sides(left=tidy(unit.left), right=tidy(unit.right)) for unit in face.units}
    return FaceForm.of(face, units=units)


def _face_data(form: FaceForm) -> Data:
    return {"units": {number: sides_data(sides.left, sides.right) for number, sides in form.units.items()}}


def _face_preview(previewer: Previewer, face: Face, say: str) -> PreviewMotion:
    times = 'start="0" end="s:end+0.6"' if say else 'start="0" end="1.9"'
    document = previewer.read(f'<bml>{speech(say)}<faceLexeme lexeme="-" {times}/></bml>')
    # At the entry's own strength, whatever the character's manner.
    signal = replace(document.signals[0], name=face.name, lexeme="", amount=1.0, expressivity={"SPC": 0.0})
    recording = previewer.perform(replace(document, signals=(signal,)))
    return (
        previewer.motion(recording) if say else previewer.still(recording, recording.report.offset + _HELD_S)
    )


def _unit_form(unit: UnitShape) -> UnitForm:
    faps = {FAPS[number - 1].name: tidy(value) for number, value in unit.faps.items()}
    return UnitForm.of(unit, faps=faps)


def _unit_data(form: UnitForm) -> Data:
    return {"faps": dict(form.faps)}


def _unit_preview(previewer: Previewer, unit: UnitShape, say: str) -> PreviewMotion:
    face = Face(name="-", units=(ActionUnit(int(unit.name)),))
    return _face_preview(previewer.having("faces", face), face, say)


FACE = EntryKind("face", "face", "faces", FaceForm, _face_form, _face_data, _face_preview)
UNIT = EntryKind("unit", "action unit", "action_units", UnitForm, _unit_form, _unit_data, _unit_preview)
