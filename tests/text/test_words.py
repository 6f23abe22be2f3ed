"""Which words get a stroke, in what sense, and what the report says of them."""

import json

import pytest

from build_steps.inflections import build as build_inflections
from greta import Agent
from greta.fml.writer import write_fml
from greta.runtime.plain_text import document_of
from greta.text import inflections, rules
from tests.motion import world

_AROUND_STROKE_S = 0.12


def causes(text, character, language=None):
    found = document_of(text, character, language=language).intentions
    return {i.cause.word: i.cause.concept for i in found if i.cause and i.cause.concept != "beat"}


def rise_on(performance, word):
    """Metres that the busier wrist rises around the word's stroke."""
    (stroke,) = (
        signal["sync"]["stroke"]
        for signal in performance.report["signals"]
        if signal["modality"] == "gesture" and signal.get("word") == word
    )
    first, last = (round((stroke + side * _AROUND_STROKE_S) * performance.fps) for side in (-1, 1))
    paths = (world(performance).position(f"{side}_wrist") for side in "lr")
    return max((path[last, 1] - path[first, 1] for path in paths), key=abs)


@pytest.fixture
def with_rules(tmp_path):
    def load(text):
        (tmp_path / "Greta.ini").write_text("TEXT_RULES = rules.yaml")
        (tmp_path / "rules.yaml").write_text(f"version: 1\n{text}", "utf-8")
        return Agent(ini=tmp_path)._preparer.character

    return load


@pytest.mark.parametrize(
    ("language", "text", "up", "down"),
    [
        ("en", "The kite climbed and the old boat sank.", "climbed", "sank"),
        ("en", "The water rises and falls.", "rises", "falls"),
        ("de", "Die Mieten stiegen wieder an, und die Zinsen sanken.", "stiegen … an", "sanken"),
        ("fr", "Les taxes ont été augmentées et les ventes chutaient.", "augmentées", "chutaient"),
        ("zh", "价格上涨了，苹果掉了下来。", "价格上涨", "掉了下来"),
        ("it", "I prezzi salirono e le vecchie barche scesero.", "salirono", "scesero"),
        ("es", "El precio subió y el viejo barco descendió.", "subió", "descendió"),
    ],
)
def test_inflected_opposites_go_opposite_ways(agent, language, text, up, down):
    performance = agent.say(text, language=language)
    assert rise_on(performance, up) > 0.04
    assert rise_on(performance, down) < -0.04


@pytest.mark.parametrize(
    "text",
    [
        "He left the keys with her.",
        "That is the right answer, all right.",
        "They turned down the job.",
        "We long for spring.",
        "She told you that I was her friend.",
    ],
)
def test_a_word_in_another_sense_and_a_pronoun_in_passing_get_only_beats(character, text):
    assert causes(text, character) == {}


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("de", "Sie haben das Recht, die Links rechtzeitig zu prüfen."),
        ("de", "Mir fällt auf, dass der Weg auf dem Land liegt."),
        ("de", "Gehen Sie den Flur hinunter."),
        ("es", "Baje por esta calle."),
        ("fr", "Descendez la rue."),
        ("pt", "Desça a rua."),
        ("fr", "Vous avez le droit de connaître le montant."),
        ("zh", "大家在上海看一下小说。"),
    ],
)
def test_a_look_alike_gets_only_beats(character, language, text):
    assert causes(text, character, language) == {}


def test_a_word_inside_a_denial_is_not_mimed(character):
    assert set(causes("Les prix ne montent plus.", character, "fr").values()) == {"negation"}


@pytest.mark.parametrize(
    ("language", "text", "act"),
    [
        ("en", "You must {}ever be tempted to lift the lid.", "lift"),
        ("fr", "Le prix {}.", "monte"),
    ],
)
def test_a_denied_act_is_not_mimed(character, language, text, act):
    plain, denied = {"en": ("", "not "), "fr": ("monte", "ne monte pas")}[language]
    assert act in causes(text.format(plain), character, language)
    assert act not in causes(text.format(denied), character, language)


def test_a_denial_ends_at_but(character):
    assert "sank" in causes("It did not stay where it was but after a while it sank.", character)


def test_pronouns_are_pointed_at_under_stress_and_in_a_contrast(character):
    assert causes("It was *you* who said it.", character) == {"you": "you"}
    assert {"I", "you"} <= causes("I cook the dinner on Sundays, but you choose it.", character).keys()


def test_the_report_gives_word_concept_and_confidence_also_through_fml(agent, character):
    text = "The old boat sank."
    for performance in (agent.say(text), agent.perform(write_fml(document_of(text, character)))):
        (gesture,) = (signal for signal in performance.report["signals"] if signal["modality"] == "gesture")
        assert (gesture["word"], gesture["concept"]) == ("sank", "down")
        assert 0 < gesture["confidence"] < 1


@pytest.mark.parametrize(
    ("language", "listed", "text", "word"),
    [
        ("en", "gobble", "They gobbled it.", "gobbled"),
        ("en", "=gobble", "They gobbled it.", None),
        ("en", "<number> red|blue hens$", "See 12 blue hens.", "12 blue hens"),
        ("en", "<number> red|blue hens$", "See 12 blue hens eat.", None),
        ("de", "aufessen, schnitzel", "Er aß den Kuchen auf.", "aß … auf"),
        ("de", "aufessen, schnitzel", "Er aß auf dem Sofa.", None),
        ("de", "aufessen, schnitzel", "Es gab Schweineschnitzel.", "Schweineschnitzel"),
        ("zh", "吃面条, 猫", "他在吃面条。", "吃面条"),
        ("zh", "吃面条, 猫", "这是熊猫。", None),
    ],
)
def test_a_users_words_are_found_in_their_forms(with_rules, language, listed, text, word):
    concept = "concepts: {mine: {intention: iconic-drink, weight: 1}}"
    character = with_rules(f'language: {language}\n{concept}\nwords: {{mine: "{listed}"}}')
    found = {concept: word for word, concept in causes(text, character, language).items()}
    assert found.get("mine") == word


@pytest.mark.parametrize("text", ["language: ja\nwords: {bigg: kujira}", "opposites:\n  - bigg small"])
def test_a_name_of_no_concept_is_reported_with_the_nearest(with_rules, text):
    (warning,) = document_of("Hello.", with_rules(text), language="ja").diagnostics
    assert (warning.line, 'Did you mean "big"?' in warning.message) == (3, True)


@pytest.mark.parametrize(("name", "text"), [("big", "It is huge."), ("joining", "They merged.")])
def test_a_rule_with_a_released_name_switches_its_words_off(with_rules, character, name, text):
    assert causes(text, character)
    assert not causes(text, with_rules(f"rules:\n  {name}:"))


def test_inflections_are_looked_up_once_and_again_if_their_table_is_damaged(tmp_path, monkeypatch):
    monkeypatch.setenv("GRETA_CACHE", str(tmp_path))
    table = inflections.inflections_of("en", "swim")
    (path,) = tmp_path.rglob("*.json")
    path.write_text("[1")
    assert table["swam"] == "swim"
    assert inflections.inflections_of("en", "swim") == table == json.loads(path.read_text())
    monkeypatch.delattr(inflections, "look_up")
    assert inflections.inflections_of("en", "swim") == table


def test_the_build_makes_every_table_of_inflections_that_a_shipped_language_asks_for(tmp_path, monkeypatch):
    monkeypatch.setenv("GRETA_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(inflections, "BUILT_TABLES", tmp_path / "built")
    monkeypatch.setattr(inflections, "look_up", lambda language, _: {"form": language})
    build_inflections()
    monkeypatch.delattr(inflections, "look_up")
    for language in ("en", "fr", "de", "es", "it", "pt"):
        files = rules._files(language, rules._shipped_for(language), ())
        for key in ("words", "tone"):
            assert rules._lemmatizer(files, language, key).lemmas(["form"]) == [language]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("more", "It increases."),
        ("more", "They grow."),
        ("less", "It drops."),
        ("less", "They shrink."),
        ("part", "It is half."),
        ("big", "It is vast."),
        ("small", "It is narrow."),
        ("slow", "It came gradually."),
    ],
)
def test_a_released_rule_keeps_its_hold_on_words_that_other_concepts_now_list(
    with_rules, character, name, text
):
    word = text.split()[-1].strip(".")
    assert word in causes(text, character)
    assert word not in causes(text, with_rules(f"rules:\n  {name}:"))


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "Her heart sank."),
        ("en", "Her father died, and her world fell into a deep hole."),
        ("fr", "Mes condoléances. Il laisse un vide immense."),
    ],
)
def test_a_figure_of_speech_for_sorrow_gets_only_beats(character, language, text):
    assert causes(text, character, language) == {}


def test_a_denial_undoes_the_word_before_it_and_another_denial(character):
    assert causes("Ça monte pas.", character, "fr") == {"pas": "negation"}
    assert causes("Don't push and pull it.", character) == {"Don't": "negation"}
    assert causes("Don't ever stop.", character) == {"Don't": "negation"}


def test_a_denied_quality_is_not_lent_to_a_stroke(character):
    found = document_of("The balloon rose but not slowly.", character).intentions
    assert [i.speed for i in found if i.cause and i.cause.word == "rose"] == [0]


def test_a_farewell_is_waved_after_a_greeting(agent):
    signals = agent.say("Hello, nice to meet you. That is all, goodbye.").report["signals"]
    played = [s["word"] for s in signals if s["modality"] == "gesture" and s["status"] != "dropped"]
    assert (played[0], played[-1]) == ("Hello", "goodbye")


def test_a_turn_after_and_has_a_stroke_of_its_own(character):
    assert "left" in causes("Climb the old stairs and turn left.", character).values()
    assert "down" not in causes("Go straight down this corridor.", character).values()


def test_the_size_of_a_button_does_not_take_the_stroke_from_pressing_it(character):
    assert set(causes("Press the little button.", character).values()) == {"press"}
