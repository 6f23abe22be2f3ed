import re

import numpy as np
import pytest

from greta.bml.reader import read_bml
from greta.model.files import DEFAULTS
from greta.model.xml_tree import parse_xml
from greta.speech.engines import open_voice
from greta.speech.script import write_script
from greta.speech.voice import VoiceSettings


def read(content, language=""):
    xml = f'<bml><speech id="s1" language="{language}">{content}</speech></bml>'
    document = read_bml(parse_xml(xml, "t.xml"), "t.xml")
    return document.speeches[0], [warning.code for warning in document.diagnostics]


def words_for(content, language="en"):
    return " ".join(phrase.text for phrase in write_script(read(content)[0], language).phrases)


def sounds(utterance, index):
    word = utterance.words[index]
    return "".join(p.symbol for p in utterance.phonemes if word.start <= p.start < word.end)


@pytest.fixture(params=["espeak", "piper"])
def voice(request):
    return request.getfixturevalue("piper") if request.param == "piper" else open_voice(VoiceSettings())


@pytest.mark.parametrize(
    ("attribute", "factors"),
    [
        ('rate="80%"', (0.8, 1, 1)),
        ('rate="+20%"', (1.2, 1, 1)),
        ('RATE="1,5"', (1.5, 1, 1)),
        ('pitch="+12st"', (1, 2, 1)),
        ('pitch="-10%"', (1, 0.9, 1)),
        ('volume="-6.0206dB"', (1, 1, 0.5)),
        ('volume="silent" rate="default"', (1, 1, 0)),
    ],
)
def test_prosody_is_read_as_factors(attribute, factors):
    speech, codes = read(f"a <prosody {attribute}>big cat</prosody> sat")
    (span,) = speech.prosody
    assert (speech.text[span.start : span.end], codes) == ("big cat", [])
    assert (span.rate, span.pitch, span.volume) == pytest.approx(factors, abs=1e-4)


@pytest.mark.parametrize(
    ("element", "code"),
    [
        ('<prosody rate="brisk">cat</prosody>', "unknown-value"),
        ('<prosody rate="9000%">cat</prosody>', "out-of-range"),
        ('<prosody contour="(0%,+20Hz)">cat</prosody>', "unsupported"),
        ('<say-as interpret-as="poem">cat</say-as>', "unknown-value"),
        ("<say-as>cat</say-as>", "missing-attribute"),
        ("<sub>cat</sub>", "missing-attribute"),
        ('<phoneme alphabet="arpabet" ph="K AE T">cat</phoneme>', "unsupported"),
    ],
)
def test_ssml_that_cannot_be_honoured_warns_and_keeps_its_word(element, code):
    assert (read(element)[1], words_for(element)) == ([code], "cat")


@pytest.mark.parametrize(
    ("language", "kind", "written", "said"),
    [
        ("en", 'date" format="dmy', "3/4/1999", "April 3rd 19 99"),
        ("en", 'date" format="yyyymmdd', "20051122", "November 22nd 2005"),
        ("en", "date", "13/13/2020", "13 13 2020"),
        ("en", "date", "next week", "next week"),
        ("fr", "date", "2024-03-01", "premier mars 2024"),
        ("de", "date", "21.03.2024", "einundzwanzigster März 2024"),
        ("es", 'date" format="my', "03/2020", "marzo de 2020"),
        ("en", "ordinal", "112", "112th"),
        ("en", "digits", "2048", "2 0 4 8"),
        ("en", "telephone", "555-0142", "5 5 5, 0 1 4 2"),
        ("en", "spell-out", "nasa", "N-A-S-A"),
    ],
)
def test_say_as_gives_words(language, kind, written, said):
    assert words_for(f'<say-as interpret-as="{kind}">{written}</say-as>', language) == said


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("$24.50,", "24 dollars 50,"),
        ("€1", "1 euro"),
        ("7-9", "7 to 9"),
        ("555-0142", "5 5 5, 0 1 4 2"),
        ("~5", "about 5"),
    ],
)
def test_money_and_ranges_in_plain_text_are_worded(written, said):
    assert words_for(written) == said


@pytest.mark.parametrize(
    ("styled", "plain"),
    [("20 ℃", "20 °C"), ("２０％", "20%"), ("𝐛𝐨𝐥𝐝", "bold"), ("step ①", "step 1"), ("5 ㎏", "5 kg")],
)
def test_a_styled_character_sounds_as_its_plain_form_and_is_reported_as_written(agent, styled, plain):
    got, wanted = (agent.say(f"Say {text} now.").report for text in (styled, plain))
    assert [sound["symbol"] for sound in got["phonemes"]] == [sound["symbol"] for sound in wanted["phonemes"]]
    assert [word["text"] for word in got["words"]] == f"Say {styled} now.".split()


def test_phoneme_and_sub_change_the_sounds_and_keep_the_written_words(voice):
    speech, _ = read(
        'Ask <phoneme ph="ˈniːtʃə">Bob</phoneme>, or <phoneme alphabet="x-sampa" ph="Su:">Bob</phoneme> '
        'at <sub alias="moon">W3C</sub> now.'
    )
    utterance = voice.speak(speech)
    assert [word.text for word in utterance.words] == ["Ask", "Bob,", "or", "Bob", "at", "W3C", "now."]
    assert [sounds(utterance, index) for index in (1, 3, 5)] == ["niːtʃə", "ʃuː", "muːn"]


def test_double_brackets_in_text_are_not_phonemes(voice):
    assert sounds(voice.speak(read("say [[cat]] now")[0]), 1) in ("kæt", "kat")


def test_an_engine_that_cannot_take_phonemes_says_so():
    utterance = open_voice(VoiceSettings("pyttsx3")).speak(read('<phoneme ph="ʃuː">Bob</phoneme> is here')[0])
    assert [warning.code for warning in utterance.diagnostics] == ["unsupported"]


def test_prosody_slows_and_softens_its_words(voice, loudness):
    plain, slow = (
        voice.speak(read(f"Take <prosody {attributes}>the morning train</prosody> home")[0])
        for attributes in ("", 'rate="60%" volume="-12dB"')
    )
    spans = [(u.words[1].start, u.words[3].end) for u in (plain, slow)]
    assert np.ptp(spans[1]) > 1.4 * np.ptp(spans[0])
    assert loudness(slow, *spans[1]) < 0.4 * loudness(plain, *spans[0])


def test_markers_stay_on_their_words_among_numbers_dates_and_letters(voice):
    words = ["Dr.", "Fox", "paid", "$1,250.75", "on", "2024-03-01", "for", "plan", "B", "e.g.", "a", "map."]
    utterance = voice.speak(read(" ".join(f'<mark name="m{i}"/>{w}' for i, w in enumerate(words)))[0])
    assert [utterance.markers[f"m{i}"] for i in range(len(words))] == [w.start for w in utterance.words]
    assert [sounds(utterance, index)[0] for index in (1, 2, 5, 6, 8, 11)] == list("fpmfbm")


def test_the_manual_example_reads_without_warnings():
    example = re.search(
        r'<speech id="s1">(.*?)</speech>', (DEFAULTS / "docs/voices.md").read_text("utf-8"), re.S
    )
    speech, codes = read(example[1])
    assert (len(speech.readings), len(speech.prosody), codes) == (2, 1, [])
