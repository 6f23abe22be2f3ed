"""The lexicon: the signals that serve an intention."""

import math
from dataclasses import replace
from typing import Literal

from pydantic import Field

from greta.library.entries import BehaviorSet
from greta.studio.common.messages import Payload, PreviewMotion
from greta.studio.common.previews import Previewer, speech
from greta.studio.common.refusals import Refusal
from greta.studio.libraries.kind import Data, EntryForm, EntryKind, about, given, headed, tidy


class Alternative(Payload):
    name: str = Field(min_length=1)
    weight: float = Field(default=1, ge=0)
    min: float = Field(default=0, ge=0)
    max: float | None = Field(default=None, ge=0.01)


class SignalForm(Payload):
    modality: Literal["gesture", "face", "head", "gaze", "torso", "shoulder"]
    choices: list[Alternative] = Field(min_length=1, max_length=100)
    core: bool = False
    amount: float = Field(default=1, ge=0, le=2)
    id: str = ""
    """Empty for its modality."""
    needs: list[str] = Field(default=[])
    not_with: list[str] = Field(default=[])


class IntentionForm(EntryForm):
    signals: list[SignalForm] = Field(max_length=100)


def _form(behaviors: BehaviorSet) -> IntentionForm:
    signals = [
        SignalForm.model_construct(
            modality=slot.modality,
            choices=[
                Alternative.model_construct(
                    name=c.name,
                    weight=tidy(c.weight),
                    min=c.shortest,
                    max=c.longest if c.longest < math.inf else None,
                )
                for c in slot.choices
            ],
            core=slot.core,
            amount=slot.amount,
            id="" if slot.id == slot.modality else slot.id,
            needs=list(slot.needs),
            not_with=list(slot.not_with),
        )
        for slot in behaviors.slots
    ]
    return IntentionForm.model_construct(**about(behaviors), signals=signals)


def _data(form: IntentionForm) -> Data:
    signals = [
        {signal.modality: _choices(signal.choices, index)}
        | given(core=signal.core, id=signal.id, needs=signal.needs, not_with=signal.not_with)
        | ({"amount": signal.amount} if signal.amount != 1 else {})
        for index, signal in enumerate(form.signals)
    ]
    return headed(form, {"signals": signals})


def _choices(choices: list[Alternative], signal: int) -> str | list[str] | Data:
    data: Data = {}
    for index, choice in enumerate(choices):
        if choice.name in data:
            raise Refusal(
                "This is listed twice; raise its weight instead.", f"signals.{signal}.choices.{index}.name"
            )
        span = given(min=choice.min, max=choice.max)
        data[choice.name] = {"weight": choice.weight, **span} if span else choice.weight
    if any(value != 1 for value in data.values()):
        return data
    return list(data) if len(data) > 1 else choices[0].name


def _preview(previewer: Previewer, behaviors: BehaviorSet, say: str) -> PreviewMotion:
    times = 'start="s:word" end="s:end+0.3"' if say else 'start="0" end="2"'
    intention = f'<performative type="inform" importance="1" {times}/>'
    document = previewer.read(
        f"<fml-apml><bml>{speech(say) if say else ''}</bml><fml>{intention}</fml></fml-apml>"
    )
    meant = replace(document.intentions[0], tag=behaviors.name.partition("-")[0], key=behaviors.name)
    recording = previewer.perform(replace(document, intentions=(meant,)))
    motion = previewer.motion(recording)
    played = [
        f"{signal.modality} {signal.name}"
        for signal in recording.report.signals
        if signal.intention == meant.id and signal.status != "dropped"
    ]
    return motion.model_copy(
        update={"notes": [f"This time: {', '.join(played) or 'nothing'}.", *motion.notes]}
    )


INTENTION = EntryKind(
    "intention", "intention", "intentions", "LEXICON", IntentionForm, _form, _data, _preview
)
