"""Files that are fetched from Hugging Face."""

from collections.abc import Callable
from io import StringIO
from pathlib import Path
from typing import Any

from greta.model.diagnostics import Source

Progress = Callable[[float], None]
"""Is told the share of a file that has arrived."""


def download(
    repository: str,
    file: str,
    drafts: str,
    home: Path,
    revision: str = "main",
    progress: Progress | None = None,
) -> Path:
    """Into `drafts`; `home` is where it will be kept. Raises ImportError without the hub's client.

    Without `progress` the client shows its own bar. It honours HF_ENDPOINT and proxies.
    """
    from huggingface_hub import hf_hub_download

    bar = _bar_for(progress) if progress else None
    try:
        return Path(
            hf_hub_download(
                repository, file, revision=revision, local_dir=drafts, token=False, tqdm_class=bar
            )
        )
    except Exception as error:  # The client's errors share no base class.
        cause = str(error).strip().partition("\n")[0][:160]
        message = f"cannot download {file} ({cause}). Check the connection, or copy it to {home}."
        raise Source().error("download", message) from None


def _bar_for(progress: Progress) -> Any:
    from tqdm import tqdm

    class ReportingBar(tqdm):  # type: ignore[misc]
        def __init__(self, *arguments: Any, **options: Any) -> None:
            options.pop("name", None)  # Some versions of the client give what only their own bar takes.
            super().__init__(*arguments, **options | {"file": StringIO(), "disable": False, "mininterval": 0})

        def display(self, *_: Any, **__: Any) -> None:
            progress(min(self.n / self.total, 1.0) if self.total else 0.0)

    return ReportingBar
