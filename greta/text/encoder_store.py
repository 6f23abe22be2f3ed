"""The sentence encoders that we know by name, and fetching one."""

import contextlib
import tempfile
from pathlib import Path
from typing import NamedTuple

from greta.model.diagnostics import GretaError, Source, did_you_mean
from greta.model.files import data_folder
from greta.model.hub import download
from greta.text.encoder import SentenceEncoder, missing_extra


class KnownEncoder(NamedTuple):
    repository: str
    revision: str
    megabytes: int
    language: str = ""
    """The only one that it knows, if so."""


DEFAULT_ENCODER = "paraphrase-multilingual-MiniLM-L12-v2"
# Both are under the Apache License 2.0.
KNOWN = {
    DEFAULT_ENCODER: KnownEncoder(f"Xenova/{DEFAULT_ENCODER}", "main", 135),
    "all-MiniLM-L6-v2": KnownEncoder(
        "Xenova/all-MiniLM-L6-v2", "751bff37182d3f1213fa05d7196b954e230abad9", 24, "en"
    ),
}
_FILES = ("tokenizer.json", "onnx/model_quantized.onnx")


def folder_of(name: str) -> Path:
    return data_folder("models") / name


def fetch(name: str) -> Path:
    """Download an encoder, unless it is here and works. Nothing is kept of one that does not."""
    if name not in KNOWN:
        raise Source().error("text-model", f'no model "{name}".{did_you_mean(name, KNOWN)}')
    folder, known = folder_of(name), KNOWN[name]
    with contextlib.suppress(GretaError):
        SentenceEncoder(folder)
        return folder
    try:
        import onnxruntime  # type: ignore[import-untyped]  # noqa: F401  # Tell of it before the download.
        import tokenizers  # noqa: F401

        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".fetch-") as drafts:
            fetched = [download(known.repository, file, drafts, folder, known.revision) for file in _FILES]
            _check(Path(drafts))
            for draft in fetched:
                draft.replace(folder / draft.name)
    except ImportError:
        raise missing_extra() from None
    except OSError as error:
        message = f"cannot keep the model here: {error.strerror}. Set GRETA_MODELS to another folder."
        raise Source(str(folder)).error("unwritable", message) from None
    return folder


def _check(drafts: Path) -> None:
    try:
        SentenceEncoder(drafts)
    except GretaError as error:
        message = f"the download does not work: {error.diagnostic.message} Try again."
        raise Source().error("download", message) from None
