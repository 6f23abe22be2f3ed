"""The `pose` of a socket's frames as JSON text.

Work on a few frames costs as much as on dozens, so the frames that all sockets need at one moment are
retargeted and written together. Equal frames are written once: those of one agent with several viewers, and
those of idle visitors with one seed.
"""

import asyncio
from collections import defaultdict
from itertools import islice
from typing import NamedTuple
from weakref import WeakValueDictionary

import numpy as np
import orjson

from greta.avatar.body import NodeTracks
from greta.export.glb_scene import local_paths
from greta.model.arrays import Floats, Ints
from greta.performers.pipeline import Frames
from greta.runtime.requests.events import FrameEvent
from greta.server.figures import Figure

Row = tuple[str, ...]
"""The members of one frame's rotations, translations and weights."""

_PATHS = ("rotation", "translation", "weights")
_MOST_AHEAD = 16  # Frames. More would save little, and are lost when a request comes.
_KEPT_S = 1.0
_PAUSE_PER_FRAME_S, _LONGEST_PAUSE_S = 0.0002, 0.02


class _Asked(NamedTuple):
    fap: Ints
    bap: Ints | None
    """None if only the face is wanted."""
    rows: asyncio.Future[list[Row]]


class _Batch:
    """What waits on one event loop. After a large batch there is a pause, so stragglers share the next."""

    def __init__(self) -> None:
        self._waiting: dict[tuple[Figure, bool], list[_Asked]] = defaultdict(list)
        self._next_at = 0.0
        self._known: dict[tuple[Figure, bytes, bytes], tuple[asyncio.Future[list[Row]], int]] = {}

    def ask(self, figure: Figure, fap: Ints, bap: Ints | None) -> asyncio.Future[list[Row]]:
        loop = asyncio.get_running_loop()
        if not self._waiting:
            loop.call_at(self._next_at, self._run)
        self._waiting[figure, bap is None].append(asked := _Asked(fap, bap, loop.create_future()))
        return asked.rows

    async def first_row(self, figure: Figure, fap: Ints, bap: Ints) -> Row:
        """If it has to be made, the others are made with it, and are kept for a while."""
        key = figure, fap[0].tobytes(), bap[0].tobytes()
        if key not in self._known:
            rows = self.ask(figure, fap, bap)
            keys = [(figure, face.tobytes(), body.tobytes()) for face, body in zip(fap, bap, strict=True)]
            self._known.update((each, (rows, index)) for index, each in enumerate(keys))
            asyncio.get_running_loop().call_later(_KEPT_S, self._forget, keys)
        rows, index = self._known[key]
        return (rows.result() if rows.done() else await asyncio.shield(rows))[index]

    def _forget(self, keys: list[tuple[Figure, bytes, bytes]]) -> None:
        for key in keys:
            self._known.pop(key, None)

    def _run(self) -> None:
        waiting, self._waiting, frames = self._waiting, defaultdict(list), 0
        for (figure, _), everyone in waiting.items():
            if asking := [asked for asked in everyone if not asked.rows.cancelled()]:
                frames += sum(len(asked.fap) for asked in asking)
                _answer(figure, asking)
        pause = min(max(frames - _MOST_AHEAD, 0) * _PAUSE_PER_FRAME_S, _LONGEST_PAUSE_S)
        self._next_at = asyncio.get_running_loop().time() + pause


_batches: WeakValueDictionary[asyncio.AbstractEventLoop, _Batch] = WeakValueDictionary()


class PoseWriter:
    """For one socket's frames, in order. It works further ahead the longer their window has lasted."""

    def __init__(self, figure: Figure) -> None:
        self.figure, self._batch = figure, _batches.setdefault(asyncio.get_running_loop(), _Batch())
        self._window: Frames | None = None
        self._written = 0

    async def json(self, frame: FrameEvent) -> str:
        """With the objects that have moved."""
        window, row = frame.window, frame.frame - int(frame.window.first)
        if window is not self._window:
            follows = self._window is not None and frame.frame == self._window.first + len(self._window.fap)
            self._window, self._written = window, self._written if follows else 0
        self._written += 1
        ahead = slice(row, row + min(self._written, _MOST_AHEAD))
        if frame.face is None:
            made = await self._batch.first_row(self.figure, window.fap[ahead], window.bap[ahead])
        elif self.figure.avatar.jaw:
            (made,) = await self._batch.ask(self.figure, frame.face[None], frame.bap[None])
        else:
            face = self._batch.ask(self.figure, frame.face[None], None)
            body = await self._batch.first_row(self.figure, window.fap[ahead], window.bap[ahead])
            made = *body[:-1], (await face)[0][-1]
        rotations, translations, weights = made
        moves = {name: move[None] for name, move in frame.objects.items()}
        for thing, places, turns in local_paths(self.figure.scene, moves) if moves else ():
            rotations += f',"{self.figure.nodes[thing]}":[{_numbers(_rounded(turns))[0]}]'
            translations += f',"{self.figure.nodes[thing]}":[{_numbers(_rounded(places))[0]}]'
        return f'{{"rotations":{{{rotations}}},"translations":{{{translations}}},"weights":{{{weights}}}}}'


def _answer(figure: Figure, asking: list[_Asked]) -> None:
    faps, baps, futures = zip(*asking, strict=True)
    try:
        avatar, fap = figure.avatar, np.concatenate(faps)
        tracks = avatar.animate_face(fap) if baps[0] is None else avatar.animate(fap, np.concatenate(baps))
        rows = iter(_rows(tracks, len(fap)))
    except Exception as error:  # Else the sockets would wait for ever.
        for future in futures:
            future.set_exception(error)
    else:
        for asked in asking:
            asked.rows.set_result(list(islice(rows, len(asked.fap))))


def _rows(tracks: NodeTracks, frames: int) -> list[Row]:
    fields = []
    for path in _PATHS:
        by_width: dict[int, dict[int, Floats]] = defaultdict(dict)
        for (node, own_path), values in tracks.items():
            if own_path == path:
                by_width[values.shape[1]][node] = values
        groups = [_members(nodes) for nodes in by_width.values()] or [[""] * frames]
        fields.append(map(",".join, zip(*groups, strict=True)))
    return list(zip(*fields, strict=True))


def _members(nodes: dict[int, Floats]) -> list[str]:
    """For each frame, `"node":[values]` of all the nodes. Those that do not move are written only once."""
    values = _rounded(np.array(list(nodes.values())))
    moving = (values != values[:, :1]).any(axis=(1, 2))
    firsts = zip(nodes, _numbers(values[:, 0]), moving.tolist(), strict=True)
    template = ",".join(f'"{node}":[{"%s" if moves else first}]' for node, first, moves in firsts)
    frames, width = values.shape[1:]
    changing = _numbers(values[moving].reshape(-1, width)) if moving.any() else []
    return [template % tuple(changing[frame::frames]) for frame in range(frames)]


def _numbers(rows: Floats) -> list[str]:
    """Each row's, with commas between them."""
    text = orjson.dumps(np.ascontiguousarray(rows), option=orjson.OPT_SERIALIZE_NUMPY).decode()
    return text[2:-2].split("],[")


def _rounded(values: Floats) -> Floats:
    return values.round(4) + 0.0  # No "-0.0".
