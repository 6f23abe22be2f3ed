"""The live page and the <greta-agent> element, in Chromium against `greta serve` on loopback."""

import io
import json
import re
import subprocess
import sys
import threading
from contextlib import ExitStack
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect as expect_soon
from playwright.sync_api import sync_playwright

from greta.export.programs import find_browser
from greta.model.files import DEFAULTS

PATIENCE_MS = 60_000
SYNC_S = 0.08
PICTURES = 8
JAW_TRAVEL = 50  # FAP units: a twentieth of the distance from mouth to nose.
SPEECH = " ".join(["Papa bought a map of Panama, and Mama marched far past the park."] * 16)
SMALL = ".viewport { width: 96px; height: 96px !important } .views { display: none }"

# Watches what leaves the page: morph weights on their way to WebGL, and samples on theirs to the device.
PROBE = """
window.probe = {frames: [], sounds: [], draws: [], feedback: []};
let latest, context, began, names = new WeakMap();
const heard = () => context?.state === "running" ? context.currentTime - context.outputLatency : null;
const wrap = (owner, name, spy) => {
  const real = owner[name];
  owner[name] = function (...given) {
    const result = real.apply(this, given);
    spy.call(this, result, ...given);
    return result;
  };
};
window.AudioContext = class extends AudioContext { constructor() { super(); context = this; } };
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    this.addEventListener("message", ({data}) => {
      latest = JSON.parse(data);
      if (latest.pose) probe.frames.push([latest.time, Object.values(latest.pose.weights), latest.fap[2]]);
      if (latest.event) probe.feedback.push(latest);
    });
  }
};
wrap(AudioBufferSourceNode.prototype, "start", function (_, when) {
  const given = new Int16Array(Uint8Array.from(atob(latest.data), (c) => c.charCodeAt(0)).buffer);
  const level = (samples) => Math.hypot(...samples) / Math.sqrt(samples.length);
  const levels = [level(given) / 32768, level(this.buffer.getChannelData(0))];
  probe.sounds.push([latest.time, when, this.buffer.duration, ...levels]);
});
const gl = WebGL2RenderingContext.prototype, frame = requestAnimationFrame;
window.requestAnimationFrame = (draw) => frame((now) => { began = heard(); draw(now); });
wrap(gl, "getUniformLocation", (place, _, name) => place && names.set(place, name));
wrap(gl, "uniform1fv", (_, place, values) => {
  if (names.get(place)?.startsWith("morphTargetInfluences")) probe.draws.push([began, [...values]]);
});
"""


def expect(locator, check, *arguments):
    getattr(expect_soon(locator), check)(*arguments, timeout=PATIENCE_MS)


class Served:
    """`greta serve` in a process of its own, which can come back on the same port."""

    def __init__(self, project, *options):
        self.project, self.options, self.port = project, options, "0"
        self.start()

    def start(self):
        serve = [sys.executable, "-m", "greta", "serve", "--no-open", "--port", self.port, *self.options]
        self.process = subprocess.Popen(serve, cwd=self.project, stderr=subprocess.PIPE, text=True)
        lines = (re.search(r"http://127\.0\.0\.1:(\d+)", line) for line in self.process.stderr)
        self.url, self.port = next(filter(None, lines)).group(0, 1)

    def stop(self):
        self.process.kill()
        self.process.communicate()


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The user's own web site: its folder, an allowed origin and a foreign one."""
    folder = tmp_path_factory.mktemp("site")
    with ExitStack() as stack:
        origins = []
        for _ in range(2):
            server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=folder))
            threading.Thread(target=stack.enter_context(server).serve_forever, daemon=True).start()
            stack.callback(server.shutdown)
            origins.append(f"http://127.0.0.1:{server.server_port}")
        yield folder, *origins


@pytest.fixture(scope="module")
def served(tmp_path_factory, site):
    project = tmp_path_factory.mktemp("project")
    subprocess.run([sys.executable, "-m", "greta", "init"], cwd=project, check=True, capture_output=True)
    server = Served(project, "--allow-origin", site[1], "--token", "sesame")
    yield server
    server.stop()


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        policy = "--autoplay-policy=document-user-activation-required"
        yield playwright.chromium.launch(executable_path=find_browser(), args=[policy])


@pytest.fixture
def page(browser):
    """Any uncaught error fails the test."""
    context = browser.new_context(viewport={"width": 400, "height": 700})
    context.set_default_timeout(PATIENCE_MS)
    page, faults = context.new_page(), []
    page.on("pageerror", lambda error: faults.append(error))
    yield page
    context.close()
    assert faults == []


def without_webgl(page):
    """Drawing in software is slow, and all else works without it."""
    page.add_init_script("HTMLCanvasElement.prototype.getContext = () => null")


def open_live(page, served):
    page.goto(f"{served.url}/?token=sesame&view=face")
    page.add_style_tag(content=SMALL)
    expect(page.get_by_role("status"), "to_have_text", "Live")


def send(page, text):
    page.get_by_role("textbox").fill(text)
    page.get_by_role("button", name="Send").click()


def picture(page):
    png = page.locator("canvas").screenshot(style=".viewport > :not(canvas) { visibility: hidden }")
    return np.asarray(Image.open(io.BytesIO(png)).convert("RGB")).astype(int)


def sync_errors(probe):
    """For each picture during speech: the moment whose face it shows, less the moment being heard."""
    times = np.array([frame[0] for frame in probe["frames"]])
    fine = np.arange(times[0], times[-1], 0.002)
    meshes = np.array([max(frame[1], key=np.count_nonzero) for frame in probe["frames"]])
    faces = np.column_stack([np.interp(fine, times, column) for column in meshes.T])
    jaw = np.interp(fine, times, [frame[2] for frame in probe["frames"]])
    errors, jaws = {}, []
    for clock, weights in probe["draws"]:
        playing = [t + clock - at for t, at, span, *_ in probe["sounds"] if clock and 0 <= clock - at < span]
        if not playing or len(weights) != faces.shape[1]:
            continue
        matches = np.abs(faces - weights).max(axis=1) < 0.01
        # A face that is held, or that comes again within a second, tells no time.
        near = matches & (np.abs(fine - playing[0]) < 1)
        if near.any() and np.ptp(fine[near]) < 0.02:
            errors[clock] = fine[near].mean() - playing[0]
            jaws.append(jaw[near].mean())
    return np.array(list(errors.values())), np.array(jaws)


def test_a_typed_sentence_is_in_sync_and_the_page_interrupts_switches_and_outlives_the_server(page, served):
    page.add_init_script(PROBE)
    open_live(page, served)
    page.wait_for_selector("body[data-shown=camille]")
    camille = picture(page)

    page.get_by_role("textbox").fill(SPEECH)
    page.keyboard.press("Enter")
    errors, jaws, sounds = [], [], 0
    # It times out if the speech ends before the drawn mouth has moved.
    while len(errors) < PICTURES or np.ptp(jaws) < JAW_TRAVEL:
        sounds += 25
        page.wait_for_function("(count) => probe.sounds.length > count", arg=sounds)
        probe = json.loads(page.evaluate("JSON.stringify(probe)"))
        errors, jaws = sync_errors(probe)
    assert np.abs(errors).max() < SYNC_S
    _, starts, spans, given, played = np.array(probe["sounds"]).T
    assert played == pytest.approx(given, abs=0.01)
    assert np.median(np.abs(starts[1:] - (starts + spans)[:-1])) < 1e-6  # End to end, to the sample.
    expect(page.locator("[data-lane=words] .bar").first, "to_have_text", "Papa")

    page.get_by_role("button", name="Stop").click()
    ending = page.wait_for_function("() => probe.feedback.find((f) => f.event === 'end')").json_value()
    assert ending["status"] == "interrupted"
    page.wait_for_function("(time) => probe.frames.at(-1)[0] > time + 1", arg=ending["time"])
    assert page.evaluate("probe.sounds.at(-1)[0]") < ending["time"] + 0.2
    expect(page.locator("[data-lane=words] .bar"), "to_have_count", len(ending["spoken"].split()))

    page.get_by_label("Character").select_option("victor")
    page.wait_for_selector("body[data-shown=victor]")
    assert (np.abs(picture(page) - camille).max(axis=2) > 40).mean() > 0.1

    served.stop()
    expect(page.get_by_role("status"), "to_have_text", "Reconnecting…")
    expect(page.get_by_role("button", name="Send"), "to_be_disabled")
    served.start()
    page.wait_for_selector("body[data-shown=camille]")
    expect(page.get_by_label("Character"), "to_have_value", "camille")
    page.evaluate("probe.sounds = []")
    send(page, SPEECH)
    page.wait_for_function("() => probe.sounds.length > 10")
    expect(page.locator(".captions .said").first, "to_be_visible")
    page.keyboard.press("Escape")
    page.wait_for_function("() => probe.feedback.filter((f) => f.event === 'end').length === 2")


def test_faults_are_shown_at_their_line_and_as_text(page, served):
    without_webgl(page)
    open_live(page, served)
    send(page, '<bml>\n<head lexeme="nod"/>\n<head start="2" lexeme="&lt;img src=x&gt;"/>\n</bml>')
    expect(page.locator(".fault.warning"), "to_contain_text", "<img src=x>")
    expect(page.locator(".lines .warning"), "to_contain_text", 'start="2"')
    assert page.locator("img").count() == 0

    send(page, "<bml>\n<speech>Hello</speach>\n</bml>")
    expect(page.locator(".lines .error"), "to_have_text", "<speech>Hello</speach>")
    assert page.locator(".fault").count() == 1
    page.get_by_role("button", name="Line 2").click()
    assert page.evaluate("getSelection().toString()") == "<speech>Hello</speach>"
    page.keyboard.type("x")
    assert page.locator(".fault").count() == 0


def test_the_studio_is_linked_only_where_it_is_served(page, served, tmp_path):
    without_webgl(page)
    open_live(page, served)
    page.get_by_role("link", name="Studio").click()
    expect(page.get_by_role("button", name="New gesture"), "to_be_visible")
    page.get_by_role("link", name="Greta").click()
    expect(page.get_by_role("link", name="Studio"), "to_be_visible")
    bare = Served(tmp_path, "--no-studio")
    try:
        open_live(page, bare)
        assert page.get_by_role("link").count() == 0
    finally:
        bare.stop()


def test_every_example_plays_without_a_fault(page, served):
    without_webgl(page)
    page.add_init_script(PROBE)
    open_live(page, served)
    page.get_by_label("How it joins").select_option("replace")
    for count, name in enumerate(("Text", "Tags", "FML", "BML"), 1):
        page.get_by_role("button", name=name, exact=True).click()
        page.get_by_role("button", name="Send").click()
        page.wait_for_function(f"() => probe.feedback.filter((f) => f.event === 'start').length >= {count}")
    assert page.evaluate("probe.feedback.filter((f) => f.event === 'warning')") == []
    page.get_by_label("Example files").select_option(label="bonjour.xml")
    assert "<speech" in page.get_by_role("textbox").input_value()


def test_a_broken_library_is_shown_until_it_is_mended(page, served):
    without_webgl(page)
    open_live(page, served)
    library = served.project / "lexicons/intentions.yaml"
    good = library.read_bytes()
    try:
        library.write_bytes(b"version: 1\nintentions: ]\n")
        expect(page.locator(".library .fault"), "to_contain_text", "intentions.yaml:2")
    finally:
        library.write_bytes(good)
    expect(page.locator(".library"), "to_be_hidden")


def test_a_recording_downloads_with_what_was_said(page, served):
    without_webgl(page)
    open_live(page, served)
    page.get_by_role("button", name="Record").click()
    expect(page.get_by_role("button", name="Finish"), "to_be_enabled")
    page.get_by_label("How it joins").select_option("replace")
    send(page, "Keep this.")
    expect(page.locator(".captions .said").last, "to_have_text", "this.")
    page.get_by_role("button", name="Finish").click()
    page.get_by_label("Format").select_option("json")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    assert download.value.suggested_filename == "recording.json"
    assert [word["text"] for word in json.loads(download.value.path().read_bytes())["words"]] == [
        "Keep",
        "this.",
    ]


def embed(page, served, site, attributes='token="sesame"', origin=1):
    """A page with only the script tag and the element. It logs events with no help from the test,
    since Playwright's own calls count as the user's gesture."""
    names = ["connect", "disconnect", "error", "blocked", "unblocked", "start", "sync", "end", "warning"]
    (site[0] / "own.html").write_text(
        f'<!doctype html><script src="{served.url}/greta-agent.js"></script>'
        f'<greta-agent style="width: 200px" {attributes}></greta-agent>'
        "<script>const agent = document.querySelector('greta-agent'), told = [];"
        f"for (const name of {names}) agent.addEventListener(name, (event) => "
        "{ told.push({name, ...event.detail}); console.info(name) })</script>"
    )
    page.goto(f"{site[origin]}/own.html")


def test_the_element_offers_to_turn_on_blocked_sound(page, served, site):
    without_webgl(page)
    page.add_init_script(PROBE)
    with page.expect_console_message(lambda message: message.text == "blocked"):
        embed(page, served, site, 'token="sesame" agent="blocked"')
    ending = page.evaluate("agent.say('Unheard.')")
    assert (ending["status"], page.evaluate("probe.sounds.length")) == ("completed", 0)
    page.get_by_role("button", name="Turn on sound").click()
    expect(page.get_by_role("button", name="Turn on sound"), "to_be_hidden")
    page.evaluate("agent.say('Heard.')")
    assert page.evaluate("probe.sounds.length") > 0
    assert page.evaluate("told.some((event) => event.name === 'unblocked')")


def test_the_element_performs_streams_and_interrupts(page, served, site):
    without_webgl(page)
    embed(page, served, site, 'token="sesame" agent="guest" character="victor"')
    page.evaluate('agent.perform(\'<bml><speech id="s">One <tm id="m"/>two.</speech></bml>\')')
    told = page.evaluate("told.filter((event) => event.request).map((event) => event.point ?? event.name)")
    assert told == ["start", "start", "m", "end", "end"]
    assert page.request.get(f"{served.url}/agents/guest?token=sesame").json()["character"] == "victor"
    refusal = page.evaluate("agent.perform('<bml>\\n<a></bml>').catch((error) => error.diagnostics)")
    assert [(fault["severity"], fault["line"]) for fault in refusal] == [("error", 2)]

    spoken = page.evaluate("""async () => {
      const bytes = new TextEncoder().encode("Café.");
      const tone = Int16Array.from({length: 8000}, (_, n) => 9000 * Math.sin(n / 9));
      const turns = [
        agent.stream(["Go", "od. "]),
        agent.stream([bytes.slice(0, 4), bytes.slice(4)]),
        agent.stream(new Response("Fetched.")),
        agent.stream([{text: "Mine.", audio: tone, rate: 16000}]),
      ];
      return (await Promise.all(turns)).map((ending) => ending.spoken);
    }""")
    assert spoken == ["Good.", "Café.", "Fetched.", "Mine."]

    endings, cancelled = page.evaluate(
        """async (text) => {
      let cancelled = false;
      const endless = new ReadableStream({start: (c) => c.enqueue(text), cancel() { cancelled = true; }});
      agent.addEventListener("start", () => setTimeout(() => agent.interrupt(), 1500), {once: true});
      const endings = await Promise.all([agent.stream(endless), agent.stream(["Never."])]);
      return [[...endings, await agent.stream(["Again."])], cancelled];
    }""",
        SPEECH[:200],
    )
    assert [ending["status"] for ending in endings] == ["interrupted", "interrupted", "completed"]
    assert SPEECH.startswith(endings[0]["spoken"])
    assert (endings[0]["last_word"] in SPEECH.split(), endings[1]["spoken"], cancelled) == (True, "", True)

    removed = "const said = agent.say('Gone.'); agent.remove(); said.catch((error) => error.message)"
    assert "closed" in page.evaluate(removed)


@pytest.mark.parametrize(
    ("attributes", "origin", "advice"), [("", 1, "token"), ('token="sesame"', 2, "--allow-origin")]
)
def test_the_element_says_why_it_is_refused(page, served, site, attributes, origin, advice):
    embed(page, served, site, attributes, origin)
    expect(page.get_by_role("status"), "to_contain_text", advice)
    assert advice in page.evaluate("told.find((event) => event.name === 'error').message")


def test_the_example_page_draws_the_agent_and_answers(page, served, site):
    example = (DEFAULTS / "examples/embed.html").read_text("utf-8")
    example = example.replace("http://127.0.0.1:8760", served.url).replace("width: 100%", "width: 96px")
    attributes = '<greta-agent token="sesame" agent="example" '
    (site[0] / "embed.html").write_text(example.replace("<greta-agent ", attributes), "utf-8")
    page.goto(f"{site[1]}/embed.html")
    page.get_by_label("Question").fill("Why?")
    page.keyboard.press("Enter")
    expect(page.locator("#log"), "to_have_text", "completed: You asked: Why? That is a good question!")
    assert picture(page).std(axis=(0, 1)).min() > 15


def test_the_element_lets_the_page_through_and_says_what_is_no_colour(page, served, site):
    embed(page, served, site, 'token="sesame" background="transparant"')
    expect(page.get_by_role("alert"), "to_contain_text", '"transparant" is not a colour')
    page.wait_for_function(
        "told.some(({name, message}) => name == 'error' && message.includes('transparant'))"
    )
    page.evaluate("document.body.style.background = '#f0f'; agent.setAttribute('background', 'transparent')")
    expect(page.get_by_role("alert"), "to_have_count", 0)
    page.wait_for_selector(".notice", state="detached")
    for _ in range(PICTURES):
        shown = Image.open(io.BytesIO(page.locator("greta-agent").screenshot())).convert("RGB")
        if shown.getpixel((100, 130)) != (255, 0, 255):
            break
    else:
        pytest.fail("the character was not drawn")
    assert shown.getpixel((3, 3)) == (255, 0, 255)
