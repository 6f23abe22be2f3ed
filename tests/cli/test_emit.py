"""The planner's result as BML."""

from pathlib import Path

import numpy as np
import pytest

from greta import Agent
from greta.cli._emit import emit_bml
from greta.runtime.content import fetch
from tests.motion import bml, fml

EXAMPLES = Path(__file__).parents[2] / "examples"
WORDS = (
    'Look <tm id="a"/>at <emphasis>that</emphasis> &amp; <break time="300ms"/>this, <tm id="b"/>my friend.'
)


@pytest.fixture(scope="module")
def agent():
    return Agent("camille", seed=3, scene=EXAMPLES / "scenes" / "room.yaml")


def same_when_emitted(agent, request):
    agent.reset()
    text, planned = emit_bml(agent._preparer, fetch(request)), agent.perform(request)
    agent.reset()
    emitted = agent.perform(text)
    assert emitted.report["intentions"] == [] and emitted.report["signals"]
    assert {d.code for d in emitted.diagnostics} <= {d.code for d in planned.diagnostics}
    assert np.array_equal(emitted.bap, planned.bap) and np.array_equal(emitted.fap, planned.fap)
    assert emitted.report["words"] == planned.report["words"]
    return text


@pytest.mark.parametrize("name", ["greet", "explain", "point", "bonjour"])
def test_an_example_performs_the_same_and_keeps_its_references(agent, name):
    assert '="s1:' in same_when_emitted(agent, EXAMPLES / f"{name}.xml")


def test_rests_ideas_and_references_to_intentions_perform_the_same(agent):
    document = fml(
        WORDS,
        '<rest id="r" type="arms_crossed" start="s1:end"/>',
        '<performative id="p" type="propose" start="s1:a" end="s1:b"/>',
        '<performative id="q" type="inform" start="p:end" end="s1:end+4"/>',
        '<ideationalunit id="u" main="p" start="s1:start" end="s1:end"/>',
    )
    same_when_emitted(agent, document.replace("</bml>", '<head lexeme="shake" start="q:end-1"/></bml>'))


def test_written_signals_perform_the_same(agent):
    same_when_emitted(
        agent,
        bml(
            '<head lexeme="nod" start="0" amount="0.9" repetition="2"/>',
            '<shoulder lexeme="shake" start="1" end="2.5" side="LEFT" torso="1"/>',
            '<face start="0.5"><facs au="12" side="RIGHT" amount="0.4"/><lexeme lexeme="frown"/></face>',
            '<gaze start="1" offsetDirection="UPLEFT" offsetAngle="15" influence="EYES" type="GLANCE"/>',
            '<gazeShift start="3" target="cup"/><headDirectionShift start="3" target="tilt_left"/>',
            '<pointing target="book" stroke="0.2"/><laugh start="4" intensity="0.8"/>',
            '<gesture lexeme="wave" start="3" mode="LEFT_HAND" amount="1.3"/>',
        ),
    )


def test_a_standard_block_stays_one(agent):
    text = same_when_emitted(
        agent, '<bml id="b"><wait id="w" duration="1"/><head lexeme="NOD" start="w:end"/></bml>'
    )
    assert "<wait" in text


def test_greta_s_examples_perform_the_same(agent, shared):
    files = sorted((shared / "corpus" / "greta" / "examples" / "fml").glob("demofr__*Welcome*.xml"))
    assert files
    for file in files:
        same_when_emitted(agent, file)
