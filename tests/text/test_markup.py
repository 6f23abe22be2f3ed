import pytest
from hypothesis import given
from hypothesis import strategies as st

from greta import Agent
from greta.runtime.plain_text import TextStream, document_of
from greta.speech.script import write_script

PIECES = st.lists(
    st.sampled_from(
        [
            *"*_`[]()|#>-.,!?\n\t \0<&你。😊",
            "**",
            "```",
            "1. ",
            "[joy]",
            "[nod]",
            "[pause]",
            "big ",
            "no",
            "Dr. ",
            "www.a.b",
            *["<think>", "</think>", "<break/>", "No. ", "3"],
        ]
    ),
    max_size=40,
)


def said(document):
    return " ".join(phrase.text for phrase in write_script(document.speeches[0], "en").phrases)


def streamed(character, chunks):
    stream = TextStream(character)
    return [document for chunk in chunks for document in stream.feed(chunk)] + stream.close()


def texts(documents):
    return [document.speeches[0].text for document in documents]


@pytest.mark.parametrize(
    ("written", "words"),
    [
        (
            "# Title\n\nSome **bold**, _slanted_ and `plain` words.",
            "Title. Some bold, slanted and plain words.",
        ),
        ("1. Mix\n2. Bake", "First, Mix. Second, Bake"),
        ("> - [x] done\n\n---\n\nNext.", "done. Next."),
        ("See [the guide](https://example.com/a_(b)).", "See the guide."),
        (
            "Go to https://www.example.com/a?b=1, or mail a@b.org.",
            "Go to example dot com, or mail a at b dot org.",
        ),
        ("Before:\n```py\nx = [joy]\n```\nAfter.", "Before: After."),
        ("| a | b |\n|---|---|\n| c | d |", "a, b. c, d"),
        ("Nice 👩🏽‍💻 work 🎉!", "Nice work!"),
        ("A line that is\nwrapped here.", "A line that is wrapped here."),
        (
            "Take 2*3 of snake_case [note] a[i] [foo:bar]",
            "Take 2 times 3 of snake_case [note] a[i] [foo:bar]",
        ),
        ("Fish &amp; chips<br>today [NOD]", "Fish & chips today"),
        ("A \x1b[32mgreen\x1b[0m cafe\u0301.", "A green café."),
        ("An **unclosed star", "An unclosed star"),
    ],
)
def test_marks_are_not_read_aloud(character, written, words):
    assert said(document_of(written, character)) == words


def test_tags_play_on_their_words():
    report = (
        Agent(scene="examples/scenes/room.yaml")
        .say("Well then, [gesture:wave] over there, [look:cup] now look, [nod] yes. 😊")
        .report
    )
    starts = {word["text"]: word["start"] for word in report["words"]}
    own = {s["modality"]: s for s in report["signals"] if not s["intention"]}
    assert [own[modality]["name"] for modality in ("gesture", "head", "face")] == ["wave", "nod", "smile"]
    assert own["gesture"]["sync"]["stroke"] == pytest.approx(starts["over"], abs=0.1)
    assert own["gaze"]["sync"]["ready"] == pytest.approx(starts["now"], abs=0.1)
    assert own["head"]["sync"]["stroke"] == pytest.approx(starts["yes."], abs=0.1)
    assert not report["diagnostics"]


def test_a_feeling_lasts_to_the_next_tag_or_the_end_of_its_sentence(meanings):
    found = meanings("[joy] We won, [sadness] but he left. The end came.")
    assert [pair for pair in found if pair[0].startswith("emotion")] == [
        ("emotion-joy", "We won,"),
        ("emotion-sadness", "but he left."),
    ]


def test_a_misspelt_gesture_is_named_and_not_spoken():
    performance = Agent().say("[gesture:wav] Morning.")
    assert [word["text"] for word in performance.report["words"]] == ["Morning."]
    assert 'Did you mean "wave"?' in performance.diagnostics[0].message


@pytest.mark.parametrize(
    "clauses",
    [
        ["Well,", "Dr. J. Smith paid 1,250.50 on May 3, 2024."],
        ["Read [this, now. Really](http://a.b/c,d) first!", "*Yes, do.*", "Thanks"],
        ["Try `a, b. c` e.g. today.", "Or not."],
        ["Il dit : ", "« Bonjour ! »", "Oui."],
    ],
)
def test_a_stream_is_cut_only_between_clauses(character, clauses):
    whole = [document_of(clause, character) for clause in clauses]
    assert texts(streamed(character, " ".join(map(str.strip, clauses)))) == texts(whole)


def test_a_clause_is_given_as_soon_as_it_has_ended(character):
    stream = TextStream(character)
    assert [texts(stream.feed(chunk)) for chunk in ("Hel", "lo!", " I", " have")] == [[], [], ["Hello!"], []]
    assert texts(stream.feed(" words" * 40))
    assert texts(TextStream(character).feed("你好！今")) == ["你好！"]


def test_a_stream_says_what_the_whole_text_says(character, answers):
    for text in answers:
        assert " ".join(texts(streamed(character, text))).strip() == texts([document_of(text, character)])[0]


def test_a_feeling_goes_on_into_the_next_clause_of_its_sentence(character):
    _, second, third = streamed(character, "[sadness] Well, the cat has left. The door was open.")
    assert ([signal.name for signal in second.signals], third.signals) == (["sadness"], ())


@given(PIECES)
def test_any_marks_give_the_same_clauses_however_they_arrive(character, pieces):
    text = "".join(pieces)
    assert streamed(character, text) == streamed(character, pieces) == streamed(character, [text])
    speech = document_of(text, character).speeches[0]
    assert speech.text == " ".join(speech.text.split())
    assert all(0 <= mark.position <= len(speech.text) for mark in speech.marks)


@pytest.mark.parametrize(
    ("written", "words"),
    [
        ("<think>Be brief. Is 1 < 2?\n\n```\nYes.</think>\n\nHello.", "Hello."),
        ('Well <Thinking mode="deep">no, no.</thinking> yes. <tool_call>{"a": 1}</tool_call>', "Well yes."),
        ('<speak>One, <prosody rate="slow" x="a. b">two</prosody>.</speak><|im_end|>', "One, two."),
        ("<answer>Ten<sup>2</sup></answer> <!-- no. Not this -->", "Ten squared"),
        ("Write:\n```\n<think>\n```\nor `<think>` here.", "Write: or <think> here."),
        (">5 mg is 10 - 3. Thanks <3", "more than 5 milligrams is 10 minus 3. Thanks"),
    ],
)
def test_a_models_own_marks_are_not_said_wherever_the_text_is_cut(character, written, words):
    assert said(document_of(written, character)) == words
    for chunks in (written, *([written[:at], written[at:]] for at in range(len(written)))):
        assert " ".join(map(said, streamed(character, chunks))).replace(",,", ",").strip(",") == words


def test_reasoning_whose_opening_tag_was_in_the_prompt_is_not_said(character):
    assert said(document_of("Be brief.\n</think>\n\nHello.", character)) == "Hello."


def test_a_block_that_is_never_closed_is_named(character):
    text = "Hello. <think>Now what? Well."
    for documents in ([document_of(text, character)], streamed(character, text)):
        assert "".join(texts(documents)) == "Hello."
        assert "<think> is never closed" in documents[-1].diagnostics[0].message


@pytest.mark.parametrize(("tag", "seconds"), [("<break/>", 0.4), ('<break\xa0time="1500ms" />', 1.5)])
def test_a_break_is_a_silence(tag, seconds):
    first, second = Agent().say(f"One {tag} two.").report["words"]
    assert second["start"] - first["end"] == pytest.approx(seconds, abs=0.01)


@pytest.mark.parametrize(
    ("language", "text", "whole"),
    [
        ("de", "Wir kommen am 3. Oktober. Es sind 3. Danach mehr.", "am dritten Oktober."),
        ("de", "3. Oktober ist frei.", "dritter Oktober"),
        ("de", "Es kostet ca. 3 Mio. Euro.", "circa 3 Millionen Euro"),
        ("en", "It is on Mar. 5 at No. 10.", "March 5th at number 10"),
        ("de", "Das gilt u. a. für Obst usw. und Brot.", "unter anderem für Obst und so weiter und Brot"),
        ("en", "Add 2 tbsp. sugar, as in Fig. 3.", "2 tablespoons sugar"),
        ("en", "So 5! = 120.", "5 factorial equals 120"),
        ("en", "So x**2 + 2**10 it is.", "x squared + 2 to the power of 10"),
        *(
            ("en", f"{'so ' * count}they raised $3 billion then", "3 billion dollars")
            for count in range(60, 64)
        ),
    ],
)
def test_a_stream_is_not_cut_inside_a_date_or_a_sum(character, language, text, whole):
    stream = TextStream(character, language=language)
    documents = [document for sign in text for document in stream.feed(sign)] + stream.close()
    phrases = [phrase.text for d in documents for phrase in write_script(d.speeches[0], language).phrases]
    assert any(whole in phrase for phrase in phrases)
