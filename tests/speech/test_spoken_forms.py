"""Each written form must sound as eSpeak says the words that a reader of that language would use."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from greta import Agent
from greta.model.speech import Mark, Pause, Speech
from greta.speech import cache
from greta.speech.engines import open_voice
from greta.speech.libespeak import espeak
from greta.speech.normalization.spoken_forms import spoken_words
from greta.speech.script import write_script
from greta.speech.voice import VoiceSettings

READINGS = {
    "en-us": """
        It is -5 degrees. = It is minus 5 degrees.
        from -5°C to –10 °F = from minus 5 degrees Celsius to minus 10 degrees Fahrenheit
        a loss of -$5 = a loss of minus 5 dollars
        Keep it <5 mg. = Keep it less than 5 milligrams.
        if x > 5 = if x greater than 5
        for kids <3 years, or >=18 = for kids less than 3 years, or at least 18
        They raised $3 billion. = They raised 3 billion dollars.
        $3-5 million, €2.5bn, $10/month = 3 to 5 million dollars, 2.5 billion euros, 10 dollars per month
        a $5 bill and $0.99 = a 5 dollar bill and 99 cents
        Come at 8:00. = Come at 8 o'clock.
        from 8:05 am to 5:00 p.m. today = from 8 oh 5 AM to 5 PM today
        after World War II, World War I = after World War 2, World War 1
        Henry VIII, chapter XIV = Henry the eighth, chapter 14
        on 3/4/2024 = on March 4th 20 24
        Jan. 5, in the 1990s = January 5th, in the nineteen nineties
        add 1 1/2 cups, or 2/3 of it = add 1 and a half cups, or 2 thirds of it
        1-1/2", 500 sq ft = 1 and a half inches, 500 square feet
        Give IV fluids. = Give I-V fluids.
        rated 4/5 = rated 4 out of 5
        1 km at 60 km/h = 1 kilometer at 60 kilometers per hour
        pages 3-5, 5-10%, Monday–Friday = pages 3 to 5, 5 to 10%, Monday to Friday
        10 - 3 is 2^3 - 1 = 10 minus 3 is 2 cubed minus 1
        Call (555) 123-4567. = Call 5 5 5, 1 2 3, 4 5 6 7.
        We won 3-2, open 24/7. = We won 3 to 2, open 24 7.
        I <3 you = I heart you
        a new $3 billion AI deal = a new 3 billion dollar AI deal
        the $5 million grant, Ann's $3-5 fee = the 5 million dollar grant, Ann's 3 to 5 dollar fee
        That's $5 flat, the $20 you owe. = That's 5 dollars flat, the 20 dollars you owe.
        Dilute it 1:50 for a 1:25 scale map. = Dilute it 1 to 50 for a 1 to 25 scale map.
        Mix it at 1:30, as we led 2:10 into it. = Mix it at 1 30, as we led 2 10 into it.
        1:50,000 or 2.35:1, odds of 5/1 = 1 to 50,000 or 2.35 to 1, odds of 5 to 1
        2h30m or 3m 20s, 5m ago = 2 hours 30 minutes or 3 minutes 20 seconds, 5 minutes ago
        100 Mbps, 85 dB, 400 IU = 100 megabits per second, 85 decibels, 400 international units
        180°C/350°F = 180 degrees Celsius, 350 degrees Fahrenheit
        250 mg/5 mL 3x/day = 250 milligrams per 5 milliliters 3 times per day
        2 x 500 mg, or 125-2500 mg = 2 times 500 milligrams, or 125 to 2500 milligrams
        2-4" of snow at 40°N in the mid-80s = 2 to 4 inches of snow at 40 degrees north in the mid-eighties
        C# on Windows 10/11, rated 4.5/5 = C sharp on Windows 10 11, rated 4.5 out of 5
        Run ls -a or git --help. = Run ls dash a or git dash dash help.
        so -x + 1, n-1, 6.02e23 = so minus x plus 1, n minus 1, 6.02 times 10 to the power of 23
        Mon-Fri and Tue, 9 May = Monday to Friday and Tuesday, the ninth of May
        born 1809, as of 1926 = born eighteen oh-nine, as of nineteen twenty-six
        Elm Dr. in St. Louis, MO 63101 = Elm Drive in Saint Louis, MO 6 3 1 0 1
        See Fig. 3, pp. 10-12, w/o notes. = See Figure 3, pages 10 to 12, without notes.
        a 4-4-2 team on 1-800-FLOWERS = a 4 4 2 team on 1, 8 0 0-FLOWERS
    """,
    "en-gb": "on 3/4/2024 = on April 3rd 20 24",
    "fr": """
        Il fait -5 °C. = Il fait moins 5 degrés Celsius.
        <5 mg = moins de 5 milligrammes
        3 Md€ ou 1 250,75 € = 3 milliards d'euros ou 1250 euros 75
        à 8h30, 21 h 05 ou 1:00 = à 8 heures 30, vingt et une heures 5 ou une heure
        Louis XIV, le XIXe siècle, la 1re = Louis 14, le dix-neuvième siècle, la première
        le 01/05/2024 = le premier mai 2024
        3/4 et 15/20 = 3 quarts et 15 sur 20
        24h/24, 7j/7, p. ex. 1 fois = 24 heures sur 24, 7 jours sur 7, par exemple une fois
    """,
    "de": """
        Wir kommen am 3. Oktober. = Wir kommen am dritten Oktober.
        der 3.10.1990 = der dritte Oktober neunzehnhundertneunzig
        vom 3. bis 5. Mai = vom dritten bis fünften Mai
        Es sind 3. Danach mehr. = Es sind 3. Danach mehr.
        um 8:00 Uhr, 8.30 Uhr, 1 Uhr = um 8 Uhr, 8 Uhr 30, ein Uhr
        1 Mio. € für 1 km = eine Million Euro für einen Kilometer
        Ludwig XIV. gewann 2:1 = Ludwig der vierzehnte gewann 2 zu 1
        Raum 1204 in den 1980er Jahren = Raum 1204 in den neunzehnhundertachtziger Jahren
        nach 1 Std. mit 1 kg = nach einer Stunde mit einem Kilogramm
        3x täglich 1 Tablette und 1/2 TL = 3 mal täglich eine Tablette und ein halber Teelöffel
        z. B. Obst, u. a. Birnen usw. = zum Beispiel Obst, unter anderem Birnen und so weiter.
    """,
    "es": """
        -5 °C el 3/4/2024 = menos 5 grados Celsius el 3 de abril de 2024
        $3 millones a las 8:00 = 3 millones de dólares a las 8 en punto
        1 huevo y 1/2 taza a escala 1:50 = un huevo y media taza a escala 1 a 50
    """,
    "it": "<5 km il 1/5/2024, 2/3 = meno di 5 chilometri il primo maggio 2024, 2 terzi",
    "pt": "-5 kg, 2/5, a 2ª = menos 5 quilogramas, 2 quintos, a segunda",
    "nl": "€ 5,50 om 8:30, de 2e = 5 euro 50 om 8 uur 30, de tweede",
}
PIECES = [
    *"0123-–−+<>=/:.,$€%°^²½()'xhm \t\n",
    *["  ", " 000", "12", "2024", " Uhr", " Mai ", "May ", " pm", " km", " million", "II", "Henry ", " am "],
]


def said(text, language="en-us", **parts):
    return " ".join(phrase.text for phrase in write_script(Speech("s", text, **parts), language).phrases)


def speak(text, language="en-us", name="espeak", **parts):
    return open_voice(VoiceSettings(name, language)).speak(Speech("s", text, **parts))


@pytest.mark.parametrize(
    ("language", "written", "words"),
    [
        (tag, *line.strip().split(" = "))
        for tag, lines in READINGS.items()
        for line in lines.strip().split("\n")
    ],
)
def test_a_written_form_sounds_as_its_words(language, written, words):
    with espeak(language.removesuffix("-gb")) as engine:
        got, wanted = (re.sub("[ˈˌ ]", "", engine.transcribe(t)) for t in (said(written, language), words))
    assert got == wanted
    assert not speak(written, language).diagnostics


@pytest.mark.parametrize(
    "text",
    [
        "I told Charles I would MIX a CD in DC, size XL, with Malcolm X and vitamin C.",
        "The part I like is the A-5, COVID-19, GPT-4 and/or a 10-year-old 4K TV in seat 12B.",
        "Use v1.2.3, version 1.2.10, Python 3.11 or 192.168.0.1 with 0x10.",
        "See https://example.com/1/2-3?x=5 for 978-3-16-148410-0 and 100s of others.",
        'In May 5 people saw a Model 3s -and the "Top 10" of John V. Smith, with a note¹.',
    ],
)
def test_names_and_prose_stay_as_they_are(text):
    assert said(text) == text


def test_markers_and_word_times_stay_on_the_written_words():
    text = "Pay $3 billion at 8:00 pm on 3 May for 1 000 000 km now."
    starts = [found.start() for found in re.finditer(r"1 000 000|\S+", text)]
    utterance = speak(text, marks=tuple(Mark(str(start), start) for start in starts))
    assert [word.position for word in utterance.words] == starts
    assert list(utterance.markers.values()) == [word.start for word in utterance.words]
    firsts = {p.start: p.symbol[0] for p in utterance.phonemes}
    assert [firsts[utterance.words[index].start] for index in (1, 2, 5, 8, 11, 12)] == list("θbpmkn")


def test_a_form_does_not_reach_over_a_pause():
    assert said("Take 5 m and n", pauses=(Pause(6, 0.5),)) == "Take 5, m and n"


@pytest.mark.parametrize("name", ["espeak", "pyttsx3"])
@pytest.mark.parametrize(
    ("language", "text", "signs"),
    [("pl", "Jest -5 lub <3.", "− <"), ("fr", "Voir A ∩ B.", "∩"), ("de", "Es gibt 3/4/5 davon.", "/")],
)
def test_a_sign_without_a_word_is_named(name, language, text, signs):
    messages = [d.message for d in speak(text, language, name).diagnostics if d.code == "unspoken"]
    assert len(messages) == 1 and f" {signs} " in messages[0]


def test_the_article_before_an_accented_number_is_not_said_as_a_letter():
    phonemes = Agent().say("They signed a $3 billion deal.").report["phonemes"]
    assert "saɪndɐθɹiː" in "".join(phoneme["symbol"] for phoneme in phonemes)


def test_text_and_bml_say_the_same():
    text, agent = "It is -5 at 8:00, or 10 - 3.", Agent()
    speech = f'<speech id="s"><text>{text}</text></speech>'
    bml = f'<bml xmlns="http://www.bml-initiative.org/bml/bml-1.0" id="b">{speech}</bml>'
    for performance in (agent.say(text), agent.perform(bml)):
        sounds = "".join(phoneme["symbol"] for phoneme in performance.report["phonemes"])
        assert (sounds.count("maɪnəs"), sounds.count("klɑːk")) == (2, 1)


def test_another_version_of_the_locale_data_makes_cached_speech_again(monkeypatch):
    before = cache._code_digest.__wrapped__()
    real = cache.version
    monkeypatch.setattr(cache, "version", lambda name: "0" if name == "Babel" else real(name))
    assert cache._code_digest.__wrapped__() != before


@given(st.lists(st.sampled_from(PIECES), max_size=14), st.sampled_from([*READINGS, "pl"]))
def test_any_signs_give_one_reading_for_each_written_word(pieces, language):
    words = "".join(pieces).split() or ["a"]
    assert len(spoken_words(words, language)) == len(words)
