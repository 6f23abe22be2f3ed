"""The hosts' sessions. Those whose IDs name one scene share its objects."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from greta.integrations.mosim.avatar import Avatar
from greta.integrations.mosim.catalogue import CO_SIMULATION
from greta.integrations.mosim.scene import HostScene
from greta.integrations.mosim.structs import M
from greta.integrations.rpc import Struct
from greta.model.diagnostics import Source, did_you_mean, quoted

MAX_SESSIONS = 64
_ABANDONED_S = 600.0


@dataclass(slots=True, eq=False)
class SharedScene:
    scene: HostScene = field(default_factory=HostScene)
    last_update: Struct = field(default_factory=M.SceneUpdate)
    lock: threading.RLock = field(default_factory=threading.RLock)


@dataclass(slots=True, eq=False)
class HostSession:
    shared: SharedScene
    loaded: list[str] = field(default_factory=list)
    avatar: Avatar | None = None
    used: float = field(default_factory=time.monotonic)

    def running(self, unit: str) -> Avatar:
        if self.avatar is None or unit not in self.avatar.units:
            raise Source().error("usage", f"the unit {quoted(unit)} is not ready: LoadMMUs, then Initialize.")
        return self.avatar


class Sessions:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._open: dict[tuple[str, str], HostSession] = {}

    def __len__(self) -> int:
        return len(self._open)

    def create(self, name: str) -> None:
        key = _split(name)
        with self._lock:
            if not name or key in self._open:
                raise Source().error("usage", f"the session ID {quoted(name)} is empty or in use.")
            if len(self._open) >= MAX_SESSIONS:
                oldest = min(self._open, key=lambda each: self._open[each].used)
                if time.monotonic() - self._open[oldest].used < _ABANDONED_S:
                    raise Source().error("limit", f"there are {MAX_SESSIONS} sessions, the limit. Close one.")
                del self._open[oldest]  # Its host has crashed.
            scenes = (session.shared for (scene, _), session in self._open.items() if scene == key[0])
            self._open[key] = HostSession(next(scenes, None) or SharedScene())

    def close(self, name: str) -> None:
        with self.use(name), self._lock:
            self._open.pop(_split(name), None)

    def __contains__(self, name: str) -> bool:
        return _split(name) in self._open

    @contextmanager
    def use(self, name: str) -> Iterator[HostSession]:
        if (session := self._open.get(_split(name))) is None:
            raise Source().error("usage", f"there is no session {quoted(name)}; call CreateSession.")
        with session.shared.lock:
            session.used = time.monotonic()
            yield session

    def co_simulating(self) -> list[tuple[Avatar, SharedScene]]:
        """The avatars whose co-simulator is ours, the one last stepped first."""
        with self._lock:
            sessions = sorted(self._open.values(), key=lambda session: -session.used)
        return [(a, s.shared) for s in sessions if (a := s.avatar) and a.is_co_simulated]

    @contextmanager
    def co_simulation(self, avatar_id: str | None) -> Iterator[tuple[Avatar, HostScene]]:
        """With no ID, the one last stepped."""
        found = self.co_simulating()
        names = [avatar.simulation.fitting.host.avatar for avatar, _ in found]
        if not found or (avatar_id and avatar_id not in names):
            advice = did_you_mean(avatar_id or "", names) or f' A host must step "{CO_SIMULATION}".'
            raise Source().error(
                "unknown-avatar", f"no co-simulator has the avatar {quoted(avatar_id or '')}.{advice}"
            )
        avatar, shared = found[names.index(avatar_id) if avatar_id else 0]
        with shared.lock:
            yield avatar, shared.scene


def _split(name: str) -> tuple[str, str]:
    parts = name.split(":")
    return (parts[0], parts[1]) if len(parts) == 2 and all(parts) else (name, "0")
