"""A recording with no text, as a document: its beats come from the accents that are heard."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from greta.characters.character import Character
from greta.model.chance import chance
from greta.model.diagnostics import Source
from greta.model.document import Document, Intention
from greta.model.speech import Speech, Utterance
from greta.model.sync import TimeRef
from greta.performers.tracks.heard_lips import HeardLips, has_speech
from greta.planner.placement import PREPARATION_S, STROKE_LEAD_S
from greta.speech.intonation import HeardAccent, heard_phrases
from greta.speech.recordings.recording import check_sounding, read_recording
from greta.text.rules import rules_for

_SPEECH = "s1"
_LEAST_BEAT = 0.3  # An accent's strength.
_EARLIEST_BEAT_S = 0.5


@dataclass(frozen=True, slots=True)
class SoundAloneVoice:
    said: Utterance

    def speak(self, speech: Speech) -> Utterance:
        return self.said


def read_sound_alone(path: Path, character: Character, name: str = "say") -> tuple[Document, SoundAloneVoice]:
    """The document, and the voice that plays its one speech."""
    audio, source = read_recording(path), Source(str(path))
    check_sounding(audio, source)
    document = Document(name, (Speech(_SPEECH, "", source=source),))
    if has_speech(audio):
        accents = [accent for phrase in heard_phrases(audio) for accent in phrase.accents]
        document = replace(document, intentions=tuple(heard_beats(accents, character)))
    else:
        message = "little or no speech is heard in it, so the mouth stays still. Check the file and its rate."
        document = replace(document, diagnostics=(source.warning("no-speech", message),))
    return document, SoundAloneVoice(Utterance(audio, (), (), {}))


def load_for_sound(character: Character) -> None:
    """Read the lips' model and the rules for beats now, so that the first stream does not wait for them."""
    HeardLips(16_000).close()
    rules_for(character, "en")


def heard_beats(accents: Sequence[HeardAccent], character: Character, first: int = 0) -> Iterator[Intention]:
    """At the pace, and with the intentions, that the character's rules give to the beats of a text."""
    rules, latest = rules_for(character, "en"), -float("inf")
    if not (rule := rules.patterns.get("beat")):
        return
    for number, (time, strength, _) in enumerate(accents, first):
        if strength >= _LEAST_BEAT and time >= max(latest + rules.pace["beat_gap"], _EARLIEST_BEAT_S):
            latest, reach = time, min(PREPARATION_S, time - STROKE_LEAD_S)
            key = rule.intentions[int(chance(0, "heard beat", round(time + first, 2)) * len(rule.intentions))]
            # With no word in its span, the planner strikes in the middle.
            sync = {
                point: TimeRef(time - STROKE_LEAD_S + side * reach, _SPEECH, "start")
                for point, side in (("start", -1), ("end", 1))
            }
            yield Intention(f"accent{number}", key.partition("-")[0], key, sync, intensity=rule.intensity)
