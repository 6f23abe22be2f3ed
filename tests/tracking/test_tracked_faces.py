"""Signs come from OpenFace's own formulas: R = Rx·Ry·Rz, with the camera's x right, y down and z away."""

import csv
import json
import re
import runpy
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner
from pytest import approx
from scipy.spatial.transform import Rotation

from greta import Agent, GretaError
from greta.cli import main
from greta.export.saved import read_recording
from greta.model.files import DEFAULTS
from greta.mpeg4.bap import ANGLE_UNIT_RAD
from tests.live.stepped_agent import SteppedAgent
from tests.live.test_sound_stream import voice
from tests.server.test_server import serving, until

JAW, LEFT_CORNER, RIGHT_CORNER, LEFT_LID, RIGHT_LID, BROW = 2, 11, 12, 18, 19, 30
FROM_CAMERA = np.diag([1, -1, -1])
SILENCE = '<bml><head id="h" start="19" end="20" lexeme="nod"/></bml>'


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def greta(*arguments):
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


def write(seconds=2.0, separator=", ", **columns):
    """At 25 rows a second. A column is a number, or a function of the time."""
    times = np.arange(round(seconds * 25)) / 25
    cells = [np.broadcast_to(v(times) if callable(v) else v, times.shape) for v in columns.values()]
    rows = [["timestamp", *columns], *np.column_stack([times, *cells]).round(5).tolist()]
    Path("f.csv").write_text("".join(separator.join(map(str, row)) + "\n" for row in rows))
    return "f.csv"


def converted(path, *options):
    for target in ("o.fap", "o.bap"):
        result = greta("convert", path, target, *options)
        assert result.exit_code == 0, result.output
    return read_recording(Path("o.fap"))[0]


def heads(agent, bap):
    return agent._preparer.character.body.skeleton.pose(bap).rotation("skullbase")


def sight(agent, take, frames=25):
    """The mean of both eyes, in the room."""
    yaw_and_down = take.fap[:, 22:26].reshape(-1, 2, 2).mean(axis=2) * ANGLE_UNIT_RAD
    eyes = Rotation.from_euler("YX", yaw_and_down).as_matrix()
    return (heads(agent, take.bap) @ eyes)[frames, :, 2]


@pytest.mark.parametrize("angles", [(0.3, 0, 0), (0, 0.5, 0), (0, 0, 0.3), (-0.3, 0.6, 0.25)])
def test_the_head_turns_as_the_camera_saw_it(agent, angles):
    take = converted(write(**dict(zip(("pose_Rx", "pose_Ry", "pose_Rz"), angles, strict=True))))
    seen = FROM_CAMERA @ Rotation.from_euler("XYZ", angles).as_matrix() @ FROM_CAMERA
    assert heads(agent, take.bap)[25] == approx(seen, abs=0.02)


@pytest.mark.parametrize("version", [1, 2])
def test_the_gaze_keeps_its_direction_however_the_head_turns(agent, version):
    x, y, z = seen = np.array([0.3, -0.2, -1]) / np.linalg.norm([0.3, -0.2, -1])
    vectors = {f"gaze_{eye}_{axis}": value for eye in "01" for axis, value in zip("xyz", seen, strict=True)}
    angles = {"gaze_angle_x": np.arctan2(x, -z), "gaze_angle_y": np.arctan2(y, -z)}
    take = converted(write(pose_Ry=0.2, **(vectors if version == 1 else angles)))
    assert sight(agent, take) == approx(FROM_CAMERA @ seen, abs=0.01)


@pytest.mark.parametrize("separator", [", ", ",", ";", "\t"])
def test_intensities_win_over_presence_and_landmarks_pass_quietly(separator):
    landmarks = dict.fromkeys(("x_0", "Y_67", "eye_lmk_Z_55", "p_scale", "p_33", "pose_Tz"), 300)
    path = write(separator=separator, AU12_r=2, AU12_c=0, AU01_c=1, **landmarks)
    assert greta("convert", path, "o.fap").output == ""
    take = converted(path)
    assert len(take.fap) == 50
    assert take.fap[:, [LEFT_CORNER, RIGHT_CORNER, BROW]] == approx(np.tile([175, 175, 180], (50, 1)), abs=1)


def test_short_failures_are_bridged_and_in_long_ones_the_face_fades():
    def failed(t):
        return ((t > 0.5) & (t < 0.8)) | ((t > 2) & (t < 4))

    for flag in ({"success": lambda t: ~failed(t)}, {"confidence": lambda t: 0.98 - 0.7 * failed(t)}):
        take = converted(write(5, AU12_r=4, AU01_r=lambda t: 5 * failed(t), **flag))
        smile = take.fap[:, LEFT_CORNER]
        assert smile[:50].min() == smile[-1] == 350 and smile[75] == 0 and not take.fap[:, BROW].any()
        assert np.abs(np.diff(smile)).max() < 60
    assert "f.csv:53: warning: the face is lost for 2.0 s" in greta("convert", "f.csv", "o.fap").output


def test_of_several_faces_one_plays():
    rows = (f"{k},{face},{k / 25},{int(face or k < 9)},{4 * face}\n" for k in range(10) for face in (0, 1))
    Path("f.csv").write_text("frame,face_id,timestamp,success,AU12_r\n" + "".join(rows))
    assert converted("f.csv").fap[:, LEFT_CORNER].tolist() == [350] * 10
    assert not converted("f.csv", "--face-id", "0").fap[:, LEFT_CORNER].any()
    assert "no face 2. Choose from: 0, 1." in greta("convert", "f.csv", "o.fap", "--face-id", "2").output


def test_noise_is_smoothed_and_a_blink_stays_whole_and_on_time(agent):
    noise = np.random.default_rng(0).normal(size=100)
    blink = np.interp(np.arange(100), [47, 50, 53], [0, 3, 0])
    take = converted(write(4, pose_Ry=0.02 * noise, AU45_r=blink))
    assert np.diff(heads(agent, take.bap)[:, 0, 2]).std() < 0.2 * np.diff(0.02 * noise).std()
    assert take.fap[50, LEFT_LID] > 900 and take.fap[:45, LEFT_LID].max() < 20


def test_a_head_that_jumps_keeps_to_the_limits(judge):
    def jumps(t):
        return np.where(t % 1.6 < 0.8, 1.2, -1.2)

    path = write(4, pose_Ry=jumps, pose_Rx=jumps, pose_Rz=jumps, success=lambda t: (t < 1.7) | (t > 3))
    assert greta("say", "No! Never, I said. That is not what we agreed on.", "--face", path).exit_code == 0
    assert not judge.faults(judge.measure(Path("out/say.bap")))


def test_speech_has_the_mouth_and_the_face_starts_with_it():
    agent, text = Agent("default"), "Maybe my mother bought a map."
    agent.use_face(write(9, AU26_r=0, AU25_r=0, AU12_r=0))
    shut = agent.say(text)
    agent.use_face(write(9, AU26_r=4, AU25_r=4, AU12_r=0, AU01_r=lambda t: 4.0 * (t > 0.99)))
    gaping = agent.say(text)
    words = gaping.report["words"]
    spoken = slice(round(words[0]["start"] * 25) + 1, round(words[-1]["end"] * 25))
    assert gaping.fap[spoken, 2:11] == approx(shut.fap[spoken, 2:11], abs=2)
    assert shut.fap[spoken, JAW].max() > 100 and gaping.fap[-1, JAW] == 480
    assert (gaping.fap[:, BROW] > 150).argmax() / 25 == approx(gaping.report["offset"] + 1, abs=0.041)


def test_blinks_and_glances_give_way_only_to_their_own_columns():
    agent = Agent("default")
    agent.use_face(write(25, AU45_r=0, gaze_angle_x=0, gaze_angle_y=0, pose_Ry=0))
    still = agent.perform(SILENCE)
    assert still.fap[:, LEFT_LID].max() < 100
    assert np.abs(sight(agent, still, slice(None))[:, :2]).max() < 0.02
    agent.use_face(write(25, AU12_r=1))
    assert agent.perform(SILENCE).fap[:, LEFT_LID].max() > 800


def test_our_arkit_export_comes_back(agent):
    agent.say("[joy] Hello! [surprise] Is that really my map? [anger] No.").save(".", ["arkit"])
    assert greta("convert", "say.arkit.csv", "back.arkit.csv", "--character", "default").exit_code == 0
    with Path("say.arkit.csv").open() as first, Path("back.arkit.csv").open() as second:
        (names, *there), (_, *back) = csv.reader(first), csv.reader(second)
    assert [row[0] for row in there] == [row[0] for row in back]
    error = np.abs(np.array(there)[:, 2:].astype(float) - np.array(back)[:, 2:].astype(float))
    assert error[:, 52:].max() < 0.03
    assert not {name: worst for name, worst in zip(names[2:], error.max(axis=0), strict=True) if worst > 0.15}
    assert error.mean() < 0.003


@pytest.mark.parametrize("pitch", [0.2, -0.2], ids=["the app", "an earlier release of ours"])
def test_live_link_takes_cross_midnight_and_keep_their_sides(agent, pitch):
    codes = [f"{'23:59:59' if k < 60 else '00:00:00'}:{k % 60:02}.125" for k in range(120)]
    rows = [f"{code},61,1,0.5,0.4,{pitch},-0.1" if k != 9 else f"{code},0" for k, code in enumerate(codes)]
    header = "Timecode,BlendshapeCount,EyeBlinkLeft,MouthSmileRight,EyeLookDownLeft,LeftEyePitch,LeftEyeYaw"
    Path("f.csv").write_text("\n".join([header, *rows]))
    take = converted("f.csv")
    assert len(take.fap) == 50 and take.fap[:, LEFT_LID].min() > 900 > 200 > take.fap[:, RIGHT_LID].max()
    assert take.fap[4, [LEFT_CORNER, RIGHT_CORNER]].tolist() == [0, 175]
    assert sight(agent, take)[:2] == approx([0.1, -0.2], abs=0.01)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("timestamp,AU12_r,pose_Rxx\n0,1,1", r'f.csv:1: warning: "pose_Rxx" .* Did you mean "pose_Rx"\?'),
        ("timestamp,JawOpn\n0,1", r'f.csv:1: error: "JawOpn" .* Did you mean "jawOpen"\?'),
        ("timestamp,x_1\n0,1", "f.csv:1: error: no column moves"),
        ("timestamp,AU12_r,AU12_r\n0,1,2", "f.csv:1: error: there are two"),
        ("timestamp,AU12_r\n0,1\n\n1,much", 'f.csv:4: error: AU12_r is "much"'),
        ("timestamp,AU12_r\n0,1\n0,5,1,5\n1,1", "f.csv:3: error: the row has 4 cells"),
        ("timestamp,AU12_r\n0,1\n1", "f.csv:3: warning: the row has 1 cells"),
        ("timestamp,AU12_r\n1,1\n0,1", "f.csv:3: error: the time goes back"),
        ("timestamp,AU12_r\n0,1\n1e9,1", "f.csv:3: error: the row comes over 2 hours"),
        ("timestamp,AU12_r\n0,nan", "f.csv: error: every frame failed"),
        ("timestamp,AU12_r,AU01_r\n0,1,", "f.csv:1: warning: AU01_r has no values"),
        ("Timecode,JawOpen\nnoon,1", "f.csv:2: error: the Timecode"),
        ("AU12_r\n1\n1", "f.csv:1: warning: .* 30 frames a second"),
        ("timestamp,AU12_r\n0,1\n0.001,1", "f.csv:3: warning: it has 1000 rows a second"),
        ("timestamp,AU12_r\n", "f.csv:1: error: there are no frames"),
        ("", "f.csv: error: the file is empty"),
    ],
)
def test_faults_have_their_file_and_line(text, said):
    Path("f.csv").write_text(text)
    assert re.search(said, greta("convert", "f.csv", "o.fap").output)


def test_resume_sees_a_changed_face_and_no_output_replaces_it():
    Path("f.xml").write_text('<bml><head id="h" start="0" end="1" lexeme="nod"/></bml>')
    for strength in (2, 4):
        assert greta("run", "f.xml", "--face", write(AU12_r=strength), "--resume").exit_code == 0
        assert read_recording(Path("out/f.fap"))[0].fap[:, LEFT_CORNER].max() == 350 * strength / 4
    made, before = Path("out/f.fap").stat().st_mtime_ns, Path("f.csv").read_bytes()
    greta("run", "f.xml", "--face", "f.csv", "--resume")
    assert Path("out/f.fap").stat().st_mtime_ns == made
    assert json.loads(Path("out/f.json").read_bytes())["settings"]["face"] == "f.csv"
    assert greta("run", "f.xml", "--face", "f.csv", "-o", ".", "--format", "csv").exit_code == 1
    assert greta("convert", "f.csv", "f.csv").exit_code == 1
    assert Path("f.csv").read_bytes() == before


def feed(live, seconds, values):
    for _ in range(round(seconds / 0.04)):
        live.agent.track_face(values)
        live.run(0.04)


def test_live_frames_show_within_the_limits_and_fade_when_they_stop(judge):
    live, alone = SteppedAgent(), SteppedAgent()
    feed(live, 1, {"AU12_r": 4, " pose_Ry": "1.0", "x_3": 200})
    assert live.fap[-1, LEFT_CORNER] == 350 and live.facing()[0][-1] == approx(-57, abs=6)
    feed(live, 1, {"AU12_r": 4, "pose_Ry": -1.0})
    feed(live, 0.2, {"AU12_r": 0, "pose_Ry": 0, "face_id": 1})
    feed(live, 0.2, {"AU12_r": 0, "pose_Ry": 0, "success": 0})
    assert live.fap[-1, LEFT_CORNER] == 350 and live.facing()[0][-1] == approx(57, abs=6)
    live.run(1.6)
    alone.run(4)
    assert np.array_equal(live.fap[-5:], alone.fap[-5:]) and np.array_equal(live.bap[-5:], alone.bap[-5:])
    assert not judge.faults(judge.body_figures(live.bap, 25))
    with pytest.raises(GretaError, match='Did you mean "AU12_r"'):
        live.agent.track_face({"AU12r": 1})


@pytest.mark.parametrize("streamed", [False, True])
def test_live_speech_has_the_mouth(streamed):
    live = SteppedAgent()
    feed(live, 1, {"JawOpen": 1})
    assert live.fap[-1, JAW] == 1250
    if streamed:
        live.agent.turn().sound(voice().tobytes(), 16_000)
    else:
        live.agent.say("Maybe my mother bought a map of the old town.")
    feed(live, 2, {"JawOpen": 1})
    assert live.fap[-20:, JAW].min() < 100 < live.fap[-20:, JAW].max() < 700


def test_the_socket_takes_frames(tmp_path):
    with serving(tmp_path) as served, served.socket("types=frame") as socket:
        for _ in range(3):
            served.tell(socket, {"type": "face", "values": {"MouthSmileLeft": 1}})
            served.run(0.3)
        assert served.fap[-1, [LEFT_CORNER, RIGHT_CORNER]].tolist() == [350, 0]
        socket.send(json.dumps({"type": "face", "values": {"JawOpn": 1}}))
        assert "jawOpen" in json.dumps(until(socket, lambda said: said.get("event") == "warning")[-1])


def test_the_example_follows_a_file_up_to_its_unfinished_line():
    live = SteppedAgent()
    Path("f.csv").write_text("frame, AU12_r\n1, 0\n2, 4\n3, ")
    runpy.run_path(str(DEFAULTS / "examples/follow_openface.py"))["follow"](live.agent, Path("f.csv"), 0.3)
    live.run(0.5)
    assert live.fap[:, LEFT_CORNER].max() > 300


def test_the_manuals_program_runs():
    manual = (DEFAULTS / "docs/tracked-faces.md").read_text(encoding="utf-8")
    exec(re.findall(r"```python\n(.*?)```", manual, re.DOTALL)[0])
