"""What each language calls the signs among numbers, where CLDR and num2words have no word."""

from collections.abc import Mapping
from typing import NamedTuple


class Wording(NamedTuple):
    """Lists of words are regular expressions, matched against a whole word in lower case."""

    language: str
    signs: Mapping[str, str]
    """A sign with "n" after it stands before a number, with nothing on its left."""
    money: Mapping[str, tuple[str, str]]
    """Singular and plural. CLDR's names are formal: "dollars des États-Unis"."""
    clock: tuple[str, str]
    """A full hour, and one with minutes."""
    one: tuple[str, str]
    """Before a masculine noun, and a feminine one."""
    feminine: str
    parts: Mapping[int, tuple[str, str]]
    """The denominators that are no ordinals."""
    before_date: str
    of: str = ""
    """Between "millions" and what they count."""
    day_first: bool = True


def _signs(*words: str) -> dict[str, str]:
    signs = "− + < > <n >n ≤ ≥ ≤n ≥n = ≠ ≈ ± × x ÷ ^ ² ³ √ ∞ # § / to score out per and ♥"
    return dict(zip(signs.split(), ", ".join(words).split(", "), strict=True))


def _money(words: str) -> dict[str, tuple[str, str]]:
    forms = iter(words.split())
    return {sign: (next(forms), next(forms)) for sign in "$€£¢"}


_ENGLISH = Wording(
    "en",
    _signs(
        "minus, plus, less than, greater than, less than, more than, less than or equal to",
        "greater than or equal to, at most, at least, equals, is not equal to, about, plus or minus, times",
        "by, divided by, to the power of, squared, cubed, the square root of, infinity, number, section",
        "over, to, to, out of, per, and, heart",
    ),
    _money("dollar dollars euro euros pound pounds cent cents"),
    ("{h} o'clock", "{h} {m}"),
    ("1", "1"),
    "",
    {2: ("half", "halves"), 4: ("quarter", "quarters")},
    "on|due|until|till|since|dated|born|(?:mon|tues|wednes|thurs|fri|satur|sun)day",
)
_FRENCH = Wording(
    "fr",
    _signs(
        "moins, plus, inférieur à, supérieur à, moins de, plus de, inférieur ou égal à, supérieur ou égal à",
        "au plus, au moins, égale, différent de, environ, plus ou moins, fois, par, divisé par, puissance",
        "au carré, au cube, racine de, l'infini, numéro, paragraphe, sur, à, à, sur, par, et, cœur",
    ),
    _money("dollar dollars euro euros livre livres centime centimes"),
    ("{h} heures", "{h} heures {m}"),
    ("un", "une"),
    "heure|minute|.*seconde|livre|tonne|once|.*calorie|roupie|cuillère|tasse|pincée|personne|semaine|année|fois",
    {2: ("demi", "demis"), 3: ("tiers", "tiers"), 4: ("quart", "quarts")},
    "le|du|au|jusqu'au|(?:lun|mar|mercre|jeu|vendre|same)di|dimanche",
    "de",
)
_GERMAN = Wording(
    "de",
    _signs(
        "minus, plus, kleiner als, größer als, weniger als, mehr als, kleiner oder gleich",
        "größer oder gleich, höchstens, mindestens, gleich, ungleich, etwa, plus minus, mal, mal",
        "geteilt durch, hoch, Quadrat, hoch drei, Wurzel aus, unendlich, Nummer, Paragraf, zu, bis, zu, von",
        "pro, und, Herz",
    ),
    _money("Dollar Dollar Euro Euro Pfund Pfund Cent Cent"),
    ("{h} Uhr", "{h} Uhr {m}"),
    ("ein", "eine"),
    ".*(?:e|ion|ung|heit|keit)|person|uhr|nacht",
    {2: ("halb", "halbe")},
    "am|vom|zum|dem|den|ab|bis|seit",
)
_SPANISH = Wording(
    "es",
    _signs(
        "menos, más, menor que, mayor que, menos de, más de, menor o igual que, mayor o igual que",
        "como máximo, al menos, igual a, distinto de, unos, más menos, por, por, dividido por, elevado a",
        "al cuadrado, al cubo, raíz de, infinito, número, sección, sobre, a, a, de, por, y, corazón",
    ),
    _money("dólar dólares euro euros libra libras céntimo céntimos"),
    ("{h} en punto", "{h} y {m}"),
    ("un", "una"),
    ".*a",
    {2: ("medio", "medios"), 3: ("tercio", "tercios")},
    "el|del|al|día",
    "de",
)
_ITALIAN = Wording(
    "it",
    _signs(
        "meno, più, minore di, maggiore di, meno di, più di, minore o uguale a, maggiore o uguale a",
        "al massimo, almeno, uguale, diverso da, circa, più o meno, per, per, diviso, elevato a, al quadrato",
        "al cubo, radice di, infinito, numero, paragrafo, su, a, a, su, al, e, cuore",
    ),
    _money("dollaro dollari euro euro sterlina sterline centesimo centesimi"),
    ("{h}", "{h} e {m}"),
    ("un", "una"),
    ".*a",
    {2: ("mezzo", "mezzi")},
    "il|dal|al",
    "di",
)
_PORTUGUESE = Wording(
    "pt",
    _signs(
        "menos, mais, menor que, maior que, menos de, mais de, menor ou igual a, maior ou igual a, no máximo",
        "pelo menos, igual a, diferente de, cerca de, mais ou menos, vezes, por, dividido por, elevado a",
        "ao quadrado, ao cubo, raiz de, infinito, número, parágrafo, por, a, a, em, por, e, coração",
    ),
    _money("dólar dólares euro euros libra libras centavo centavos"),
    ("{h} horas", "{h} e {m}"),
    ("um", "uma"),
    ".*a",
    {2: ("meio", "meios"), 3: ("terço", "terços")},
    "dia|em|até|desde",
    "de",
)
_DUTCH = Wording(
    "nl",
    _signs(
        "min, plus, kleiner dan, groter dan, minder dan, meer dan, kleiner dan of gelijk aan",
        "groter dan of gelijk aan, hoogstens, minstens, is, is niet, ongeveer, plus of min, keer, bij",
        "gedeeld door, tot de macht, kwadraat, tot de derde, de wortel van, oneindig, nummer, paragraaf",
        "over, tot, tegen, op, per, en, hartje",
    ),
    _money("dollar dollar euro euro pond pond cent cent"),
    ("{h} uur", "{h} uur {m}"),
    ("1", "1"),
    "",
    {2: ("half", "halve"), 4: ("kwart", "kwart")},
    "op|vanaf|sinds",
)

WORDINGS = {
    **{w.language: w for w in (_ENGLISH, _FRENCH, _GERMAN, _SPANISH, _ITALIAN, _PORTUGUESE, _DUTCH)},
    "en": _ENGLISH._replace(day_first=False),
    "en-us": _ENGLISH._replace(day_first=False),
}


def wording_for(tag: str) -> Wording | None:
    base = tag.partition("-")[0]
    return WORDINGS.get(tag) or (_ENGLISH if base == "en" else WORDINGS.get(base))
