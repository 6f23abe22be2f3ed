"""The recipe of docs/public-site.md: its nginx.conf and its back end, before two servers."""

import json
import os
import shutil
import socket
import ssl
import subprocess
import sys
from contextlib import ExitStack, contextmanager

import httpx
from websockets.sync.client import connect

from tests.server.test_server import serving
from tests.server.test_visitors import OWNER, ROOT, code, eventually

EXAMPLE = ROOT / "examples/public"


@contextmanager
def running(port, *command):
    def listens():
        assert process.poll() is None
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen(command, env=os.environ | {"GRETA_TOKEN": "owner", "no_proxy": "*"}) as process:
        try:
            eventually(listens)
            yield
        finally:
            process.terminate()


def free_ports(count):
    with ExitStack() as stack:
        return [
            stack.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1] for _ in range(count)
        ]


def nginx_command(folder, ports):
    """With a certificate of its own, and `ports` in place of the recipe's."""
    request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    files = "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
    subprocess.run(f"{request} {files}".split(), cwd=folder, check=True, capture_output=True)
    recipe = (EXAMPLE / "nginx.conf").read_text().replace("/etc/letsencrypt/live/example.org", str(folder))
    recipe = recipe.replace("listen 443", "listen 127.0.0.1:443")
    for old, new in ports.items():
        recipe = recipe.replace(f"127.0.0.1:{old}", f"127.0.0.1:0{new}")
    drafts = "".join(
        f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    http = f"http {{ access_log off; {drafts} proxy_max_temp_file_size 0;\n{recipe}}}"
    (folder / "nginx.conf").write_text(f"daemon off; pid nginx.pid; events {{}} {http}")
    return shutil.which("nginx") or "/usr/sbin/nginx", "-e", "stderr", "-p", folder, "-c", "nginx.conf"


def test_two_servers_share_visitors_behind_nginx_with_tls(tmp_path):
    public, inner, site = free_ports(3)
    url, balancer = f"https://127.0.0.1:{public}", f"http://127.0.0.1:{inner}"
    with ExitStack() as stack:
        a = stack.enter_context(serving(tmp_path, token="owner", name="a", max_visitors=1))
        b = stack.enter_context(serving(tmp_path, token="owner", name="b", max_visitors=3))
        ports = {443: public, 8760: inner, 8000: site, 8761: a.server.port, 8762: b.server.port}
        stack.enter_context(running(public, *nginx_command(tmp_path, ports)))
        options = ("--port", str(site), "--greta", balancer, "--public", url)
        stack.enter_context(running(site, sys.executable, EXAMPLE / "backend.py", *options))
        trusted = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
        browser = httpx.Client(base_url=url, verify=trusted, trust_env=False, headers={"Origin": url})
        stack.enter_context(browser)

        assert f"{url}/greta-agent.js" in browser.get("/").text
        sessions = []
        for _ in range(4):
            assert "customElements" in browser.get("/greta-agent.js").text
            sessions.append(browser.post("/session").json())
        assert [made["agent"][0] for made in sessions] == ["a", "b", "b", "b"]
        assert (len(a.hub.ids), len(b.hub.ids)) == (2, 4)
        assert [code(browser.post("/session")) for _ in range(3)] == [(503, "server-full")] * 3
        # This client reads and writes a socket on two threads, which now and then hangs with TLS 1.3.
        trusted.maximum_version = ssl.TLSVersion.TLSv1_2
        for made in sessions:
            route, token = f"/agents/{made['agent']}", f"token={made['token']}"
            with connect(
                f"wss{url[5:]}{route}/events?{token}", ssl=trusted, origin=url, proxy=None
            ) as events:
                assert json.loads(events.recv(20))["agent"] == made["agent"]
                httpx.put(
                    f"{balancer}{route}/listening", json={"state": "paused"}, headers=OWNER, trust_env=False
                )
                assert browser.get(f"{route}?{token}").json()["listening"] == "paused"
        assert browser.get(f"{route}/model.glb?{token}").content[:4] == b"glTF"
        assert browser.post("/sessions", headers=OWNER).status_code == 404

        b.server.close()
        assert code(browser.get(f"{route}?{token}")) == (401, "session-ended")
        browser.delete(f"/agents/{sessions[0]['agent']}?token={sessions[0]['token']}")
        assert browser.post("/session").json()["agent"].startswith("a-")
