"""Moods."""

from dataclasses import replace

from pydantic import Field

from greta.library.entries import MOOD_AMOUNT, Mood
from greta.library.yaml_entry import given
from greta.studio.common.messages import PreviewMotion
from greta.studio.common.previews import Previewer
from greta.studio.libraries.body import BodyForm, ExpressivityForm, body_data, body_form
from greta.studio.libraries.kind import Data, EntryForm, EntryKind


class MoodForm(EntryForm):
    face: str = ""
    amount: float = Field(default=MOOD_AMOUNT, ge=0, le=1)
    body: BodyForm = Field(default={})
    expressivity: ExpressivityForm = Field(default={})


def _form(mood: Mood) -> MoodForm:
    return MoodForm.of(mood, body=body_form(mood.body))


def _data(form: MoodForm) -> Data:
    face = form.model_dump(include={"face", "amount"}, exclude_defaults=True)
    return face | given(body=body_data(form.body), expressivity=given(**form.expressivity))


def _preview(previewer: Previewer, mood: Mood, say: str) -> PreviewMotion:
    character = previewer.character
    in_mood = replace(character, manner=replace(character.manner, mood=mood))
    return replace(previewer, character=in_mood).sample(say)


MOOD = EntryKind("mood", "mood", "moods", MoodForm, _form, _data, _preview)
