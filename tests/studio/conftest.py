import contextlib
import json
import re
import subprocess
import sys

import pytest
from click.testing import CliRunner
from fastapi import FastAPI
from fastapi.testclient import TestClient
from playwright.sync_api import expect, sync_playwright

from greta.cli import main
from greta.export.programs import find_browser
from greta.mpeg4.files import read_bap, read_fap
from greta.studio.routes import router
from tests.studio.browsing import without_previews

PATIENCE_MS = 120_000
# Software WebGL is slow, so the picture is small.
SMALL = """const sheet = new CSSStyleSheet();
sheet.replaceSync(".preview, .picture { flex: 0 0 220px !important } .views > * { display: none }");
document.adoptedStyleSheets = [sheet];"""

expect.set_options(timeout=PATIENCE_MS)


class Studio:
    """The studio's routes on one project, as its page uses them."""

    def __init__(self, folder):
        self.folder = folder
        app = FastAPI()
        app.include_router(router(folder))
        self.client = TestClient(app)

    def names(self, kind):
        return [entry["name"] for entry in self.client.get(f"/api/{kind}").json()]

    def open(self, kind, name, **query):
        answer = self.client.get(f"/api/{kind}/entry", params={"name": name, **query})
        assert answer.status_code == 200, answer.text
        return answer.json()

    def save(self, kind, opened, status=200, **changes):
        body = {key: opened[key] for key in ("name", "form", "version")} | {"original": opened["name"]}
        answer = self.client.put(f"/api/{kind}/entry", json=body | changes)
        assert answer.status_code == status, answer.text
        return answer.json()

    def copy(self, kind, opened, name, status=200):
        return self.save(kind, opened, status, name=name, original=None, copied=opened["name"])

    def delete(self, kind, opened):
        return self.client.delete(f"/api/{kind}/entry", params={k: opened[k] for k in ("name", "version")})

    def preview(self, kind, opened, say=""):
        body = {"name": opened["name"], "form": opened["form"], "original": opened["name"], "say": say}
        return self.client.post(f"/api/{kind}/preview", json=body)

    def files(self):
        found = (path for path in self.folder.rglob("*") if path.is_file())
        return {path.relative_to(self.folder).as_posix(): path.read_bytes() for path in found}


@pytest.fixture
def project(tmp_path):
    """A folder fresh from `greta init`."""
    assert CliRunner().invoke(main, ["init", str(tmp_path / "project")]).exit_code == 0
    return tmp_path / "project"


@pytest.fixture(scope="session")
def studio_of():
    return Studio


@pytest.fixture
def studio(project):
    return Studio(project)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    assert CliRunner().invoke(main, ["init", str(folder)]).exit_code == 0
    return folder


@contextlib.contextmanager
def serving(folder, *options):
    """`greta serve` in a project: its process and its address."""
    command = [sys.executable, "-m", "greta", "serve", "--port", "0", "--no-open", *options]
    with subprocess.Popen(command, cwd=folder, stderr=subprocess.PIPE, text=True) as server:
        try:
            yield server, next(m[0] for line in server.stderr if (m := re.search(r"http://\S+", line)))
        finally:
            server.kill()


@pytest.fixture
def served(project, request):
    with serving(project, *getattr(request, "param", ())) as running:
        yield running


@pytest.fixture(scope="module")
def address(folder):
    with serving(folder) as (_, address):
        yield address


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_browser())


@pytest.fixture
def page(browser, address):
    """An error in the page fails the test."""
    page, faults = browser.new_page(base_url=address, viewport={"width": 1200, "height": 760}), []
    page.set_default_timeout(PATIENCE_MS)
    page.add_init_script(SMALL)
    page.on("pageerror", faults.append)
    page.on("console", lambda m: m.type == "error" and "status of 4" not in m.text and faults.append(m.text))
    yield page
    page.context.close()
    assert faults == []


@pytest.fixture
def quick(page):
    without_previews(page)


@pytest.fixture
def run(folder, tmp_path):
    """`greta run` on a document, in the project: its FAP and BAP frames, and its report."""

    def run(document, *options):
        (tmp_path / "in.xml").write_text(document)
        given = [str(tmp_path / "in.xml"), "-o", str(tmp_path), "--ini", str(folder), "--no-idle", "--strict"]
        result = CliRunner().invoke(main, ["run", *given, *options])
        assert result.exit_code == 0, result.output
        frames = read_fap(tmp_path / "in.fap").frames, read_bap(tmp_path / "in.bap").frames
        return *frames, json.loads((tmp_path / "in.json").read_text())

    return run
