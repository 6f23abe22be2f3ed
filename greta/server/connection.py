"""The WebSocket of one agent: its events out, a client's messages in."""

import asyncio
import base64
import contextlib
import json
import logging
from functools import partial
from itertools import count
from typing import Any

import numpy as np
from starlette.websockets import WebSocket, WebSocketDisconnect

from greta.body.footsteps import Placement
from greta.live.hub import Hub
from greta.live.subscribers import Subscription
from greta.model.diagnostics import GretaError, Source
from greta.model.duration_limit import lasting_at_most
from greta.runtime.requests.events import KINDS, Feedback, FrameEvent, Sound
from greta.runtime.requests.progress import warning
from greta.runtime.session import MAIN
from greta.server.allowance import ClientBudget
from greta.server.conversation import Conversation
from greta.server.figures import Figures
from greta.server.frame_json import PosedFrames, frame_json
from greta.server.guard import refusal
from greta.server.messages import Message, RequestMessage, id_in, read_message
from greta.server.redaction import redacted_feedback
from greta.server.visitors import visitor_of
from greta.world.poses import pose_on_floor

_GOING_AWAY = 1001
_SENT_IN_A_ROW = 4  # Of a backlog. Then other sockets get their turn, and a lost connection is noticed.
_LOOK_ROUND = 5  # Frames between two looks at who else is there.
_MAX_OTHERS = 8  # A viewer takes a socket and a model for each.
_NOT_ACCEPTED = ("queue-full", "too-fast", "too-large")  # Of these, the agent itself tells nobody.


class Connection:
    def __init__(self, socket: WebSocket, hub: Hub, id: str, figures: Figures, budget: ClientBudget) -> None:
        self._socket, self._hub, self._id = socket, hub, id
        self._figures, self._budget = figures, budget
        self._wants_pose, self._wants_xml, self._wants_others = (
            socket.query_params.get(flag, "0").lower() not in ("0", "false")
            for flag in ("pose", "xml", "others")
        )
        self._wants_everyone = socket.query_params.get("others") == "all"
        self._limited_by_bytes = ("sound",) if visitor_of(socket) else ("sound", "face")
        self._drawn: tuple[object, ...] | None = None
        self._poses: PosedFrames | None = None
        self._company: tuple[Placement, dict[str, Placement]] | None = None

    async def serve(self) -> None:
        socket = self._socket
        try:
            self._agent = self._hub[self._id]
            events = self._agent.events(socket.query_params.get("types", ",".join(KINDS)).split(","))
        except GretaError as error:
            return await socket.send_denial_response(refusal(error, socket))
        conversation = Conversation(self._agent, self._budget)
        with events, contextlib.suppress(WebSocketDisconnect):
            await socket.accept()
            await self._send_feedback(await asyncio.to_thread(lambda: self._agent.state))
            tasks = [
                asyncio.create_task(self._send(events)),
                asyncio.create_task(self._receive(conversation, events)),
            ]
            try:
                for task in (await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED))[0]:
                    task.result()
            finally:
                for task in tasks:
                    task.cancel()
                # An open turn would keep all that is appended waiting.
                asyncio.get_running_loop().run_in_executor(None, _end_turn, conversation)

    async def _send(self, events: Subscription) -> None:
        # Starlette raises RuntimeError for a message to a client that has just left.
        with contextlib.suppress(RuntimeError):
            sent = count(1)
            async for event in events:
                if next(sent) % _SENT_IN_A_ROW == 0:
                    await asyncio.sleep(0)
                if isinstance(event, FrameEvent):
                    if self._wants_others and (self._company is None or event.frame % _LOOK_ROUND == 0):
                        await self._send_others()
                    await self._socket.send_text(await self._frame(event, events))
                elif isinstance(event, Sound):
                    await self._socket.send_text(_audio(event))
                else:
                    await self._send_feedback(event)
            await self._socket.close(_GOING_AWAY, "the agent is closed")

    async def _send_others(self) -> None:
        others = self._agent.others
        if not self._hub.main.is_used:  # Every server has it, also one whose pages name other agents.
            others.pop(MAIN, None)
        if others and not self._wants_everyone:
            apart = self._hub.apart
            others = {id: place for id, place in others.items() if apart.isdisjoint((id, self._id))}
        before, self._company = self._company, (self._agent.place, others)
        if self._company != before and (self._company[1] or (before and before[1])):
            await self._socket.send_text(_json({"type": "others", "agents": _nearest(*self._company)}))

    async def _send_feedback(self, feedback: Feedback) -> None:
        feedback = redacted_feedback(feedback) if visitor_of(self._socket) else feedback
        await self._socket.send_text(
            _json(feedback.to_json() | ({"xml": feedback.to_xml()} if self._wants_xml else {}))
        )

    async def _frame(self, frame: FrameEvent, events: Subscription) -> str:
        if not self._wants_pose:
            return frame_json(frame)
        drawn = frame.character, self._agent.place, self._agent.preparer.options.scene
        if drawn != self._drawn:
            self._drawn, self._poses = drawn, None
            try:
                figure = await asyncio.to_thread(self._figures.of, self._id, frame.character)
                self._poses = PosedFrames(figure, events)
            except GretaError as error:
                if error.diagnostic.code != "unknown-agent":  # These are its last frames.
                    events.put(warning(error.diagnostic, frame.time, self._id))
        return await self._poses.json(frame) if self._poses else frame_json(frame)

    async def _receive(self, conversation: Conversation, events: Subscription) -> None:
        while (received := await self._socket.receive())["type"] == "websocket.receive":
            data = received.get("text") or received.get("bytes") or ""
            await self._budget.pace_bytes(len(data))
            if piece := conversation.next_piece(data):  # A thread would cost several times the work itself.
                message, answer = self._take(conversation, piece)
                await asyncio.sleep(0)
            else:
                message, answer = await asyncio.to_thread(self._take, conversation, data)
            if answer:
                events.put(answer)
            if getattr(message, "type", None) not in self._limited_by_bytes:
                await self._budget.messages.pace()

    def _take(
        self, conversation: Conversation, data: str | bytes | Message
    ) -> tuple[Message | None, Feedback | None]:
        """The message, and the answer for this client alone, if there is one."""
        message = None
        try:
            message = read_message(data) if isinstance(data, str | bytes) else data
            if message.type == "face" and visitor_of(self._socket):
                why = "a visitor cannot send a tracked face. Send it with the owner's token."
                raise Source().error("not-allowed", why)
            lasting_at_most(self._agent.limits.seconds, partial(conversation.take, message))
            if message.type == "interrupt" and message.id:
                return message, Feedback("interrupted", self._agent.now, self._id, message.id)
            return message, None
        except GretaError as fault:
            if isinstance(message, RequestMessage) and fault.diagnostic.code not in _NOT_ACCEPTED:
                return message, None
            error = fault
        except Exception as fault:
            logging.getLogger(__name__).exception("A message failed; the agent goes on.")
            error = Source().error("internal", f"the message failed with {type(fault).__name__}: {fault}.")
        request = id_in(data) if isinstance(data, str | bytes) else getattr(data, "id", None) or ""
        return message, warning(error.diagnostic, self._agent.now, self._id, request, kind="PARSING_FAILURE")


def _end_turn(conversation: Conversation) -> None:
    with contextlib.suppress(GretaError):  # The agent has been closed meanwhile.
        conversation.end_turn()


def _nearest(own: Placement, others: dict[str, Placement]) -> list[dict[str, Any]]:
    """With their places as seen from `own`."""
    poses = {id: np.linalg.solve(pose_on_floor(own), pose_on_floor(place)) for id, place in others.items()}
    nearest = sorted(poses, key=lambda id: np.linalg.norm(poses[id][:3, 3]))[:_MAX_OTHERS]
    return [
        {"id": id, "position": pose[::2, 3].round(5).tolist(), "heading": others[id].heading - own.heading}
        for id, pose in poses.items()
        if id in nearest
    ]


def _audio(sound: Sound) -> str:
    data = base64.b64encode(sound.audio.samples.astype("<i2", copy=False).tobytes()).decode()
    head = f'"type":"audio","frame":{sound.frame},"time":{round(sound.time, 6)},"rate":{sound.audio.rate}'
    return f'{{{head},"data":"{data}"}}'


def _json(message: dict[str, Any]) -> str:
    return json.dumps(message, separators=(",", ":"))
