"""Which reading a document gets, and what the standard's reading makes of it."""

import pytest

from greta.model.diagnostics import GretaError
from greta.runtime.reading import read_request
from tests.bml.standard.blocks import played, warnings

CORE = 'xmlns="http://www.bml-initiative.org/bml/bml-1.0"'
NOD = '<head id="h" lexeme="nod" stroke="0"/>'


@pytest.fixture
def read(realizer):
    return lambda text, dialect=None: read_request(
        text, realizer._preparer.character.settings, dialect=dialect
    )[0]


@pytest.mark.parametrize(
    ("text", "dialect"),
    [
        (f"<bml>{NOD}</bml>", "greta"),
        (f'<bml xmlns="http://www.mindmakers.org/projects/BML">{NOD}</bml>', "greta"),
        (f'<bml {CORE} id="b">{NOD}</bml>', "standard"),
        (
            f'<b:bml {CORE.replace("xmlns", "xmlns:b")} id="b"><b:head id="h" lexeme="NOD"/></b:bml>',
            "standard",
        ),
        (f'<bml {CORE} id="b"><speech id="s"><tm id="t"/>Hello</speech></bml>', "greta"),
        ('<bml><speech id="s"><text>Hello</text></speech></bml>', "standard"),
        ('<bml><wait duration="1"/></bml>', "standard"),
        (f'<fml-apml><bml {CORE} id="b">{NOD}</bml></fml-apml>', "greta"),
    ],
)
def test_the_dialect_is_told_by_content(read, text, dialect):
    document = read(text)
    assert (document.dialect, document.diagnostics) == (dialect, ())


def test_forcing_the_standard_takes_the_lead_in_away(realizer, read):
    text = f'<bml id="b">{NOD.replace("0", "0.3")}</bml>'
    offsets = [realizer.perform(read(text, dialect)).report["offset"] for dialect in (None, "standard")]
    assert offsets[0] > 0 == offsets[1]
    with pytest.raises(GretaError, match='Did you mean "standard"'):
        read(text, "standrad")


@pytest.mark.parametrize(("written", "meant"), [("", "blend"), ("MERGE", "blend"), ("APPEND", "append")])
def test_merge_is_the_default_composition(read, written, meant):
    assert read(f'<bml {CORE} id="b" composition="{written}"/>').composition == meant


def test_an_extension_attribute_does_not_stand_in_for_the_core_one(play):
    performance = play('<head id="h" lexeme="NOD" start="1" x:start="5"/>')
    assert warnings(performance) == [("CUSTOM_ATTRIBUTE_NOT_SUPPORTED", "h")]
    assert played(performance)["h"]["start"] == 1


@pytest.mark.parametrize(("mark", "said"), [('<mark name="m"/>', "Good morning"), ("", "Hello there")])
def test_the_best_description_that_is_understood_and_has_the_marks_is_said(play, mark, said):
    performance = play(
        '<speech id="s"><text>Hello <sync id="m"/>there</text>',
        '<description priority="9" type="unheard-of"><x:say>No</x:say></description>',
        '<description priority="2" type="application/ssml+xml">',
        f'<speak xmlns="http://www.w3.org/2001/10/synthesis">Good {mark}morning</speak>',
        "</description></speech>",
        '<gesture id="g" lexeme="BEAT" stroke="s:m"><description priority="1" type="murml"/></gesture>',
    )
    assert " ".join(word["text"] for word in performance.report["words"]) == said
    assert warnings(performance) == []
