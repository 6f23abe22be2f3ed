"""Against Debian's ActiveMQ, started once and restarted once."""

import json
from contextlib import ExitStack, closing

import numpy as np
import pytest
import stomp
from lxml import etree

from greta.mpeg4.files import read_bap, read_fap
from tests.integrations.peers import HOST, free_ports
from tests.waiting import until
from tools.broker import broker

FEEDBACK = "semaine.callback.output.feedback"
COMMANDS = "semaine.data.synthesis.lowlevel.command"


class Broker:
    def __init__(self):
        self._running, self._ports = ExitStack(), free_ports(2)
        self.port = self._ports[0]

    def start(self):
        self._running.enter_context(broker(*self._ports))

    def close(self):
        self._running.close()


class Manager:
    """A dialogue manager, which hears every topic."""

    def __init__(self, port, served):
        self._heard, self._served = [], served
        self._connection = stomp.Connection12([(HOST, port)], auto_decode=False, auto_content_length=False)
        self._connection.set_listener("", self)
        self._connection.connect(wait=True)
        self._connection.subscribe("/topic/>", "all")
        until(lambda: self.on("greta.FAP"), served.advance)  # Greta has subscribed before it sends.

    def on_message(self, frame):
        self._heard.append(frame)

    def on(self, topic):
        return [frame for frame in list(self._heard) if frame.headers["destination"] == f"/topic/{topic}"]

    def send(self, topic, body, **headers):
        self._connection.send(f"/topic/{topic}", body, headers=headers)

    def perform(self, topic, body, **headers):
        before = self._served.agent.state.details["requests"]
        self.send(topic, body, **headers)
        until(lambda: self._served.agent.state.details["requests"] != before)

    def callbacks(self):
        bodies = [json.loads(frame.body) for frame in self.on(FEEDBACK)]
        return [(body["fml_id"], body["type"]) for body in bodies if "timeMarker_id" not in body]

    def close(self):
        self._connection.transport.disconnect_socket()


@pytest.fixture(scope="module")
def activemq():
    with closing(Broker()) as running:
        running.start()
        yield running


@pytest.fixture
def manager(activemq, served, stack, greeting):
    served.start(ACTIVEMQ=f"{HOST}:{activemq.port}", WIRE_FOLDER=greeting.parents[1])
    return stack.enter_context(closing(Manager(activemq.port, served)))


def test_fml_gives_frames_sound_and_feedback(manager, served, agent, greeting, tmp_path):
    offline = agent.perform(greeting)
    manager.perform("greta.input.FML", greeting.read_text("latin-1"))
    served.advance(offline.report["duration"] + 1)
    until(lambda: len(manager.on("semaine.callback.output.Animation")) == 2)

    start, *markers, end = (json.loads(frame.body) for frame in manager.on(FEEDBACK))
    assert start == {"fml_id": "hello", "type": "start", "time": start["time"], "agent": "DEFAULT"}
    assert end["type"] == "end" and end["time"] - start["time"] == pytest.approx(
        offline.report["duration"], abs=1e-3
    )
    assert {f"s1:{m['timeMarker_id']}": m["time"] for m in markers} == pytest.approx(
        offline.report["markers"], abs=1e-3
    )
    assert [frame.headers["type"] for frame in manager.on(FEEDBACK)] == ["start", *["ongoing"] * 3, "end"]
    assert {frame.headers["AnimId"] for frame in manager.on(FEEDBACK)} == {"hello_1"}
    short = [
        (f.headers["feedback-id"], f.headers["feedback-type"])
        for f in manager.on("greta.output.feedback.BML")
    ]
    assert short == [("hello", "start"), ("hello", "end")]
    [event] = etree.fromstring(manager.on("semaine.callback.output.Animation")[1].body)
    assert (event.tag, event.get("type")) == ("{http://www.semaine-project.eu/semaineml}event", "end")

    for kind, read, expected in (("FAP", read_fap, offline.fap), ("BAP", read_bap, offline.bap)):
        messages = manager.on(f"greta.{kind}")
        assert all("content-length" not in m.headers for m in messages), "Java would get bytes messages"
        assert all(m.body.startswith(b"\n") and m.headers["datatype"] == kind for m in messages)
        lines = b"".join(m.body[1:] for m in messages).decode().splitlines()
        first = [int(line.split()[0]) for line in lines[1::2]].index(round(start["time"] * 25))
        path = tmp_path / f"heard.{kind.lower()}"
        rows = (
            f"{lines[2 * (first + n)]}\n{n} {lines[2 * (first + n) + 1].split(' ', 1)[1]}\n"
            for n in range(len(expected))
        )
        path.write_text(f"2.1 heard 25 {len(expected)}\n" + "".join(rows))
        assert np.array_equal(read(path).frames, expected)
    info, play = (
        frame
        for frame in manager.on(COMMANDS)
        if frame.headers["content-id"] == messages[1].headers["content-id"]
    )
    assert (info.body, play.headers["datatype"]) == (b"HASAUDIO 0\nHASFAP 0\nHASBAP 1\n", "playCommand")

    [clip] = manager.on("greta.Audio")
    silence = round((float(clip.headers["start at"]) - start["time"]) * float(clip.headers["sample rate"]))
    heard = np.concatenate([np.zeros(silence, "<i2"), np.frombuffer(clip.body, "<i2")])
    assert np.array_equal(np.trim_zeros(heard, "b"), np.trim_zeros(offline.audio.samples, "b"))


def test_streamed_sound_comes_whole_in_clips_that_follow_each_other(manager, served):
    samples = np.arange(1, 40_001).astype(np.int16)
    with served.agent.turn() as turn:
        turn.sound(samples, 16_000)
    served.advance(3)
    until(lambda: len(manager.callbacks()) == 2)
    track, clips = np.zeros(len(samples) + 16_000, np.int16), manager.on("greta.Audio")
    for clip in clips:
        first = round((float(clip.headers["start at"]) - float(clips[0].headers["start at"])) * 16_000)
        track[first:] = 0
        track[first:][: len(clip.body) // 2] = np.frombuffer(clip.body, "<i2")
    assert np.array_equal(np.trim_zeros(track), samples)
    assert [kind for _, kind in manager.callbacks()] == ["start", "end"]


def test_requests_that_are_cut_off_are_stopped_or_dead(manager, served, greeting):
    fml = greeting.read_text("latin-1")
    manager.perform("greta.FML", fml)
    served.advance(0.4)
    manager.perform("greta.FML", fml.replace('id="hello"', 'id="queued" composition="append"'))
    manager.perform(
        "greta.BML", '<bml composition="replace"><head id="h" lexeme="nod" start="0" end="1"/></bml>'
    )
    manager.perform("greta.BML", '<bml id="backchannel2"><head id="h" lexeme="nod" start="0" end="1"/></bml>')
    until(lambda: ("", "end") in manager.callbacks(), served.advance)
    assert sorted(manager.callbacks()) == sorted(
        [("hello", "start"), ("hello", "stopped"), ("queued", "dead"), ("", "start"), ("", "end")]
    )


def test_a_file_name_and_a_change_of_character_are_obeyed(manager, served):
    manager.send(
        "semaine.data.state.context",
        '<c:situational-context xmlns:c="x"><c:character name="Victor"/></c:situational-context>',
    )
    until(lambda: served.agent.character.name == "victor")
    manager.perform("filnames", "Examples/hi.xml")
    assert served.agent.state.details["requests"] == ["Examples/hi.xml"]


def test_callbacks_name_a_request_as_greta_does(manager, served):
    nod = '<bml><head id="h" lexeme="nod" start="0" end="1"/></bml>'
    manager.perform("filnames", "Examples/hi.xml")
    manager.perform("greta.BML", nod, **{"content-id": "turn 7"})
    manager.perform("greta.BML", nod)
    manager.perform("greta.FML", f'<fml-apml composition="blend">{nod}<fml/></fml-apml>')

    def names():
        return {frame.headers["feedback-id"] for frame in manager.on("greta.output.feedback.BML")}

    until(lambda: len(names()) == 4, served.advance)
    assert names() == {"Examples/hi.xml", "turn 7", "BMLReceiver", "FMLReceiver"}


def test_bad_messages_are_logged_and_the_next_request_works(manager, served, greeting, caplog):
    manager.send("greta.FML", "Words, not XML.")
    manager.send("greta.FML", f"<fml-apml>{' ' * 5_000_001}</fml-apml>")
    manager.send("greta.BML", "<html/>")
    manager.send("filnames", "../outside.xml")
    manager.perform("greta.FML", greeting.read_bytes(), **{"content-length": greeting.stat().st_size})
    assert served.agent.state.details["requests"] == ["hello"]
    for text in ("limit of 5 MB", "the root element is <html>", "may name only files in"):
        until(lambda text=text: text in caplog.text)
    assert caplog.text.count("refused a message") == 4


def test_the_request_after_a_restart_of_the_broker_works(activemq, manager, served, stack, greeting, caplog):
    activemq.close()
    events = served.agent.events(["frame"])
    until(lambda: "trying again" in caplog.text, served.advance)
    served.advance(1)
    assert len(events.drain()) >= 25, "the agent goes on"
    activemq.start()
    manager = stack.enter_context(closing(Manager(activemq.port, served)))
    manager.perform("greta.FML", greeting.read_text("latin-1"))
    until(lambda: len(manager.callbacks()) == 2, served.advance)
    assert manager.callbacks() == [("hello", "start"), ("hello", "end")]
