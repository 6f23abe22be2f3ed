"""Pictures of an animated GLB, drawn by the player's own stage in a headless browser.

No browser driver is needed: the page (web/src/pages/capture.ts) fetches its job from a short-lived
server on loopback, and posts the pixels back.
"""

import contextlib
import itertools
import json
import os
import queue
import secrets
import struct
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Generator, Iterator, Mapping, Sequence
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer

from PIL import Image

from greta.export.bundles import read_bundle
from greta.export.cast import speakers
from greta.export.glb import encode_members
from greta.export.programs import find_browser
from greta.export.stage import Output
from greta.export.views import check_background, check_view, opacity_of
from greta.model.diagnostics import GretaError, Source

MIN_SIDE_PX, MAX_SIDE_PX = 16, 4096
_PATIENCE_S = 300.0  # For one picture: the first takes a minute on a busy machine with no GPU.
_PAGE = b'<!doctype html><link rel="icon" href="data:,"><script src="capture.js"></script>'
_FLAGS = (
    "--headless",
    "--disable-gpu-watchdog",
    "--disable-dev-shm-usage",
    "--disable-extensions",
    "--no-first-run",
    "--password-store=basic",
    "--use-mock-keychain",
    # The browser has no business on the network.
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1",
)
# The system's driver: a graphics card, or on Linux else Mesa's llvmpipe. EGL needs no display.
_SYSTEM_DRIVER = (
    "--enable-gpu",
    *(("--use-gl=angle", "--use-angle=gl-egl", "--ignore-gpu-blocklist") if sys.platform == "linux" else ()),
)
# The browser's own software, which always works but is several times slower. The only page is ours.
_SWIFTSHADER = ("--enable-unsafe-swiftshader",)

_BOX = struct.Struct("=4I")  # The page posts only the box in which a picture differs from the last.

_Post = tuple[str, bytes]


def capture(
    shown: bytes | Output,
    shots: Sequence[tuple[float, str]],
    size: tuple[int, int],
    background: str = "",
    interval: float | None = None,
    skipped: float = 0.0,
) -> Generator[Image.Image, None, None]:
    """One RGBA picture for each (seconds, view) of a GLB or an output, from one start of the browser.

    With an `interval` in seconds the shots are a film, and the camera glides from one to the next. The frames
    may lack `skipped` seconds that the words and the shots count.
    """
    if not all(MIN_SIDE_PX <= side <= MAX_SIDE_PX for side in size):
        message = f"a picture's sides must be {MIN_SIDE_PX} to {MAX_SIDE_PX} pixels, not {size[0]}x{size[1]}."
        raise Source().error("limit", message)
    cast = shown.stage.cast if isinstance(shown, Output) else {}
    shots = [(seconds, check_view(view, cast)) for seconds, view in shots]
    models, listed = (
        encode_members(*shown) if isinstance(shown, Output) else ({"model": shown}, [{"file": "model"}])
    )
    job = {
        "size": size,
        "background": check_background(background),
        "interval": interval,
        "shots": shots,
        "skipped": skipped,
        "models": listed,
        "speakers": speakers(cast),
    }
    files = {
        "index.html": _PAGE,
        "capture.js": read_bundle("capture.js"),
        "job.json": json.dumps(job).encode(),
        **models,
    }
    with contextlib.ExitStack() as browser:
        try:
            pictures = browser.enter_context(contextlib.closing(_draw(files, _SYSTEM_DRIVER)))
            first = next(pictures)
        except GretaError:
            pictures = browser.enter_context(contextlib.closing(_draw(files, _SWIFTSHADER)))
            first = next(pictures)
        # WebGL's colours are premultiplied by alpha, and its rows go upwards.
        layout = "RGBA" if opacity_of(background) == 1 else "RGBa"
        picture = Image.new("RGBA", size)
        for change in itertools.islice(itertools.chain([first], pictures), len(shots)):
            left, top, width, height = _BOX.unpack_from(change)
            part = Image.frombytes("RGBA", (width, height), change[_BOX.size :], "raw", layout, 0, -1)
            picture.paste(part, (left, top))
            yield picture.copy()


def _draw(files: Mapping[str, bytes], driver: Sequence[str]) -> Generator[bytes, None, None]:
    with _serve(files) as (address, posts), _open_browser(address, driver) as (browser, log):
        while True:
            yield _next_picture(posts, browser, log)


def _next_picture(posts: "queue.Queue[_Post]", browser: "subprocess.Popen[bytes]", log: Path) -> bytes:
    deadline = time.monotonic() + _PATIENCE_S
    while time.monotonic() < deadline:
        ended = browser.poll() is not None
        with contextlib.suppress(queue.Empty):
            name, body = posts.get(timeout=0.2)
            if name != "picture":
                raise _failure(body.decode(errors="replace"))
            return body
        if ended:
            last_words = log.read_text("utf-8", "replace").strip().rpartition("\n")[2][-200:]
            raise _failure(f"it ended with status {browser.returncode} ({last_words or 'no message'})")
    raise _failure(f"no picture came in {_PATIENCE_S:g} s")


def _failure(cause: str) -> GretaError:
    advice = "GRETA_BROWSER can name another Chromium or Chrome."
    return Source().error("render-failed", f"the browser could not draw: {cause.rstrip('.')}. {advice}")


@contextlib.contextmanager
def _serve(files: Mapping[str, bytes]) -> Iterator[tuple[str, "queue.Queue[_Post]"]]:
    """The page's address and what it posts. The secret folder keeps other web pages out."""
    folder = f"/{secrets.token_urlsafe()}"
    posts: queue.Queue[_Post] = queue.Queue(maxsize=2)  # A slow reader holds the page back.
    closed = threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def handle(self) -> None:
            with contextlib.suppress(ConnectionError):
                super().handle()

        def do_GET(self) -> None:
            place, _, name = self.path.rpartition("/")
            self.answer(files.get(name) if place == folder else None)

        def do_POST(self) -> None:
            place, _, name = self.path.rpartition("/")
            if place != folder:
                return self.answer(None)
            length = int(self.headers["Content-Length"])
            body = self.rfile.read(length)
            while len(body) == length and not closed.is_set():
                with contextlib.suppress(queue.Full):
                    posts.put((name, body), timeout=0.2)
                    return self.answer(b"")

        def answer(self, body: bytes | None) -> None:
            self.send_response(404 if body is None else 200)
            self.send_header("Content-Length", str(len(body or b"")))
            self.end_headers()
            self.wfile.write(body or b"")

        def log_message(self, format: str, *args: object) -> None:
            """Requests are of no interest to the user."""

    with ThreadingTCPServer(("127.0.0.1", 0), Handler) as server:
        server.daemon_threads = True
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_address[1]}{folder}/index.html", posts
        finally:
            closed.set()
            server.shutdown()


@contextlib.contextmanager
def _open_browser(address: str, driver: Sequence[str]) -> Iterator[tuple["subprocess.Popen[bytes]", Path]]:
    """The browser's process, and the file that takes its messages."""
    with tempfile.TemporaryDirectory(prefix="greta-", ignore_cleanup_errors=True) as profile:
        command = [find_browser(), *_FLAGS, *driver, f"--user-data-dir={profile}"]
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            command.append("--no-sandbox")  # Chromium will not start as root otherwise.
        log = Path(profile, "messages.txt")
        with log.open("wb") as messages:
            try:
                browser = subprocess.Popen(
                    [*command, address], stdin=subprocess.DEVNULL, stdout=messages, stderr=messages
                )
            except OSError as error:
                raise _failure(f"{command[0]} did not start ({error.strerror})") from None
        try:
            yield browser, log
        finally:
            browser.terminate()
            try:
                browser.wait(5)
            except subprocess.TimeoutExpired:
                browser.kill()
                browser.wait()
