"""CPU time from an edit's JSON to the JSON of its preview, for every kind of entry: under 50 ms."""

import statistics
import time
from typing import Any

from greta.studio.characters.form import CharacterForm
from greta.studio.characters.store import CharacterStore
from greta.studio.common.entry_api import EntryStore
from greta.studio.common.messages import Unsaved
from greta.studio.common.workspace import Workspace
from greta.studio.libraries.routes import KINDS
from greta.studio.libraries.store import LibraryStore

MAX_MS = 50.0
SHARE = 0.95


def main() -> bool:
    workspace = Workspace(None)
    stores: list[tuple[str, Any, EntryStore[Any]]] = [
        *((kind.noun, kind.form, LibraryStore(workspace, kind, "")) for kind in KINDS),
        ("character", CharacterForm, CharacterStore(workspace, "")),
    ]
    met = True
    for noun, form, store in stores:
        names = [entry.name for entry in store.entries()]
        for name in names[:3]:  # It loads the avatars, as opening an editor does.
            _preview_ms(store, form, name)
        times = sorted(_preview_ms(store, form, name) for name in names)
        usual = times[min(int(SHARE * len(times)), len(times) - 1)]
        met &= usual < MAX_MS
        print(
            f"{noun:12} {len(times):4} shipped: median {statistics.median(times):5.1f} ms, "
            f"95th percentile {usual:5.1f} ms, worst {times[-1]:5.1f} ms"
        )
    print(f"Target: the 95th percentile under {MAX_MS:g} ms.")
    return met


def _preview_ms(store: EntryStore[Any], form: Any, name: str) -> float:
    """Each preview reads its entry anew, so no solved pose is left from an earlier one."""
    request = Unsaved[form](name=name, form=store.open(name).form, original=name).model_dump_json()
    start = time.process_time()
    store.preview(Unsaved[form].model_validate_json(request)).model_dump_json()
    return 1000 * (time.process_time() - start)
