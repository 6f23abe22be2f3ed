"""The hidden files in which outputs are written before they get their names."""

import os
import platform
import re
import time
import zlib
from contextlib import suppress
from pathlib import Path

# Release 0.1.0 put no machine and no process in the name.
_DRAFT = re.compile(r"\.[0-9a-f]{12}(?:-(?P<machine>[0-9a-f]{8})-(?P<process>\d{1,9}))?\.part")
_ABANDONED_S = 24 * 3600  # Of another machine's draft, only the age can tell.


def draft_name() -> str:
    return f".{os.urandom(6).hex()}-{_this_machine()}-{os.getpid()}.part"


def remove_abandoned_drafts(folder: Path) -> None:
    """Those of processes that were killed. Others may be writing in the same folder."""
    with suppress(OSError, ValueError):
        for draft in filter(None, map(_DRAFT.fullmatch, os.listdir(folder))):  # noqa: PTH208 (thrice as fast)
            path = folder / draft[0]
            with suppress(OSError):
                if _writer_is_gone(draft) or path.stat().st_mtime < time.time() - _ABANDONED_S:
                    path.unlink()


def _writer_is_gone(draft: re.Match[str]) -> bool:
    if draft["machine"] != _this_machine():
        return draft["machine"] is None
    if int(draft["process"]) == os.getpid():
        return False
    import psutil

    return not psutil.pid_exists(int(draft["process"]))


def _this_machine() -> str:
    return f"{zlib.crc32(os.fsencode(platform.node())):08x}"
