import base64
import gc
import io
import json
import re
import time
import wave
import weakref
from contextlib import ExitStack, closing
from pathlib import Path

import httpx
import pytest
from pytest import approx
from websockets.exceptions import ConnectionClosed

from greta.live.hub import Hub
from greta.live.ticker import ManualClock
from greta.runtime.preparer import Preparer
from greta.server.access import Access
from greta.server.app import create_app
from greta.server.server import Server
from greta.studio.routes import router
from tests.server.test_server import NOD, Served, ended, refused, serving, until

ROOT = Path(__file__).parents[2]
OWNER = {"Authorization": "Bearer owner"}


class Guest:
    def __init__(self, served, **setup):
        self.served, self.session = served, served.http.post("/sessions", headers=OWNER, json=setup).json()
        self.id, self.token = self.session["agent"], self.session["token"]
        self.address = {"agent": self.id, "query": f"token={self.token}&types=feedback"}

    def ask(self, method, route="", **options):
        return self.anywhere(method, f"/agents/{self.id}{route}", **options)

    def anywhere(self, method, path, **options):
        headers = {"Authorization": f"Bearer {self.token}"}
        return self.served.http.request(method, path, headers=headers, **options)

    def socket(self):
        return self.served.socket(**self.address)


def code(answer):
    return answer.status_code, answer.json()["diagnostics"][0]["code"]


def run(served, seconds):
    for _ in range(round(seconds / 0.2)):
        served.clock.advance(0.2)
        served.hub.step()


def eventually(holds):
    deadline = time.monotonic() + 20
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def faults(messages):
    return [message["code"] for message in messages if message.get("severity") == "error"]


@pytest.fixture
def served(tmp_path):
    with serving(tmp_path, token="owner", studio=router(None, None, Preparer.of().manager)) as served:
        yield served


def routes_of(routes, prefix=""):
    for route in routes:
        if inner := getattr(route, "original_router", None):
            yield from routes_of(inner.routes, prefix + route.include_context.prefix)
        else:
            for method in getattr(route, "methods", None) or ["SOCKET"]:
                yield method, prefix + route.path


def test_of_all_routes_the_token_opens_only_those_that_the_manual_lists(served):
    manual = (ROOT / "docs/live.md").read_text("utf-8")
    listed = {
        *re.findall(r"`(GET|PUT|POST|DELETE) (/agents/ID[\w./]*)", manual),
        ("SOCKET", "/agents/ID/events"),
    }
    routes, other, opened = set(routes_of(served.server.config.app.routes)), Guest(served), set()
    assert {("GET", "/studio/"), ("POST", "/sessions"), ("GET", "/openapi.json")} <= routes
    for method, route in routes:
        guest = Guest(served)
        for id in (other.id, "main", guest.id + "0", guest.id):
            path = re.sub(r"\{.*?\}", id, route)
            if method != "SOCKET":
                answer = guest.anywhere(method, path)
                assert "main" not in answer.text or path.startswith("/greta-agent") or path.endswith(".glb")
                if answer.status_code != 403:
                    opened.add((method, path.replace(guest.id, "ID")))
            elif id == guest.id:
                with guest.socket():
                    opened.add((method, path.replace(guest.id, "ID")))
            else:
                assert refused(served, **guest.address | {"agent": id}) == 403
        guest.ask("DELETE")
    assert opened == listed | {("GET", route) for _, route in routes if route.startswith("/greta-agent")}


def test_a_token_that_is_changed_opens_nothing_and_a_visitors_goes_before_the_owners_cookie(served):
    guest, other = Guest(served), Guest(served)
    for token in (guest.token[:-1], guest.token + "é", guest.token.replace(guest.id, other.id), "visitor."):
        for id in (guest.id, other.id):
            assert served.http.get(f"/agents/{id}", params={"token": token}).status_code == 401
    served.http.get("/?token=owner")
    assert served.http.get("/studio/").status_code == 200
    assert code(guest.anywhere("GET", "/studio/")) == (403, "not-allowed")


def test_a_visitor_is_heard_by_itself_and_the_owner_can_speak_through_its_agent(served):
    guest, other = Guest(served, character="victor", lifetime=100), Guest(served)
    assert guest.session["expires"] == approx(time.time() + 100, abs=30)
    with guest.socket() as socket, other.socket() as others:
        assert served.tell(socket)[0]["character"] == "victor"
        served.http.post(f"/agents/{guest.id}/requests", content="Good day.", headers=OWNER)
        run(served, 4)
        assert until(socket, ended)[-1]["spoken"].startswith("Good day")
        assert [message["event"] for message in served.tell(others)] == ["state"]
    for setup in ({"lifetime": 0}, {"lifetime": 1e9}, {"character": "nobody"}, {"colour": 1}):
        assert served.http.post("/sessions", headers=OWNER, json=setup).status_code == 400
    assert len(served.hub.ids) == 3


def test_only_the_owner_can_send_a_visitors_agent_a_tracked_face(served):
    guest, smile = Guest(served), {"type": "face", "values": {"AU12_r": 4}}
    owner = OWNER["Authorization"].removeprefix("Bearer ")

    def lip_corner(token, refusals):
        with served.socket(agent=guest.id, query=f"token={token}&types=feedback") as socket:
            assert faults(served.tell(socket, smile)) == refusals
        with served.hub[guest.id].events(["frame"]) as frames:
            run(served, 0.4)
            return max(frames.get(timeout=20).fap[58] for _ in range(8))

    assert lip_corner(guest.token, ["not-allowed"]) + 100 < lip_corner(owner, [])


def test_its_world_has_no_other_agent_and_it_is_in_no_others(served):
    served.http.put("/agents/secretary", headers=OWNER)
    guest, other = Guest(served), Guest(served)
    for target in ("secretary", "secretari", "main", other.id):
        answer = guest.ask("PUT", "/gaze", json={"target": target})
        assert answer.json()["error"] == f'error: no object or agent "{target}" to look at.'
    assert served.http.put("/agents/main/gaze", json={"target": guest.id}, headers=OWNER).status_code == 400
    assert b"secretary" not in guest.ask("GET", "/model.glb").content


def test_no_file_is_read_for_a_visitor_and_no_path_is_told(tmp_path):
    project = tmp_path / "hidden place"
    project.mkdir()
    (project / "Greta.ini").write_text("CHARACTER_BROKEN = gone.ini\nCURENT_CHARACTER = 1\n")
    (project / "talk.xml").write_text("<bml><speech id='s'>Classified.</speech></bml>")
    (project / "room.yaml").write_text("version: 1\nobjects: {classified: {}}")
    wait, clock, access = (
        {"MotionType": "Talk", "Properties": {"Text": "Hi."}},
        ManualClock(),
        Access(token="owner"),
    )
    with (
        Hub.of(Preparer.of(ini=project), project, clock) as hub,
        closing(Server(create_app(hub, access=access), access, 0, hub.close).start()) as server,
        httpx.Client(base_url=server.url, trust_env=False) as http,
    ):
        served = Served(hub, clock, server, http)
        guest = Guest(served)
        assert str(project) in http.get(f"/agents/{guest.id}", headers=OWNER).text
        with served.socket(f"token={guest.token}&types=feedback&xml=1", guest.id) as socket:
            answers = [guest.ask("POST", f"/requests?file={name}") for name in ("talk.xml", "none.xml")]
            for scene in ("room.yaml", {"objects": {"thing": {"mesh": "none.glb"}}}):
                answers += [guest.ask("POST", "/requests", json={"scene": scene, "instructions": [wait]})]
            assert [answer.status_code for answer in answers] == [403] * 4
            answers += [guest.ask("PUT", json={"character": name}) for name in ("broken", "../Greta.ini")]
            answers += [guest.ask("GET"), guest.ask("POST", "/recording")]
            texts = [json.dumps([wait | {"Properties": {key: "talk.xml"}}]) for key in ("Document", "file")]
            texts += [json.dumps([wait]), '<bml><gesture id="g" lexeme="wav" start="0" end="1"/></bml>']
            told = served.tell(socket, {"type": "character", "name": "broken"})
            for text in texts:
                told += served.tell(socket, {"type": "request", "text": text, "id": "mine"})
                run(served, 3)
            told += served.tell(socket)
        answers += [guest.ask("GET", f"/recording?format={name}") for name in ("json", "html", "glb")]
    assert [answer.status_code for answer in answers[-3:]] == [200] * 3
    assert [message["status"] for message in told if ended(message)] == ["failed"] * 2 + ["completed"] * 2
    everything = json.dumps(told) + "".join(answer.text for answer in answers)
    assert not re.search(
        f"(?i)classified|hidden place|gone.ini|CURENT_CHARACTER|{re.escape(str(ROOT))}", everything
    )
    assert any('"wav"' in message.get("message", "") for message in told)  # Its own faults keep their words.


def test_the_agent_goes_with_its_last_socket_after_a_grace_and_its_memory_with_it(served):
    guest = Guest(served)
    motion = weakref.ref(served.hub[guest.id]._live.session)
    guest.ask("POST", "/recording")
    with guest.socket():
        served.clock.advance(100)
        assert guest.ask("DELETE", "/nothing").status_code == 403
    time.sleep(0.2)  # For the server to see it close.
    served.clock.advance(8)
    with guest.socket() as socket:
        assert json.loads(socket.recv(20))["agent"] == guest.id
    eventually(lambda: served.clock.advance(1) or served.hub.ids == ("main",))
    assert code(guest.ask("PUT")) == (401, "session-ended")
    eventually(lambda: gc.collect() < 0 or motion() is None)


def test_a_session_ends_when_nobody_connects_when_it_expires_and_when_it_is_deleted(served):
    absent, short, deleted = Guest(served), Guest(served, lifetime=5), Guest(served)
    served.http.delete(f"/agents/{deleted.id}", headers=OWNER)
    assert code(deleted.ask("PUT")) == (401, "session-ended")
    with short.socket() as socket, pytest.raises(ConnectionClosed):
        served.clock.advance(6)
        until(socket, ended)
    assert (short.ask("GET").status_code, refused(served, **short.address)) == (401, 401)
    assert served.hub.ids == ("main", absent.id)
    served.clock.advance(55)
    eventually(lambda: served.hub.ids == ("main",))


def test_visitors_pass_the_limits_of_one_address_until_the_server_is_full(tmp_path):
    limits = {"rate": 0.01, "burst": 3, "max_sockets": 1, "max_visitors": 6}
    with serving(tmp_path, 2, token="owner", **limits) as served, ExitStack() as sockets:
        assert served.http.put("/agents/shared", headers=OWNER).status_code == 201
        assert [served.http.get("/health").status_code for _ in range(3)] == [401, 401, 429]
        for guest in (guests := [Guest(served) for _ in range(6)]):
            sockets.enter_context(guest.socket())
            sockets.enter_context(served.socket("token=owner&types=feedback", guest.id))
            assert guest.ask("GET").is_success and served.http.get("/greta-agent.js").is_success
            assert served.http.post(f"/agents/{guest.id}/interrupt", headers=OWNER).is_success
        full = served.http.post("/sessions", headers=OWNER)
        assert code(full) == (503, "server-full") and full.headers["retry-after"]
        guests[0].ask("DELETE")
        assert Guest(served).ask("GET").is_success


def test_a_visitor_is_limited_in_rate_and_sockets_and_the_next_is_not_touched(served):
    guest, other = Guest(served), Guest(served)
    with ExitStack() as sockets:
        socket, *_ = [sockets.enter_context(guest.socket()) for _ in range(4)]
        assert refused(served, **guest.address) == 429
        turns = [{"type": "text", "text": "", "id": f"t{n}", "composition": "replace"} for n in range(60)]
        assert "too-fast" in faults(served.tell(socket, *turns))
        assert "too-fast" in faults(served.tell(socket, *[{"type": "request", "text": "<"}] * 9))
    assert 429 in [guest.ask("POST", "/requests", content="<a").status_code for _ in range(9)]
    assert other.ask("POST", "/requests", content=NOD).status_code == 202


def test_a_visitor_is_limited_in_length_queue_and_recordings(served):
    guest, silence = Guest(served), io.BytesIO()
    with wave.open(silence, "wb") as file:
        file.setparams((1, 1, 8000, 0, "NONE", ""))
        file.writeframes(bytes(8000 * 190))
    for size in (10_001, 50_000):
        assert code(guest.ask("POST", "/requests", content="a" * size)) == (413, "too-large")
    aliases = (
        f"- &a {{MotionType: Idle}}\n- &b {{Instructions: [{'*a,' * 30}]}}\n- Instructions: [{'*b,' * 30}]"
    )
    assert code(guest.ask("POST", "/requests", content=aliases)) == (413, "limit")
    with guest.socket() as socket:
        assert faults(served.tell(socket, {"type": "say", "text": "a" * 10_001})) == ["too-large"]
        sound = {"type": "audio", "text": "Hi.", "data": base64.b64encode(silence.getvalue()).decode()}
        assert "limit of 180 s" in served.tell(socket, sound)[-1]["message"]
        for long in (
            '<speech id="s">Hi <break time="900s"/> you</speech>',
            '<head id="h" lexeme="nod" end="900"/>',
        ):
            guest.ask("POST", "/requests", content=f"<bml>{long}</bml>")
            run(served, 0.4)
            assert any("limit of 180 s" in message.get("message", "") for message in until(socket, ended))
        queued = [guest.ask("POST", "/requests?composition=append", content=NOD) for _ in range(17)]
        assert queued[15].is_success and code(queued[16]) == (429, "queue-full")
        guest.ask("POST", "/recording")
        served.clock.advance(70)
        served.hub[guest.id].step()
        assert guest.ask("POST", "/recording/stop").json()["duration"] == approx(60, abs=0.1)
        formats = ("mp4", "fap", "fap", "fap", "fap")
        statuses = [guest.ask("GET", f"/recording?format={name}").status_code for name in formats]
        assert statuses == [403, 200, 200, 200, 429]


def test_through_a_proxy_a_server_with_no_token_keeps_its_studio_and_makes_no_session(tmp_path):
    studio = router(None, None, Preparer.of().manager)
    with serving(tmp_path, studio=studio, hosts=("example.org",)) as served:
        assert served.http.get("/studio/").is_success and Guest(served).ask("GET").is_success
        for headers in ({"Host": "example.org"}, {"X-Forwarded-For": "192.0.2.1"}):
            assert code(served.http.get("/studio/", headers=headers)) == (403, "not-allowed")
            assert code(served.http.post("/sessions", headers=headers)) == (403, "not-allowed")
            assert served.http.get("/agents/main", headers=headers).is_success


def test_sound_is_not_counted_by_its_messages_and_may_last_longer_than_a_document(tmp_path):
    def pieces(samples, count):
        data = base64.b64encode(bytes([0, 16, 0, 240]) * (samples // 2)).decode()
        return [{"type": "sound", "id": "t", "rate": 8000, "data": data}] * count

    with serving(tmp_path, rate=0.001, burst=3) as served:
        with served.socket("types=feedback") as socket:
            served.tell(socket, *pieces(80, 50), {"type": "end"})
            run(served, 2)
            assert until(socket, ended)[-1]["heard"] == approx(0.5, abs=0.01)
        with Guest(served).socket() as socket:
            told = served.tell(socket, *pieces(8000 * 190, 1), {"type": "end"})
            run(served, 2)
            told += served.tell(socket, {"type": "interrupt"})
            run(served, 1)
            told += served.tell(socket)
            assert not faults(told) and next(filter(ended, told))["heard"] > 1
