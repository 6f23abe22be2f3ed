import base64
import io
import json
import re
import socket
import time
import wave
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path, PureWindowsPath

import httpx
import numpy as np
import pytest
from fastapi import FastAPI
from pytest import approx
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from greta import GretaError
from greta.agent.live_agent import LiveAgent
from greta.avatar.model import load_avatar
from greta.live.hub import Hub
from greta.live.session import LiveSession
from greta.live.ticker import ManualClock, Ticker
from greta.model.speech import Speech
from greta.runtime.agent_limits import AgentLimits
from greta.runtime.preparer import Preparer
from greta.server.access import Access, on_same_drive
from greta.server.app import create_app
from greta.server.server import Server
from greta.speech.espeak import EspeakVoice
from greta.speech.voice import VoiceSettings
from greta.studio.routes import router
from tests.live.stepped_agent import LONG, SteppedAgent

MANUAL = (Path(__file__).parents[2] / "docs/live.md").read_text("utf-8")
NOD = '<bml><head id="h" lexeme="nod" start="0" end="0.5"/></bml>'


class Served(SteppedAgent):
    """A real server on a free port, whose agents are on the test's clock."""

    def __init__(self, hub, clock, server, http):
        super().__init__(hub.main, clock)
        self.hub, self.server, self.http = hub, server, http

    def socket(self, query="", agent="main", **options):
        return connect(
            f"ws{self.server.url[4:]}/agents/{agent}/events?{query}",
            proxy=None,
            **{"max_queue": None} | options,
        )

    def tell(self, socket, *messages):
        """Sends them and waits until they are carried out, which the answer to a bad one shows."""
        for message in (*messages, {"type": "done"}):
            socket.send(json.dumps(message))
        return until(socket, lambda message: "'done'" in message.get("message", ""))[:-1]


def until(socket, found):
    messages = []
    while not messages or not found(messages[-1]):
        messages.append(json.loads(socket.recv(20)))
    return messages


def ended(message):
    return message.get("event") == "end"


@contextmanager
def serving(project, max_agents=64, studio=None, **access):
    clock, access = ManualClock(), Access(**access)
    with Hub(LiveSession(Preparer.of("default"), Ticker(clock), project or Path.cwd()), max_agents) as hub:
        app = create_app(hub, access=access, studio=studio)
        with (
            closing(Server(app, access, 0, hub.close).start()) as server,
            httpx.Client(base_url=server.url, trust_env=False, verify=False, timeout=30) as http,
        ):
            yield Served(hub, clock, server, http)


@pytest.fixture
def served(tmp_path):
    (tmp_path / "project" / "examples").mkdir(parents=True)
    with serving(tmp_path / "project", origins=("https://friend.example",)) as served:
        yield served


def refused(served, **options):
    with pytest.raises(InvalidStatus) as error, served.socket(**options):
        pass
    return error.value.response.status_code


def test_posted_text_comes_out_as_frames_audio_and_feedback(served, agent):
    with served.socket("xml=1") as socket:
        assert json.loads(socket.recv(20))["event"] == "state"
        answer = served.http.post("/agents/main/requests?request=hi", content="Hello there.")
        assert (answer.status_code, answer.json()) == (202, {"id": "hi"})
        served.run(6)
        messages = until(socket, ended)
    frames = [message for message in messages if message["type"] == "frame"]
    assert {(len(frame["fap"]), len(frame["bap"])) for frame in frames} == {(68, 186)}
    assert set(np.diff([frame["frame"] for frame in frames])) == {1}
    sound = b"".join(base64.b64decode(message["data"]) for message in messages if message["type"] == "audio")
    offline = agent.say("Hello there.").audio.samples
    assert np.array_equal(np.trim_zeros(np.frombuffer(sound, "<i2")), np.trim_zeros(offline))
    assert 'id="hi:end"' in messages[-1]["xml"][0]


def test_poses_fit_the_model_which_changes_with_the_character(served):
    def posed(socket):
        served.run(0.1)
        return until(socket, lambda message: message.get("model") not in (None, *seen))[-1]

    seen = []
    with served.socket("pose=1") as socket:
        for name in ("camille", "victor"):
            served.tell(socket, {"type": "character", "name": name})
            frame, model = posed(socket), served.http.get("/agents/main/model.glb")
            gltf = json.loads(model.content[20 : 20 + int.from_bytes(model.content[12:16], "little")])
            assert model.headers["etag"] == f'"{frame["model"]}"'
            assert np.linalg.norm(list(frame["pose"]["rotations"].values()), axis=1) == approx(1, abs=1e-3)
            for node, weights in frame["pose"]["weights"].items():
                assert len(
                    gltf["meshes"][gltf["nodes"][int(node)]["mesh"]]["primitives"][0]["targets"]
                ) == len(weights)
            seen.append(frame["model"])
    assert (
        served.http.get("/agents/main/model.glb", headers={"If-None-Match": f'"{seen[1]}"'}).status_code
        == 304
    )


def test_each_socket_gets_the_poses_of_its_own_frames_though_they_are_made_together(served):
    agents = [served.hub.add(f"a{n}", name) for n, name in enumerate(("camille", "camille", "victor"))]
    with ExitStack() as stack:
        sockets = [stack.enter_context(served.socket("pose=1&types=frame", f"a{n}")) for n in range(3)]
        for reader in sockets:
            served.tell(reader)
        for step in range(6):
            agents[step % 3].say("No, thank you!", composition="replace")
            served.clock.advance(0.5)
            served.hub.step()
        end = served.hub.now
        received = [until(socket, lambda message: message["time"] >= end) for socket in sockets]
    for agent, frames in zip(agents, received, strict=True):
        avatar = load_avatar(agent.character.avatar, agent.character.body.skeleton)
        tracks = avatar.animate(*(np.array([frame[key] for frame in frames]) for key in ("fap", "bap")))
        assert {sum(map(len, frame["pose"].values())) for frame in frames} == {len(tracks)}
        for (node, path), values in tracks.items():
            sent = [frame["pose"][path.removesuffix("s") + "s"][str(node)] for frame in frames]
            assert np.abs(sent - values).max() < 6e-5
    for number in range(3):
        served.hub.remove(f"a{number}")


def test_a_turn_of_text_and_audio_pieces_is_one_request(served):
    said = EspeakVoice(VoiceSettings()).speak(Speech("s", "Good night")).audio
    audio = {"type": "audio", "text": "Good night", "rate": said.rate}
    audio["data"] = base64.b64encode(said.samples.astype("<i2").tobytes()).decode()
    with served.socket("types=feedback") as socket:
        pieces = ({"type": "text", "text": text, "id": "t"} for text in ("Hel", "lo the", "re."))
        served.tell(socket, *pieces, audio, {"type": "end"})
        served.run(8)
        end = until(socket, ended)[-1]
    assert (end["request"], end["spoken"]) == ("t", "Hello there. Good night")


@pytest.mark.parametrize("second", ["\ude00 very much", " very much"])
def test_an_emoji_that_is_cut_between_two_pieces_costs_no_word(served, second):
    with served.socket("types=feedback") as socket:
        pieces = ({"type": "text", "text": text} for text in ("I love this \ud83d", second))
        told = served.tell(socket, *pieces, {"type": "end"})
        served.run(8)
        told += until(socket, ended)
    assert re.findall(r"\w+", told[-1]["spoken"]) == ["I", "love", "this", "very", "much"]
    keys = [i["key"] for each in told if each["event"] == "prediction" for i in each["report"]["intentions"]]
    names = [s["name"] for each in told if each["event"] == "prediction" for s in each["report"]["signals"]]
    assert second[0] == " " or "emotion-joy" in keys or "joy" in names


def test_late_pieces_of_an_interrupted_turn_are_dropped_and_the_next_turn_is_spoken(served):
    with served.socket("types=feedback") as socket:
        served.tell(socket, {"type": "text", "text": f"{LONG} And", "id": "a"})
        served.run(2)
        late, new = (
            {"type": "text", "text": " so on.", "id": "a"},
            {"type": "text", "text": "Yes?", "id": "b"},
        )
        served.tell(
            socket,
            {"type": "interrupt"},
            late,
            new,
            {"type": "end"},
            {"type": "listening", "state": "paused"},
        )
        served.run(6)
    assert [(e.request, e.details["status"]) for e in served.feedback("end")] == [
        ("a", "interrupted"),
        ("b", "completed"),
    ]
    assert served.http.get("/agents/main").json()["listening"] == "paused"


def test_a_vanished_clients_turn_is_ended_and_its_subscription_removed(served):
    before = len(served.agent._live.subscribers)
    with served.socket() as socket:
        served.tell(socket, {"type": "text", "text": "Hello"})
    for _ in range(250):
        served.run(0.1)
        time.sleep(0.005)
        if served.feedback("end"):
            break
    assert (
        served.feedback("end")[0].details["spoken"] == "Hello"
        and len(served.agent._live.subscribers) == before
    )


def test_a_client_that_never_reads_holds_up_nobody_and_is_skipped_ahead(served):
    small = socket.socket()
    small.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    small.connect(("127.0.0.1", served.server.port))
    with served.socket("pose=1", sock=small, max_queue=1, close_timeout=0) as slow, served.socket() as quick:
        for reader in (slow, quick):
            served.tell(reader)
        for second in range(10, 130, 10):
            served.clock.advance(10)
            served.hub.step()
            assert len(until(quick, lambda message, due=second: message["time"] >= due)) >= 247
        numbers = [message["frame"] for message in until(slow, lambda message: message["time"] >= 120)]
    assert len(numbers) < 2000


@pytest.mark.parametrize(
    "message",
    [
        "not json",
        "[]",
        b"\xff\x00",
        '{"type": "text", "txt": "a"}',
        '{"type": "gaze", "target": [NaN, 0, 0]}',
        '{"type": "gaze", "target": "nobody"}',
        '{"type": "character", "name": "../../x.ini"}',
        '{"type": "audio", "data": "!", "text": "a"}',
        '{"type": "audio", "data": "AAAA", "text": "a"}',
        '{"type": "request", "text": "<bml><head"}',
    ],
)
def test_a_bad_message_gets_one_warning_and_the_socket_goes_on(served, message):
    with served.socket("types=feedback") as socket:
        socket.send(message)
        answers = served.tell(socket)
    assert [answer["event"] for answer in answers] == ["state", "warning"]
    assert answers[1]["code"] != "internal"


def test_an_unreadable_document_is_answered_with_its_line(served):
    answer = served.http.post("/agents/main/requests", content="<bml>\n\n<head</bml>")
    assert (answer.status_code, answer.json()["diagnostics"][0]["line"]) == (400, 3)
    assert served.http.post("/agents/main/requests", content=" ").status_code == 400
    assert served.http.post("/agents/main/requests?composition=mix", content="Hi").status_code == 400


def test_agents_are_added_switched_moved_and_removed(served):
    http = served.http
    assert http.post("/agents/bob/requests", content="Hi").status_code == refused(served, agent="bob") == 404
    assert http.put("/agents/bob", json={"character": "nobody"}).status_code == 400
    assert http.put("/agents/bob", json={"character": "victor"}).status_code == 201
    moved = http.put("/agents/bob", json={"character": "camille", "position": [2, 1]}).json()
    assert (moved["character"], moved["position"]) == ("camille", [2, 1])
    assert http.put("/agents/main/gaze", json={"target": "bob"}).status_code == 204
    with served.socket(agent="bob") as socket, pytest.raises(ConnectionClosed):
        assert http.delete("/agents/bob").status_code == 204
        until(socket, ended)
    assert http.delete("/agents/main").status_code == 400
    assert http.get("/health").json()["agents"] == ["main"]
    assert http.get("/health").json()["protocol"] == http.get("/agents/main").json()["protocol"] == 1


def test_a_recording_holds_what_was_performed_until_the_interruption(served):
    http = served.http
    assert http.get("/agents/main/recording").status_code == 409
    served.run(1)
    http.post("/agents/main/recording")
    http.post("/agents/main/requests", content=LONG)
    served.run(2.5)
    word = http.post("/agents/main/interrupt").json()["last_word"]
    served.run(1.5)
    assert http.post("/agents/main/recording/stop").json()["duration"] == approx(4, abs=0.05)
    report = http.get("/agents/main/recording?format=json").json()
    with wave.open(io.BytesIO(http.get("/agents/main/recording?format=wav").content)) as file:
        heard = np.frombuffer(file.readframes(10**6), "<i2").nonzero()[0] / file.getframerate()
    assert report["words"][-1]["text"] == word
    assert (heard[0], heard[-1]) == approx((report["words"][0]["start"], report["words"][-1]["end"]), abs=0.1)
    assert http.get("/agents/main/recording?format=glb").content[:4] == b"glTF"
    assert http.get("/agents/main/recording?format=doc").status_code == 400


def test_a_foreign_origin_is_refused_and_an_allowed_one_gets_cors(served):
    for origin in (
        "https://evil.example",
        "null",
        "https://friend.example.evil.example",
        "http://127.0.0.1:1",
    ):
        assert (
            served.http.post("/agents/main/requests", content="Hi", headers={"Origin": origin}).status_code
            == 403
        )
        assert refused(served, origin=origin) == 403
    assert not served.agent.state.details["requests"]
    for origin in ("https://friend.example", served.server.url):
        for method in ("GET", "OPTIONS"):
            answer = served.http.request(method, "/health", headers={"Origin": origin})
            assert answer.is_success and answer.headers["access-control-allow-origin"] == origin


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("evil.example", 403),
        ("localhost.evil.example", 403),
        ("evil.example@localhost", 403),
        ("localhost:8760", 200),
        ("[::1]:1", 200),
    ],
)
def test_only_the_servers_own_names_are_answered(served, host, status):
    assert served.http.get("/health", headers={"Host": host}).status_code == status


def test_an_address_that_others_can_reach_needs_a_token():
    with pytest.raises(GretaError, match="needs a token"):
        Access("0.0.0.0")
    access = Access("0.0.0.0", "secret")
    assert access.allows_host("192.0.2.7:8760") and not access.allows_host("evil.example")


def test_a_missing_or_wrong_token_is_refused_on_every_route(tmp_path):
    with serving(tmp_path, token="sesame") as served:
        http = served.http
        for path in ("/", "/health", "/docs", "/agents/main", "/health?token=wrong", "/health?token=é"):
            assert http.get(path).status_code == 401
        assert http.post("/agents/main/requests", content="Hi").status_code == refused(served) == 401
        assert http.get("/health", headers={"Authorization": "Bearer sesame"}).status_code == 200
        with served.socket("token=sesame") as socket:
            assert socket.recv(20)
        assert (
            http.get("/?token=sesame").status_code == http.get("/health").status_code == 200
        )  # By its cookie.


def test_a_path_outside_the_project_is_refused(served, tmp_path):
    project, secret = tmp_path / "project", tmp_path / "secret.xml"
    for path in (secret, project / "examples" / "mine.xml", project / ".hidden.xml"):
        path.write_text(NOD)
    (project / "examples" / "link.xml").symlink_to(secret)
    for name in (
        "../secret.xml",
        str(secret),
        "examples/link.xml",
        "examples/../../secret.xml",
        ".hidden.xml",
        "a\0",
    ):
        assert served.http.post("/agents/main/requests", params={"file": name}).status_code == 403
    naming = {"scene": "../secret.xml", "instructions": [{"MotionType": "Pose/Idle"}]}
    assert served.http.post("/agents/main/requests", json=naming).status_code == 403
    assert served.http.post("/agents/main/requests?file=none.xml").status_code == 404
    assert served.http.post("/agents/main/requests?file=examples/mine.xml").status_code == 202
    names = [example["name"] for example in served.http.get("/examples").json()]
    assert names[0] == "mine.xml" and "greet.xml" in names and "link.xml" not in names


def test_each_limit_has_its_answer(tmp_path):
    with serving(tmp_path, max_agents=2, max_body=1000, max_sockets=1) as served:
        http = served.http
        assert http.post("/agents/main/requests", content="a" * 1001).status_code == 413
        assert http.post("/agents/main/requests", content=iter([b"a" * 600] * 2)).status_code == 413
        assert [http.put(f"/agents/{name}").status_code for name in "ab"] == [201, 429]
        codes = [http.post("/agents/main/requests", content="Hi").status_code for _ in range(65)]
        assert codes == [202] * 64 + [429]
        with served.socket():
            assert refused(served) == 429
    with serving(tmp_path, rate=0.01, burst=3) as served:
        assert [served.http.get("/health").status_code for _ in range(4)] == [200, 200, 200, 429]


def test_the_studio_is_guarded_and_the_schema_has_just_the_routes_of_the_manual(tmp_path):
    with serving(tmp_path, studio=router(None)) as served:
        assert served.http.get("/studio/api/hand").status_code == 200
        assert (
            served.http.get("/studio/api/hand", headers={"Origin": "https://evil.example"}).status_code == 403
        )
        paths = served.http.get("/openapi.json").json()["paths"]
    rows = (line.split("|")[1] for line in MANUAL.splitlines() if line.startswith("|"))
    promised = {route for row in rows for route in re.findall(r"`([A-Z]+ /[^`?]*)", row)}
    offered = {f"{method.upper()} {path.replace('{id}', 'ID')}" for path in paths for method in paths[path]}
    assert offered == promised


def test_the_schema_keeps_the_names_that_generated_clients_have(served):
    released = json.loads((Path(__file__).parents[1] / "released/0.1.0/openapi.json").read_bytes())
    now = served.http.get("/openapi.json").json()
    for name, schema in released["components"]["schemas"].items():
        kept = now["components"]["schemas"][name]
        assert kept["title"] == schema["title"]
        if "Validation" not in name:  # Those are FastAPI's own.
            assert kept["properties"].keys() >= schema["properties"].keys()
    for path, methods in released["paths"].items():
        for method, operation in methods.items():
            kept = now["paths"][path][method]
            assert kept["operationId"] == operation["operationId"]
            assert kept.get("requestBody") == operation.get("requestBody")


@pytest.mark.parametrize("length", ["Content-Length: 99\r\n\r\n", "Transfer-Encoding: chunked\r\n\r\n63\r\n"])
def test_a_client_that_leaves_in_mid_body_changes_nothing_and_logs_nothing(length, tmp_path, caplog):
    studio = router(None)
    with serving(tmp_path, studio=studio, burst=1000) as served:
        app = FastAPI()
        app.include_router(studio, prefix="/studio")
        paths = served.http.get("/openapi.json").json()["paths"] | app.openapi()["paths"]
        routes = [(method.upper(), re.sub("{.*?}", "main", path)) for path in paths for method in paths[path]]
        assert len(routes) > 50
        for method, path in routes:
            with socket.create_connection(("127.0.0.1", served.server.port)) as client:
                client.sendall(f"{method} {path} HTTP/1.1\r\nHost: localhost\r\n{length}Hello".encode())
        assert served.http.get("/agents/main/recording").status_code == 409
    assert caplog.text == ""


def test_a_stale_token_in_a_page_address_does_not_spoil_the_cookie(tmp_path):
    with serving(tmp_path, studio=router(None), token="sesame") as served:
        for path in ("/studio/?token=sesame", "/studio/?token=old", "/?token=old", "/health"):
            assert served.http.get(path).status_code == 200


@pytest.mark.parametrize(
    ("written", "same"),
    [("a/b.xml", True), ("c:/p/b.xml", True), ("//pc/share/b", False), (r"\\pc\s\b", False)],
)
def test_a_network_path_of_windows_is_known_without_resolving_it(written, same):
    assert on_same_drive(PureWindowsPath("C:/p"), written) == same


@pytest.mark.parametrize("code", re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL))
def test_the_python_in_the_manual_performs_its_request(code):
    exec(code, names := {})
    assert names["ticket"].ending.details["spoken"] == "Hello!"


def test_show_serves_an_agent_until_it_is_closed():
    with LiveAgent("default").show(browse=False) as agent, httpx.Client(trust_env=False, timeout=30) as http:
        assert "live.js" in http.get(agent.url).text
        answer = http.post(
            f"{agent.url}agents/main/requests?wait=true", content=NOD.replace("nod", "nodd")
        ).json()
        assert (answer["status"], answer["diagnostics"][0]["code"]) == ("completed", "unknown-head")
    with pytest.raises(httpx.ConnectError):
        httpx.get(agent.url, trust_env=False)


def test_a_wrong_route_method_or_content_type_is_told_in_the_form_of_every_error(served):
    missing, wrong = served.http.get("/agent"), served.http.get("/agents/main/requests")
    assert (missing.status_code, wrong.status_code, wrong.headers["allow"]) == (404, 405, "POST")
    assert "GET /agent" in missing.json()["error"]
    assert wrong.json()["diagnostics"][0]["severity"] == "error"
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    curled = served.http.put("/agents/main/listening", content='{"state": "idle"}', headers=form)
    assert curled.status_code == 400
    assert "Content-Type: application/json" in curled.json()["error"]


def test_a_socket_that_asks_is_told_who_shares_its_world_and_where_they_are_from_it(served):
    def told(socket):
        served.run(0.4)
        return until(socket, lambda message: message["type"] == "others")[-1]["agents"]

    served.http.put("/agents/bob", json={"position": [3, 0], "heading": -np.pi / 2})
    with served.socket("others=1", "bob") as socket:
        served.run(0.4)
        assert "others" not in {message["type"] for message in served.tell(socket)}
        served.http.put("/agents/main", json={"position": [1, 0], "heading": np.pi / 2})
        assert [agent["id"] for agent in told(socket)] == ["main"]
    private = served.hub.add_private("visitor", None, AgentLimits())
    with served.socket("others=1") as socket, served.socket() as released:
        [bob] = told(socket)
        assert (bob["id"], *bob["position"], bob["heading"]) == ("bob", approx(0), approx(2), approx(-np.pi))
        served.http.delete("/agents/bob")
        assert told(socket) == []
        assert {message["type"] for message in served.tell(released)} == {"feedback", "frame"}
    assert private.others == {}


def test_agents_with_no_place_stay_separate_conversations_but_for_the_servers_own_page(served):
    for id in ("main", "user-1", "user-2"):
        served.http.put(f"/agents/{id}", json={"character": "victor"})
    for id in ("main", "user-1"):
        with served.socket("others=1", id) as socket:
            served.run(0.4)
            assert "others" not in {message["type"] for message in served.tell(socket)}
    with served.socket("others=all") as socket:
        served.run(0.4)
        [told] = (message for message in served.tell(socket) if message["type"] == "others")
        assert {agent["id"] for agent in told["agents"]} == {"user-1", "user-2"}
