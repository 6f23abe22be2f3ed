"""Documents as people type and paste them: other letter case, long tags, wrong quotes and code fences."""

import re

import pytest

from greta import Agent, GretaError
from greta.model.files import DEFAULTS
from tests.live.stepped_agent import SteppedAgent
from tests.motion import bml, codes, fml

GREETING = fml(
    'Hello <tm id="tm1"/> there, how good to see you!',
    '<performative id="p" type="greet" start="0" end="s1:tm1"/>',
    '<emotion type="joy" start="s1:tm1" end="s1:end"/>',
    '<deictic id="d" type="you" start="s1:tm1" end="s1:end"/>',
)


@pytest.mark.parametrize("change", [str.upper, str.title])
@pytest.mark.parametrize("name", ["", "greet.xml", "explain.xml", "bonjour.xml"])
def test_the_case_of_tags_and_names_makes_no_difference(name, change):
    plain = (DEFAULTS / "examples" / name).read_text("utf-8") if name else GREETING
    names = r'(?<=<)/?[\w-]+|(?<=type=")[^"]+|(?<=lexeme=")[^"]+|(?<=level=")[^"]+'
    other = re.sub(names, lambda found: change(found[0]), plain)
    assert other != plain
    for seed in range(3):
        one, two = (Agent(seed=seed).perform(document) for document in (plain, other))
        assert one.bap.tolist() == two.bap.tolist() and one.fap.tolist() == two.fap.tolist()


@pytest.mark.parametrize(
    ("attribute", "cause"),
    [
        ("lexeme=“wave”", "lexeme in <gesture> has curly quotes"),
        ('lexeme="wave”', "lexeme in <gesture> has curly quotes"),
        ("lexeme=‘wave’", "lexeme in <gesture> has curly quotes"),
        ('lexeme="wave', "lexeme in <gesture> has no closing quote"),
        ("lexeme='wave\"", "lexeme in <gesture> has no closing quote"),
        ('lexeme=wave"', "lexeme in <gesture> has no opening quote"),
        ("lexeme=wave", "lexeme in <gesture> has no opening quote"),
        ("lexeme", "lexeme in <gesture> has no value"),
        ('lexeme="wave"end="2"', "end in <gesture> needs a space before it"),
    ],
)
@pytest.mark.parametrize("rest", ['\n  start="1"\n/>', "/>"])
def test_a_wrong_quote_is_named_in_plain_words_on_its_own_line(agent, attribute, cause, rest):
    document = f'<bml><!-- <a b=c> -->\n<gesture id="g"\n  {attribute}{rest}\n<head lexeme="nod"/>\n</bml>'
    with pytest.raises(GretaError) as raised:
        agent.perform(document)
    assert cause in raised.value.diagnostic.message and raised.value.diagnostic.line == 3


@pytest.mark.parametrize(
    ("tag", "attribute"),
    [
        ("gesture", 'lexeme="wav"'),
        ("pointing", 'target="nothing"'),
        ('head lexeme="nod"', 'start="soon"'),
        ('head lexeme="nod"', 'start="nobody:end"'),
        ('head lexeme="nod"', 'amount="much"'),
        ('head lexeme="nod"', 'colour="red"'),
        ('gesture lexeme="wave"', 'mode="FOOT"'),
    ],
)
def test_a_fault_in_a_long_tag_is_on_the_line_of_its_attribute(agent, tag, attribute):
    try:
        (fault,) = agent.perform(f'<bml>\n<{tag}\n  {attribute}\n  id="x"\n/></bml>').diagnostics
    except GretaError as error:
        fault = error.diagnostic
    assert fault.line == 3


def test_a_fault_of_a_whole_tag_is_on_the_line_where_that_begins(agent):
    performance = agent.perform('<bml>\n<dance\n  id="a"\n/><dance id="b" x="1"/></bml>')
    assert [fault.line for fault in performance.diagnostics] == [2, 4]


@pytest.mark.parametrize(
    "fence", ["```xml\n{}\n```", "\n```\n<?xml version='1.0'?>{}\n```\n", "~~~ XML\r\n{}~~~"]
)
def test_a_document_in_a_code_fence_is_performed(agent, fence):
    assert agent.perform(fence.format(GREETING)).bap.tolist() == agent.perform(GREETING).bap.tolist()
    live = SteppedAgent()
    live.finish(ticket := live.agent.submit(fence.format(GREETING)))
    assert ticket.ending.details["spoken"].startswith("Hello there") and not ticket.diagnostics


def test_a_fence_keeps_the_lines_and_may_hold_instructions(agent):
    (fault,) = agent.perform("```xml\n" + bml('<gesture lexeme="wav"/>') + "\n```").diagnostics
    assert fault.line == 3
    talk = agent.perform("```yaml\n- {MotionType: Talk, Properties: {Text: Hello}}\n```")
    assert [word["text"] for word in talk.report["words"]] == ["Hello"]


@pytest.mark.parametrize("before", ["", "Here it is:\n"])
def test_text_that_holds_a_fenced_document_says_so(agent, before):
    assert codes(agent.say(f"{before}```xml\n{GREETING}\n```")) == ["fenced-document"]


def test_every_unknown_target_is_told_but_only_the_first_get_a_search_for_a_like_name(tmp_path):
    objects = "".join(f"  box{n}: {{position: [{n}, 1, 2]}}\n" for n in range(60))
    (tmp_path / "scene.yaml").write_text(f"version: 1\nobjects:\n{objects}")
    gazes = (f'<gaze target="bux{n}" start="{n}"/>' for n in range(60))
    faults = Agent(scene=tmp_path / "scene.yaml").perform(bml(*gazes)).diagnostics
    assert [f'Did you mean "box{n}"?' in fault.message for n, fault in enumerate(faults)] == [True] * 20 + [
        False
    ] * 40


@pytest.mark.parametrize(
    ("rest", "cause"),
    [
        ('<speech id=s text="It’s me"/></bml>', "id in <speech> has no opening quote"),
        ('<speech text="It’s me language="en"/></bml>', "text in <speech> has no closing quote"),
        ('<speech text="say "hi" now"/></bml>', "text in <speech> has a quote inside"),
        ('<head lexeme="nod" sta', "the file ends inside <head>"),
        ('<head lexeme="nod"\n</bml>', 'lacks its closing ">"'),
        ("<!--" * 50_000, "not well-formed"),
    ],
    ids=range(6),
)
def test_other_slips_are_told_apart(agent, rest, cause):
    with pytest.raises(GretaError, match=cause):
        agent.perform(f"<bml>{rest}")


def test_an_unknown_reference_of_bml_1_0_is_on_the_line_of_its_attribute(agent):
    head = '<head id="h"\n lexeme="NOD"\n start="nobody:end"\n/>'
    (fault,) = agent.perform(
        f'<bml xmlns="http://www.bml-initiative.org/bml/bml-1.0" id="b">{head}</bml>'
    ).diagnostics
    assert fault.line == 3
