import base64

import numpy as np
from pytest import approx

from greta.avatar.model import load_avatar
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
