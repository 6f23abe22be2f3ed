import re
from itertools import pairwise

import numpy as np
import pytest

from greta import Agent
from greta.model.diagnostics import GretaError
from greta.model.files import DEFAULTS
from greta.runtime.plain_text import TextStream, document_of, enrich, prompt_for
from greta.runtime.reading import read_request
from greta.scene.reader import read_scene
from greta.speech.engines import open_voice
from greta.text.rules import rules_for


def gestures(report):
    played = (s for s in report["signals"] if s["modality"] == "gesture" and s["status"] != "dropped")
    return sorted((signal["sync"]["stroke"], signal["name"]) for signal in played)


def repeats(names, character):
    meaningful = [name for name in names if character.libraries.gestures.get(name).kind != "beat"]
    return [first for first, second in pairwise(meaningful) if first == second]


@pytest.mark.parametrize(
    ("language", "text", "key", "word"),
    [
        ("en", "Hello there.", "performative-greet", "Hello"),
        ("en", "Is the shop open?", "performative-ask", "open"),
        ("en", "The shop isn’t open.", "performative-negation", "isn’t"),
        ("en", "It rained; however, it stopped.", "belief-relation-contrast", "however"),
        ("en", "Buy apples, pears and plums.", "belief-relation-list", "apples"),
        ("en", "It took THREE days.", "iconic-three", "THREE"),
        ("en", "It was a huge dog.", "adjectival-sizeable", "huge"),
        ("en", "It rained yesterday.", "deictic-past", "yesterday"),
        ("en", "The shop is over there.", "deictic-there", "there"),
        ("en", "Perhaps it rained.", "certainty-uncertain", "Perhaps"),
        ("en", "He was furious.", "emotion-anger", "furious"),
        ("en", "It was *red* paint.", "emphasis-*", "red"),
        ("fr", "Bonjour à tous !", "performative-greet", "Bonjour"),
        ("fr", "Le magasin est ouvert ?", "performative-ask", "ouvert"),
        ("fr", "Il n’est pas ouvert.", "performative-negation", "pas"),
        ("french", "Voyez l’énorme chien.", "adjectival-sizeable", "l’énorme"),
        ("de", "Ist der Laden offen?", "performative-ask", "offen"),
    ],
)
def test_meaning_is_found_on_its_word(meanings, language, text, key, word):
    assert word in dict(meanings(text, language=language))[key]


@pytest.mark.parametrize("text", ["It is not very big.", "If it is not, go."])
def test_what_is_denied_or_supposed_is_not_pictured(meanings, text):
    assert ("adjectival-sizeable" if "big" in text else "performative-negation") not in dict(meanings(text))


def test_a_beat_falls_on_what_is_new(character):
    stream = TextStream(character)
    _, second = stream.feed(
        "Peter painted the kitchen wall. And the one who painted it with him was Mary in the kitchen. "
    )
    speech = second.speeches[0]
    accented = {speech.text[accent.start : accent.end] for accent in speech.accents}
    assert accented == {"Mary"}


def test_an_object_of_the_scene_is_pointed_at(character):
    document = document_of(
        "Take the cup.", character, scene=read_scene(DEFAULTS / "examples/scenes/room.yaml")
    )
    assert [(i.tag, i.target) for i in document.intentions if i.tag != "tone"] == [("deictic", "cup")]


def test_a_word_said_again_and_again_is_not_pictured_each_time(character):
    text = "That is a big, big dog in a large house. No, it is not small. It is huge. " * 4
    agent, stream = Agent(), TextStream(character)
    clauses = [name for clause in stream.feed(text) for _, name in gestures(agent.perform(clause).report)]
    for names in ([name for _, name in gestures(agent.say(text).report)], clauses):
        assert len(names) >= 6
        assert not repeats(names, character)


def test_chatbot_answers_gesture_at_a_human_rate(answers, character):
    for text in answers:
        performance = Agent().say(text)
        strokes = gestures(performance.report)
        assert 15 <= 60 * len(strokes) / performance.duration <= 40
        assert not repeats([name for _, name in strokes], character)
        assert not performance.diagnostics


def test_corpus_texts_get_well_timed_varied_strokes(shared, character):
    texts = set()
    for path in (shared / "corpus").rglob("*.xml"):
        if b"<speech" in path.read_bytes():
            try:
                speeches = read_request(path, character.settings)[0].speeches
            except GretaError:
                continue
            texts |= {s.text for s in speeches if s.language.lower()[:2] in ("en", "") and len(s.text) > 1}
    assert len(texts) > 80
    agent, seconds, on_stress = Agent(idle=False, fps=1), 0.0, []
    for text in sorted(texts):
        report = agent.say(text).report
        strokes = gestures(report)
        vowels = np.array(stressed_vowels(text, character)) + report["offset"]
        on_stress += [bool(np.any((time - vowels >= -0.2) & (time - vowels <= 0.08))) for time, _ in strokes]
        seconds += report["words"][-1]["end"] - report["words"][0]["start"] if report["words"] else 0
        assert not repeats([name for _, name in strokes], character), text
    assert 15 <= 60 * len(on_stress) / seconds <= 40
    assert np.mean(on_stress) >= 0.9


def stressed_vowels(text, character):
    utterance = open_voice(character.voice).speak(document_of(text, character).speeches[0])
    return [phoneme.start for phoneme in utterance.phonemes if phoneme.stress]


def test_enriching_keeps_the_document_and_adds_intentions(character):
    xml = """<fml-apml><bml><speech id="s1"><tm id="tm1"/>Hello! It is a <tm id="tm2"/>huge and lovely garden.
      <boundary id="i1" start="s1:tm2"/></speech></bml></fml-apml>"""
    plain = read_request(xml, character.settings)[0]
    rich = enrich(plain, character)
    assert {"performative-greet", "boundary-LL"} <= {intention.key for intention in rich.intentions}
    assert set(plain.speeches[0].marks) < set(rich.speeches[0].marks)
    assert len({mark.name for mark in rich.speeches[0].marks}) == len(rich.speeches[0].marks)
    assert enrich(rich, character) is rich
    assert not Agent(enrich=True).perform(xml).diagnostics


@pytest.mark.parametrize("language", ["en", "fr", "de"])
def test_every_shipped_rule_and_tag_names_something_that_exists(character, language):
    rules = rules_for(character, language)
    named = [*rules.patterns.values(), *rules.concepts.values()]
    assert not rules.diagnostics
    keys = {*rules.counting, *(key for rule in named for key in rule.intentions)}
    assert [key for key in keys if not character.libraries.intentions.get(key)] == []
    for mark in [*(f"[{tag}]" for tag in rules.tags), *rules.emoji] if language == "en" else ():
        document = document_of(mark, character)
        assert document.intentions or document.signals, mark
        assert all(character.libraries.of(signal.modality).get(signal.name) for signal in document.signals)


def test_every_tag_of_the_prompt_is_understood(character):
    tags = re.findall(r"\[[\w-]+\]", prompt_for(character))
    assert len(tags) > 40
    assert document_of(" ".join(tags) + " Go.", character).speeches[0].text == "Go."


def test_a_users_rules_are_laid_over_the_shipped_ones_and_reload(tmp_path, meanings):
    manual = (DEFAULTS / "docs/text.md").read_text("utf-8")
    ini, example = (re.search(f"```{kind}\n(.*?)```", manual, re.S)[1] for kind in ("ini", "yaml"))
    (tmp_path / "Greta.ini").write_text(ini)
    rules = tmp_path / "my-rules.yaml"
    rules.write_text(example)
    agent = Agent(ini=tmp_path)
    assert [key for key, _ in meanings("Hello whales.", agent._preparer.character)] == ["adjectival-big"]
    assert document_of("[salute]", agent._preparer.character).signals[0].name == "salute"
    assert "adjectival-big" not in dict(meanings("Hello whales.", agent._preparer.character, language="fr"))
    rules.write_text(example.replace("adjectival-big", "adjectival-tiny"))
    assert [key for key, _ in meanings("Hello whales.", agent._preparer.character)] == ["adjectival-tiny"]
    for fault, line, hint in (("weight", 4, '"weight"?'), ("adjectival-big", 4, '"adjectival-big"?')):
        rules.write_text(example.replace(fault, fault + "g"))
        (warning,) = agent.say("Hello whales.").diagnostics
        assert (warning.file, warning.line, hint in warning.message) == (str(rules), line, True)


@pytest.mark.parametrize("edit", ["version: 1\nrules: [", "version: 1\nrules: {whales: {word: a}}", "", None])
def test_a_broken_edit_keeps_the_last_good_rules(tmp_path, meanings, edit):
    (tmp_path / "Greta.ini").write_text("TEXT_RULES = rules.yaml")
    rules = tmp_path / "rules.yaml"
    rules.write_text("version: 1\nrules: {whales: {words: whales, intention: adjectival-big}}")
    agent = Agent(ini=tmp_path)
    assert dict(meanings("Whales.", agent._preparer.character)).keys() == {"adjectival-big"}
    rules.unlink() if edit is None else rules.write_text(edit)
    assert dict(meanings("Whales.", agent._preparer.character)).keys() == {"adjectival-big"}
    assert [(w.code, w.file) for w in agent.say("Whales.").diagnostics] == [("reload-failed", str(rules))]
    newcomer = Agent(ini=tmp_path)
    assert "adjectival-big" not in dict(meanings("Whales.", newcomer._preparer.character))
    assert len(newcomer.say("Whales.").diagnostics) == 1


def test_a_picture_lands_on_its_word_even_just_after_a_wave():
    report = Agent().say("Hello! I have three ideas for you.").report
    three = next(word for word in report["words"] if word["text"] == "three")
    stroke = {name: time for time, name in gestures(report)}["count_three"]
    assert three["start"] - 0.1 < stroke < three["end"]


def test_the_report_tells_that_the_text_rules_have_changed(tmp_path):
    (tmp_path / "Greta.ini").write_text("TEXT_RULES = rules.yaml")
    digests = set()
    for word in ("whales", "ships"):
        (tmp_path / "rules.yaml").write_text(f"version: 1\nrules: {{a: {{words: {word}, intention: beat}}}}")
        digests.add(Agent(ini=tmp_path).say("Hello.").report["settings"]["libraries"])
    assert len(digests) == 2
