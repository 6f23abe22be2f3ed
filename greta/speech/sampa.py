"""X-SAMPA, the ASCII spelling of IPA, in which SSML may give a word's sounds and MaryTTS names its own."""

import re

# Wells, "Computer-coding the IPA" (1995): each sign, then its IPA. Lower-case letters stand for themselves.
_TABLE = r"""
    A ɑ  { æ  6 ɐ  Q ɒ  E ɛ  @ ə  3 ɜ  I ɪ  O ɔ  2 ø  9 œ  & ɶ  U ʊ  } ʉ  V ʌ  Y ʏ  1 ɨ  7 ɤ  8 ɵ  M ɯ
    @\ ɘ  3\ ɞ  I\ ᵻ  U\ ᵿ  @` ɚ  3` ɝ
    B β  C ç  D ð  G ɣ  L ʎ  J ɲ  N ŋ  R ʁ  S ʃ  T θ  H ɥ  Z ʒ  ? ʔ  X χ  4 ɾ  5 ɫ  F ɱ  g ɡ  K ɬ  P ʋ  W ʍ
    d` ɖ  l` ɭ  n` ɳ  r` ɽ  s` ʂ  t` ʈ  z` ʐ  r\` ɻ
    h\ ɦ  j\ ʝ  l\ ɺ  p\ ɸ  r\ ɹ  s\ ɕ  v\ ʋ  x\ ɧ  z\ ʑ  B\ ʙ  G\ ɢ  H\ ʜ  J\ ɟ  K\ ɮ  L\ ʟ  M\ ɰ  N\ ɴ
    R\ ʀ  X\ ħ  ?\ ʕ  <\ ʢ  >\ ʡ  O\ ʘ  !\ ǃ  |\ ǀ  |\|\ ǁ  =\ ǂ  b_< ɓ  d_< ɗ  g_< ɠ  J\_< ʄ  G\_< ʛ
    " ˈ  % ˌ  : ː  :\ ˑ  ' ʲ  ` ˞  _h ʰ  _j ʲ  _w ʷ  _G ˠ  _?\ ˤ  _n ⁿ  _l ˡ  _> ʼ
"""
_DIACRITICS = {
    "~": "\u0303", "_~": "\u0303", "=": "\u0329", "_=": "\u0329", '_"': "\u0308", "_+": "\u031f",
    "_-": "\u0320", "_0": "\u0325", "_^": "\u032f", "_}": "\u031a", "_A": "\u0318", "_a": "\u033a",
    "_c": "\u031c", "_d": "\u032a", "_e": "\u0334", "_k": "\u0330", "_m": "\u033b", "_N": "\u033c",
    "_O": "\u0339", "_o": "\u031e", "_q": "\u0319", "_r": "\u031d", "_t": "\u0324", "_v": "\u032c",
    "_X": "\u0306", "_x": "\u033d", "_T": "\u030b", "_H": "\u0301", "_M": "\u0304", "_L": "\u0300",
    "_B": "\u030f", "_R": "\u030c", "_/": "\u030c", "_F": "\u0302", "_\\": "\u0302",
}  # fmt: skip
_MARY = {"r=": "ɚ", "AI": "aɪ", "EI": "eɪ"}  # MaryTTS's own spellings in English.
# Ties, breaks between syllables and words, steps of pitch, and the brackets around a transcription.
_SOUNDLESS = ("_", ")", ".", "$", "-", "-\\", "|", "#", "^", "!", "<R>", "<F>", "/", "[", "]")
_NUMBERED_TONES = tuple(f"_{number}" for number in range(1, 7))  # IPA has no sign for them.
_IPA = {
    **dict(zip(_TABLE.split()[::2], _TABLE.split()[1::2], strict=True)),
    **_DIACRITICS,
    **_MARY,
    **dict.fromkeys(_SOUNDLESS + _NUMBERED_TONES, ""),
}
_SIGN = "|".join([*map(re.escape, sorted(_IPA, key=len, reverse=True)), "."])


def to_ipa(sampa: str) -> str:
    """A pause, "_", gives "". A sign that X-SAMPA lacks stays as it is."""
    return "".join(_IPA.get(sign, sign) for sign in re.findall(_SIGN, sampa))
