"""The settings that lie beside a Piper model: its language, its kind of phonemes and its speakers."""

import json
from pathlib import Path
from typing import Any, NamedTuple

from greta.model.diagnostics import Source, nearest
from greta.speech.languages import own_language

_MAX_SPEAKERS = 100_000


class ModelConfig(NamedTuple):
    source: Source
    fields: dict[str, Any]
    """As Piper reads them."""
    language: str
    speakers: dict[str, int]
    """Each one's number by name. One without a name goes by its number; a voice of one speaker has none."""

    def speaker(self, written: str) -> int | None:
        """The number of a speaker given by name, or else by number. "#14" is never a name."""
        if not written:
            return None
        numbers = {f"{sign}{n}": n for n in (0, *self.speakers.values()) for sign in ("", "#")}
        known = numbers | {name.casefold(): number for name, number in self.speakers.items()}
        if (number := self.speakers.get(written, known.get(written.casefold()))) is not None:
            return number
        if not self.speakers:
            advice = "It has only one, so name none."
        elif near := not written.isdecimal() and nearest(written, self.speakers):
            advice = f'Did you mean "{near}"?'
        else:
            advice = f"Give a number up to {max(self.speakers.values())}, or a name of `greta voices piper`."
        raise self.source.error("unknown-voice", f'the voice has no speaker "{written}". {advice}')


def read_config(model: Path) -> ModelConfig:
    source = Source(f"{model}.json")
    try:
        fields = json.loads(Path(source.file).read_bytes())
        language = own_language((fields.get("language") or {}).get("code") or fields["espeak"]["voice"])
        # Some versions of Piper's trainer wrote the name of their constant, "PhonemeType.ESPEAK".
        kind = (fields.pop("phoneme_type", None) or "espeak").lower().removeprefix("phonemetype.")
        speakers = _speakers(fields)
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        message = f"the voice's settings are missing or damaged. Run: greta voices --fetch {model.stem}"
        raise source.error("voice", message) from None
    if kind != "espeak":
        message = f'this voice reads "{kind}", and gives no IPA phonemes for the lips. Choose another.'
        raise source.error("voice", message)
    return ModelConfig(source, fields, language, speakers)


def _speakers(fields: dict[str, Any]) -> dict[str, int]:
    count = fields.get("num_speakers", 1)
    if count not in range(_MAX_SPEAKERS):
        raise ValueError(count)
    named = {name: n for name, n in (fields.get("speaker_id_map") or {}).items() if n in range(count)}
    unnamed = {f"#{number}": number for number in set(range(count)) - set(named.values())}
    return dict(sorted((named | unnamed).items(), key=lambda pair: pair[1])) if count > 1 else {}
