"""Each reader, taken as far as frames where its result is performed. Its samples are in samples/NAME/."""

import wave
import zlib
from functools import cache
from itertools import islice

from lxml import etree

from greta import Agent
from greta.agent.simulation import Simulation
from greta.bml.times import read_time
from greta.library.reader import read_library
from greta.library.yaml_writer import write_yaml
from greta.mmu.conditions import read_condition
from greta.model.diagnostics import Source
from greta.model.files import DEFAULTS, decode
from greta.model.speech import Speech
from greta.model.xml_elements import XmlElement
from greta.model.xml_tree import Tag
from greta.mpeg4.files import read_bap, read_fap
from greta.mpeg4.high_level import expand_high_level
from greta.rigs.bvh_reader import parse_bvh
from greta.rigs.bvh_writer import encode_bvh
from greta.rigs.collada_reader import parse_collada
from greta.rigs.files import read_rig
from greta.rigs.glb import parse_gltf
from greta.rigs.glb_builder import GlbBuilder
from greta.rigs.gltf_writer import encode_glb
from greta.runtime.plain_text import TextStream
from greta.scene.reader import read_scene
from greta.speech.engines import open_voice
from greta.speech.recordings.recording import open_recording
from greta.speech.voice import VoiceSettings

_SIMULATED_FRAMES = 100
_AIMED = '<bml><pointing target="cup" start="0"/><gaze target="cup" start="0" end="1"/></bml>'
_LANGUAGES = (
    *("en", "fr", "de", "es", "it", "pt", "nl", "pl", "ru", "hu", "fi", "tr"),
    *("el", "ar", "fa", "he", "hi", "ta", "cmn", "ja", "ko", "vi", "th"),
)
_SAID = Speech("s", "Hi to you")
_ELEMENTS = {
    "gestures": "gesture",
    "head": "head",
    "torso": "torso",
    "shoulders": "shoulder",
    "faces": "faceLexeme",
}


@cache
def _shared_agent(dialect=None):
    return Agent("default", scene=DEFAULTS / "examples" / "scenes" / "room.yaml", dialect=dialect)


def _agent(dialect=None):
    _shared_agent(dialect).reset()
    return _shared_agent(dialect)


@cache
def _agent_in(folder, setting):
    """Its files change under it, as when a user edits them."""
    return Agent("default", _saved(f"{setting}\n".encode(), folder, "Greta.ini"))


def _saved(data, folder, name):
    (folder / name).write_bytes(data)
    return folder / name


def _text(data):
    return decode(data, "input")


def _played(performance):
    assert len(performance.fap) == len(performance.bap) > 0
    return performance.fap, performance.bap, performance.report


def times(data, _):
    tag = Tag(XmlElement("gesture", {}), "input", [])
    tag.attributes["start"] = _text(data).strip()
    return read_time(tag, "start", blocks=len(data) % 2 == 0)


def conditions(data, _):
    return read_condition(_text(data).strip(), Source("input")).due(lambda term: 1.0)


def instructions(data, _):
    simulation = Simulation()
    simulation.assign(data)
    return list(islice(simulation.stream(), _SIMULATED_FRAMES))


def ini(data, folder):
    # The voice is set here, so that a spoilt VOICE cannot reach for a server.
    agent = Agent(ini=_saved(data, folder, "Greta.ini"), voice="espeak")
    return _played(agent.perform('<bml><gesture lexeme="wave" end="1"/></bml>'))


def fap(data, folder):
    animation = read_fap(_saved(data, folder, "input.fap"))
    return animation, expand_high_level(animation.frames, animation.visemes, animation.expressions)


def bap(data, folder):
    return read_bap(_saved(data, folder, "input.bap"))


def bvh(data, _):
    rig = parse_bvh(data, "input.bvh")
    return rig, [encode_bvh(clip) for clip in rig.clips]


def collada(data, _):
    rig = parse_collada(data, "input.dae")
    return rig, encode_glb(rig)


def fbx(data, folder):
    rig = read_rig(_saved(data, folder, "input.fbx"))
    return rig, encode_glb(rig)


def vrma(data, folder):
    return read_rig(_saved(data, folder, "input.vrma"))


def compressed(data, _):
    return GlbBuilder(parse_gltf(data, "input.gltf")).encode()


@cache
def _recording_in(folder):
    audio = open_voice(VoiceSettings()).speak(_SAID).audio
    with wave.open(str(folder / "said.wav"), "wb") as file:
        file.setparams((1, 2, audio.rate, 0, "NONE", ""))
        file.writeframes(audio.samples.tobytes())
    return folder / "said.wav"


def word_times(data, folder):
    path = _saved(data, folder, "times.json")
    return open_recording(_recording_in(folder), VoiceSettings(), path).speak(_SAID)


def text(data, _):
    written, agent = _text(data), _agent()
    stream, step = TextStream(agent._preparer.character), 1 + len(data) % 9
    clauses = [stream.feed(written[at : at + step]) for at in range(0, len(written), step)]
    return clauses, stream.close(), _played(agent.say(written[:400]))


def speech(data, _):
    """eSpeak NG is C, and each language takes other paths through it."""
    language = _LANGUAGES[zlib.crc32(data) % len(_LANGUAGES)]
    return open_voice(VoiceSettings()).speak(Speech("s", _text(data)[:400], language))


def rules(data, folder):
    _saved(data, folder, "rules.yaml")
    return _played(_agent_in(folder, "TEXT_RULES = rules.yaml").say("[salute] 1. A whale and a blue ocean?"))


def library(data, folder):
    path = _saved(data, folder, "input.library")
    file = read_library(path)
    sections = file.sections
    if file.from_xml:
        write_yaml(sections)
    agent = _agent_in(folder, "LIBRARIES = input.library")
    agent.reset()
    root = etree.fromstring("<fml-apml><bml/><fml/></fml-apml>")
    for section, element in _ELEMENTS.items():
        for entry in sections.get(section, ())[:3]:
            if entry.name.isprintable():
                etree.SubElement(root[0], element, lexeme=entry.name, start=str(len(root[0])))
    for entry in (*sections.get("intentions", ())[:2], *sections.get("qualifiers", ())[:2]):
        tag, _, kind = entry.name.partition("-")
        if tag.isascii() and tag.isalpha() and kind.isprintable():
            etree.SubElement(root[1], tag, type=kind, start=str(len(root[1])), end="start+1.5")
    return sections, _played(agent.perform(etree.tostring(root)))


def body(data, folder):
    _saved(data, folder, "body.yaml")
    document = '<bml><gesture lexeme="wave" start="0"/><gesture lexeme="think" start="1"/></bml>'
    agent = _agent_in(folder, "BODY = body.yaml")
    return _played(agent.perform(document))


def scene(data, folder):
    found = read_scene(_saved(data, folder, "input.scene"))
    return found, _played(Agent("default", scene=found).perform(_AIMED))


def document(data, _):
    return _played(_agent().perform(data))


def standard(data, _):
    return _played(_agent("standard").perform(data))


TARGETS = {
    **{read.__name__: read for read in (times, conditions, instructions, ini, fap, bap, bvh, text, rules)},
    **{"body": body, "scene": scene, "library": library, "xml_library": library},
    **{"collada": collada, "word_times": word_times, "speech": speech},
    **{"fbx": fbx, "vrma": vrma, "compressed": compressed},
    **{"fml": document, "bml": document, "standard": standard},
}
