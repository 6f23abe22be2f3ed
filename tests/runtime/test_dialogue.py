"""Dialogue from a script, judged by its sound and its frames."""

from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner
from pytest import approx

from greta import GretaError, Simulation
from greta.cli import main
from greta.model.speech import Audio
from greta.runtime.preparer import Preparer
from tests.motion import body_faults, degrees_between, facing, line_of_sight, world

EXAMPLE = Path(__file__).parents[2] / "examples/dialogue/interview.yaml"
TWO = {"ann": {"character": "camille"}, "bob": {"character": "victor"}}
STORY = (
    "We walk to the station, and we take the train. It stops at the lake, and then at the bridge. "
    "There we get off, and we cross the road. The office is on the left, behind the bank."
)
GRIEF = "My mother died last week, at home. We buried her on Friday, in the rain. I miss her, and I grieve."
BML = (
    '<bml xmlns="http://www.bml-initiative.org/bml/bml-1.0" id="b"><speech id="s"><text>Take it.</text>'
    '</speech><gesture id="g" lexeme="offer" stroke="s:start"/></bml>'
)
FML = (
    '<fml-apml><bml><speech id="s"><tm id="a"/>Hello there.<tm id="b"/></speech></bml>'
    '<fml><performative id="p" type="greet" start="s:a" end="s:b"/></fml></fml-apml>'
)
MIXED = [{"ann": FML}, {"bob": "Is it mine?"}, {"ann": BML, "gap": 0.9}, {"bob": "Thanks.", "gap": -0.3}]
CORNERS = 11  # The FAP that raises the left corner of the lips.


def run(lines, avatars=TWO, keys=None, **options):
    simulation = Simulation(**options)
    simulation.assign({"avatars": avatars, "dialogue": lines, **(keys or {})})
    return simulation.run()


def sounds(performance, apart=0.6):
    """The spans in which its sound is over a hundredth of full scale."""
    if performance.audio is None:
        return []
    times = np.flatnonzero(np.abs(performance.audio.samples.astype(int)) > 328) / performance.audio.rate
    return [(run[0], run[-1]) for run in np.split(times, np.flatnonzero(np.diff(times) > apart) + 1)]


def gaps(cast):
    spans = sorted(span for each in cast.values() for span in sounds(each))
    return [start - end for (_, end), (start, _) in pairwise(spans)]


def off_target(looker, target):
    """For each frame, the degrees by which one's eye misses the other's."""
    eye, direction = line_of_sight(looker)
    return degrees_between(direction, line_of_sight(target)[0] - eye)


def at(values, start, end):
    return values[round(start * 25) : round(end * 25)]


def named(performance, name):
    return [movement for movement in performance.report["movements"] if movement["name"] == name]


def event(performance, line, kind):
    return next(
        e["time"] for e in performance.report["events"] if (e["instruction"], e["type"]) == (line, kind)
    )


class Padded:
    """A voice with silence before and after what it says."""

    def speak(self, speech):
        preparer = Preparer.of()
        said = preparer.voice_of(preparer.character).speak(speech)
        rate = said.audio.rate
        return replace(said, audio=Audio(np.pad(said.audio.samples, (int(0.35 * rate), rate)), rate))


@pytest.fixture(scope="module")
def interview():
    simulation = Simulation()
    simulation.assign(EXAMPLE)
    return simulation.run()


@pytest.fixture(scope="module")
def story():
    return run([{"ann": STORY}], TWO | {"cy": {}})


@pytest.mark.parametrize("voice", [None, Padded()])
def test_the_gaps_between_the_voices_are_those_asked_for(voice):
    assert gaps(run(MIXED, voice=voice)) == approx([0.2, 0.9, -0.3], abs=0.06)


def test_a_speaker_prepares_while_the_last_one_ends():
    cast = run([{"ann": "One two three four five."}, {"bob": BML}], idle=False)
    wrist = world(cast["bob"]).position("r_wrist")
    assert wrist[round(sounds(cast["ann"])[0][1] * 25), 1] > wrist[0, 1] + 0.1


@pytest.mark.parametrize(
    "condition", [{"set": {"TMP": -0.9, "SPC": 0.9}}, {"without": ["gaze", "head", "face", "gesture"]}]
)
def test_conditions_have_the_same_sound(condition):
    lines = [*MIXED, {"ann": STORY}]
    usual, changed = run(lines), run(lines, **condition)
    assert named(usual["bob"], "murmur")
    for name in TWO:
        assert np.array_equal(usual[name].audio.samples, changed[name].audio.samples)


def test_a_speaker_looks_away_to_begin_and_at_the_addressee_to_yield(interview):
    for speaker, line in ((interview["bob"], "line5"), (interview["eva"], "line8")):
        start, end = event(speaker, line, "speechStart"), event(speaker, line, "end")
        missed = off_target(speaker, interview["ann"])
        assert at(missed, start - 0.1, start + 0.3).min() > 9 and at(missed, end - 0.3, end).max() < 6


def test_a_seated_listener_turns_eyes_head_and_trunk_to_the_speaker(interview):
    ann, turns = interview["ann"], {}
    for name, line in (("eva", "line2"), ("bob", "line3")):
        span = event(interview[name], line, "speechStart") + 1.5, event(interview[name], line, "end")
        assert np.median(at(off_target(ann, interview[name]), *span)) < 6
        turns[name] = [np.median(at(facing(ann, joint)[0], *span)) for joint in ("skullbase", "vt6")]
    head, trunk = np.subtract(turns["eva"], turns["bob"])  # Eva is 43° further to her left.
    assert 25 < head < 50 and 4 < trunk < head


def test_everyone_keeps_the_limits_on_motion(interview, judge):
    assert [body_faults(judge, each.bap) for each in interview.values()] == [[], [], []]
    assert not interview["ann"].diagnostics


def test_listeners_nod_at_pauses_and_not_together(story):
    words = story["ann"].report["words"]
    pauses = [word["end"] for word in words if word["text"][-1] in ",."]
    nods = {name: [nod["start"] for nod in named(story[name], "nod")] for name in ("bob", "cy")}
    for name, starts in nods.items():
        assert starts and all(any(0 <= start - pause < 0.4 for pause in pauses) for start in starts)
        assert all(np.ptp(at(facing(story[name])[1], start, start + 1.3)) > 2.5 for start in starts)
    assert np.abs(np.subtract.outer(nods["bob"], nods["cy"])).min() > 0.15


def test_a_murmur_is_short_and_soft_and_leaves_the_arms_alone(story):
    hushed = run([{"ann": STORY}], TWO | {"cy": {}}, {"conversation": "turning, looking_away, nods, smiles"})
    murmurs = [(name, span) for name in ("bob", "cy") for span in sounds(story[name])]
    assert 1 <= len(murmurs) <= 2 and not sounds(hushed["bob"]) + sounds(hushed["cy"])
    for name, (start, end) in murmurs:
        assert end - start < 0.7 and story[name].audio.samples.max() < story["ann"].audio.samples.max() / 2
        wrists = (at(world(cast[name]).position("r_wrist"), start, end + 1) for cast in (story, hushed))
        assert np.abs(np.subtract(*wrists)).max() < 0.02


def test_a_murmur_is_in_the_listeners_language(tmp_path):
    (tmp_path / "luc.ini").write_text("LANGUAGE = fr\n")
    (tmp_path / "Greta.ini").write_text("LUC = luc.ini\n")
    cast = run([{"ann": STORY * 3}], {"ann": {}, "luc": {"character": "luc"}}, ini=tmp_path / "Greta.ini")
    said = {word["text"] for word in cast["luc"].report["words"]}
    assert said & {"oui", "ouais"} and said <= {"mhm", "oui", "ouais"}


def test_a_smile_is_answered_and_grief_is_not_smiled_at():
    cast = run([{"ann": "[smile] Here is the plan for today."}, {"ann": f"{GRIEF} {GRIEF}", "gap": 2}])
    ann, bob = cast.values()
    smiled, answered = ((each.fap[:, CORNERS] > 60).argmax() / 25 for each in (ann, bob))
    assert 0.2 < answered - smiled < 1
    assert at(bob.fap[:, CORNERS], event(ann, "line2", "speechStart"), bob.duration).max() < 20
    assert {word["text"] for word in bob.report["words"]} == {"mm-hmm"}


def test_all_of_it_can_be_switched_off():
    cast = run([{"ann": f"[smile] {STORY}"}], keys={"conversation": "none"}, idle=False)
    assert cast["bob"].audio is None and not cast["bob"].report["movements"]
    assert not np.ptp(cast["bob"].bap, axis=0).any() and not np.ptp(cast["bob"].fap, axis=0).any()


def test_lines_and_instructions_wait_for_each_other_and_the_gaze_follows_a_walker():
    walk = {"ID": "go", "AvatarID": "bob", "MotionType": "Locomotion/Walk", "StartCondition": "hello:end"}
    keys = {
        "scene": {"objects": {"spot": {"position": [1.5, 0, 1.5]}}},
        "instructions": [walk | {"Properties": {"TargetID": "spot"}}],
    }
    cast = run([{"ann": "Go there.", "id": "hello"}, {"bob": "Here I am.", "after": "go:end"}], keys=keys)
    ann, bob = cast.values()
    assert event(bob, "go", "start") == approx(sounds(ann)[0][1], abs=0.15)
    assert sounds(bob)[0][0] > event(bob, "go", "end")
    assert np.median(at(off_target(ann, bob), *sounds(bob)[0])) < 6


def test_a_look_at_an_object_is_on_target_while_the_body_is_turned():
    look = '<bml><speech id="s">Look at that cup.</speech><gaze id="g" target="cup" start="0" end="3"/></bml>'
    ann = run([{"ann": look}], keys={"scene": {"objects": {"cup": {"position": [0, 1, 2]}}}})["ann"]
    eye, direction = (each[round(sounds(ann)[0][1] * 25) + 10] for each in line_of_sight(ann))
    assert degrees_between(direction, (0, 1, 2) - eye) < 4


def test_stepping_and_restoring_give_the_frames_of_a_run_that_skips():
    whole, simulation = run(MIXED), Simulation()
    simulation.assign({"avatars": TWO, "dialogue": MIXED})
    for _ in range(70):
        simulation.step()
    saved = simulation.checkpoint()
    simulation.step(2.0)
    simulation.restore(saved)
    frames = [frame.bap for name, frame in simulation.stream() if name == "bob"]
    assert np.array_equal(frames, whole["bob"].bap[-len(frames) :])


def test_an_overlap_with_oneself_is_put_right_with_a_warning():
    ann = run([{"ann": "One two three."}, {"ann": "Four five.", "gap": -0.5}])["ann"]
    assert [warning.code for warning in ann.diagnostics] == ["gap"]
    assert all(a["end"] <= b["start"] + 0.05 for a, b in pairwise(ann.report["words"]))


def test_those_who_are_given_no_place_stand_clear_of_the_furniture():
    table = {"shape": "box", "size": [1.6, 0.75, 0.9], "position": [0, 0.375, 0]}
    for each in run([{"ann": "Hi."}], keys={"scene": {"objects": {"table": table}}}).values():
        x, _, z = np.abs(world(each).position("HumanoidRoot")[0])
        assert x > 0.8 + 0.3 or z > 0.45 + 0.3


@pytest.mark.parametrize("width", [0.8, 1.4, 2.2])
def test_visitors_stand_across_a_desk_from_its_sitter(width):
    chair = {"shape": "box", "size": [0.45, 0.45, 0.45], "position": [0, 0.225, -0.4]}
    desk = {"shape": "box", "size": [width, 0.04, 0.7], "position": [0, 0.73, 0.25]}
    scene = {"objects": {"chair": chair, "desk": desk}}
    cast = run([{"doc": "Hi."}], {"doc": {"sit": "chair"}, "ann": {}, "bob": {}}, {"scene": scene})
    doc, ann, bob = (world(each).position("HumanoidRoot")[0, ::2] for each in cast.values())
    for x, z in (ann, bob):
        assert z > 0.6 + 0.3 or abs(x) > width / 2 + 0.3
        assert np.degrees(np.arctan2(abs(x - doc[0]), z - doc[1])) < 50
    assert 0.9 < np.linalg.norm(ann - bob) < 2


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("  - anne: Hi.", 'talk.yaml:4: error: no speaker "anne". Did you mean "ann"?'),
        ("  - ann: Hi.\n    to: bobb", 'talk.yaml:5: error: no addressee "bobb". Did you mean "bob"?'),
        ("  - ann: Hi.\n    gapp: 1", 'talk.yaml:5: error: unknown key "gapp". Did you mean "gap"?'),
        ("  - ann: Hi.\n    bob: Ho.", 'talk.yaml:5: error: "ann" has this line.'),
        ("  - ann: [nod]", "talk.yaml:4: error: words that start with a tag need quotation marks"),
        ("  - ann:", 'talk.yaml:4: error: the line of "ann" needs either words or a "file".'),
        ("  - Hello", "talk.yaml:4: error: a line is a name, a colon and the words"),
    ],
)
def test_check_names_the_line_of_a_fault(tmp_path, lines, message):
    (tmp_path / "talk.yaml").write_text(f"avatars: {{ann: , bob: }}\ndialogue:\n  - bob: Yes.\n{lines}\n")
    result = CliRunner().invoke(main, ["check", str(tmp_path / "talk.yaml")])
    assert result.exit_code and message in result.output


def test_the_script_in_the_manual_is_performed():
    simulation = Simulation()
    simulation.assign((EXAMPLE.parents[2] / "docs/dialogue.md").read_text("utf-8").split("```")[1][5:])
    assert all(each.audio for each in simulation.run().values()) and not simulation.diagnostics


def test_the_command_in_the_manual_draws_only_the_video_of_everyone(tmp_path):
    options = (EXAMPLE.parents[2] / "docs/dialogue.md").read_text("utf-8").split("```")[3].split()[4:]
    (tmp_path / "chair.yaml").write_text(
        "version: 1\nobjects: {chair: {shape: box, size: [0.45, 0.45, 0.45], position: [0, 0.225, 0]}}"
    )
    (tmp_path / "talk.yaml").write_text(
        "scene: chair.yaml\navatars: {ann: {sit: chair}, bob: }\ndialogue: [ann: Hi., bob: So.]"
    )
    small = ["--size", "64x36", "--fps", "5", "--out", str(tmp_path)]
    result = CliRunner().invoke(main, ["run", str(tmp_path / "talk.yaml"), *options, *small])
    assert [path.name for path in tmp_path.glob("*.mp4")] == ["talk.mp4"], result.output


def test_a_file_without_a_dialogue_takes_no_gap():
    with pytest.raises(GretaError, match='"gap" is for a "dialogue"'):
        Simulation().assign({"gap": 1, "instructions": [{"MotionType": "Pose/Idle"}]})


def test_talks_that_wait_for_each_other_count_their_delays_between_the_voices():
    def talk(name, avatar, start="", **properties):
        fields = {"ID": name, "AvatarID": avatar, "StartCondition": start}
        return fields | {"MotionType": "Talk", "Properties": properties}

    answer = '<bml><speech id="s">I was a baker, for three years, <tm id="b"/>up north.</speech></bml>'
    simulation = Simulation(idle=False)
    instructions = [
        {"AvatarID": "ann", "MotionType": "Pose/Gaze", "Properties": {"TargetID": "bob"}},
        talk("ask", "ann", Text="Hello! What did you do?"),
        talk("tell", "bob", "ask:end + 0.2", Document=answer),
        talk("hum", "ann", "tell:b", Text="mm-hmm"),
    ]
    avatars = {"ann": {}, "bob": {"position": [0, 0, 1.4], "turn": 180}}
    simulation.assign({"avatars": avatars, "instructions": instructions})
    ann, bob = simulation.run().values()
    (_, asked), (hum, hummed) = sounds(ann)
    assert sounds(bob)[0][0] - asked == approx(0.2, abs=0.08)
    assert hum == approx(bob.markers["s:b"], abs=0.15) and hummed - hum < 0.6
    assert np.ptp(at(world(ann).position("r_wrist"), hum, hum + 1), axis=0).max() < 0.03
    assert np.ptp(at(facing(ann)[1], hum - 0.1, hum + 1)) > 2.5  # The nod shows under Pose/Gaze.
