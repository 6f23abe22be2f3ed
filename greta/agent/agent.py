"""An agent with a body."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from greta.agent.driver import Driver
from greta.agent.performance import Performance
from greta.export.stage import Output
from greta.model.diagnostics import Diagnostic
from greta.model.document import Document
from greta.model.input_files import InputFiles
from greta.realizer.situation import NO_STANCE
from greta.runtime.content import Request, fetch
from greta.runtime.offline import OfflineRun
from greta.runtime.preparer import PathLike, Preparer
from greta.runtime.session import Session
from greta.speech.voice import Voice

# Streams and simulations are imported where they are used: one document to files needs neither.
if TYPE_CHECKING:
    from greta.agent.live_agent import LiveAgent
    from greta.runtime.streaming import FrameStream


class Agent(Driver):
    """Performs requests with one character. Edits to its files take effect on the next request.

    Rest poses and shifts last into the agent's later requests, until `reset`.
    """

    def __init__(
        self,
        character: str | None = None,
        ini: PathLike | None = None,
        seed: int = 0,
        *,
        fps: float = 25,
        idle: bool = True,
        strict: bool = False,
        set: Mapping[str, str | float] | None = None,
        without: Iterable[str] = (),
        scene: PathLike | None = None,
        avatar: PathLike | None = None,
        voice: str | Voice | None = None,
        enrich: bool = False,
        dialect: str | None = None,
    ) -> None:
        """The keywords are the options of `greta run`; `character` defaults to the INI's current one."""
        with InputFiles().noting() as inputs:
            preparer = Preparer.of(
                character,
                ini,
                seed,
                fps=fps,
                idle=idle,
                strict=strict,
                set=set,
                without=without,
                scene=scene,
                avatar=avatar,
                voice=voice,
                enrich=enrich,
                dialect=dialect,
            )
        super().__init__(preparer, inputs)
        self._stance = NO_STANCE

    @property
    def character(self) -> str:
        """The name of the character in use."""
        return self._preparer.name

    def perform(self, document: PathLike | bytes, *, name: str | None = None) -> Performance:
        """Perform FML, BML or instructions (a path, str or bytes), or an ELAN or Praat file (a path).

        `name` names its output files. Of several avatars this gives the first; `Simulation` gives all.
        """
        return self._perform(document, name)

    def say(self, text: str, *, language: str | None = None, name: str = "say") -> Performance:
        """Speak plain text or Markdown, with the gestures and expressions that it calls for."""
        from greta.runtime.plain_text import document_of

        situation = self._preparer.situation()
        character, scene = situation.character, situation.scene
        return self._perform(document_of(text, character, language=language, scene=scene, name=name), None)

    def say_audio(self, audio: PathLike, *, name: str = "say") -> Performance:
        """Speak a sound file with no text: lips, head and beats come from the sound alone."""
        from greta.runtime.sound_alone import read_sound_alone

        with self._inputs.noting():
            situation = self._preparer.situation(self._stance)
            document, voice = read_sound_alone(Path(audio), situation.character, name)
            run = OfflineRun(self._preparer.changed(voice=voice), document, situation)
            self._stance = run.realization.stance
            return Performance(run.output(name), self._inputs)

    def stream(
        self, document: PathLike | bytes | Iterable[str | None], *, language: str | None = None
    ) -> "FrameStream":
        """Frames one at a time: of a document as `perform` makes them, or of pieces of text spoken.

        A single `str` is a document or its path, so text goes in a list.
        """
        from greta.runtime.streaming import FrameStream, stream_document, stream_text

        if not isinstance(document, str | bytes | os.PathLike):
            session = Session(self._preparer, self._preparer.situation(self._stance))
            return stream_text(session, document, language, lambda: self._keep_stance(session))
        if language is not None:
            raise TypeError("language is for pieces of text; a document names its own.")
        content = fetch(document)
        if not content.instructs:
            return stream_document(self._run(content, None)[0])
        from greta.runtime.instructions import read_script
        from greta.runtime.simulator import simulator_for

        simulator = simulator_for(self._preparer, read_script(content))
        first = next(iter(simulator.avatars))
        frames = (frame for avatar, frame in simulator.stream() if avatar == first)
        return FrameStream(frames, lambda: simulator.diagnostics)

    def show(self, *, port: int = 0, browse: bool = True) -> "LiveAgent":
        """Open a live view with sound in the browser, and give the live agent that it shows."""
        from greta.agent.live_agent import LiveAgent

        return LiveAgent(self).show(port=port, browse=browse)

    def switch_character(self, name: str) -> None:
        """Use another character from the next request on. An unknown name changes nothing."""
        self._preparer = self._preparer.changed(name)
        self.reset()

    def use_clip(self, path: PathLike | None) -> None:
        """Play the clip of a rig file under speech and gestures from now on, or with None no longer.

        It also resets, as `sit_on` does.
        """
        with self._inputs.noting():
            self._preparer = self._preparer.with_clip(path)
        self.reset()

    def sit_on(self, seat: str | None) -> None:
        """Start seated on this object of the scene from now on, or with None standing."""
        preparer = self._preparer.changed(sit=seat)
        with self._inputs.noting():
            preparer.situation()  # A seat that will not do changes nothing.
        self._preparer = preparer
        self.reset()

    def use_face(self, path: PathLike | None, face_id: int | None = None) -> None:
        """Take face, head and gaze from OpenFace's or ARKit's CSV from now on, or with None no longer."""
        with self._inputs.noting():
            self._preparer = self._preparer.with_face(path, face_id)

    def reload(self) -> tuple[Diagnostic, ...]:
        """Read what has changed now, not at the next request, and return what is wrong with the files."""
        return self._preparer.faults

    def reset(self) -> None:
        """Forget the rest pose and the shifts of earlier requests."""
        self._stance = NO_STANCE

    def _perform(self, request: Request, name: str | None) -> Performance:
        with self._inputs.noting():
            return Performance(self._output(request, name), self._inputs)

    def _output(self, request: Request, name: str | None) -> Output:
        content = request if isinstance(request, Document) else fetch(request, name)
        if isinstance(content, Document) or not content.instructs:
            run, stem = self._run(content, name)
            return run.output(stem)
        from greta.runtime.instructions import read_script
        from greta.runtime.simulator import simulate

        return simulate(self._preparer, read_script(content))[0]

    def _run(self, request: Request, name: str | None) -> tuple[OfflineRun, str]:
        """With the name for its output."""
        situation = self._preparer.situation(self._stance)
        document, stem = self._preparer.read(request, situation.character, name)
        run = OfflineRun(self._preparer, document, situation)
        self._stance = run.realization.stance
        return run, stem

    def _keep_stance(self, session: Session) -> None:
        self._stance = session.stance
