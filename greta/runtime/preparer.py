"""Takes a request through reading, speech, planning and realizing, with one agent's options."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import field
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Final

from greta.characters.character import Character
from greta.characters.manager import CharacterManager
from greta.characters.voices import names_voice
from greta.export.stage import Staging
from greta.model.diagnostics import Diagnostic, GretaError, Source, did_you_mean
from greta.model.document import Document
from greta.model.frozen import frozen
from greta.model.replacing import replace
from greta.model.speech import Speech, Utterance
from greta.mpeg4.proportions import Proportions
from greta.realizer.situation import MODALITIES, NO_STANCE, Situation, Stance
from greta.runtime.content import Content, Request, fetch
from greta.runtime.examples import or_shipped
from greta.runtime.preparation import Prepared, prepare_request
from greta.scene.tree import Scene
from greta.speech.engines import open_voice
from greta.speech.voice import Voice, VoiceSettings
from greta.speech.words import time_markers
from greta.world.motion import Motion

if TYPE_CHECKING:
    from greta.body.clip_loop import ClipLoop
    from greta.tracking.recording import FaceRecording

FPS_RANGE = (1, 240)

PathLike = str | os.PathLike[str]


@frozen
class Options:
    """Those of `greta run`."""

    seed: int = 0
    fps: float = 25
    idle: bool = True
    strict: bool = False
    changes: Mapping[str, str | float] = field(default_factory=dict)
    without: frozenset[str] = frozenset()
    scene: Scene | None = None
    avatar: str | None = None
    voice: str | Voice | None = None
    enrich: bool = False
    dialect: str | None = None
    body: Proportions | None = None
    """In place of the character's own."""
    clip: "ClipLoop | None" = None
    face: "FaceRecording | None" = None
    cast: Mapping[str, str] = field(default_factory=dict)
    """By avatar, the character that takes the place of its own."""
    heights: Mapping[str, float] = field(default_factory=dict)
    """By avatar, in place of those that its instruction file gives."""
    sit: str | None = None
    """The object of the scene that it starts seated on."""
    speaker: str | None = None
    """Whose tiers of an ELAN or Praat file are performed."""


class Preparer:
    """It never changes. It keeps characters and voices, which are slow to make, and nothing of requests."""

    def __init__(self, manager: CharacterManager, name: str | None, options: Options) -> None:
        low, high = FPS_RANGE
        if not low <= options.fps <= high:
            raise Source().error("usage", f"fps is {options.fps}; it must be from {low} to {high}.")
        self.manager: Final = manager
        self.options: Final = options
        self.name: Final = manager.load(name).character.changed(options.changes).name
        self._voices: dict[VoiceSettings, Voice] = {}
        # Each gives the same object while its argument is the same, which later stages key their caches by.
        self._changed = lru_cache(1)(partial(Character.changed, changes=options.changes))
        self._usual = lru_cache(1)(partial(_situation, options, stance=NO_STANCE))
        self._at_rest = lru_cache(1)(Motion.at_rest)

    @classmethod
    def of(
        cls,
        character: str | None = None,
        ini: PathLike | None = None,
        seed: int = 0,
        *,
        set: Mapping[str, str | float] | None = None,
        without: Iterable[str] = (),
        scene: PathLike | None = None,
        avatar: PathLike | None = None,
        lenient: bool = False,
        **plain: Any,
    ) -> "Preparer":
        """From the arguments of `Agent`. With `lenient`, a broken character starts as far as it can."""
        options = Options(
            seed=int(seed),
            changes=dict(set or {}),
            without=modalities_named(without),
            scene=scene_at(scene),
            avatar=None if avatar is None else os.fspath(avatar),
            **plain,
        )
        manager = CharacterManager(None if ini is None else Path(ini))
        manager.load(character, lenient=lenient)
        return cls(manager, character, options)

    def changed(self, character: str | None = None, **options: Any) -> "Preparer":
        """With another character, or other fields of the options. It shares the voices that are open."""
        other = Preparer(self.manager, character or self.name, replace(self.options, **options))
        other._voices = self._voices
        return other

    def with_clip(self, path: PathLike | None) -> "Preparer":
        from greta.body.clip_loop import read_loop

        skeleton = self.character.body.skeleton
        return self.changed(clip=None if path is None else read_loop(Path(path), skeleton, self.options.fps))

    def with_face(self, path: PathLike | None, face_id: int | None = None) -> "Preparer":
        if path is None:
            return self.changed(face=None)
        from greta.tracking.recording import read_face

        return self.changed(face=read_face(Path(path), face_id))

    @property
    def character(self) -> Character:
        """As its files are now."""
        return self.fitted(self.manager.load(self.name).character)

    def fitted(self, character: Character) -> Character:
        """With the options' changes, and with the girth of the avatar that shows it."""
        character = self._changed(character)
        body = self.options.body or self._girth(character)[0]
        return character if body is character.body else replace(character, body=body)

    def _girth(self, character: Character) -> tuple[Proportions, tuple[Diagnostic, ...]]:
        avatar = self.options.avatar or character.avatar
        if "." not in avatar or not Path(avatar).suffix:  # A shipped avatar has a body file.
            return character.body, ()
        from greta.avatar.girth import body_with_girth

        return body_with_girth(avatar, character.body)

    @property
    def faults(self) -> tuple[Diagnostic, ...]:
        """What is wrong with the character's files as they are now."""
        return self.manager.load(self.name).diagnostics

    def situation(self, stance: Stance | None = None) -> Situation:
        character, options = self.character, self.options
        stance = stance or NO_STANCE
        situation = self._usual(character) if stance is NO_STANCE else _situation(options, character, stance)
        if options.sit and stance.footing.feet is None:
            from greta.runtime.seated_start import seated

            return seated(situation, options.sit, Source())
        return replace(situation, listener_ahead=True) if options.sit else situation

    def at_rest(self, situation: Situation, time: float) -> Motion:
        """The documents of a batch all start from one."""
        return Motion.at_rest(situation, time) if time else self._at_rest(situation)

    def stage_of(self, situation: Situation) -> Staging:
        character = situation.character
        return Staging(character.body.skeleton, self.options.avatar or character.avatar, situation.scene)

    def settings(self, character: Character) -> dict[str, Any]:
        """What a report records, beside seed and frame rate, of how it was made."""
        options = self.options
        voice = options.voice or character.voice.name
        return {
            "set": {key: str(value) for key, value in options.changes.items()},
            "without": sorted(options.without),
            "idle": options.idle,
            "enrich": options.enrich,
            "voice": voice if isinstance(voice, str) else type(voice).__name__,
            "libraries": character.digest,
            **({"clip": options.clip.name} if options.clip else {}),
            **({"face": options.face.name} if options.face else {}),
            **({"sit": options.sit} if options.sit else {}),
            **({"speaker": options.speaker} if options.speaker else {}),
            **({"heights": dict(options.heights)} if options.heights else {}),
        }

    def read(self, request: Request, character: Character, name: str | None = None) -> tuple[Document, str]:
        """The document, and the name for its output."""
        request = request if isinstance(request, Document) else fetch(request, name)
        scene = self.options.scene or character.scene
        if isinstance(request, Content) and request.annotates:
            from greta.annotations.reader import read_annotations

            assert isinstance(request.data, bytes)
            path, stem = Path(request.label), request.stem
            voice = partial(self.voice_of, character)
            document = read_annotations(
                path, request.data, character, voice, scene, self.options.speaker, self.options.fps
            )
        else:
            from greta.runtime.reading import read_request

            document, stem = read_request(request, character.settings, name, self.options.dialect)
        if self.options.enrich:
            from greta.runtime.plain_text import enrich

            document = enrich(document, character, scene=scene)
        return document, stem

    def speak(self, document: Document, character: Character) -> list[Utterance]:
        if len(document.speeches) > 1:
            _check_together(document.speeches, self.voice_of(character), character.voice)
        return [
            _as_recorded(speech) or self.voice_of(character).speak(speech) for speech in document.speeches
        ]

    def prepare(
        self,
        document: Document,
        utterances: Sequence[Utterance],
        situation: Situation,
        start: Callable[[float], float] | None = None,
    ) -> Prepared:
        """`start` turns the lead-in that the document wants into the one that it gets."""
        options, (guests, unknown) = self.options, self._guests(document)
        # The character's own voice is of no concern to someone who chose another.
        faults = self.manager.latest(self.name).diagnostics
        known = [warning for warning in faults if not (options.voice and warning.code == "voice-fallback")]
        known += self._girth(self.manager.latest(self.name).character)[1]
        known += situation.scene.diagnostics if situation.scene else ()
        known += situation.clip.warnings if situation.clip else ()
        known += options.face.warnings if options.face else ()
        document = replace(document, diagnostics=(*known, *document.diagnostics, *unknown))
        settings = self.settings(situation.character)
        prepared = prepare_request(document, utterances, situation, options.fps, guests, settings, start)
        if options.strict and prepared.report.diagnostics:
            raise GretaError(*(replace(warning, severity="error") for warning in prepared.report.diagnostics))
        return prepared

    def _guests(self, document: Document) -> tuple[dict[str, Character], list[Diagnostic]]:
        """The characters whose lexicons some intentions ask for."""
        guests, unknown = {}, []
        for name, source in {i.character: i.source for i in document.intentions if i.character}.items():
            try:
                guests[name] = self.manager.load(name).character
            except GretaError as error:
                unknown.append(source.warning(error.diagnostic.code, error.diagnostic.message))
        return guests, unknown

    def uses_shipped_voice(self, character: Character) -> bool:
        """Neither the options nor the user's files name a voice."""
        return self.options.voice is None and not names_voice(character.settings)

    def voice_of(self, character: Character) -> Voice:
        voice = self.options.voice
        if voice is not None and not isinstance(voice, str):
            return voice
        settings = replace(character.voice, name=voice) if voice else character.voice
        if settings not in self._voices:
            self._voices[settings] = open_voice(settings)
        return self._voices[settings]


def _situation(options: Options, character: Character, stance: Stance) -> Situation:
    face = options.face.frames(character.libraries.action_units) if options.face else None
    scene = options.scene or character.scene
    return Situation(
        character, options.seed, scene, options.idle, options.without, stance, clip=options.clip, face=face
    )


def _as_recorded(speech: Speech) -> Utterance | None:
    """With the markers that were put in its text after it was read."""
    said = speech.recorded
    return said and replace(said, markers=time_markers(speech, said.words))


def _check_together(speeches: Sequence[Speech], voice: Voice, settings: VoiceSettings) -> None:
    """A voice refuses one speech that is too long; many short ones must not all be synthesised first."""
    from greta.speech.espeak import EspeakVoice, check_in_other_voice

    if isinstance(voice, EspeakVoice):
        voice.check_length(speeches)
    else:
        check_in_other_voice(speeches, settings.language, settings.rate)


def modalities_named(names: Iterable[str]) -> frozenset[str]:
    written = names.split(",") if isinstance(names, str) else names
    plurals = {f"{modality}s": modality for modality in MODALITIES}
    found = frozenset(plurals.get(word, word) for name in written if (word := name.strip().lower()))
    for name in sorted(found.difference(MODALITIES)):
        raise Source().error("usage", f'there is no modality "{name}".{did_you_mean(name, MODALITIES)}')
    return found


def scene_at(scene: PathLike | Scene | None) -> Scene | None:
    if scene is None or isinstance(scene, Scene):
        return scene
    from greta.scene.reader import read_scene

    return read_scene(or_shipped(scene))
