"""A socket's frames as JSON text.

Work on a few frames costs as much as on dozens, so the poses that all sockets need at one moment are
retargeted and written together. Equal frames are written once: those of one agent with several viewers, and
those of idle visitors with one seed.
"""

import asyncio
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import cycle, repeat, takewhile
from typing import NamedTuple
from weakref import WeakValueDictionary

import numpy as np
import orjson

from greta.avatar.body import NodeTracks
from greta.avatar.model import FittedAvatar
from greta.export.glb_scene import local_paths
from greta.live.subscribers import Subscription, upcoming
from greta.model.arrays import Floats, Ints
from greta.mpeg4.fap import FAP_COUNT
from greta.mpeg4.numbers import DecimalRows
from greta.performers.pipeline import Frames
from greta.runtime.requests.events import FrameEvent
from greta.server.figures import Figure

_AHEAD = 12
"""A socket has this many frames made at a time."""
_PHASES = cycle(range(0, _AHEAD, 2))
"""Sockets of one phase need more at one moment. One batch for all would make a crowd's frames late."""
_SEEN_AHEAD = 32  # Frames and sounds that wait for a socket that lags.

_PATHS = ("rotation", "translation", "weights")
_KEPT_S = 1.0
_PAUSE_PER_FRAME_S, _LONGEST_PAUSE_S = 0.0002, 0.02


class _FrameText(NamedTuple):
    """What stands between the brackets of each. That of a face alone has no BAPs and no body."""

    fap: str
    bap: str
    rotations: str
    translations: str
    weights: str


class _Asked(NamedTuple):
    frames: list[bytes]
    texts: asyncio.Future[list[_FrameText]]


class _Batch:
    """What waits on one event loop. After a large batch there is a pause, so stragglers share the next."""

    def __init__(self) -> None:
        self._waiting: dict[tuple[Figure, int], list[_Asked]] = defaultdict(list)
        """By the number of values in a frame too."""
        self._known: dict[Figure, dict[bytes, _FrameText]] = {}
        self._next_at = 0.0

    def ask(self, figure: Figure, *columns: Ints) -> asyncio.Future[list[_FrameText]]:
        """For FAPs, with BAPs or without. If the first frames are known, it gives only those, at once."""
        values, loop = np.concatenate(columns, axis=1, dtype=np.int32), asyncio.get_running_loop()
        asked = _Asked([frame.tobytes() for frame in values], loop.create_future())
        known = self._known.get(figure, {})
        if asked.frames[0] in known:
            asked.texts.set_result([known[frame] for frame in takewhile(known.__contains__, asked.frames)])
            return asked.texts
        if not self._waiting:
            loop.call_at(self._next_at, self._run)
        self._waiting[figure, values.shape[1]].append(asked)
        return asked.texts

    def _run(self) -> None:
        waiting, self._waiting, count = self._waiting, defaultdict(list), 0
        for (figure, _), asking in waiting.items():
            count += self._answer(figure, [asked for asked in asking if not asked.texts.cancelled()])
        pause = min(max(count - 2 * _AHEAD, 0) * _PAUSE_PER_FRAME_S, _LONGEST_PAUSE_S)
        self._next_at = asyncio.get_running_loop().time() + pause

    def _answer(self, figure: Figure, asking: list[_Asked]) -> int:
        """Gives the number of frames that it wrote."""
        frames = list(dict.fromkeys(frame for asked in asking for frame in asked.frames))
        if not frames:
            return 0
        values = np.frombuffer(b"".join(frames), np.int32).reshape(len(frames), -1)
        try:
            written = dict(zip(frames, _texts(figure.avatar, values), strict=True))
        except Exception as error:  # Else the sockets would wait for ever.
            for asked in asking:
                asked.texts.set_exception(error)
            return 0
        for asked in asking:
            asked.texts.set_result([written[frame] for frame in asked.frames])
        self._known.setdefault(figure, {}).update(written)
        asyncio.get_running_loop().call_later(_KEPT_S, self._forget, figure, frames)
        return len(frames)

    def _forget(self, figure: Figure, frames: list[bytes]) -> None:
        known = self._known.get(figure, {})
        for frame in frames:
            known.pop(frame, None)
        if not known:
            self._known.pop(figure, None)


_batches: WeakValueDictionary[asyncio.AbstractEventLoop, _Batch] = WeakValueDictionary()


def frame_json(frame: FrameEvent) -> str:
    """With no pose."""
    return f'{_head(frame)},"fap":[{_numbers(frame.fap[None])[0]}],"bap":[{_numbers(frame.bap[None])[0]}]}}'


class PosedFrames:
    """Writes one socket's frames with the pose of a figure."""

    def __init__(self, figure: Figure, events: Subscription) -> None:
        self._figure, self._events, self._phase = figure, events, next(_PHASES)
        self._batch = _batches.setdefault(asyncio.get_running_loop(), _Batch())
        self._window: Frames | None = None
        self._ahead: dict[int, _FrameText] = {}
        """Frames of that window, by their numbers."""

    async def json(self, frame: FrameEvent) -> str:
        figure = self._figure
        # The face is asked for before the body is awaited, so that both come in one batch.
        heard = None if frame.face is None else self._ask_heard(frame)
        if heard and figure.avatar.jaw:
            text = (await heard)[0]
        elif frame.window is self._window and frame.frame in self._ahead:
            text = self._ahead[frame.frame]
        else:
            text = await self._write_ahead(frame)
        face = (await heard)[0] if heard else text
        rotations, translations = text.rotations, text.translations
        moves = {name: move[None] for name, move in frame.objects.items()}
        for thing, places, turns in local_paths(figure.scene, moves) if moves else ():
            rotations += "," + _members({figure.nodes[thing]: turns})[0]
            translations += "," + _members({figure.nodes[thing]: places})[0]
        return (
            f'{_head(frame)},"fap":[{face.fap}],"bap":[{text.bap}],"model":"{figure.id}","pose":{{'
            f'"rotations":{{{rotations}}},"translations":{{{translations}}},"weights":{{{face.weights}}}}}}}'
        )

    async def _write_ahead(self, frame: FrameEvent) -> _FrameText:
        window, first = frame.window, frame.frame - int(frame.window.first)
        ahead = slice(first, first + _AHEAD - (frame.frame + self._phase) % _AHEAD)
        texts = await self._batch.ask(self._figure, window.fap[ahead], window.bap[ahead])
        self._window, self._ahead = window, dict(enumerate(texts, frame.frame))
        return texts[0]

    def _ask_heard(self, frame: FrameEvent) -> asyncio.Future[list[_FrameText]]:
        """For lips that follow streamed sound. What is known to follow lets a socket that lags catch up."""
        following = (event for event in upcoming(self._events, _SEEN_AHEAD) if isinstance(event, FrameEvent))
        frames = [frame, *following]
        faps = np.array([each.fap for each in frames])
        if self._figure.avatar.jaw:  # It is a bone of the body.
            return self._batch.ask(self._figure, faps, np.array([each.bap for each in frames]))
        return self._batch.ask(self._figure, faps)


def _head(frame: FrameEvent) -> str:
    head = f'{{"type":"frame","frame":{frame.frame},"time":{round(frame.time, 6)}'
    if not frame.objects:
        return head
    objects = {name: (move.round(5) + 0.0).tolist() for name, move in frame.objects.items()}
    return f'{head},"objects":{orjson.dumps(objects).decode()}'


def _texts(avatar: FittedAvatar, values: Ints) -> Iterable[_FrameText]:
    fap, bap = values[:, :FAP_COUNT], values[:, FAP_COUNT:]
    tracks = avatar.animate(fap, bap) if bap.size else avatar.animate_face(fap)
    return map(_FrameText, _numbers(fap), _numbers(bap), *(_of_path(tracks, path) for path in _PATHS))


def _numbers(rows: Ints) -> list[str]:
    text = orjson.dumps(np.ascontiguousarray(rows), option=orjson.OPT_SERIALIZE_NUMPY).decode()
    return text[2:-2].split("],[") if rows.size else [""] * len(rows)


def _of_path(tracks: NodeTracks, path: str) -> Iterable[str]:
    nodes = {node: values for (node, own), values in tracks.items() if own == path}
    return _members(nodes) if nodes else repeat("")


def _members(nodes: dict[int, Floats]) -> list[str]:
    """For each frame, `"node":[values]` of all the nodes."""
    writer = _writer(tuple((node, values.shape[1]) for node, values in nodes.items()))
    return writer.write(np.concatenate(list(nodes.values()), axis=1))


@lru_cache(maxsize=256)
def _writer(widths: tuple[tuple[int, int], ...]) -> DecimalRows:
    template = ",".join(f'"{node}":[{",".join("#" * width)}]' for node, width in widths)
    return DecimalRows(template.split("#"))
