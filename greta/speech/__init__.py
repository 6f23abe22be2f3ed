"""Voices: text in; audio with phoneme, word and marker times out.

The names here are all that a voice of another package may rely on. See docs/voices.md.
"""

from greta.model.speech import Audio, Phoneme, Speech, Utterance, Word
from greta.speech.voice import Voice, VoiceSettings, align_audio

__all__ = ["Audio", "Phoneme", "Speech", "Utterance", "Voice", "VoiceSettings", "Word", "align_audio"]
