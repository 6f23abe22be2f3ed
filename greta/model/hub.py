"""Files that are fetched from Hugging Face, and the folders that keep them."""

import os
from pathlib import Path

from greta.model.diagnostics import Source


def data_folder(name: str) -> Path:
    """That of "voices" is set by GRETA_VOICES, and so on."""
    if folder := os.environ.get(f"GRETA_{name.upper()}"):
        return Path(folder).expanduser()
    from platformdirs import user_data_path

    return user_data_path("greta", appauthor=False) / name


def download(repository: str, file: str, drafts: str, home: Path, revision: str = "main") -> Path:
    """Into `drafts`; `home` is where it will be kept. Raises ImportError without the hub's client.

    The client shows the progress bar, and honours HF_ENDPOINT and proxies.
    """
    from huggingface_hub import hf_hub_download

    try:
        return Path(hf_hub_download(repository, file, revision=revision, local_dir=drafts, token=False))
    except Exception as error:  # The client's errors share no base class.
        cause = str(error).strip().partition("\n")[0][:160]
        message = f"cannot download {file} ({cause}). Check the connection, or copy it to {home}."
        raise Source().error("download", message) from None
