import json
import unicodedata
import wave
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from greta import Agent, GretaError, Simulation
from greta.model.files import DEFAULTS
from greta.mpeg4.files import read_bap, read_fap
from tests.motion import bml, body_faults, codes, fml

GREET = DEFAULTS / "examples/greet.xml"
EXPLAIN = DEFAULTS / "examples/explain.xml"


@pytest.fixture(scope="module")
def greeting():
    return Agent().perform(GREET)


def same(a, b):
    return np.array_equal(a.fap, b.fap) and np.array_equal(a.bap, b.bap)


def test_a_path_text_and_bytes_give_the_same(greeting):
    agent = Agent()
    for request in (str(GREET), GREET.read_text("utf-8"), GREET.read_bytes()):
        assert same(agent.perform(request), greeting)


def test_an_earlier_document_good_or_bad_changes_nothing(greeting):
    agent = Agent()
    agent.perform(DEFAULTS / "examples/bonjour.xml")
    with pytest.raises(GretaError):
        agent.perform(
            bml(
                '<gazeShift id="z" offsetDirection="UP" offsetAngle="20"/>',
                '<head id="h" lexeme="nod" start="h:end"/>',
            )
        )
    again = agent.perform(GREET)
    assert same(again, greeting)
    assert np.array_equal(again.audio.samples, greeting.audio.samples)


def test_another_seed_or_character_gives_other_motion(greeting):
    names = {tuple(s["name"] for s in Agent(seed=seed).perform(GREET).report["signals"]) for seed in range(4)}
    assert len(names) == 4
    default = Agent("default").perform(GREET)
    assert not same(default, greeting)
    assert not np.array_equal(default.audio.samples, greeting.audio.samples)


@settings(max_examples=8)
@given(st.integers(1, 90), st.sampled_from([GREET, EXPLAIN]))
def test_one_window_and_many_give_the_same_frames(size, document):
    run, name = Agent()._run(document, None)
    whole, parts = run.recording(name), list(run.windows(size))
    assert np.array_equal(np.vstack([part.fap for part in parts]), whole.fap)
    assert np.array_equal(np.vstack([part.bap for part in parts]), whole.bap)


def test_a_stream_has_the_frames_and_the_sound_of_the_performance(greeting):
    frames = list(Agent().stream(GREET))
    assert [frame.frame for frame in frames] == list(range(len(greeting.fap)))
    assert np.array_equal([frame.bap for frame in frames], greeting.bap)
    sound = np.concatenate([frame.audio.samples for frame in frames])
    assert np.array_equal(sound[: len(greeting.audio.samples)], greeting.audio.samples)


def test_another_frame_rate_samples_the_same_motion(greeting):
    fast = Agent(fps=50).perform(GREET)
    count = min(len(greeting.bap), len(fast.bap[::2]))
    assert np.abs(fast.bap[::2][:count] - greeting.bap[:count]).max() <= 1


def test_a_performance_starts_and_ends_at_rest(greeting):
    rest = Agent().perform("<bml/>")
    assert len(rest.bap) == 1
    assert rest.audio is None
    assert not np.delete(rest.fap, range(22, 26), axis=1).any()
    assert np.abs(rest.fap[0, 22:26]).max() < np.radians(0.2) * 1e5  # The eyes look straight ahead.
    assert np.abs(greeting.bap[[0, -1]] - rest.bap).max() <= 1
    assert np.abs(greeting.fap[[0, -1]] - rest.fap).max() <= 1


def test_saved_files_hold_the_performance(greeting, tmp_path):
    paths = greeting.save(tmp_path)
    assert [path.name for path in paths] == ["greet.fap", "greet.bap", "greet.wav", "greet.json"]
    assert np.array_equal(read_fap(paths[0]).frames, greeting.fap)
    assert np.array_equal(read_bap(paths[1]).frames, greeting.bap)
    assert [len(path.read_text().splitlines()[1].split()) for path in paths[:2]] == [68, 295]
    assert json.loads(paths[3].read_bytes()) == greeting.report


def test_the_report_counts_from_the_first_sample(greeting, tmp_path):
    with wave.open(str(greeting.save(tmp_path, "wav")[0])) as file:
        samples = np.frombuffer(file.readframes(file.getnframes()), "<i2")
        first_sound = np.flatnonzero(np.abs(samples) > 50)[0] / file.getframerate()
    assert greeting.report["offset"] > 0.5
    assert greeting.report["words"][0]["start"] == pytest.approx(first_sound, abs=0.06)
    assert greeting.markers["s1:hello"] == pytest.approx(first_sound, abs=0.06)


def test_rest_poses_and_shifts_last_until_reset(agent):
    rest = agent.perform("<bml/>")
    shift = (
        '<gazeShift id="z" offsetDirection="LEFT" offsetAngle="30"/><gesture id="g" lexeme="rest=akimbo"/>'
    )
    shifted, after = agent.perform(bml(shift)), agent.perform("<bml/>")
    assert np.abs(shifted.bap[-1] - rest.bap[0]).max() > 50_000
    assert np.abs(after.bap[0] - shifted.bap[-1]).max() <= 1
    assert np.abs(after.fap[0] - shifted.fap[-1]).max() <= 1
    agent.reset()
    assert same(agent.perform("<bml/>"), rest)


def test_strict_turns_each_warning_into_an_error():
    document = bml('<gesture id="g" lexeme="wav"/>', '<head id="h" lexeme="nodd"/>')
    with pytest.raises(GretaError) as raised:
        Agent(strict=True).perform(document)
    assert [(d.severity, d.line) for d in raised.value.diagnostics] == [("error", 2), ("error", 3)]


@pytest.mark.parametrize(
    ("document", "cause"),
    [
        ("<html/>", "<fml-apml> or <bml>"),
        (bml('<head id="h" lexeme="nod" start="7300"/>'), "2 hours"),
        (bml('<head id="h" lexeme="nod" start="-7000"/><head id="i" lexeme="nod" start="7000"/>'), "2 hours"),
        (fml("", '<emotion id="e" type="joy" start="0" end="1e308"/>'.replace("1e308", "9" * 40)), "2 hours"),
        (Path("nowhere.xml"), "nowhere.xml"),
    ],
)
def test_what_cannot_be_performed_is_refused_with_its_cause(agent, document, cause):
    with pytest.raises(GretaError, match=cause):
        agent.perform(document)


@pytest.mark.parametrize(
    "options",
    [{"character": "camile"}, {"fps": 0}, {"without": ["legs"]}, {"set": {"SPC": 3}}, {"set": {"SCP": 1}}],
)
def test_a_bad_option_is_refused_at_once(options):
    with pytest.raises(GretaError):
        Agent(**options)


def test_an_intention_may_borrow_another_characters_lexicon(agent):
    intention = '<emotion id="e" type="joy" start="0" end="2" character="{}"/>'
    own, borrowed, unknown = (agent.perform(fml("", intention.format(n))) for n in ("", "Camille", "Nobody"))
    assert not same(own, borrowed)
    assert same(own, unknown)
    assert codes(unknown) == ["unknown-character"]


def test_streamed_text_starts_before_it_ends_and_moves_on_without_a_jump(judge):
    text = "Hello there! I have three big ideas for you. First, we could go up. No, that is too small!"
    taken = []

    def chunks():
        for word in text.split():
            taken.append(word)
            yield word + " "

    stream = Agent().stream(chunks())
    frames = [next(stream)]
    assert len(taken) <= 4
    frames += stream
    bap = np.array([frame.bap for frame in frames])
    assert [frame.frame for frame in frames] == list(range(len(frames)))
    assert body_faults(judge, bap) == []
    assert np.ptp(bap[:, 38]) > 50_000
    loud = np.array([np.abs(frame.audio.samples.astype(int)).max() > 500 for frame in frames])
    assert np.diff(np.flatnonzero(loud)).max() / 25 < 0.9


def test_decomposed_accents_are_spoken_as_composed_ones(agent):
    document = '<bml><speech id="s" language="french">Il a été à côté.</speech></bml>'
    composed, decomposed = (agent.perform(unicodedata.normalize(form, document)) for form in ("NFC", "NFD"))
    assert decomposed.report["phonemes"] == composed.report["phonemes"]


def test_a_silent_performance_leaves_no_earlier_sound_beside_its_frames(greeting, agent, tmp_path):
    greeting.save(tmp_path)
    agent.perform("<bml/>", name="greet").save(tmp_path)
    assert sorted(path.suffix for path in tmp_path.iterdir()) == [".bap", ".fap", ".json"]


def test_motion_instructions_are_told_from_documents_by_their_content():
    text = "- {ID: wait, MotionType: Blend, Properties: {BlendDuration: 1}}"
    performance = Agent().perform(text)
    assert [event["type"] for event in performance.report["events"]] == ["start", "end"]
    assert np.array_equal([frame.bap for frame in Agent().stream(text.encode())], performance.bap)


def test_many_speeches_that_pass_two_hours_together_are_refused(agent):
    speeches = (f'<speech id="s{n}">{"and so it went on " * 80}</speech>' for n in range(2000))
    with pytest.raises(GretaError, match="2 hours"):
        agent.perform(bml(*speeches))


def test_arguments_that_would_have_no_effect_are_refused(agent):
    with pytest.raises(TypeError, match="fps"):
        Simulation(agent=agent, fps=30)
    with pytest.raises(TypeError, match="not both"):
        Simulation(agent=agent).assign([{"MotionType": "Blend"}], ID="mine")
    with pytest.raises(TypeError, match="language"):
        agent.stream("<bml/>", language="fr")


def test_a_checkpoint_of_another_simulation_is_refused(agent):
    with pytest.raises(GretaError, match="another simulation"):
        Simulation(agent=agent).restore(Simulation(agent=agent).checkpoint())


def test_plain_text_in_place_of_a_document_is_told_what_takes_it(agent):
    with pytest.raises(GretaError, match=r"^Hello there\.: error: .* say\(text\) or stream\(\[text\]\)"):
        agent.stream("Hello there.")
    with pytest.raises(GretaError, match="cannot read the file"):
        agent.perform("my talk.xml")
