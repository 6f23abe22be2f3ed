"""An ELAN or Praat file, with its legend and its recording, as a document."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from greta.annotations.eaf import read_eaf
from greta.annotations.legend import LEGEND, Legend, legend_path, read_legend
from greta.annotations.media import find_recording
from greta.annotations.phones import phones_of
from greta.annotations.roles import MODALITIES, SPEECH, Role, choose_tiers
from greta.annotations.signals import SignalReader
from greta.annotations.speech import recorded_speech, synthesised_speech, timed_text
from greta.annotations.textgrid import read_textgrid
from greta.annotations.tiers import Tier, TierFile
from greta.characters.character import Character
from greta.model.diagnostics import Diagnostic, GretaError, Source
from greta.model.document import Document
from greta.model.duration_limit import longest_in_words, longest_s
from greta.model.files import read_bytes
from greta.model.limits import MAX_ANNOTATION_BYTES
from greta.model.speech import Audio, Speech
from greta.realizer.realize import TAIL_S
from greta.scene.tree import Scene
from greta.speech.recordings.recording import check_sounding, read_recording
from greta.speech.voice import Voice

_ROUNDING_S = 0.001


def read_tiers(path: Path, data: bytes) -> TierFile:
    return (read_eaf if path.suffix.lower() == ".eaf" else read_textgrid)(data, str(path))


def files_beside(path: Path) -> list[Path]:
    """The legend and the recording, as far as they can be found."""
    files = [legend_path(path)]
    with suppress(GretaError):
        links = read_tiers(path, read_bytes(path, MAX_ANNOTATION_BYTES)).media
        files += (find_recording(path, links, read_legend(files[0])) or ())[:1]
    return list(filter(None, files))


def read_annotations(
    path: Path,
    data: bytes,
    character: Character,
    voice: Callable[[], Voice],
    scene: Scene | None,
    speaker: str | None,
    fps: float,
) -> Document:
    """Its time 0 is frame 0, so that the performance lies on the recording's own clock.

    `voice` is asked for only where there is no recording.
    """
    file, legend, source = read_tiers(path, data), read_legend(legend_path(path)), Source(str(path))
    warnings: list[Diagnostic] = []
    tiers, others_speak = choose_tiers(file.tiers, legend, speaker, source, warnings)
    tiers = {_performable(tier, warnings): role for tier, role in tiers.items()}
    filled = {role.kind for tier, role in tiers.items() if tier.annotations}
    if not filled:
        names = ", ".join(f'"{tier.name}"' for tier in file.tiers if tier.annotations)
        advice = f"Say in {LEGEND} what these tiers hold: {names}." if names else "Its tiers are empty."
        raise source.error("no-tiers", f"there is nothing to perform. {advice}")
    # With no words of its own, a listener's lips would follow the others' voices.
    listens = others_speak and filled.isdisjoint(SPEECH)
    speeches = [] if listens else _speeches(path, file, legend, tiers, character, voice, warnings)
    reader = SignalReader(character.libraries, scene, legend.labels, warnings)
    intentions, signals = tuple(reader.intentions(tiers)), tuple(reader.signals(tiers))
    annotated = frozenset(role.kind for role in tiers.values() if signals and role.kind in MODALITIES)
    return Document(
        str(path),
        tuple(speeches),
        intentions,
        signals,
        diagnostics=_once(warnings),
        lead_in=0.0,
        until=_until(file.end, fps),
        unplanned=annotated,
    )


def _until(end: float, fps: float) -> float:
    """So that the frames end with the file. One frame follows the tail, and `end` was rounded."""
    return max(end - TAIL_S - 1 / fps - _ROUNDING_S, 0.0) if end < longest_s() else 0.0


def _performable(tier: Tier, warnings: list[Diagnostic]) -> Tier:
    """Praat's times can be negative."""
    for each in tier.annotations:
        if each.end > longest_s():
            raise each.source.error(
                "limit", f"this lies past the limit of {longest_in_words()}. Split the file."
            )
        if each.start < 0:
            warnings.append(each.source.warning("times", "what lies before time 0 is left out."))
    kept = (each for each in tier.annotations if each.end > 0 or each.start == 0)
    return replace(tier, annotations=tuple(replace(a, start=0.0) if a.start < 0 else a for a in kept))


def _once(warnings: Sequence[Diagnostic]) -> tuple[Diagnostic, ...]:
    """A label that is unknown is so wherever it stands."""
    counts = Counter(warning.message for warning in warnings)
    return tuple(
        replace(first, message=f"{message} ({counts[message]} times)") if counts[message] > 1 else first
        for message, first in {warning.message: warning for warning in reversed(warnings)}.items()
    )


def _speeches(
    path: Path,
    file: TierFile,
    legend: Legend,
    tiers: Mapping[Tier, Role],
    character: Character,
    voice: Callable[[], Voice],
    warnings: list[Diagnostic],
) -> list[Speech]:
    held = {role.kind: tier for tier, role in tiers.items() if role.kind in SPEECH and tier.annotations}
    utterances, words, labels = (held[kind].annotations if kind in held else () for kind in SPEECH)
    source = next((held[kind].source for kind in reversed(SPEECH) if kind in held), Source(str(path)))
    text, phones = timed_text(utterances, words), phones_of(labels, legend.alphabet, warnings)
    if found := find_recording(path, file.media, legend):
        try:
            audio = _sound(*found)
        except GretaError as error:
            if held:
                raise
            warnings.append(replace(error.diagnostic, severity="warning"))  # Such as a silent film.
            return []
        settings = replace(character.voice, language=legend.language or character.voice.language)
        return [recorded_speech(audio, text, phones, settings, source)]
    if held or file.media:
        link = file.media[0] if file.media else None
        name = link.addresses[0].replace("\\", "/").rpartition("/")[2] if link else f"{path.stem}.wav"
        outcome = "the character's voice says the text" if text else "nothing is heard"
        message = f'the recording "{name}" is not found, so {outcome}. Put it beside this file.'
        warnings.append((link.source if link else Source(str(path))).warning("no-recording", message))
    return [synthesised_speech(voice(), text, phones, legend.language, source)] if text or phones else []


def _sound(path: Path, origin: float) -> Audio:
    audio = read_recording(path)
    audio = Audio(audio.samples[max(round(origin * audio.rate), 0) :], audio.rate)
    check_sounding(audio, Source(str(path)))
    return audio
