"""Voices: text in; audio with phoneme, word and marker times out.

The names here are all that a voice of another package may rely on. See docs/voices.md.
"""

from typing import TYPE_CHECKING

import lazy_loader

from greta.model.speech import Audio, Phoneme, Speech, Utterance, Word
from greta.speech.voice import Voice, VoiceSettings

if TYPE_CHECKING:
    from greta.speech.recordings.recording import align_audio
else:  # Few runs need the aligner.
    __getattr__, _, _ = lazy_loader.attach(__name__, submod_attrs={"recordings.recording": ["align_audio"]})

__all__ = ["Audio", "Phoneme", "Speech", "Utterance", "Voice", "VoiceSettings", "Word", "align_audio"]
