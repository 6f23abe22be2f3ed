"""Greta's command port."""

import threading
from math import inf
from pathlib import Path
from xml.sax.saxutils import quoteattr

from greta.integrations.documents import from_file, perform, request_name, root_of
from greta.integrations.log import warn
from greta.integrations.rpc import Struct
from greta.integrations.unity.scene import UnityScene
from greta.live.controls import LiveControls
from greta.model.diagnostics import GretaError, Source, did_you_mean, quoted
from greta.runtime.requests.events import Event

NAME = "Thrift commands"

_PARTS = ("head", "left_eye", "right_eye", "mouth", "left_hand", "right_hand", "left_foot", "right_foot")
_PLACING = ("object", "character", *(f"character_{part}" for part in _PARTS))
_TYPES = ("animID", "FML", "BML", *_PLACING)
_GAZE_SHIFT_S = 0.4  # As in Greta.


class Commands:
    """The methods of SimpleCom. It has no way to answer, so what is refused is only logged."""

    def __init__(self, agent: LiveControls, folder: Path) -> None:
        self.scene = UnityScene()
        self._agent, self._folder = agent, folder
        self._lock = threading.Lock()
        self._gaze: tuple[str, str] | None = None
        self._gazed = -inf

    def isStarted(self) -> bool:
        return True

    def send(self, message: Struct) -> None:
        try:
            self._obey(message.type or "", message)
        except GretaError as error:
            warn(NAME, error)

    def follow(self, frame: Event) -> None:
        """Start the gaze shift last asked for. Unity asks on each move, far faster than a shift ends."""
        if self._gaze is None or frame.time < self._gazed + _GAZE_SHIFT_S:
            return
        with self._lock:
            (target, influence), self._gaze, self._gazed = self._gaze, None, frame.time
        attributes = f'target={quoteattr(target)} influence={quoteattr(influence)} end="{_GAZE_SHIFT_S}"'
        bml = f'<bml><gazeShift id="gaze" start="0" {attributes}/></bml>'
        try:
            perform(self._agent, bml.encode(), request_name(target), NAME)
        except GretaError as error:
            warn(NAME, error)

    def _obey(self, kind: str, message: Struct) -> None:
        properties = message.properties or {}
        if kind == "animID":
            document, name = from_file(message.text or "", self._folder)
            perform(self._agent, document, name, NAME)
            if "Dominance" in properties or "Liking" in properties:
                warn(NAME, f"{name}: Dominance and Liking have no effect here.")
        elif kind in ("FML", "BML"):
            name, document = request_name(message.id or ""), (message.text or "").encode()
            root_of(document, name or kind)
            perform(self._agent, document, name, NAME)
        elif kind in _PLACING:
            with self._lock:
                self.scene = self.scene.told(kind, properties)
                if "gaze" in properties:
                    self._gaze = self.scene.gaze_target(properties["id"]), properties.get("influence", "EYES")
        else:
            advice = did_you_mean(kind, _TYPES)
            raise Source().error("unknown-command", f"there is no message type {quoted(kind)}.{advice}")
