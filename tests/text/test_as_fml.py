import numpy as np
import pytest

from greta import Agent
from greta.fml.writer import write_fml
from greta.runtime.plain_text import document_of
from greta.runtime.reading import read_request

MORE = (
    (
        'Take [point:cup] this, and [torso:bow] then the "shelf" <now>. [think] Well—perhaps…not (really).',
        None,
    ),
    ("**Très bien : l'idée** est « énorme », n'est-ce pas ? 👍", "fr"),
    ("你好！今天我有*三个*想法，abc很好。", "cmn"),
    (
        "The tiny round boat rose very slowly, but the big ship sank to the left. Take [point:up] the ship.",
        None,
    ),
    ("[joy]", None),
    ("", None),
)


@pytest.mark.parametrize("index", range(3 + len(MORE)))
def test_the_written_fml_performs_as_the_text_does(answers, index):
    text, language = (*((answer, None) for answer in answers), *MORE)[index]
    agent = Agent(scene="examples/scenes/room.yaml")
    document = document_of(
        text, agent._preparer.character, language=language, scene=agent._preparer.situation().scene
    )
    direct, written = agent.say(text, language=language), agent.perform(write_fml(document))
    assert not written.diagnostics
    assert np.array_equal(direct.fap, written.fap)
    assert np.array_equal(direct.bap, written.bap)
    assert np.array_equal(direct.audio.samples, written.audio.samples)


def test_ssml_reads_back_the_same(character):
    xml = """<fml-apml><bml><speech id="s">a <prosody rate="50%">b
      <emphasis>c <phoneme ph="ʃ">d</phoneme></emphasis>
      </prosody><say-as interpret-as="date" format="dm">1/2</say-as></speech></bml></fml-apml>"""
    first = read_request(xml, character.settings)[0]
    (before,), (after,) = first.speeches, read_request(write_fml(first), character.settings)[0].speeches
    for field in ("text", "prosody", "accents", "readings"):
        assert getattr(after, field) == getattr(before, field)
