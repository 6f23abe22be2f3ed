"""Engines from other packages, which name a `VoiceSettings -> Voice` callable in the group "greta.voices"."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import EntryPoint, entry_points

from greta.model.cancellation import check_cancelled
from greta.model.diagnostics import GretaError, Source
from greta.model.speech import Speech, Utterance
from greta.speech.voice import Voice, VoiceSettings, check_audio


def plugins() -> dict[str, EntryPoint]:
    return {entry.name.lower(): entry for entry in entry_points(group="greta.voices")}


class PluginVoice:
    """Turns another package's crash into one line that names the package."""

    def __init__(self, entry: EntryPoint, settings: VoiceSettings) -> None:
        self._entry = entry
        with self._blamed(Source()):
            self._voice: Voice = entry.load()(settings)
        self.fingerprint: str | None = getattr(self._voice, "fingerprint", None)

    def speak(self, speech: Speech) -> Utterance:
        check_cancelled()  # Its own work is not left on another thread, which it may not be safe for.
        with self._blamed(speech.source):
            utterance = self._voice.speak(speech)
            if not isinstance(utterance, Utterance):
                raise TypeError("speak() must return an Utterance")
            check_audio(utterance.audio)
        return utterance

    @contextmanager
    def _blamed(self, source: Source) -> Iterator[None]:
        try:
            yield
        except GretaError:
            raise
        except Exception as error:
            cause = f'the voice "{self._entry.name}" failed ({type(error).__name__}: {error}).'
            raise source.error("voice", f"{cause} Check {self._entry.module}, or use another.") from error
