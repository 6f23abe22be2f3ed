"""The back end of a public site: it serves a page, and gets each visitor a session. See docs/public-site.md.

export GRETA_TOKEN=$(openssl rand -hex 24)
greta serve --no-open --allow-origin http://localhost:8000 &
python backend.py    # then open http://localhost:8000
"""

import argparse
import html
import os
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.error import HTTPError
from urllib.request import Request, urlopen

PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Your own agent</title>
<link rel="icon" href="data:,">
<script src="{public}/greta-agent.js"></script>
<greta-agent session="/session" captions></greta-agent>
<button onclick="document.querySelector('greta-agent').say('Hello! Only you can hear me.')">Greet me</button>
"""

parser = argparse.ArgumentParser()
parser.add_argument("--port", type=int, default=8000)
parser.add_argument("--greta", default="http://127.0.0.1:8760", help="Where this program reaches Greta.")
parser.add_argument("--public", default="http://127.0.0.1:8760", help="Where browsers do.")
options = parser.parse_args()
token = os.environ.get("GRETA_TOKEN") or parser.error("set GRETA_TOKEN to the server's token.")


class Site(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        self.answer(200, "text/html", PAGE.format(public=html.escape(options.public)).encode())

    def do_POST(self) -> None:
        """This is the place to check that the visitor has logged in, and to note their `agent`."""
        if self.path != "/session":
            return self.send_error(404)
        headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
        try:
            with urlopen(
                Request(f"{options.greta}/sessions", b'{"lifetime": 1800}', headers), timeout=10
            ) as made:
                self.answer(200, "application/json", made.read())
        except HTTPError as refusal:  # Such as 503 from a full server.
            self.answer(refusal.code, "application/json", refusal.read())
        except OSError:
            self.send_error(502, "greta serve does not answer")

    def answer(self, status: int, kind: str, body: bytes) -> None:
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(body)


with ThreadingHTTPServer(("127.0.0.1", options.port), Site) as server:
    print(f"Serving on http://localhost:{server.server_port}", flush=True)
    server.serve_forever()
