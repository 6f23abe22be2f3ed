import json
from itertools import pairwise

import numpy as np
import pytest
from pytest import approx

from greta.bml.reader import read_bml
from greta.fml.reader import read_fml
from greta.fml.writer import write_fml
from greta.model.document import Document
from greta.model.speech import Speech
from greta.model.xml_tree import parse_xml
from greta.speech.engines import open_voice
from greta.speech.voice import VoiceSettings
from tests.speech.test_ssml import read, sounds, words_for


def say(speech):
    return open_voice(VoiceSettings()).speak(speech)


def gaps(content):
    speech, codes = read(content)
    assert codes == []
    words = say(speech).words
    return [after.start - before.end for before, after in pairwise(words)]


@pytest.mark.parametrize("element", ["speak", "lang", "voice", "s", "p", "w"])
def test_xml_lang_holds_inside_its_element(element):
    speech, codes = read(f'chat <{element} xml:lang="fr-FR">chat</{element}>, chat')
    utterance = say(speech)
    assert [sounds(utterance, index) for index in range(3)] == ["tʃæt", "ʃa", "tʃæt"]
    assert (codes, utterance.diagnostics) == ([], ())


@pytest.mark.parametrize(
    "xml",
    [
        '<bml><speech xml:lang="fr">chat</speech></bml>',
        '<bml xml:lang="fr"><speech>chat</speech></bml>',
        '<bml xml:lang="de"><speech language="french" xml:lang="fr">chat</speech></bml>',
        '<bml><speech language="en"> <speak xml:lang="french"><p>chat</p></speak>.</speech></bml>',
    ],
)
def test_a_language_of_all_the_words_is_the_speechs_own(xml):
    document = read_bml(parse_xml(xml, "t.xml"), "t.xml")
    (speech,) = document.speeches
    assert (speech.language[:2], speech.language_changes, document.diagnostics) == ("fr", (), ())


def test_the_innermost_language_wins_and_words_its_own_numbers():
    french = '<lang xml:lang="fr"><say-as interpret-as="ordinal">2</say-as></lang>'
    content = f'<s xml:lang="de">Dr. {french} Dr.</s> Dr.'
    assert words_for(content).replace(",", "").replace(".", "") == "Doktor deuxième Doktor Doctor"


def test_two_voices_side_by_side_are_two_words():
    assert read('<voice xml:lang="fr">oui</voice><voice xml:lang="de">ja</voice>')[0].text == "oui ja"


def test_changes_of_language_are_written_back():
    speech, _ = read('a <lang xml:lang="fr">b <lang xml:lang="de">c</lang></lang>. d')
    again = read_fml(parse_xml(write_fml(Document("", (speech,))), "t.xml"), "t.xml").speeches[0]
    assert (again.text, again.language_changes) == ("a b c. d", ((0, ""), (2, "fr"), (4, "de"), (7, "")))


def test_what_cannot_be_honoured_is_a_warning():
    speech, codes = read('<voice name="Amy">a</voice> <lang>b</lang> <lang xml:lang="elvish">c</lang>')
    assert codes == ["unsupported", "missing-attribute"]
    assert [warning.code for warning in say(speech).diagnostics] == ["unknown-language"]


def test_piper_leaves_another_language_to_espeak_at_its_own_sample_rate(
    piper_model, tmp_path, well_formed, pitches
):
    model = tmp_path / "low.onnx"
    model.write_bytes(piper_model.read_bytes())
    config = json.loads(piper_model.with_suffix(".onnx.json").read_bytes())
    model.with_suffix(".onnx.json").write_text(json.dumps(config | {"audio": {"sample_rate": 16000}}))
    speech, _ = read('Say <lang xml:lang="fr">rue</lang>')
    utterance = open_voice(VoiceSettings(f"piper:{model}")).speak(speech)
    well_formed(utterance, speech.text)
    assert (sounds(utterance, 1), utterance.audio.rate) == ("ʁy", 16000)
    assert [warning.code for warning in utterance.diagnostics] == ["voice-language"]
    takes = (utterance, say(Speech("s", "rue", "fr")))
    mixed, alone = (np.median(pitches(take, take.words[-1].start, take.words[-1].end)) for take in takes)
    assert mixed == approx(alone, rel=0.05)


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("<s>one</s><s>more</s>", [0.4]),
        ("<p><s>one</s> <s>more</s></p>\n<p><s>line</s></p>", [0.4, 0.7]),
        ("one<s>more</s>line", [0.4, 0.4]),
        ("<s>One.</s><s/><s>More.</s>", [0.4]),
        ('<s>one</s><break time="1s"/><s>more</s>', [1.0]),
        ('<p>one<break time="100ms"/></p><p>more</p>', [0.1]),
    ],
)
def test_sentences_and_paragraphs_end_in_a_pause(content, expected):
    assert gaps(content) == approx(expected, abs=0.01)


@pytest.mark.parametrize("content", ["<s>12</s><s>000</s>", "12 <break/>000", "12<break/> 000"])
def test_a_number_does_not_run_on_over_a_pause(content):
    assert [word.text for word in say(read(content)[0]).words] == ["12", "000"]


def test_a_sentence_ends_as_at_a_full_stop_unless_it_has_its_own():
    assert words_for("<s>one</s><s>more?</s><s>yes</s>") == "one. more? yes"


@pytest.mark.parametrize(
    ("language", "text", "named"),
    [
        ("ja", "今日は晴れです。", "今 日 晴"),
        ("ko", "韓 안녕", "韓"),
        ("cmn", "你好 かな", "かな"),
        ("en", "Say привет now", "привет"),
        ("en", "Say я now", "я"),
        ("en", "Say λόγος now", "λόγος"),
        ("en", "Say שלום or مرحبا now", "שלום مرحبا"),
        ("en", "Say ᏣᎳᎩ now", "ᏣᎳᎩ"),
        ("en", "Ask Nguyễn now", "Nguyễn"),
        ("de", "Sag สวัสดี", "สวัสดี"),
        ("fr", "Dis 你", "你"),
    ],
)
def test_words_in_a_script_that_the_voice_cannot_read_are_named(language, text, named):
    (warning,) = say(Speech("s", text, language)).diagnostics
    assert (warning.code, warning.message.split('"')[1]) == ("unreadable-script", named)


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "A naïve café in Łódź, π and Ω"),
        ("ja", "ちょっと コーヒーを ください"),
        ("ru", "Я в США, и он с ней, 5 км"),
        ("cmn", "我想喝一双强壮的茶"),
        ("el", "Καλημέρα, η ώρα"),
        ("hi", "नमस्ते दुनिया"),
        ("ko", "안녕하세요, 최신 차별"),
    ],
)
def test_a_languages_own_script_is_no_warning(language, text):
    assert say(Speech("s", text, language)).diagnostics == ()


def test_piper_warns_of_a_script_too(piper):
    assert [warning.code for warning in piper.speak(Speech("s", "Say 你")).diagnostics] == [
        "unreadable-script"
    ]
