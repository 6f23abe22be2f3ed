"""With a sentence encoder, a phrase finds a gesture by its `means`. The model is the real, small one."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner

from greta import Agent
from greta.characters.manager import CharacterManager
from greta.cli import main
from greta.runtime.plain_text import TextStream, document_of
from greta.text import encoder_store
from greta.text.encoder import SentenceEncoder
from tests.motion import world

MODEL = "all-MiniLM-L6-v2"
SAID = "My uncle played the guitar."
# No shipped gesture that these texts could get takes a hand over the head.
OVERHEAD = "stroke: [{side: shoulder, height: overhead, distance: near, shape: open}]"


@pytest.fixture(scope="session")
def model():
    """Fetched once into the virtual environment."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GRETA_MODELS", str(Path(sys.prefix) / "text-models"))
        return encoder_store.fetch(MODEL)


@pytest.fixture
def ini(tmp_path, model, monkeypatch):
    monkeypatch.setenv("GRETA_MODELS", str(model.parent))

    def write(*means, name=MODEL, kind="iconic"):
        folder = tmp_path / str(len(list(tmp_path.iterdir())))
        folder.mkdir()
        entries = [f"own{n}: {{means: {text}, kind: {kind}, {OVERHEAD}}}" for n, text in enumerate(means)]
        (folder / "own.yaml").write_text(f"version: 1\ngestures: {{{', '.join(entries)}}}\n")
        (folder / "Greta.ini").write_text(f"LIBRARIES = own.yaml\nTEXT_MODEL = {name}\n")
        return folder / "Greta.ini"

    return write


def annotated(ini, text, **options):
    return document_of(text, CharacterManager(ini).load().character, **options)


def shown(document):
    return [intention.key for intention in document.intentions if intention.tag == "depict"]


def reach_above_head(performance):
    body = world(performance)
    return (body.position("r_wrist") - body.position("skullbase"))[:, 1].max()


def test_a_new_gesture_is_made_with_no_rule_and_its_fml_makes_it_again(ini, model):
    with_model, without = ini("Plays the guitar."), ini("Plays the guitar.", name="")
    said = Agent(ini=with_model, idle=False).say(SAID)
    assert reach_above_head(said) > 0 > reach_above_head(Agent(ini=without, idle=False).say(SAID))
    (why,) = [each for each in said.report["intentions"] if each.get("concept") == "gesture:own0"]
    phrase, means = SentenceEncoder(model).encode([SAID[:-1], "Plays the guitar"])
    assert why["word"] == "guitar" and why["confidence"] == pytest.approx(phrase @ means, abs=0.03)
    fml = CliRunner().invoke(main, ["say", SAID, "--emit", "fml", "--ini", str(with_model)]).stdout
    assert np.array_equal(Agent(ini=without, idle=False).perform(fml).bap, said.bap)


@pytest.mark.parametrize(
    "means, text",
    [
        ("A bird flaps its wings.", "The sparrow fluttered its wings."),
        ("Sleep; the cheek lies on both hands.", "Time for a nap."),
    ],
)
def test_other_words_than_those_of_the_means_find_it(ini, means, text):
    assert shown(annotated(ini(means), text)) == ["depict-own0"]


@pytest.mark.parametrize(
    "text",
    [
        "He does not play the guitar.",
        "I never in all my life played the guitar.",
        "I wish he played the guitar.",
        "Your invoice is attached.",
        "The guitar was expensive.",
    ],
)
def test_what_is_denied_or_unrelated_is_not_shown(ini, text):
    assert not shown(annotated(ini("Plays the guitar."), text))


@pytest.mark.parametrize(
    "means, text",
    [
        (["Makes the music louder.", "Makes the music quieter."], "Make the music softer."),
        (["Turns the volume up."], "Mute the volume."),
        (["Turns the volume knob."], "Turn the volume down."),
    ],
)
def test_the_model_never_chooses_between_opposites(ini, means, text):
    assert not shown(annotated(ini(*means), text))


def test_a_shipped_gesture_that_the_user_has_edited_is_still_barred(ini):
    path = ini("Swimming.")
    library = path.parent / "own.yaml"
    library.write_text(library.read_text().replace("own0", "thumbs_down"))
    assert not shown(annotated(path, "I swam to the shore."))


def test_a_sign_needs_stronger_evidence(ini):
    means, text = "Swimming.", "I swam to the shore."
    assert shown(annotated(ini(means), text))
    assert not shown(annotated(ini(means, kind="emblem"), text))


def test_the_word_lists_win(ini):
    path = ini("Plays the guitar.")
    (path.parent / "rules.yaml").write_text(
        "version: 1\nrules: {own: {words: guitar, intention: iconic-two}}"
    )
    path.write_text(f"{path.read_text()}TEXT_RULES = rules.yaml\n")
    keys = [intention.key for intention in annotated(path, "He played the guitar.").intentions]
    assert "iconic-two" in keys and "depict-own0" not in keys


def test_a_stream_gives_its_first_clause_at_the_same_piece(ini):
    def first(path):
        stream = TextStream(CharacterManager(path).load().character)
        return next((at, shown(made[0])) for at, c in enumerate(text) if (made := stream.feed(c)))

    text = "He played the guitar. Everyone sang."
    at, _ = first(ini("Plays the guitar.", name=""))
    assert first(ini("Plays the guitar.")) == (at, ["depict-own0"])


def test_vectors_are_worked_out_once_and_again_if_their_file_is_damaged(model, tmp_path, monkeypatch):
    monkeypatch.setenv("GRETA_CACHE", str(tmp_path))
    encoder, texts = SentenceEncoder(model), ["A ball.", "A box."]
    fresh = encoder.encode_once(texts).tobytes()
    (file,) = (tmp_path / "meanings").iterdir()
    file.write_bytes(file.read_bytes()[:-8] + bytes(8))
    assert encoder.encode_once(texts).tobytes() == fresh
    monkeypatch.setattr(encoder, "encode", None)
    assert encoder.encode_once(texts).tobytes() == fresh


def _truncate(folder, _):
    path = folder / "model_quantized.onnx"
    path.write_bytes(path.read_bytes()[:1_000_000])


def _other_tokenizer(folder, _):
    path = folder / "tokenizer.json"
    tokenizer = json.loads(path.read_bytes())
    words = list(tokenizer["model"]["vocab"])
    tokenizer["model"]["vocab"] = {word: n for n, word in enumerate(words[:1000] + words[:999:-1])}
    path.write_text(json.dumps(tokenizer))


@pytest.mark.parametrize(
    "damage, cause",
    [
        (lambda folder, _: shutil.rmtree(folder), "there is no model.onnx"),
        (lambda folder, _: (folder / "tokenizer.json").unlink(), "there is no tokenizer.json"),
        (lambda folder, _: (folder / "tokenizer.json").write_text("{}"), "tokenizer.json is damaged"),
        (_truncate, "model_quantized.onnx is damaged"),
        (_other_tokenizer, "another model's"),
        (lambda _, patch: patch.setitem(sys.modules, "tokenizers", None), "greta-agent[model]"),
    ],
)
def test_a_damaged_model_gives_one_warning_and_the_plain_result(
    damage, cause, ini, model, tmp_path, monkeypatch
):
    def streamed(path):
        stream = TextStream(CharacterManager(path).load().character)
        return [*stream.feed(f"{SAID} It was a huge success. We all sang."), *stream.close()]

    folder = shutil.copytree(model, tmp_path / "copy")
    damage(folder, monkeypatch)
    made, plain = streamed(ini("Plays the guitar.", name=folder)), streamed(ini("Plays the guitar.", name=""))
    (warning,) = [warning for document in made for warning in document.diagnostics]
    assert cause in warning.message and "Greta.ini:2" in str(warning)
    assert len(made) > 1
    assert [(d.speeches, d.intentions, d.signals) for d in made] == [
        (d.speeches, d.intentions, d.signals) for d in plain
    ]


def test_a_model_that_is_not_fetched_or_lacks_the_language_says_so(ini):
    (warning,) = annotated(ini("A ball.", name=encoder_store.DEFAULT_ENCODER), "Hello.").diagnostics
    assert f"greta models --fetch {encoder_store.DEFAULT_ENCODER}" in warning.message
    (warning,) = annotated(ini("A ball."), "Bonjour.", language="fr").diagnostics
    assert 'language "fr"' in warning.message


def test_a_damaged_download_is_not_kept(model, tmp_path, monkeypatch):
    def cut_short(repository, file, drafts, *_):
        draft = Path(drafts) / Path(file).name
        draft.write_bytes((model / draft.name).read_bytes()[:1_000_000])
        return draft

    monkeypatch.setenv("GRETA_MODELS", str(tmp_path))
    monkeypatch.setattr(encoder_store, "download", cut_short)
    result = CliRunner().invoke(main, ["models", "--fetch", MODEL])
    assert result.exit_code == 1 and "the download does not work" in result.stderr
    assert not [path for path in tmp_path.rglob("*") if path.is_file()]


def test_without_a_model_nothing_of_it_is_imported():
    ours = "'onnxruntime', 'tokenizers', 'huggingface_hub', 'greta.text.nearest', 'greta.model.hub'"
    code = f"import sys, greta; greta.Agent().say('Hello'); assert not {{{ours}}} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
