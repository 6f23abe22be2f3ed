import locale
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from greta.model.diagnostics import GretaError, Source
from greta.model.speech import Accent, Mark, Pause, Reading, Speech
from greta.speech import libespeak
from greta.speech.engines import open_voice
from greta.speech.voice import VoiceSettings


def say(text, settings=None, **parts):
    return open_voice(settings or VoiceSettings()).speak(Speech("s1", text, **parts))


def sounds(utterance, word):
    return "".join(p.symbol for p in utterance.phonemes if word.start <= p.start < word.end)


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("english", "I am in the garden, and do not have so much time."),
        ("en-GB", "Dr. Smith paid $5.50 for 1234 apples on 12/05/2021, e.g. a lot."),
        ("français", "M. Dupont et les amis arrivent à l'été."),
        ("de", "Ich habe drei gute Ideen für dich."),
        ("Spanish", "¿Dónde está la biblioteca, por favor?"),
        ("ru_RU", "Привет, я иду в большой парк."),
    ],
)
def test_every_written_word_is_timed(language, text, well_formed):
    utterance = say(text, language=language)
    assert [word.text for word in utterance.words] == text.split()
    assert not utterance.diagnostics
    well_formed(utterance, text)


def test_chinese_is_timed_character_by_character():
    words = say("你好，我的想法。", language="zh-CN").words
    assert [word.text for word in words] == ["你", "好，", "我", "的", "想", "法。"]
    assert words[3].prominence < words[4].prominence


def test_merged_words_and_numbers_keep_their_own_sounds():
    utterance = say("Stay in the 2 rooms")
    assert [sounds(utterance, word) for word in utterance.words[1:4]] == ["ɪn", "ðə", "tuː"]


def test_stress_is_the_vowel_of_the_strongest_syllable():
    utterance = say("information")
    assert [p.symbol for p in utterance.phonemes if p.start == utterance.words[0].stress] == ["eɪ"]


@pytest.mark.parametrize(
    ("language", "text"), [("en", "The dog of the farmer"), ("fr", "Le chien de la voisine")]
)
def test_prominence_rises_from_function_word_to_last_content_word_to_accent(language, text):
    the, dog, of, _, farmer = (word.prominence for word in say(text, language=language).words)
    assert max(the, of) <= 0.3 < dog < farmer
    accented = say(text, language=language, accents=(Accent(0, 7),)).words
    assert accented[0].prominence < farmer < accented[1].prominence


@pytest.mark.parametrize("text", ["a puppy", "Pay", "top."])
def test_p_covers_the_silence_before_its_burst(text, loudness):
    utterance = say(text, VoiceSettings(gender="male"))
    stops = [p for p in utterance.phonemes if p.symbol == "p"]
    assert stops
    for stop in stops:
        assert loudness(utterance, stop.start + 0.015, stop.start + 0.035) < 150
        assert loudness(utterance, stop.start + 0.04, stop.end) > 150


@pytest.mark.parametrize("text", ["a bob", "Buy", "my mum"])
def test_b_and_m_last_long_enough_for_the_lips_to_close(text):
    assert min(p.end - p.start for p in say(text).phonemes if p.symbol in "bm") >= 0.04


def test_a_marker_takes_the_next_word_or_the_end_of_the_last():
    marks = (Mark("a", 0), Mark("b", 2), Mark("c", 3), Mark("d", 7), Mark("e", 15), Mark("a", 15))
    utterance = say("Hi. There - you", marks=(*marks, Mark("f", 10), Mark("preset", 4, 9.5)))
    hi, there, you = utterance.words
    expected = {"a": hi.start, "b": there.start, "c": there.start, "d": there.start, "e": you.end}
    assert utterance.markers == expected | {"f": you.start, "preset": 9.5}


@pytest.mark.parametrize("text", ["Well then go", "Well, then go", "Well. Then go"])
def test_a_pause_has_its_length_and_follows_its_marker(text, loudness):
    place = text.index(" ") + 1
    utterance = say(text, marks=(Mark("m", place),), pauses=(Pause(place, 0.5),))
    well, then, _ = utterance.words
    assert utterance.markers["m"] == well.end
    assert then.start - well.end == approx(0.5, abs=0.001)
    assert loudness(utterance, well.end + 0.07, then.start - 0.07) == 0
    assert loudness(utterance, well.end - 0.1, well.end) > 200


def test_pauses_at_either_end_lengthen_the_audio():
    utterance = say("Hello", marks=(Mark("m", 0),), pauses=(Pause(0, 1.0), Pause(5, 2.0)))
    assert utterance.markers == {"m": 0}
    assert utterance.words[0].start == approx(1.0)
    assert utterance.audio.duration == approx(utterance.words[0].end + 2.0, abs=0.001)


def test_a_reading_is_said_in_place_of_what_is_written():
    utterance = say("See W 3 now", readings=(Reading(4, 7, "moon"),))
    assert [word.text for word in utterance.words] == ["See", "W 3", "now"]
    assert sounds(utterance, utterance.words[1]) == "muːn"


@pytest.mark.parametrize("language", ["french", "Français", "FRANCAIS", "fr", "fr-FR", "fr_CA"])
def test_the_documents_language_is_spoken(language):
    assert "".join(p.symbol for p in say("rue", language=language).phonemes) == "ʁy"


def test_english_keeps_the_characters_accent_and_a_region_overrides_it():
    def car(own, language):
        return "".join(p.symbol for p in say("car", VoiceSettings(language=own), language=language).phonemes)

    assert car("en-US", "english") == car("en-GB", "en-US") == "kɑːɹ"
    assert car("en-GB", "english") == car("en-US", "en-GB") == "kɑː"


def test_an_unknown_language_warns_and_the_characters_own_is_spoken():
    utterance = say("rue", VoiceSettings(language="fr"), language="frensh", source=Source("a.xml", 3))
    assert utterance.phonemes[0].symbol == "ʁ"
    (warning,) = utterance.diagnostics
    assert (warning.code, warning.line) == ("unknown-language", 3)
    assert '"french"' in warning.message


def test_gender_and_variant_choose_the_pitch(pitches):
    def hertz(settings):
        return np.median(pitches(say("We are all going home", settings), 0, 9))

    assert hertz(VoiceSettings(gender="male")) < 130 < 165 < hertz(VoiceSettings(gender="female"))
    assert hertz(VoiceSettings("espeak:f3", gender="male")) > 165


@pytest.mark.parametrize(
    ("settings", "advice"),
    [
        (VoiceSettings("espek"), 'Did you mean "espeak"'),
        (VoiceSettings("espeak:lindda"), 'Did you mean "linda"'),
        (VoiceSettings(language="elvish-x"), "no language"),
        (VoiceSettings(rate=float("nan")), "Give 0.5 to 2"),
    ],
)
def test_wrong_settings_say_what_to_do(settings, advice):
    with pytest.raises(GretaError) as caught:
        open_voice(settings)
    assert advice in str(caught.value.diagnostic)


@pytest.mark.parametrize("text", ["", " ", "...", "? -", "\0"])
def test_text_without_words_is_silence(text):
    utterance = say(text, marks=(Mark("m", 0),))
    assert (utterance.words, utterance.phonemes, utterance.markers) == ((), (), {"m": 0})


def test_markup_and_control_characters_are_only_text():
    words = say("one\0two \x01400S <break/> [[k]] three").words
    assert [word.text for word in words] == ["one", "two", "400S", "<break/>", "[[k]]", "three"]
    assert words[-1].end - words[-1].start > 0.3


@given(st.text(max_size=40), st.integers(0, 40), st.sampled_from(["", "LL", "HH"]), st.floats(0, 1))
def test_any_text_gives_ordered_times(well_formed, text, place, tone, seconds):
    parts = {"marks": (Mark("m", place),), "pauses": (Pause(place, seconds, tone),)}
    utterance = say(text, accents=(Accent(place // 2, place),), **parts)
    well_formed(utterance, text)
    assert 0 <= utterance.markers["m"] <= utterance.audio.duration + 1e-9


def test_order_threads_and_processes_change_no_byte(sentences):
    def speak(text):
        return say(text).audio.samples.tobytes()

    forwards = [speak(text) for text in sentences]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(speak, sentences[::-1])) == forwards[::-1]
    code = (
        "import sys; from greta.speech.engines import *; from greta.model.speech import Speech;"
        "sys.stdout.buffer.write(open_voice(VoiceSettings()).speak(Speech('s', sys.argv[1])).audio.samples)"
    )
    assert subprocess.check_output([sys.executable, "-c", code, sentences[3]]) == forwards[3]


@pytest.mark.parametrize(
    "text", ["the quick brown fox jumps " * 200, "987654321 " * 30, "WXW 😀 " * 50], ids=range(3)
)
def test_a_long_text_without_punctuation_loses_no_word(text):
    assert len(say(text).words) == len(text.split())


@pytest.mark.parametrize(
    "parts",
    [
        {"text": "the quick brown fox jumps " * 6000},
        {"text": "987654321 " * 2500},
        {"text": "Hi", "pauses": (Pause(2, 7300),)},
        {"text": "Hi", "pauses": (Pause(2, float("nan")),)},
    ],
)
def test_speech_past_two_hours_is_refused_before_it_is_made(parts, monkeypatch):
    monkeypatch.setattr("greta.speech.espeak.assemble", None)
    with pytest.raises(GretaError) as caught:
        say(**parts)
    assert "limit of 2 hours" in caught.value.diagnostic.message


def test_an_install_in_a_deep_folder_speaks(tmp_path, monkeypatch):
    expected = say("Hello").audio.samples
    deep = tmp_path / ("d" * 170) / "espeak-ng-data"
    deep.parent.mkdir()
    deep.symlink_to(libespeak.DATA)
    monkeypatch.setattr(libespeak, "DATA", deep)
    assert np.array_equal(say("Hello").audio.samples, expected)


def test_a_language_without_its_dictionary_is_unknown_and_not_silent():
    utterance = say("mama", language="fo")
    assert len(utterance.words) == 1
    assert [warning.code for warning in utterance.diagnostics] == ["unknown-language"]


def test_text_that_the_voice_cannot_say_gets_a_warning():
    assert [warning.code for warning in say("123", language="chr").diagnostics] == ["unspoken"]


@pytest.mark.parametrize(
    "text", ["I saw a man", "Is it a or b I need", "Plan A is a good plan", "Give me a 5"]
)
def test_one_letter_words_keep_their_place(text):
    assert [word.text for word in say(text).words] == text.split()


def test_endless_signs_that_make_no_sound_are_refused_too():
    with pytest.raises(GretaError, match="100,000 words"):
        open_voice(VoiceSettings()).speak(Speech("s", "( " * 100_001))


def test_speaking_leaves_the_locale_as_it_was():
    before = locale.setlocale(locale.LC_CTYPE)
    try:
        locale.setlocale(locale.LC_CTYPE, "C")
        say("Hello")
        assert locale.setlocale(locale.LC_CTYPE) == "C"
    finally:
        locale.setlocale(locale.LC_CTYPE, before)
