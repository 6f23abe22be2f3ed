import re

import pytest

from greta.model.speech import Phoneme, Speech
from greta.speech.engines import open_voice
from greta.speech.libespeak import espeak
from greta.speech.piper_model import _phonemes
from greta.speech.sampa import to_ipa
from greta.speech.voice import VoiceSettings
from tests.speech.test_ssml import read, sounds


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en-us", "twelve value shelve failure million already always almost elbow wolves tall"),
        ("en", "twelve value solve welfare"),
        ("fr", "exploité loi emploi"),
        ("it", "attesa notte pizza"),
        ("pt", "informação compatível"),
        ("nl", "selecteren elf"),
        ("cs", "nelze"),
        ("fi", "käyttäjän tulli tuli"),
        ("tr", "yalnızca"),
        ("ko", "역할"),
        ("hu", "telepítse"),
    ],
)
def test_every_sound_of_espeaks_own_transcription_is_timed(language, words, well_formed):
    voice = open_voice(VoiceSettings(language=language))
    for word in words.split():
        with espeak(language) as engine:
            expected = re.sub("[ˈˌ-]", "", engine.transcribe(word))
        utterance = voice.speak(Speech("s", word))
        assert sounds(utterance, 0) == expected
        assert min(p.end - p.start for p in utterance.phonemes) > 0.01
        well_formed(utterance, word)


def test_a_first_sound_that_pipers_lag_puts_before_the_start_is_kept():
    assert _phonemes("ba", [0.0, 0.0, 0.75]) == [Phoneme("b", 0.0, 0.25), Phoneme("a", 0.25, 0.75)]


@pytest.mark.parametrize(
    ("sampa", "ipa"),
    [  # From Wells's chart of X-SAMPA.
        ("p_hIn", "pʰɪn"),
        ('"k_wi:n', "ˈkʷiːn"),
        ("t_jot'", "tʲotʲ"),
        ("r\\Ed", "ɹɛd"),
        ('%b3`d."wO:4@`', "ˌbɝdˈwɔːɾɚ"),
        ("s`r\\`s\\", "ʂɻɕ"),
        ("t_SIn_d", "tʃɪn\u032a"),
        ("bVt_}n_=", "bʌt\u031an\u0329"),
        ("b_<a_~ t_>a_H", "ɓa\u0303 tʼa\u0301"),
        ("KWPX\\?\\", "ɬʍʋħʕ"),
        ("n_0e:\\t_?\\", "n\u0325eˑtˤ"),
    ],
)
def test_x_sampa_keeps_its_modifiers(sampa, ipa):
    assert to_ipa(sampa) == ipa


@pytest.mark.parametrize(
    ("language", "sampa", "said"),
    [
        ("en-us", "p_hIn", "pɪn"),
        ("en-us", "t_hA_Hp_}", "tɑːp"),
        ("en-us", "F{N\\", "mæŋ"),
        ("en-us", "k_wi:n", "kwiːn"),
        ("en-us", "n_ju:", "njuː"),
        ("en-us", "mA_1", "mɑː"),
        ("hi", "p_hal", "pʰal"),
        ("ru", "t_jot_ja", "tʲotʲa"),
        ("de", "ha:bn=", "haːbn\u0329"),
    ],
)
def test_a_modifier_is_said_where_the_language_has_it_and_adds_no_sound(language, sampa, said):
    speech, codes = read(f'<phoneme alphabet="x-sampa" ph="{sampa}">x</phoneme>', language)
    assert (sounds(open_voice(VoiceSettings()).speak(speech), 0), codes) == (said, [])


@pytest.mark.parametrize("attributes", ['ph="T AH0 M"', 'ph="pIn"', 'alphabet="x-sampa" ph="p\\\\*n"'])
def test_sounds_in_another_alphabet_are_a_warning(attributes):
    speech, codes = read(f"<phoneme {attributes}>pin</phoneme>")
    assert (speech.readings, codes) == ((), ["unknown-value"])
