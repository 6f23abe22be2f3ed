"""The table of output formats. A format's module is imported only when it is asked for."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from importlib import import_module
from pathlib import Path

from greta.export.cast import WORK_FORMATS, formats_of
from greta.export.receipt import Provenance, Receipt, file_digest, read_receipt, receipt_path
from greta.export.stage import Staging
from greta.model.diagnostics import Source, did_you_mean
from greta.model.files import write_files
from greta.model.input_files import is_input, note_input
from greta.model.result import Recording

_TABLE = {
    "fap": (".fap", "plain:encode_fap"),
    "bap": (".bap", "plain:encode_bap"),
    "wav": (".wav", "plain:encode_wav"),
    "json": (".json", "plain:encode_json"),
    "html": (".html", "player:encode_html"),
    "glb": (".glb", "glb:encode_glb"),
    "bvh": (".bvh", "bvh:encode_bvh"),
    "arkit": (".arkit.csv", "arkit:encode_arkit"),
    "csv": (".csv", "joint_table:encode_csv"),
    "joints": (".joints.csv", "robot:encode_joints"),
    "ros": (".ros.yaml", "robot:encode_ros"),
    "ros-json": (".ros.json", "robot:encode_ros_json"),
    "mp4": (".mp4", "video:encode_mp4"),
    "webm": (".webm", "video:encode_webm"),
    "mov": (".mov", "video:encode_mov"),
    "svg": (".svg", "timeline_svg:encode_svg"),
    "eaf": (".eaf", "tiers:encode_eaf"),
    "textgrid": (".TextGrid", "tiers:encode_textgrid"),
    "work": (".work.json", "work:encode_work"),
    "work-csv": (".work.csv", "work:encode_work_csv"),
    "work-html": (".work.html", "work:encode_work_html"),
}
"""Each format's suffix, and the function of `(recording, stage)` in this package that gives its content."""

FORMATS = tuple(_TABLE)
DEFAULT_FORMATS = ("fap", "bap", "wav", "json")
ROBOT_FORMATS = ("joints", "ros", "ros-json")
_MEDIA = ("mp4", "mov", "webm", "wav")
_ANNOTATIONS = ("eaf", "textgrid")


def suffix_of(name: str) -> str:
    """How a format's files end, with the dot."""
    suffix, _ = _find(name)
    return suffix


def format_of(path: Path) -> str | None:
    """The format that a file's name calls for. The longest suffix wins, so .arkit.csv is not csv."""
    fitting = [name for name in FORMATS if path.name.lower().endswith(suffix_of(name).lower())]
    return max(fitting, key=lambda name: len(suffix_of(name)), default=None)


def encode(recording: Recording, stage: Staging, name: str) -> bytes | Iterable[bytes]:
    """The content of one file, for `write_files`."""
    module, function = _find(name)[1].split(":")
    encoder = getattr(import_module(f"greta.export.{module}"), function)
    content: bytes | Iterable[bytes] = encoder(recording, stage)
    return content


def export_to(path: Path, recording: Recording, stage: Staging, name: str) -> None:
    """One file, with no receipt."""
    _refuse_to_lose_edits(path, recording, stage, name)
    write_files({path: encode(recording, stage, name)})


def check_annotations(recording: Recording, stage: Staging, formats: Sequence[str], folder: Path) -> None:
    """Raises what `export` would for an annotation that is in its way."""
    if set(formats).isdisjoint(_ANNOTATIONS):
        return
    paths = _paths(recording, stage, formats, folder)
    for name, path in paths.items():
        _refuse_to_lose_edits(path, recording, _linking(stage, paths), name)


def with_media(formats: Sequence[str]) -> tuple[str, ...]:
    """Annotations come with the WAV that ELAN and Praat need, and the work report with its table and page."""
    if "work" in formats:
        formats = list(dict.fromkeys((*formats, *WORK_FORMATS)))
    needs_sound = "wav" not in formats and any(name in _ANNOTATIONS for name in formats)
    return (*formats, "wav") if needs_sound else tuple(formats)


def formats_for(recording: Recording, formats: Iterable[str]) -> list[str]:
    """No audio means no wav."""
    return [name for name in formats if name != "wav" or recording.audio is not None]


def export(
    recording: Recording,
    stage: Staging,
    formats: Sequence[str],
    folder: Path,
    encoded: Mapping[str, bytes] | None = None,
    provenance: Provenance | None = None,
) -> list[Path]:
    """Write `folder/<recording.name><suffix>` for each format, all or none.

    `encoded` has the formats whose content is already made. `provenance` is kept in the receipt.
    """
    note_input(Path(stage.avatar))  # Also where no format shows it.
    check_annotations(recording, stage, formats, folder)
    formats, paths = formats_of(stage, formats), _paths(recording, stage, formats, folder)
    receipt, made = Receipt(provenance or Provenance()), encoded or {}
    stage = _linking(stage, paths)
    contents = {path: made.get(name) or encode(recording, stage, name) for name, path in paths.items()}
    for name, path in paths.items():
        # Hashes take time, and only these are ever compared.
        if provenance or name in ("wav", *_ANNOTATIONS):
            contents[path] = receipt.listing(path, contents[path])
    receipt_file = receipt_path(folder, recording.name)
    earlier, unwanted = read_receipt(receipt_file), []
    for name in ("wav", *_ANNOTATIONS) if earlier.files else ():
        path = folder / (recording.name + suffix_of(name))
        if (name == "wav" and name in paths) or not earlier.vouches_for(path):
            continue
        # Players pair files by name, and would play an earlier run's sound with these frames.
        would_be_paired = name == "wav" and not {"fap", "bap", "wav"}.isdisjoint(formats)
        if would_be_paired and recording.audio is None and not is_input(path):
            unwanted.append(path)
        else:
            receipt.files[path.name] = earlier.files[path.name]
    if provenance or "wav" in paths or receipt.files:
        contents[receipt_file] = receipt.encode()
    elif earlier.files:
        unwanted.append(receipt_file)
    write_files(contents, flush=False)
    for path in unwanted:
        with suppress(OSError):
            path.unlink()
    return list(paths.values())


def _paths(recording: Recording, stage: Staging, formats: Sequence[str], folder: Path) -> dict[str, Path]:
    written = formats_for(recording, formats_of(stage, formats))
    return {name: folder / (recording.name + suffix_of(name)) for name in written}


def _linking(stage: Staging, paths: Mapping[str, Path]) -> Staging:
    media = tuple(paths[name].name for name in _MEDIA if name in paths)
    return stage if media == stage.media else replace(stage, media=media)


def _refuse_to_lose_edits(path: Path, recording: Recording, stage: Staging, name: str) -> None:
    """An annotation is replaced only if it is as we wrote it, or as we would write it now."""
    if name not in _ANNOTATIONS or not file_digest(path):
        return
    if read_receipt(receipt_path(path.parent, path.stem)).vouches_for(path):
        return
    if path.read_bytes() != encode(recording, stage, name):
        message = "this may have been annotated by hand or by another program, so it is not replaced."
        raise Source(str(path)).error("overwrite", f"{message} Move it, or write elsewhere.")


def _find(name: str) -> tuple[str, str]:
    if name not in _TABLE:
        raise Source().error("unknown-format", f'no format "{name}".{did_you_mean(name, FORMATS)}')
    return _TABLE[name]
