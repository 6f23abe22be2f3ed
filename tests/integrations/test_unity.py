"""Apache Thrift's library plays the Unity plug-in."""

import io
import socket
import wave

import numpy as np
import pytest
from click.testing import CliRunner
from thrift.Thrift import TApplicationException

from greta.cli import main
from greta.mpeg4.files import read_bap, read_fap
from tests.integrations.peers import BINARY, HOST, Client, Long, Map, Server, free_ports
from tests.waiting import until


def player(port=0):
    return Server(BINARY, lambda method, _: True if method == "isStarted" else None, port)


class Unity:
    def __init__(self, served, stack, folder, caplog):
        self.served, self._stack = served, stack
        self.fap, self.bap, self.audio = (stack.enter_context(player()) for _ in range(3))
        [self.port] = free_ports(1)
        ports = {"FAP": self.fap.port, "BAP": self.bap.port, "AUDIO": self.audio.port, "COMMAND": self.port}
        served.start(THRIFT="on", WIRE_FOLDER=folder, **{f"THRIFT_{k}_PORT": v for k, v in ports.items()})
        self.call = stack.enter_context(Client(self.port, BINARY))
        until(lambda: caplog.text.count(": connected.") == 3)

    def send(self, kind, text=None, **properties):
        more = ({5: text} if text else {}) | ({7: Map(properties)} if properties else {})
        self.call("send", {1: kind, 2: "0", 3: Long(0), **more})

    def place(self, kind, name, position, orientation=(0, 0, 0, 1), scale=(1, 1, 1), **more):
        parts = {"position": position, "orientation": orientation, "scale": scale}
        numbers = {
            f"{k}.{axis}": str(n) for k, v in parts.items() for axis, n in zip("xyzw", v, strict=False)
        }
        self.send(kind, id=name, **numbers, **more)

    def play(self, seconds):
        self.served.advance(seconds)
        last = round(self.served.agent.now * 25)
        until(lambda: all(max(frames(stream), default=-1) >= last for stream in (self.fap, self.bap)))


@pytest.fixture
def unity(served, stack, greeting, caplog):
    return Unity(served, stack, greeting.parents[1], caplog)


def frames(stream):
    return {frame[2]: frame[1] for message in stream.got("send") for frame in message[4]}


def values(stream, first, count):
    got = frames(stream)
    return np.array([[slot[2] for slot in got[number]] for number in range(first, first + count)])


def sound(content):
    with wave.open(content) as file:
        return np.frombuffer(file.readframes(file.getnframes()), "<i2"), file.getframerate()


def test_a_command_gives_the_frames_and_audio_of_greta_run(unity, greeting, tmp_path):
    result = CliRunner().invoke(
        main, ["run", str(greeting), "-o", str(tmp_path), "--character", "default", "--no-idle"]
    )
    assert result.exit_code == 0, result.output
    fap, bap = read_fap(tmp_path / "hi.fap").frames, read_bap(tmp_path / "hi.bap").frames
    wav, rate = sound(str(tmp_path / "hi.wav"))
    feedback = unity.served.agent.events(["feedback"])

    assert unity.call("isStarted") is True
    unity.send("animID", "Examples\\hi.xml")
    unity.play(len(fap) / 25 + 1)

    first = round(25 * next(event.time for event in feedback.drain() if event.event == "start"))
    assert np.abs(fap).max() > 100 and np.abs(bap).max() > 50_000
    assert np.array_equal(values(unity.fap, first, len(fap))[:, 1:69], fap)
    assert np.array_equal(values(unity.bap, first, len(bap))[:, 1:187], bap)
    [clip] = until(lambda: unity.audio.got("send"))
    samples, clip_rate = sound(io.BytesIO(clip[6]))
    assert (clip[1], clip[7], clip_rate) == ("Audio", {"sampleRate": str(rate)}, rate)
    heard = np.concatenate([np.zeros(round((clip[3] - first) / 25 * rate), "<i2"), samples])
    assert np.abs(wav).max() > 1000
    assert np.array_equal(np.trim_zeros(heard, "b"), np.trim_zeros(wav, "b"))
    assert clip[5] and clip[8] == clip[3] and clip[9] == clip[3] + int(len(samples) / rate * 25)


def test_frames_have_gretas_slots_and_clock(unity):
    unity.play(1)
    for stream, kind, size, used in (
        (unity.fap, "FAP", 70, range(3, 69)),
        (unity.bap, "BAP", 296, range(1, 187)),
    ):
        message = stream.got("send")[-1]
        slots = message[4][-1][1]
        assert (message[1], type(message[3]), len(slots)) == (f"{kind}Frames", Long, size)
        assert [number for number, slot in enumerate(slots) if slot[1]] == list(used)
        assert 0 <= message[4][-1][2] - message[3] // 40 <= 3, "a frame must not be older than the clock"


def test_another_frame_rate_is_sent_on_gretas_clock(serve, stack, tmp_path, caplog):
    unity = Unity(serve(fps=60), stack, tmp_path, caplog)
    unity.play(1)
    numbers = [frame[2] for message in unity.fap.got("send") for frame in message[4]]
    assert numbers == list(range(numbers[0], numbers[-1] + 1)) and 25 <= numbers[-1] <= 28


def test_an_interruption_replaces_the_clip_that_is_playing(unity):
    unity.served.agent.say("This sentence goes on for a good while longer than anyone will listen to it.")
    unity.play(1.6)
    unity.served.agent.interrupt()
    unity.play(0.6)
    long, short = until(lambda: len(unity.audio.got("send")) > 1 and unity.audio.got("send"))
    assert long[9] > 75 and 40 <= short[3] <= short[9] <= 48 and short[2] != long[2]


def test_gaze_finds_an_object_by_its_corner_from_where_the_character_stands(unity):
    # The character faces +X, so -Z is on its left. The box's centre is 2 m ahead and 1 m to the left.
    unity.place("character", "DEFAULT", (5, 0, 0), (0, "0,7071", 0, "0,7071"))
    unity.place("object", 'b<o>x"', (6, "0,5", -2), scale=(2, 2, 2), gaze="true", influence="EYES")
    unity.play(1.6)
    yaw = values(unity.fap, 40, 1)[0, 23:25].mean() * 1e-5
    assert yaw == pytest.approx(np.arctan2(1, 2), abs=0.05)


def test_the_head_that_unity_reports_is_the_agents_whatever_the_models_name(unity):
    # It sits facing +X. The point is 2 m ahead, 1 m to the left and level with the eyes.
    points = unity.served.agent.character.body.skeleton.points
    eyes = 1.1 + points["l_eyeball_joint"][1] - points["skullbase"][1]
    unity.place("character_head", "Emma_Head", (4.5, 0.6, -0.5))  # Unity's thread pool keeps no order.
    unity.place("character", "Emma", (5, 0, 0), (0, 0.7071, 0, 0.7071))
    unity.place("object", "Main Camera", (7, eyes, -1), scale=(0, 0, 0), gaze="true", influence="EYES")
    unity.play(1.6)
    yaw, pitch = values(unity.fap, 40, 1)[0, 23:27].reshape(2, 2).mean(axis=1) * 1e-5
    assert (yaw, pitch) == pytest.approx((np.arctan2(1, 2), 0), abs=0.05)


def test_gaze_goes_to_the_last_of_a_chain_of_stand_ins_even_in_a_ring(unity):
    for name, x, stand_in, more in (
        ("eyes", 1, "user", {}),
        ("face", 0, "eyes", {}),
        ("user", -1, "face", {"gaze": "true", "influence": "EYES"}),
    ):
        unity.place(
            "object", name, (x, 1.6, 2), scale=(0, 0, 0), **{"metadata.objectToGazeAt": stand_in}, **more
        )
    unity.play(1.6)
    assert values(unity.fap, 40, 1)[0, 23:25].mean() * 1e-5 == pytest.approx(np.arctan2(1, 2), abs=0.05)


@pytest.mark.parametrize("name", ["../secret.xml", "{outside}", "link.xml"])
def test_a_file_outside_the_folder_is_not_played(unity, greeting, tmp_path, name, caplog):
    outside = tmp_path / "secret.xml"
    outside.write_bytes(greeting.read_bytes())
    (tmp_path / "project" / "link.xml").symlink_to(outside)
    unity.send("animID", name.format(outside=outside))
    assert "peers may name only files in" in caplog.text
    assert unity.served.agent.state.details["requests"] == []


def test_bad_commands_are_logged_and_the_connection_lasts(unity, caplog):
    unity.send("animId", "Examples/hi.xml")
    unity.send("animID", "nothing.xml")
    unity.send("FML", "Not XML, and not to be read aloud.")
    unity.place("object", "cup", ("NaN", 0, 0))
    with pytest.raises(TApplicationException):
        unity.call("update", "id")
    for text in (
        'Did you mean "animID"',
        "no such file",
        "not XML",
        '"position.x" is "NaN"',
        'no method "update"',
    ):
        assert text in caplog.text
    assert unity.served.agent.state.details["requests"] == []
    assert unity.call("isStarted") is True


SEND = bytes.fromhex("80010001 00000004 73656e64 00000001 0c0001")


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"GET / HTTP/1.1\r\n\r\n", "version"),
        (SEND + bytes.fromhex("0b0005 7fffffff"), "limit of 5 MB"),
        (SEND + bytes.fromhex("0b0005 ffffffff"), "limit of 5 MB"),
        (SEND + bytes.fromhex("0f0004 0c 7fffffff") + bytes(100_000), "number of its parts"),
        (SEND + bytes.fromhex("0c0063") * 200, "depth"),
    ],
    ids=["http", "huge", "negative", "many", "deep"],
)
def test_a_malformed_message_costs_only_its_own_connection(unity, data, reason, caplog):
    with socket.create_connection((HOST, unity.port), 30) as connection:
        connection.sendall(data)
        until(lambda: "hung up" in caplog.text)
    assert reason in caplog.text.lower() or reason in caplog.text
    assert unity.call("isStarted") is True


def test_a_restarted_player_gets_frames_again_while_the_others_never_lose_one(unity, stack):
    unity.play(0.2)
    unity.fap.__exit__()
    unity.served.advance(1)
    unity.fap = stack.enter_context(player(unity.fap.port))
    until(lambda: frames(unity.fap), unity.served.advance)
    unity.play(0.2)
    body = sorted(frames(unity.bap))
    assert min(frames(unity.fap)) > 25 and body == list(range(body[0], body[-1] + 1))


def test_inline_bml_is_performed_and_its_warnings_are_logged(unity, caplog):
    unity.send(
        "BML", '<bml><head id="h" lexeme="nod" start="0" end="1"/><gesture id="g" lexeme="wav"/></bml>'
    )
    unity.play(3)
    assert np.ptp(values(unity.bap, 5, 30), axis=0).max() > 2000
    assert '"wav"' in caplog.text
