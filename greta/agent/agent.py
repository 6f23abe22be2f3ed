"""An agent with a body."""

import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from greta.agent.performance import Performance
from greta.characters.manager import CharacterManager
from greta.export.stage import Output, Staging
from greta.model.diagnostics import Diagnostic
from greta.model.document import Document
from greta.realizer.situation import Stance
from greta.runtime.content import fetch
from greta.runtime.preparation import Prepared
from greta.runtime.preparer import Options, PathLike, Preparer, modalities_named, scene_at
from greta.runtime.reading import Request
from greta.speech.voice import Voice

# Streams and simulations are imported where they are used: one document to files needs neither.
if TYPE_CHECKING:
    from greta.live.agent import LiveAgent
    from greta.runtime.session import Flow
    from greta.runtime.streaming import FrameStream


class Agent:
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
        options = Options(
            seed=int(seed),
            fps=fps,
            idle=idle,
            strict=strict,
            changes=dict(set or {}),
            without=modalities_named(without),
            scene=scene_at(scene),
            avatar=None if avatar is None else os.fspath(avatar),
            voice=voice,
            enrich=enrich,
            dialect=dialect,
        )
        self._preparer = Preparer(CharacterManager(None if ini is None else Path(ini)), character, options)
        self._stance = Stance()

    @property
    def character(self) -> str:
        """The name of the character in use."""
        return self._preparer.name

    def perform(self, document: PathLike | bytes, *, name: str | None = None) -> Performance:
        """Perform FML, BML or motion instructions: a path, or the document as str or bytes.

        `name` names its output files. Of several avatars this gives the first; `Simulation` gives all.
        """
        return self._perform(document, name)

    def say(self, text: str, *, language: str | None = None, name: str = "say") -> Performance:
        """Speak plain text or Markdown, with the gestures and expressions that it calls for."""
        from greta.runtime.plain_text import document_of

        situation = self._preparer.situation()
        character, scene = situation.character, situation.scene
        return self._perform(document_of(text, character, language=language, scene=scene, name=name), None)

    def stream(
        self, document: PathLike | bytes | Iterable[str | None], *, language: str | None = None
    ) -> "FrameStream":
        """Frames one at a time: of a document as `perform` makes them, or of pieces of text spoken."""
        from greta.runtime.session import Flow
        from greta.runtime.streaming import FrameStream, stream_clauses, stream_document

        if not isinstance(document, str | bytes | os.PathLike):
            flow = Flow(self._preparer, self._stance)
            return stream_clauses(flow, self._preparer, self._clauses(document, language, flow))
        if language is not None:
            raise TypeError("language is for pieces of text; a document names its own.")
        content = fetch(document)
        if not content.instructs:
            return stream_document(self._prepare(content, None)[0])
        from greta.runtime.instructions import read_script
        from greta.runtime.simulator import simulator_for

        simulator = simulator_for(self._preparer, read_script(content))
        first = next(iter(simulator.avatars))
        frames = (frame for avatar, frame in simulator.stream() if avatar == first)
        return FrameStream(frames, lambda: simulator.diagnostics)

    def show(self, *, port: int = 0, browse: bool = True) -> "LiveAgent":
        """Open a live view with sound in the browser, and give the live agent that it shows."""
        from greta.live.agent import LiveAgent

        return LiveAgent(self).show(port=port, browse=browse)

    def switch_character(self, name: str) -> None:
        """Use another character from the next request on. An unknown name changes nothing."""
        self._preparer.switch(name)
        self.reset()

    def reload(self) -> tuple[Diagnostic, ...]:
        """Read what has changed now, not at the next request, and return what is wrong with the files."""
        return self._preparer.faults

    def reset(self) -> None:
        """Forget the rest pose and the shifts of earlier requests."""
        self._stance = Stance()

    def _perform(self, request: Request, name: str | None) -> Performance:
        content = request if isinstance(request, Document) else fetch(request, name)
        if isinstance(content, Document) or not content.instructs:
            staged, stage, stem = self._prepare(content, name)
            return Performance(Output(staged.recording(stem), stage))
        from greta.runtime.instructions import read_script
        from greta.runtime.simulator import simulate

        return Performance(simulate(self._preparer, read_script(content))[0])

    def _prepare(self, request: Request, name: str | None) -> tuple[Prepared, Staging, str]:
        preparer = self._preparer
        situation = preparer.situation(self._stance)
        document, stem = preparer.read(request, situation.character, name)
        staged = preparer.rehearse(document, situation)
        self._stance = staged.realization.stance
        return staged, preparer.stage_of(situation), stem

    def _clauses(
        self, chunks: Iterable[str | None], language: str | None, flow: "Flow"
    ) -> Iterator[Document]:
        from greta.runtime.plain_text import TextStream

        situation = self._preparer.situation()
        text = TextStream(situation.character, language=language, scene=situation.scene)
        for chunk in chunks:
            # Chat APIs send None for pieces that hold no text.
            yield from text.feed(chunk or "")
        yield from text.close()
        self._stance = flow.stance


def director_of(agent: Agent) -> Preparer:
    """The one way in for this package's own commands and servers. It is no part of the public surface."""
    return agent._preparer
