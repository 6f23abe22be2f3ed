import json
import re
import runpy
from pathlib import Path

import pytest
from click.testing import CliRunner

from greta.cli import main
from greta.model.files import DEFAULTS

TEXT = "Hello! I have three ideas for you."


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def greta(*arguments, given=None):
    return CliRunner().invoke(main, arguments, input=given, catch_exceptions=False)


def report(folder="out"):
    return json.loads(Path(folder, "say.json").read_bytes())


def test_text_gives_the_four_files_and_its_fml_gives_the_same():
    assert greta("say", TEXT).exit_code == 0
    assert {"performative-greet", "iconic-three"} <= {
        intention["key"] for intention in report()["intentions"]
    }
    Path("say.xml").write_bytes(greta("say", "-", "--emit", "fml", given=TEXT.encode("utf-16")).stdout_bytes)
    assert greta("run", "say.xml", "-o", "again").exit_code == 0
    for name in ("say.fap", "say.bap", "say.wav"):
        assert Path("out", name).read_bytes() == Path("again", name).read_bytes()


@pytest.mark.parametrize("words", [["- two words"], ["two", "words"]])
def test_text_may_start_with_a_dash_or_come_unquoted(words):
    assert greta("say", *words).exit_code == 0
    assert [word["text"] for word in report()["words"]] == ["two", "words"]


@pytest.mark.parametrize("text", ["", " \n", "?!... ***", "```\ncode\n```"])
def test_text_with_no_words_ends_with_a_warning(text):
    result = greta("say", text)
    assert (result.exit_code, "no words" in result.stderr, report()["words"]) == (0, True, [])
    assert greta("say", text, "--strict").exit_code == 1


def test_fifty_thousand_characters_without_punctuation_are_all_said():
    assert (
        greta(
            "say", "-", "--fps", "1", "--format", "json", "--set", "OAC=0", given="strengths " * 5000
        ).exit_code
        == 0
    )
    assert len(report()["words"]) == 5000


def test_text_past_the_limit_is_refused():
    result = greta("say", "-", given="word " * 50_000)
    assert (result.exit_code, "limit" in result.stderr, Path("out").exists()) == (1, True, False)


@pytest.mark.parametrize(
    "arguments",
    [[], ["Hi", "--prompt"], ["Hi", "--times", "t.json"], ["Hi", "--audio", "a.wav", "--voice", "espeak"]],
)
def test_options_that_do_not_go_together_are_bad_usage(arguments):
    assert greta("say", *arguments).exit_code == 2


def test_the_prompt_lists_tags_and_the_scenes_objects():
    prompt = greta("say", "--prompt", "--scene", str(DEFAULTS / "examples/scenes/room.yaml")).stdout
    assert all(word in prompt for word in ("[joy]", "[nod]", "[gesture:NAME]", "wave", "cup"))


def test_a_recording_is_played_with_its_own_times():
    greta("say", TEXT, "--character", "victor", "-o", "made")
    made = report("made")["words"]
    Path("times.json").write_text(json.dumps({"words": made}))
    for options, tolerance in (([], 0.08), (["--times", "times.json"], 0.005)):
        assert greta("say", TEXT, "--audio", "made/say.wav", *options).exit_code == 0
        starts = [word["start"] - report()["offset"] for word in report()["words"]]
        assert starts == pytest.approx([word["start"] for word in made], abs=tolerance)


def test_a_damaged_recording_is_one_line():
    Path("talk.wav").write_bytes(b"RIFF")
    result = greta("say", TEXT, "--audio", "talk.wav")
    assert (result.exit_code, result.stderr.count("\n"), "talk.wav" in result.stderr) == (1, 1, True)


def test_standard_input_streams_to_numbered_frames():
    frames = [json.loads(line) for line in greta("say", "-", "--stream", given=TEXT).stdout.splitlines()]
    assert [frame["frame"] for frame in frames] == list(range(len(frames)))
    assert len({frame["fap"][2] for frame in frames}) > 20


def test_a_stream_in_utf16_gives_the_same_frames():
    plain, wide = (greta("say", "-", "--stream", given="Déjà vu.".encode(c)) for c in ("utf-8", "utf-16"))
    assert wide.stdout == plain.stdout != ""


def test_a_stream_that_cannot_be_decoded_is_refused():
    result = greta("say", "-", "--stream", given="Déjà vu.".encode("cp1252"))
    assert result.exit_code == 1
    assert result.stderr.startswith("<stdin>: error: the stream is not UTF-8 text (invalid continuation byte")


def test_the_chatbot_example_and_the_manual_run(capsys, monkeypatch):
    runpy.run_path(str(DEFAULTS / "examples/chatbot.py"))
    assert capsys.readouterr().out
    assert Path("out/say.html").is_file()
    live, offline = re.findall("```python\n(.*?)```", (DEFAULTS / "docs/text.md").read_text("utf-8"), re.S)
    exec(offline, names := {})
    assert names["frame"].frame > 50
    monkeypatch.setattr("webbrowser.open", lambda _: False)
    exec(live.replace("agent.stream(", "ending = agent.stream("), names)
    assert names["ending"].details["spoken"] == TEXT
