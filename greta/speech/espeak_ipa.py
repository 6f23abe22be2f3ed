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
    "ʒ": "Z", "ʐ": "Z", "ʑ": "Z", "θ": "T", "ð": "D", "c\u0327": "C x", "χ": "x", "ɣ": "Q", "β": "B",
    "ɹ": "r", "ɻ": "r", "ʁ": "r", "ʀ": "r", "r": "r", "ɾ": "*", "ɫ": "l", "ʎ": "l^", "ɥ": "w", "ʍ": "w",
    "ɦ": "h", "ʋ": "v", "ɸ": "f", "ʝ": "j", "c": "k", "ʔ": "?",
    "ɱ": "m", "ɳ": "n. n", "ɴ": "N n", "ʈ": "t. t", "ɖ": "d. d", "ɟ": "J g", "ɢ": "g", "ʡ": "?", "ʙ": "b",
    "ɽ": "r. * r", "ɺ": "* l", "ⱱ": "v", "ɭ": "l. l", "ʟ": "l", "ɬ": "l# l", "ɮ": "l", "ɰ": "w", "ɧ": "x S",
    "ħ": "H h", "ʜ": "h", "ʕ": "?", "ʢ": "?", "ɓ": "b", "ɗ": "d", "ʄ": "dZ", "ɠ": "g", "ʛ": "g", "ʘ": "p",
    "ǀ": "t", "ǃ": "k", "ǂ": "k", "ǁ": "k", "ʦ": "ts t|s", "ʣ": "dz d|z", "ɵ": "8 @", "ɞ": "3: @", "ɶ": "W a",
    "ᵿ": "U u", "ε": "E e",
    **{letter: letter for letter in "bdfghjklmnpqstvwxz"},
}  # fmt: skip
# What eSpeak adds to a name for a modifier, in the languages that have such a sound.
_ENDINGS = {"ʰ": "#h", "ʲ": ";", "\u0303": "~", "\u0329": "-", "ˤ": "["}
_GLIDES = {"˞": "r", "ʷ": "w", "ʲ": "j"}  # In the other languages, these follow as sounds of their own.
_MARKS = "[ʰ-ʸˠ-ˤʼ˞ːˑ:\u0300-\u036f]*"
_SOUND = f"([ˈˌ'])|( )|({'|'.join(sorted(_NAMES, key=len, reverse=True))})({_MARKS})"
_STRESS = {"ˈ": "'", "'": "'", "ˌ": ","}


def espeak_phonemes(engine: Espeak, ipa: str) -> str:
    """Text that makes the engine's voice say these sounds, or the nearest that its language has."""
    engine.synthesise("")  # Only a synthesis turns the reading of phoneme names on.
    names = []
    for stress, space, sound, marks in re.findall(
        _SOUND, re.sub("[\u035c\u0361]", "", unicodedata.normalize("NFD", ipa))
    ):
        names.append(_STRESS.get(stress) or space or f"{_modified(engine, sound, marks)}|")
    return as_phonemes("".join(names)) if any(name[0].isalpha() or name[0] in "@03" for name in names) else ""


def _modified(engine: Espeak, sound: str, marks: str) -> str:
    """The language's own name for the sound with its modifier, or else the nearest."""
    long = "ː" in marks or ":" in marks
    plain = _name(engine, sound, long)
    for mark in marks:
        for ending in _ENDINGS.get(mark, ""):
            name = plain.rstrip(":") + ending
            heard = unicodedata.normalize("NFD", engine.transcribe(as_phonemes(name)))
            if heard.strip("ˈˌ ") == sound + mark:
                return name + ":" * long
    if "\u0329" in marks:  # A syllabic consonant stays a syllable.
        return f"{_name(engine, 'ə', False)}|{plain}"
    return "|".join([plain, *(_name(engine, _GLIDES[mark], False) for mark in marks if mark in _GLIDES)])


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
