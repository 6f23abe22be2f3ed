"""Piper's voice files: which are here, which we vouch for, and fetching one."""

import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from greta.model.diagnostics import GretaError, Source, did_you_mean
from greta.model.files import data_folder
from greta.model.frozen import frozen
from greta.speech.languages import base_language, find_language

if TYPE_CHECKING:
    from greta.model.hub import Progress

REPOSITORY = "rhasspy/piper-voices"
UNKNOWN_LICENCE = "unknown terms"
_NAME = re.compile(r"([a-z]{2,3})_[A-Z]{2}-\w+-\w+")


@frozen
class CheckedVoice:
    gender: str
    licence: str
    megabytes: int
    model_sha256: str = ""
    """Without it, the files are checked against the repository's own list."""
    config_sha256: str = ""
    speaker: str = ""
    """In a model of several, the one of that gender."""


# Licences are those of the training data, from each voice's model card.
# The first voice of a language and gender is its default.
# They were chosen by a licence that allows commercial use, then by training from scratch or from a free
# voice, then by quality. upmc, faber, nathalie and huayan were, in at least one release, tuned from the
# Lessac voice, whose data have terms of their own. The Chinese voice with free data, chaowen, reads pinyin
# and gives no phonemes for the lips. cori-high is several times slower than the other English voices.
CHECKED = {
    "en_US-ljspeech-medium": CheckedVoice(
        "female",
        "public domain (LJ Speech)",
        64,
        "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22",
        "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860",
    ),
    "en_US-john-medium": CheckedVoice(
        "male",
        "public domain (LibriVox)",
        64,
        "789c6c875726e627ddee93d51d8727859abe9c091c3d141591f4b83c2072e988",
        "af60f177b6b550f3d7a302720c0fb89e7f94a82b5dca464775ef63b1c69ba09a",
    ),
    "en_GB-cori-high": CheckedVoice(
        "female",
        "public domain (LibriVox)",
        114,
        "470b4dd634c98f8a4850d7626ffc3dfc90774628eeef6605a6dd8f88f30a5903",
        "9e7fb5b5671612c22f3c81cbe46c1ae87b031a4632bcb509e499dad6f1e2adec",
    ),
    "fr_FR-siwis-medium": CheckedVoice("female", "CC BY 4.0 (SIWIS)", 63),
    "fr_FR-upmc-medium": CheckedVoice("male", "CC BY-SA 4.0 (UPMC)", 77, speaker="pierre"),
    "de_DE-ramona-low": CheckedVoice("female", "BSD-like, commercial use too (M-AILABS)", 63),
    "de_DE-thorsten-medium": CheckedVoice("male", "CC0 (Thorsten-Voice)", 63),
    "es_ES-sharvard-medium": CheckedVoice("female", "CC BY 3.0 (Sharvard)", 77, speaker="F"),
    "es_ES-davefx-medium": CheckedVoice("male", "CC0", 63),
    "it_IT-serena-medium": CheckedVoice("female", "CC BY 4.0 (Serena)", 64),
    "it_IT-riccardo-x_low": CheckedVoice("male", "BSD-like, commercial use too (M-AILABS)", 28),
    "pt_BR-faber-medium": CheckedVoice("male", "CC0", 63),
    "nl_BE-nathalie-medium": CheckedVoice("female", "CC0", 63),
    "nl_NL-pim-medium": CheckedVoice("male", "CC0", 63),
    "zh_CN-huayan-medium": CheckedVoice("female", UNKNOWN_LICENCE, 63),
}


def missing_extra() -> GretaError:
    return Source().error("voice", 'Piper is not installed. Run: pip install "greta-agent[piper]"')


def voices_folder() -> Path:
    return data_folder("voices")


def installed() -> dict[str, Path]:
    """Each fetched voice's model. Its settings lie beside it, with ".json" added."""
    models = sorted(voices_folder().glob("*.onnx"))
    return {model.stem: model for model in models if Path(f"{model}.json").is_file()}


def ranked(names: Iterable[str], language: str, male: bool) -> list[str]:
    """The voices of a language: those of the right gender first, then those of the right region."""
    tags = {name: find_language(name.partition("-")[0]) or "" for name in names}

    def rank(name: str) -> tuple[int, bool]:
        gender = 2 * ((CHECKED[name].gender == "male") != male) if name in CHECKED else 1
        return gender, tags[name] != language

    return sorted((name for name in tags if base_language(tags[name]) == base_language(language)), key=rank)


def check_licence(name: str) -> None:
    if name not in CHECKED or CHECKED[name].licence == UNKNOWN_LICENCE:
        raise Source().error(
            "licence",
            f'the licence of "{name}" has not been checked, and some forbid commercial use. Read '
            f"{_remote(name)}/MODEL_CARD in {REPOSITORY} on Hugging Face, then add --accept-licence.",
        )


def fetch(name: str, accept_licence: bool = False, progress: "Progress | None" = None) -> Path:
    """Download a voice, unless it is here and whole. One of no known licence needs `accept_licence`."""
    if not _NAME.fullmatch(name):
        raise Source().error("unknown-voice", f'no Piper voice "{name}".{did_you_mean(name, CHECKED)}')
    import tempfile

    remote, folder = _remote(name), voices_folder()
    files = [f"{name}.onnx.json", f"{name}.onnx"]  # The model goes last: with it, the voice is installed.
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder, prefix=".fetch-") as drafts:
            if name in CHECKED and CHECKED[name].model_sha256:
                algorithm, digests = "sha256", [CHECKED[name].config_sha256, CHECKED[name].model_sha256]
            else:
                algorithm, digests = "md5", _listed_digests(name, [f"{remote}/{f}" for f in files], drafts)
            if not accept_licence:
                check_licence(name)
            fetched = {}
            for file, digest in zip(files, digests, strict=True):
                if not ((folder / file).is_file() and _digest(folder / file, algorithm) == digest):
                    shown = progress if file == files[-1] else None
                    fetched[file] = _download(f"{remote}/{file}", drafts, shown)
                    if _digest(fetched[file], algorithm) != digest:
                        raise Source(file).error(
                            "checksum", "the download has the wrong checksum. Try again."
                        )
            for file, draft in fetched.items():
                draft.replace(folder / file)
    except OSError as error:
        message = f"cannot keep the voice here: {error.strerror}. Set GRETA_VOICES to another folder."
        raise Source(str(folder)).error("unwritable", message) from None
    return folder / files[-1]


def _remote(name: str) -> str:
    locale, speaker, quality = name.split("-")
    return f"{locale.partition('_')[0]}/{locale}/{speaker}/{quality}"


def _listed_digests(name: str, files: list[str], drafts: str) -> list[str]:
    try:
        index = json.loads(_download("voices.json", drafts).read_bytes())
        if name not in index:
            raise Source().error("unknown-voice", f'no Piper voice "{name}".{did_you_mean(name, index)}')
        return [index[name]["files"][file]["md5_digest"] for file in files]
    except (ValueError, KeyError, TypeError):
        raise Source().error("download", "Piper's list of voices is damaged. Try again later.") from None


def _download(file: str, folder: str, progress: "Progress | None" = None) -> Path:
    from greta.model.hub import download

    try:
        return download(REPOSITORY, file, folder, voices_folder(), progress=progress)
    except ImportError:
        raise missing_extra() from None


def _digest(path: Path, algorithm: str) -> str:
    import hashlib

    with path.open("rb") as file:
        return hashlib.file_digest(file, lambda: hashlib.new(algorithm, usedforsecurity=False)).hexdigest()
