"""The `pose` of a socket's frames as JSON text.

Work on a few frames costs as much as on dozens, so the frames that all sockets need at one moment are
retargeted and written together. Equal frames are written once: those of one agent with several viewers, and
those of idle visitors with one seed.
"""

import asyncio
from collections import defaultdict
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple
from weakref import WeakValueDictionary

import numpy as np
import orjson

from greta.avatar.body import NodeTracks
from greta.avatar.model import FittedAvatar
from greta.export.glb_scene import local_paths
from greta.model.arrays import Floats, Ints
from greta.runtime.requests.events import Event, FrameEvent
from greta.server.figures import Figure

Row = tuple[str, ...]
"""The members of one frame's rotations, translations and weights."""

_AHEAD = 12
"""A socket's frames are made up to the next multiple of this, so that all sockets need more at one moment."""

_Key = tuple[Figure, bytes, bytes]
_PATHS = ("rotation", "translation", "weights")
_KEPT_S = 1.0
_PAUSE_PER_FRAME_S, _LONGEST_PAUSE_S = 0.0002, 0.02


class _Asked(NamedTuple):
    fap: Ints
    bap: Ints
    """It has no columns if only the face is wanted."""
    rows: asyncio.Future[list[Row]]


class _Promised(NamedTuple):
    rows: asyncio.Future[list[Row]]
    number: int

    async def row(self) -> Row:
        rows = self.rows  # Other sockets may wait for it too, so one that closes must not cancel it.
        return (rows.result() if rows.done() else await asyncio.shield(rows))[self.number]


class _Batch:
    """What waits on one event loop. After a large batch there is a pause, so stragglers share the next."""

    def __init__(self) -> None:
        self._waiting: dict[Figure, list[_Asked]] = defaultdict(list)
        self._next_at = 0.0
        self._known: dict[_Key, _Promised] = {}

    def first_of(self, figure: Figure, fap: Ints, bap: Ints) -> _Promised:
        """If the first frame has to be made, the others are made with it, and are kept for a while."""
        if known := self._known.get((figure, fap[0].tobytes(), bap[0].tobytes())):
            return known
        loop = asyncio.get_running_loop()
        if not self._waiting:
            loop.call_at(self._next_at, self._run)
        self._waiting[figure].append(asked := _Asked(fap, bap, loop.create_future()))
        keys = [(figure, face.tobytes(), body.tobytes()) for face, body in zip(fap, bap, strict=True)]
        self._known.update((key, _Promised(asked.rows, number)) for number, key in enumerate(keys))
        loop.call_later(_KEPT_S, self._forget, keys)
        return self._known[keys[0]]

    def _forget(self, keys: list[_Key]) -> None:
        for key in keys:
            self._known.pop(key, None)

    def _run(self) -> None:
        waiting, self._waiting, frames = self._waiting, defaultdict(list), 0
        for figure, asking in waiting.items():
            frames += sum(len(asked.fap) for asked in asking)
            _answer(figure, asking)
        pause = min(max(frames - 2 * _AHEAD, 0) * _PAUSE_PER_FRAME_S, _LONGEST_PAUSE_S)
        self._next_at = asyncio.get_running_loop().time() + pause


_batches: WeakValueDictionary[asyncio.AbstractEventLoop, _Batch] = WeakValueDictionary()


class PoseWriter:
    def __init__(self, figure: Figure) -> None:
        self.figure, self._batch = figure, _batches.setdefault(asyncio.get_running_loop(), _Batch())

    async def json(self, frame: FrameEvent, following: Iterable[Event]) -> str:
        """With the objects that have moved. What is known to follow lets a socket that lags catch up."""
        rotations, translations, weights = await self._row(frame, following)
        moves = {name: move[None] for name, move in frame.objects.items()}
        for thing, places, turns in local_paths(self.figure.scene, moves) if moves else ():
            rotations += f',"{self.figure.nodes[thing]}":[{_numbers(_rounded(turns))[0]}]'
            translations += f',"{self.figure.nodes[thing]}":[{_numbers(_rounded(places))[0]}]'
        return f'{{"rotations":{{{rotations}}},"translations":{{{translations}}},"weights":{{{weights}}}}}'

    async def _row(self, frame: FrameEvent, following: Iterable[Event]) -> Row:
        figure, batch, window = self.figure, self._batch, frame.window
        ahead = slice(first := frame.frame - int(window.first), first + _AHEAD - frame.frame % _AHEAD)
        if frame.face is None:
            return await batch.first_of(figure, window.fap[ahead], window.bap[ahead]).row()
        frames = [frame, *(event for event in following if isinstance(event, FrameEvent))]
        faps = np.array([each.fap for each in frames])
        if figure.avatar.jaw:
            return await batch.first_of(figure, faps, np.array([each.bap for each in frames])).row()
        body = batch.first_of(figure, window.fap[ahead], window.bap[ahead])
        face = batch.first_of(figure, faps, faps[:, :0])
        return *(await body.row())[:-1], (await face.row())[-1]


def _answer(figure: Figure, asking: list[_Asked]) -> None:
    asking = sorted(asking, key=lambda asked: not asked.bap.size)
    try:
        fap = np.concatenate([asked.fap for asked in asking])
        rows = iter(_retargeted(figure.avatar, fap, [asked.bap for asked in asking if asked.bap.size]))
    except Exception as error:  # Else the sockets would wait for ever.
        for asked in asking:
            asked.rows.set_exception(error)
    else:
        for asked in asking:
            asked.rows.set_result(list(islice(rows, len(asked.fap))))


def _retargeted(avatar: FittedAvatar, fap: Ints, baps: list[Ints]) -> list[Row]:
    """`baps` are those of the first frames. The others get only a face."""
    face, whole, rows = avatar.animate_face(fap), sum(map(len, baps)), []
    if whole:
        body = avatar.animate_body(fap[:whole], np.concatenate(baps))
        rows += _rows(body | {key: values[:whole] for key, values in face.items()}, whole)
    if whole < len(fap):
        rows += _rows({key: values[whole:] for key, values in face.items()}, len(fap) - whole)
    return rows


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
