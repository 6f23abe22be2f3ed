"""IPA in the phoneme names of eSpeak, which differ from one language to the next."""

import re
import unicodedata

from greta.speech.libespeak import Espeak, as_phonemes

# For each sound, eSpeak's likely names, then those of its nearest neighbours.
_NAMES = {
    "aɪ": "aI", "aʊ": "aU", "eɪ": "eI", "oʊ": "oU", "əʊ": "oU", "ɔɪ": "OI", "tʃ": "tS", "dʒ": "dZ",
    "ʧ": "tS", "ʤ": "dZ", "ɑ̃": "A~ a", "ɛ̃": "E~ E", "ɔ̃": "O~ O", "œ̃": "W~ E~ E",
    "a": "a", "æ": "a", "ɐ": "a# V a", "ɑ": "A A: a", "ɒ": "0 O", "ʌ": "V a", "ə": "@", "ɘ": "@", "ɚ": "3 @",
    "ɜ": "3: 3 @", "ɝ": "3: @", "e": "e", "ɛ": "E e", "i": "i", "ɪ": "I i", "ɨ": "y I i", "ᵻ": "I i",
    "o": "o", "ɔ": "O o", "ø": "Y Y: W 3: e", "œ": "W Y 3: E", "u": "u", "ʊ": "U u", "ʉ": "u", "ɯ": "u",
    "ɤ": "V @", "y": "y y: u", "ʏ": "y U u", "ɡ": "g", "ŋ": "N", "ɲ": "n^", "ʃ": "S", "ʂ": "S", "ɕ": "S",
    "ʒ": "Z", "ʐ": "Z", "ʑ": "Z", "θ": "T", "ð": "D", "ç": "C", "χ": "x", "ɣ": "Q", "β": "B", "ʔ": "?",
    "ɹ": "r", "ɻ": "r", "ʁ": "r", "ʀ": "r", "r": "r", "ɾ": "*", "ɫ": "l", "ʎ": "l^", "ɥ": "w", "ʍ": "w",
    "ɦ": "h", "ʋ": "v", "ɸ": "f", "ʝ": "j", "c": "k",
    **{letter: letter for letter in "bdfghjklmnpqstvwxz"},
}  # fmt: skip
_SOUND = f"([ˈˌ'])|( )|({'|'.join(sorted(_NAMES, key=len, reverse=True))})([ː:]?)"
_STRESS = {"ˈ": "'", "'": "'", "ˌ": ","}


def espeak_phonemes(engine: Espeak, ipa: str) -> str:
    """Text that makes the engine's voice say these sounds, or the nearest that its language has."""
    engine.synthesise("")  # Only a synthesis turns the reading of phoneme names on.
    names = []
    for stress, space, sound, long in re.findall(_SOUND, unicodedata.normalize("NFC", ipa)):
        names.append(_STRESS.get(stress) or space or f"{_name(engine, sound, bool(long))}|")
    return as_phonemes("".join(names)) if any(name[0].isalpha() or name[0] in "@03" for name in names) else ""


def _name(engine: Espeak, sound: str, long: bool) -> str:
    """A name that the language lacks would silence the rest of the word, so each is tried first."""
    names = _NAMES[sound].split()
    if len(sound) == 2 and all(letter in _NAMES for letter in sound):
        names.append("|".join(_name(engine, letter, False) for letter in sound))
    names = [f"{name}:" for name in names if long and not name.endswith(":")] + names
    heard = {name: engine.transcribe(as_phonemes(name)).strip("ˈˌ ") for name in names}
    exact = (name for name in names if heard[name] == sound + "ː" * long)
    near = (name for name in names if len(heard[name].rstrip("ː")) == len(sound))
    return next(exact, "") or next(near, "") or next(filter(heard.get, names), "")
