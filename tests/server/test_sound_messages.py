import base64
import json

import numpy as np
import pytest
from pytest import approx

from greta.avatar.model import load_avatar
from greta.runtime.agent_limits import AgentLimits
from greta.server import server
from greta.server.allowance import Allowance
from tests.live.test_sound_stream import began, played, voice
from tests.server.test_server import ended, serving, until


def sound(samples, **fields):
    data = base64.b64encode(samples.astype("<i2").tobytes()).decode()
    return {"type": "sound", "id": "a", "rate": 16_000, "data": data, **fields}


def test_sound_moves_a_viewers_mouth_and_its_late_words_are_not_spoken(tmp_path):
    samples = voice()[:24_000]
    with serving(tmp_path) as served, served.socket("pose=1") as socket:
        seen = served.tell(socket, *map(sound, np.array_split(samples, 7)), {"type": "end", "id": "a"})
        seen += served.tell(socket, {"type": "text", "id": "a", "text": "Hello, my name is Bob. "})
        served.run(4)
        seen += until(socket, ended)
        assert len(served.feedback("end")) == 1 and np.array_equal(played(served), samples)
        figure = served.hub.main.stage()
    assert (seen[-1]["status"], seen[-1]["heard"]) == ("completed", 1.5)

    frames = [message for message in seen if message["type"] == "frame"]
    fap, bap = (np.array([frame[key] for frame in frames]) for key in ("fap", "bap"))
    assert fap[:, 2].max() > 150
    for (node, path), values in load_avatar(figure.avatar, figure.skeleton).animate(fap, bap).items():
        if path == "weights":
            assert [frame["pose"]["weights"][str(node)] for frame in frames] == approx(values, abs=1e-3)


def test_a_page_that_lags_tells_how_far_it_has_heard(tmp_path):
    with serving(tmp_path) as served, served.socket("types=feedback") as socket:
        served.tell(socket, sound(voice()))
        served.run(4)
        served.tell(socket, {"type": "interrupt", "time": began(served) + 1.25}, sound(voice()))
        served.run(1)
        end = until(socket, ended)[-1]
        assert served.heard_until() < 4.2
    assert (end["status"], end["heard"]) == ("interrupted", 1.25)


def test_text_waits_for_sound_only_on_a_socket_that_has_sent_some(tmp_path):
    text = {"type": "text", "id": "b", "text": "Hello there. How "}
    with serving(tmp_path) as served, served.socket("types=feedback") as bot:
        served.tell(bot, sound(voice()[:800]), text)
        served.run(4)
        served.tell(bot, sound(voice()[800:1600], id="b"), {"type": "end"})
        served.run(1)
        left = np.concatenate([piece.audio.samples for piece in served.sounds])
        assert np.array_equal(left[left != 0], voice()[:1600])
        with served.socket("types=feedback") as other:
            served.tell(other, text | {"id": "c"})
            served.run(0.3)
            assert served.feedback("start")[-1].request == "c"


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"rate": None}, "missing"),
        ({"rate": "high"}, "'high'"),
        ({"rate": 1e9}, "rate"),
        ({"data": "@"}, "base64"),
    ],
)
def test_a_turn_of_unreadable_pieces_is_told_why_and_fails_unspoken(tmp_path, fault, cause):
    piece = {key: value for key, value in sound(voice()[:800], **fault).items() if value is not None}
    with serving(tmp_path) as served, served.socket("types=feedback") as socket:
        seen = served.tell(socket, {"type": "text", "id": "a", "text": "Hello"}, piece, {"type": "end"})
        served.run(1)
        seen += [] if any(map(ended, seen)) else until(socket, ended)
        assert not served.sounds
    assert any(cause in told.get("message", "") and told["request"] == "a" for told in seen)
    assert next(filter(ended, seen))["status"] == "failed"


def test_a_turn_that_finds_no_room_ends_there_and_is_not_spliced(tmp_path):
    samples = voice()[:64_000]
    with serving(tmp_path) as served, served.socket("types=feedback") as socket:
        served.agent._live.session.limits = AgentLimits(samples=56_000)
        seen = served.tell(socket, *map(sound, np.split(samples, 4)))
        served.run(3.1)
        seen += served.tell(socket, sound(samples[:8000]), {"type": "end"})
        served.run(1)
        assert np.array_equal(played(served), samples[:48_000])
    assert [told["code"] for told in seen if "code" in told] == ["queue-full"]


def test_a_sender_whose_pong_waits_behind_its_sound_is_not_dropped(tmp_path, monkeypatch):
    monkeypatch.setattr(server, "_PING_S", 0.5)
    monkeypatch.setattr("greta.server.allowance.Allowance", lambda *_: Allowance(1_000_000, 50_000))
    piece = json.dumps(sound(voice()[:8000]))
    with serving(tmp_path) as served, served.socket("types=feedback") as socket:
        for _ in range(150):
            socket.send(piece)
        served.tell(socket)
