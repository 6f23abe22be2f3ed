"""Several avatars in one file. In pictures, Camille is known by her green top and Victor by his blue one."""

import json
import subprocess
import wave
from dataclasses import replace

import numpy as np
import pytest
from click.testing import CliRunner

from greta import Simulation
from greta.cli import main
from greta.export.capture import capture
from greta.export.cast import joint_output
from greta.export.glb import encode_glb
from greta.export.player import encode_html
from greta.export.stage import Output
from greta.model.speech import Word
from greta.rigs.glb import parse_gltf, read_gltf
from tests.avatar.playback import khronos_errors

TALK = """
avatars:
  ann: {character: camille}
  bob: {character: victor, position: [0, 0, 1.4], turn: 180}
instructions:
  - {AvatarID: ann, MotionType: Talk, Properties: {Text: "Hello."}}
  - {AvatarID: bob, MotionType: Talk, Properties: {Text: "Good day."}}
"""
ANN, BOB = {"character": "camille"}, {"character": "victor", "position": [0, 0, 1.4], "turn": 180}


def run(folder, *options, name="talk"):
    (folder / f"{name}.yaml").write_text(TALK)
    return CliRunner().invoke(
        main, ["run", str(folder / f"{name}.yaml"), "--out", str(folder / "out"), *options]
    )


def samples(path):
    with wave.open(str(path)) as file:
        return np.frombuffer(file.readframes(file.getnframes()), "<i2").astype(int)


def standing(avatars, lines=()):
    """Avatars that stand still, with lines of (avatar, start, text) at three words a second."""
    simulation = Simulation(idle=False)
    simulation.assign({"avatars": avatars, "instructions": [{"MotionType": "Pose/Idle"}]})
    simulation.step()
    cast = {}
    for name, (recording, stage) in simulation._simulator.outputs().items():
        spoken = [
            (at + n / 3, word)
            for who, at, text in lines
            if who == name
            for n, word in enumerate(text.split())
        ]
        words = [Word(word, at, at + 0.3, 0, at, 0.5) for at, word in spoken]
        cast[name] = Output(
            replace(recording, report=replace(recording.report, words=words, duration=30)), stage
        )
    return joint_output("scene", cast, lambda: None)


def tops(picture):
    """The columns of Camille's pixels, and of Victor's."""
    red, green, blue = np.moveaxis(np.asarray(picture, int)[..., :3], -1, 0)
    is_teal, is_navy = (green > red + 30) & (blue < green + 12), (blue > green + 20) & (red < 110)
    return np.nonzero(is_teal)[1], np.nonzero(is_navy)[1]


def test_the_files_of_everyone_come_beside_each_avatars_own_and_resume_knows_them(tmp_path):
    options = ("--format", "bap,wav,glb", "--resume")
    assert run(tmp_path, *options).exit_code == 0
    out = tmp_path / "out"
    own = {f"talk-{name}.{kind}" for name in ("ann", "bob") for kind in ("bap", "wav", "glb")}
    assert {path.name for path in out.glob("talk*")} == own | {"talk.wav", "talk.glb"}
    mixed, ann, bob = (samples(out / f"talk{name}.wav") for name in ("", "-ann", "-bob"))
    summed = sum(np.pad(each, (0, len(mixed) - len(each))) for each in (ann, bob))
    assert np.array_equal(mixed, summed.clip(-32768, 32767))
    assert khronos_errors((out / "talk.glb").read_bytes()) == []
    skins = [len(read_gltf(out / f"talk{name}.glb").json["skins"]) for name in ("", "-ann", "-bob")]
    assert skins[0] == skins[1] + skins[2]
    assert "1 were already done" in run(tmp_path, *options).output
    (out / "talk.wav").unlink()
    run(tmp_path, *options)
    assert np.array_equal(samples(out / "talk.wav"), mixed)


def test_workers_and_a_simulation_write_the_same_mix(tmp_path):
    (tmp_path / "more.yaml").write_text(TALK)
    assert run(tmp_path, str(tmp_path / "more.yaml"), "--jobs", "2", "--format", "wav").exit_code == 0
    simulation = Simulation()
    simulation.assign(tmp_path / "talk.yaml")
    simulation.run()
    names = [path.name for path in simulation.save(tmp_path / "own", "json,wav")]
    assert names == ["talk-ann.json", "talk-ann.wav", "talk-bob.json", "talk-bob.wav", "talk.wav"]
    assert (tmp_path / "own/talk.wav").read_bytes() == (tmp_path / "out/talk.wav").read_bytes()


def test_a_camera_on_an_unknown_avatar_names_the_nearest_and_writes_nothing(tmp_path):
    result = run(tmp_path, "--format", "bap,html", "--camera", "face@bop")
    assert result.exit_code == 1
    assert 'Did you mean "bob"' in result.output
    assert not list(tmp_path.glob("out/talk*"))


def test_twins_share_their_meshes_and_keep_their_own_places_and_heights():
    twins = standing({"ann": ANN, "eve": ANN | {"position": [1, 0, 0], "height": 1.4}})
    glb, alone = encode_glb(*twins), twins.stage.cast["ann"]
    assert khronos_errors(glb) == []
    assert len(parse_gltf(glb, "").json["meshes"]) == len(parse_gltf(encode_glb(*alone), "").json["meshes"])
    assert len(encode_html(*twins)) < 1.1 * len(encode_html(*alone))
    for shown in (twins, glb):
        (picture,) = capture(shown, [(0, "wide" if shown is twins else "full")], (320, 120), "white")
        drawn = np.asarray(picture.convert("L")) < 140
        split = int(np.mean(np.nonzero(drawn.any(axis=0))[0][[0, -1]]))
        left, right = (np.ptp(np.nonzero(part.any(axis=1))[0]) for part in np.hsplit(drawn, [split]))
        assert right / left == pytest.approx(1.4 / alone.stage.skeleton.height, abs=0.06)


def test_the_camera_cuts_to_the_speaker_but_not_for_a_murmur_and_never_crosses_the_line():
    lines = [
        ("ann", 2, "Tell me about the last job that you had?"),
        ("bob", 5.2, "I worked in a very big bakery,"),
        ("ann", 7.6, "I see."),
        ("bob", 8.6, "and the hours there were just terrible and they never paid us on time at all."),
        ("ann", 9.5, "mm-hmm"),
        ("ann", 12, "But that is not what they told me when I called them today."),
    ]
    times = {0.5: "wide", 3: "ann", 6: "bob", 8: "bob", 9.7: "bob", 13: "both", 15.5: "ann", 19: "wide"}
    shots = [(time, "speaker") for time in times]
    seen = {}
    for (time, _), picture in zip(
        shots, capture(standing({"ann": ANN, "bob": BOB}, lines), shots, (192, 108)), strict=True
    ):
        ann, bob = tops(picture)
        assert ann.mean() < bob.mean()
        # The one who is seen from behind is nearer, and at the edge.
        nearness = len(ann) / len(bob)
        size = (len(ann) + len(bob)) / (192 * 108)
        seen[time] = "wide" if size < 0.04 else "both" if size < 0.11 else "bob" if nearness > 0.8 else "ann"
    assert seen == times


def test_a_second_listeners_remark_gets_no_cut_either():
    lines = [
        ("bob", 2, "I worked in a very big bakery and the hours there were just terrible for all of us."),
        ("ann", 3.5, "Right."),
        ("eve", 5, "I see."),
    ]
    scene = standing({"ann": ANN, "bob": BOB, "eve": ANN | {"position": [1, 0, 0.3]}}, lines)
    before, during = capture(scene, [(3, "speaker"), (5.4, "speaker")], (96, 54))
    assert np.abs(np.asarray(before, int) - np.asarray(during, int)).mean() < 1


def test_the_camera_looks_past_the_addressee_and_not_past_whoever_spoke_last():
    simulation = Simulation(idle=False)
    avatars = {"ann": ANN, "eve": ANN, "bob": {"character": "victor"}}
    lines = [{"ann": "Here she is."}, {"eve": "I am glad to be here with you today.", "to": "bob"}]
    simulation.assign({"avatars": avatars, "dialogue": lines})
    time = simulation.run()["eve"].report["words"][4]["start"]
    scene = joint_output("scene", simulation._simulator.outputs(), lambda: None)
    ((_, victor),) = map(tops, capture(scene, [(time, "speaker")], (192, 108)))
    assert len(victor) > 300


def test_nobody_blocks_a_close_view_and_the_wide_one_parts_those_in_a_row():
    scene = standing({"ann": ANN, "bob": BOB, "cid": BOB | {"position": [0, 0, 2.4]}})
    close, other, wide = map(
        tops, capture(scene, [(0, "upper@ann"), (0, "upper@bob"), (0, "wide")], (192, 108))
    )
    assert len(close[0]) > 500 > 20 > len(close[1])
    assert len(other[1]) > 500 > 20 > len(other[0])
    assert np.percentile(wide[0], 98) < np.percentile(wide[1], 2) or np.percentile(
        wide[1], 98
    ) < np.percentile(wide[0], 2)


@pytest.mark.parametrize("kind", ["mp4", "webm", "mov"])
def test_a_camera_for_several_makes_one_video_whose_subtitles_name_the_speakers(tmp_path, kind):
    result = run(tmp_path, "--format", kind, "--camera", "two-shot", "--size", "96x54", "--fps", "5")
    assert result.exit_code == 0, result.output
    (video,) = tmp_path.glob(f"out/*.{kind}")
    assert video.stem == "talk"
    probe = subprocess.check_output(["ffprobe", "-v", "error", "-show_streams", "-of", "json", video])
    assert [each["codec_type"] for each in json.loads(probe)["streams"]] == ["video", "audio", "subtitle"]
    text = subprocess.check_output(["ffmpeg", "-v", "error", "-i", video, "-f", "srt", "-"], text=True)
    cues = [set(cue.splitlines()[2:]) for cue in text.split("\n\n")]
    assert {"ann: Hello.", "bob: Good day."} in cues
