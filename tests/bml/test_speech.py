import pytest

from greta.bml.reader import read_bml
from greta.model.diagnostics import GretaError
from greta.model.speech import Accent, Mark, Pause
from greta.model.sync import TimeRef
from greta.model.xml_tree import parse_xml

WORDS = '<tm id="tm1"/>One <tm id="tm2"/>two <tm id="tm5"/>three'


def read(content, attributes="", **options):
    root = parse_xml(f'<bml><speech id="s1" {attributes}>{content}</speech></bml>', "x.xml")
    document = read_bml(root, "x.xml", **options)
    assert document.intentions == ()
    return document.speeches[0], [warning.code for warning in document.diagnostics]


def test_text_is_collected_around_every_child_but_the_description():
    speech, codes = read(
        "<description><reference>a.pho</reference></description>\n Good \t<!-- x -->day,\n"
        '<tm id="a"/>\n you <boundary start="s1:a"/> all\n<tm id="b" time="2,5"/>\n',
        'language="french" start="1" voice="any"',
    )
    assert speech.text == "Good day, you all"
    assert speech.marks == (Mark("a", 10), Mark("b", 17, 2.5))
    assert (speech.language, speech.sync, codes) == ("french", {"start": TimeRef(1)}, [])


@pytest.mark.parametrize(
    ("before", "after", "text"),
    [("one", "two", "one two"), ("Yes.", "No", "Yes. No"), ("Yes", "!", "Yes!"), ("l'", "ami", "l'ami")],
)
def test_a_marker_parts_words_but_not_punctuation(before, after, text):
    assert read(f'{before}<tm id="a"/>{after}')[0].text == text


def test_unknown_markup_keeps_its_words_and_markers():
    speech, codes = read('A <voice emotion="calm">b <whisper><mark name="s1:m"/>c</whisper></voice> d')
    assert (speech.text, speech.marks) == ("A b c d", (Mark("m", 4),))
    assert codes == ["unsupported", "unknown-element"]


def test_ssml_breaks_and_emphasis_are_honoured():
    speech, codes = read('<s>Wait<break time="750ms"/>for</s><s><emphasis level="strong">me</emphasis></s>')
    assert (speech.text, codes) == ("Wait for me", [])
    assert (speech.pauses, speech.accents) == (
        (Pause(4, 0.75), Pause(8, 0.4, "L")),
        (Accent(9, 11, "strong"),),
    )


def test_the_first_of_two_markers_wins():
    speech, codes = read('<tm id="a"/>x <tm id="a"/>y<tm/>')
    assert (speech.marks, codes) == ((Mark("a", 0),), ["duplicate-id", "missing-attribute"])


def test_a_text_attribute_is_said_when_there_are_no_words_inside():
    speech, codes = read("\n", 'text="Hello  you" ref="hello.wav"')
    assert (speech.text, codes) == ("Hello you", ["unsupported"])


@pytest.mark.parametrize(
    ("attributes", "pause"),
    [
        ('start="s1:tm2"', Pause(4, 0.5, "LL")),
        ('start="s1:tm2" type="l"', Pause(4, 0.3, "L")),
        ('start="s1:tm2" duration="250" type="HH"', Pause(4, 0.25, "HH")),
        ('start="s1:tm2+0.25" end="s1:tm2+1"', Pause(4, 0.75, "LL")),
        ('start="s1:tm2" end="start+2"', Pause(4, 2, "LL")),
        ('start="s1:tm2" end="s1:tm5+3"', Pause(4, 0.5, "LL")),
        ('start="s1:tm2" end="3"', Pause(4, 0.5, "LL")),
        ('start="S1:TM5"', Pause(8, 0.5, "LL")),
        ('start="tm5"', Pause(8, 0.5, "LL")),
        ('start="s1:end"', Pause(13, 0.5, "LL")),
    ],
)
def test_a_boundary_pauses_at_its_start_marker(attributes, pause):
    speech, codes = read(f"<boundary {attributes}/>{WORDS}")
    assert (speech.pauses, codes) == ((pause,), [])


def test_a_plain_end_can_be_read_as_a_duration():
    speech, _ = read(f'{WORDS}<boundary start="s1:tm2" end="3"/>', end_as_duration=True)
    assert speech.pauses[0].seconds == 3


@pytest.mark.parametrize(
    ("attributes", "accent"),
    [
        ('start="s1:tm1" end="s1:tm5" type="L+H*" level="weak"', Accent(0, 8, "reduced", "LplusHstar")),
        ('start="s1:tm2" type="LSTAR" level="Strong"', Accent(4, 7, "strong", "Lstar")),
        ('start="s1:tm2" end="s1:tm2+1"', Accent(4, 7)),
    ],
)
def test_an_accent_covers_the_words_between_its_markers(attributes, accent):
    speech, codes = read(f"{WORDS}<pitchaccent {attributes}/>")
    assert (speech.accents, codes) == ((accent,), [])


def test_without_a_start_they_act_where_they_stand():
    speech, codes = read("Not<boundary/> <pitchaccent>that one</pitchaccent> please")
    assert (speech.pauses, speech.accents, codes) == ((Pause(3, 0.5, "LL"),), (Accent(4, 12),), [])


@pytest.mark.parametrize(("marker", "position"), [("s1:tm3", 4), ("s1:tm99", 8), ("s1:t2", 4), ("s3:tm2", 4)])
def test_a_missing_marker_gives_way_to_the_nearest(marker, position):
    speech, codes = read(f'{WORDS}<boundary start="{marker}" end="{marker}+1"/>')
    assert (speech.pauses, codes) == ((Pause(position, 1, "LL"),), ["unknown-marker"])


def test_an_end_past_the_last_marker_is_the_end_of_the_speech():
    speech, codes = read(f'{WORDS}<pitchaccent start="s1:tm5" end="s1:tm6"/>')
    assert (speech.accents, codes) == ((Accent(8, 13),), ["unknown-marker"])


@pytest.mark.parametrize(
    ("element", "code"),
    [
        ('<pitchaccent start="s1:tm5" end="s1:tm1"/>', "reversed-span"),
        ('<boundary start="s1:tm2" end="s1:tm2-1"/>', "reversed-span"),
        ('<boundary start="1.5"/>', "unplaced"),
    ],
)
def test_prosody_that_cannot_be_heard_is_reported(element, code):
    speech, codes = read(WORDS + element)
    assert (speech.pauses, speech.accents, codes) == ((), (), [code])


def test_a_pause_of_days_is_refused():
    with pytest.raises(GretaError, match="limit of 2 hours"):
        read('<boundary duration="1e9"/>')
