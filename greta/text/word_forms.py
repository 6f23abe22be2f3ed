"""What the dictionaries leave to be done: word breaks in Chinese, and endings and compounds elsewhere."""

import re
from collections.abc import Container, Iterator

CHINESE = ("cmn", "yue")

_SUPERLATIVE_ENDS = ("o", "e", "")
# For a word that no list or dictionary has: an ending, and what may stand in its place.
_ENDINGS: dict[str, tuple[tuple[str, tuple[str, ...]], ...]] = {
    "fr": (
        ("(-(t-)?(moi|toi|nous|vous|lui|leur|les?|la|y|en|ils?|elles?|on))+$", ("",)),
        ("ée?s?$", ("er",)),
    ),
    "es": (
        ("ísim[oa]s?$", _SUPERLATIVE_ENDS),
        ("(?:(?<=[aei]r)|(?<=ndo))(se|me|te|nos)?(l[oae]s?)?$", ("",)),
        (r"(?<=\w{3}[ae])(se|te|l[oa]s?)$", ("", "r")),
        ("(?<=[ai])d[oa]s?$", ("r",)),
    ),
    "it": (
        ("h?issim[oaie]$", _SUPERLATIVE_ENDS),
        ("(?<=[aei]r)(l[oaie]|[smtcv]i|ne)$", ("e",)),
        (r"(?<=\w{3}[aeio])(l[oaie]|vi)$", ("",)),
        ("(?<=[ai])t[oaie]$", ("re",)),
    ),
    "pt": (
        ("íssim[oa]s?$", _SUPERLATIVE_ENDS),
        ("-(se|me|te|nos|lhes?|[oa]s?)$", ("",)),
        ("-l[oa]s?$", ("r",)),
        ("(?<=[ai])d[oa]s?$", ("r",)),
    ),
}
_UNSTRESSED = str.maketrans("áéêíóú", "aeeiou")  # An ending may move the stress, and so the accent.
_COMPOUND_FIRST_LETTERS, _COMPOUND_LAST_LETTERS = 5, 6  # Shorter parts are mostly prefixes, or chance.
_CHINESE_AFFIXED = re.compile("([很太更最挺较越不别没])(.+)|(.+)([了的地着过得])")
# After a verb these seldom mean a direction: 算上来 is to count in, and 坚持下去 to keep at it.
_CHINESE_COMPLEMENT = re.compile("[上下进出回过起][来去]")


def guess_bases(word: str, language: str) -> Iterator[str]:
    """Simpler words that this one may be made from: "grande" for "grandísimo"."""
    for ending, replacements in _ENDINGS.get(language, ()):
        if (stem := re.sub(ending, "", word)) != word:
            yield from (base + end for base in (stem, stem.translate(_UNSTRESSED)) for end in replacements)
    if language == "de":
        yield from (
            word[at:] for at in range(_COMPOUND_FIRST_LETTERS, len(word) - _COMPOUND_LAST_LETTERS + 1)
        )
    if language in CHINESE:
        # The last part of a compound is its head.
        parts = (word[at : at + size] for size in (3, 2) for at in range(len(word) - size, -1, -1))
        yield from (part for part in parts if not _CHINESE_COMPLEMENT.fullmatch(part))
        if word == word[0] * 2:  # Doubled for effect.
            yield word[0]


def split_chinese(signs: str, listed: Container[str]) -> Iterator[str]:
    """The words of a run of Han signs. Those that make up a listed word stay together."""
    import rjieba

    pieces: list[str] = rjieba.cut(signs, hmm=False)  # Guessing at new words would hide listed ones.
    start = 0
    while start < len(pieces):
        size = next((n for n in (5, 4, 3, 2) if "".join(pieces[start : start + n]) in listed), 1)
        word = "".join(pieces[start : start + size])
        start += size
        affixed = None if word in listed else _CHINESE_AFFIXED.fullmatch(word)
        if affixed and (affixed[2] or affixed[3]) in listed:
            yield from filter(None, affixed.groups())
        else:
            yield word
