"""A tier of phones in ARPAbet, SAMPA or IPA, as IPA."""

import re
from collections.abc import Sequence

from greta.annotations.tiers import Annotation
from greta.model.diagnostics import Diagnostic, did_you_mean
from greta.speech.phonemes import letters
from greta.speech.recordings.times import Timed
from greta.speech.sampa import to_ipa

ALPHABETS = ("arpabet", "sampa", "ipa")

# The CMU dictionary's phones, then those that TIMIT and Buckeye add.
_TABLE = """
    AA ɑ  AE æ  AH ʌ  AO ɔ  AW aʊ  AY aɪ  EH ɛ  ER ɝ  EY eɪ  IH ɪ  IY i  OW oʊ  OY ɔɪ  UH ʊ  UW u
    B b  CH tʃ  D d  DH ð  F f  G ɡ  HH h  JH dʒ  K k  L l  M m  N n  NG ŋ  P p  R ɹ  S s  SH ʃ  T t  TH θ
    V v  W w  Y j  Z z  ZH ʒ
    AX ə  AX-H ə  AXR ɚ  IX ɨ  UX ʉ  DX ɾ  EL l̩  EM m̩  EN n̩  ENG ŋ̍  HV ɦ  NX n  Q ʔ  TQ ʔ  WH ʍ
    BCL b  DCL d  GCL ɡ  KCL k  PCL p  TCL t
"""
_ARPABET = dict(zip(_TABLE.split()[::2], _TABLE.split()[1::2], strict=True))
_UNSTRESSED = {"AH": "ə", "ER": "ɚ"}
_STRESS = {"1": "ˈ", "2": "ˌ"}
_PHONE = re.compile(r"(.*?)([012]?)(?:_[BIES])?\Z", re.DOTALL)  # Kaldi adds the place in the word.
_NO_PHONE = re.compile(
    r"sil|sp|spn|pau|epi|h#|noise|dummy|fp|gb|@@|[#_+*.…-]+|#\w+#|<.*>|\{\w+\}|\(.*\)", re.I
)
_MOSTLY = 0.8


def phones_of(annotations: Sequence[Annotation], alphabet: str, warnings: list[Diagnostic]) -> list[Timed]:
    """Without silences and noises. An empty `alphabet` is told from the labels."""
    sounds = [each for each in annotations if not _NO_PHONE.fullmatch(each.label)]
    labels = [each.label for each in sounds]
    alphabet = alphabet or _alphabet_of(labels)
    convert = {"arpabet": _from_arpabet, "sampa": to_ipa, "ipa": str}[alphabet]
    symbols = {label: convert(label) for label in labels}
    unknown = {label for label, ipa in symbols.items() if not letters(ipa) or any(map(str.isupper, ipa))}
    for label, source in ((each.label, each.source) for each in sounds if each.label in unknown):
        hint = did_you_mean(label, _ARPABET) if alphabet == "arpabet" else ""
        message = f'"{label[:40]}" is no phone of {alphabet.upper()}, so it is left out.{hint}'
        warnings.append(source.warning("unknown-phone", message))
    return [
        Timed(symbols[each.label], each.start, each.end if each.end > each.start else None)
        for each in sounds
        if each.label not in unknown
    ]


def _from_arpabet(label: str) -> str:
    name, stress = _PHONE.findall(label.upper())[0]
    ipa = (stress == "0" and _UNSTRESSED.get(name)) or _ARPABET.get(name, "")
    return _STRESS.get(stress, "") + ipa


def _alphabet_of(labels: Sequence[str]) -> str:
    known = [label for label in labels if letters(_from_arpabet(label))]
    # Single letters are those of the other two as well.
    if len(known) > _MOSTLY * len(labels) and any(len(label) > 1 for label in known):
        return "arpabet"
    outside_ascii = sum(not label.isascii() for label in labels)
    return (
        "ipa" if outside_ascii > sum(to_ipa(label) != label for label in labels if label != "g") else "sampa"
    )
