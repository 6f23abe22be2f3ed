import csv
import json
from pathlib import Path

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect, sync_playwright
from pytest import approx

from greta import Simulation
from greta.cli import main
from greta.export.programs import find_browser
from greta.integrations.mosim.scene import HostScene
from greta.integrations.mosim.structs import M
from greta.model.diagnostics import GretaError

MARKUP = "<img src=x>"
JOB = """\
version: 1
scene:
  objects:
    shelf: {shape: box, size: [0.9, 0.03, 0.3], position: [2, 1.95, 0.5]}
    cap: {shape: cylinder, size: [0.06, 0.06], position: [2, 1.995, 0.38]}
    spot: {position: [0, 0, 3]}
    crate:
      {shape: box, size: [0.36, 0.26, 0.26], position: [0, 0.13, 3.5], mass: 9, objects: [{mass: 3}]}
avatars:
  ada: {character: camille, position: [2, 0, 0], height: 1.95}
  bob: {character: victor}
instructions:
  - {ID: go, AvatarID: bob, MotionType: locomotion/walk, Properties: {TargetName: spot}}
  - ID: lift
    AvatarID: bob
    MotionType: Object/Carry
    StartCondition: go:end
    Properties: {TargetID: crate, Hand: Both}
  - {ID: look, AvatarID: ada, MotionType: Pose/Gaze, Properties: {TargetID: cap}}
  - ID: <img src=x>
    AvatarID: ada
    MotionType: Object/PickUP
    StartCondition: go:end
    Properties: {TargetID: cap, Hand: Right}
"""


def rows_of(path):
    with path.open(newline="") as file:
        return list(csv.DictReader(file))


def report_of(folder, text):
    (folder / "job.yaml").write_text(text)
    simulation = Simulation()
    simulation.assign(folder / "job.yaml")
    simulation.run()
    assert [path.name for path in simulation.save(folder, "work")] == [
        f"job.work.{suffix}" for suffix in ("json", "csv", "html")
    ]
    return json.loads((folder / "job.work.json").read_text())


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    folder = tmp_path_factory.mktemp("work")
    (folder / "job.yaml").write_text(JOB)
    words = ["run", folder / "job.yaml", "--format", "work", "--vary", "ada.height=1.5,1.95", "--out", folder]
    assert CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False).exit_code == 0
    return folder


@pytest.fixture(scope="module")
def report(out):
    return json.loads((out / "ada.height=1.95/job.work.json").read_text())


def test_the_cycle_ends_with_the_last_movement_and_who_has_no_work_waits(report):
    by_id = {each["id"]: each for each in report["instructions"]}
    assert report["completed"] and by_id["go"]["type"] == "Locomotion/Walk"
    assert (
        report["cycle_time"] == max(by_id[name]["done"] for name in ("lift", MARKUP)) < by_id["lift"]["end"]
    )
    assert report["avatars"]["ada"]["waits"][0] == {
        "start": 0,
        "end": by_id[MARKUP]["start"],
        "why": "with nothing to do",
    }
    assert all(wait["start"] >= by_id["lift"]["done"] for wait in report["avatars"]["bob"]["waits"])


def test_the_distance_walked_is_the_way_on_the_floor(report):
    assert report["avatars"]["bob"]["walked"] == approx(3, abs=0.2)
    assert report["avatars"]["ada"]["walked"] < 0.3


def test_each_frame_has_its_scores_in_both_files(out, report):
    rows = rows_of(out / "ada.height=1.95/job.work.csv")
    for name, avatar in report["avatars"].items():
        for method in ("rula", "reba"):
            scores = avatar[method]["scores"]
            assert scores == [int(row[method]) for row in rows if row["avatar"] == name]
            assert len(scores) == round(report["duration"] * 25)
            assert avatar[method]["peak"] == max(scores) == scores[round(avatar[method]["time"] * 25)]
    assert {row["seated"] for row in rows} == {"0"}  # A squat is no seat.


def test_the_worst_moments_name_what_causes_them(report):
    ada, bob = (max(report["avatars"][name]["worst"], key=lambda m: m["reba"]) for name in ("ada", "bob"))
    assert (ada["instructions"], ada["causes"][0]["joint"]) == ([MARKUP], "r_shoulder")
    assert {"trunk", "legs", "load"} <= {cause["part"] for cause in bob["causes"]}


def test_mass_counts_and_its_lack_is_told(tmp_path, report):
    assert (report["avatars"]["bob"]["heaviest_load"], report["without_mass"]) == (12, ["cap"])
    light = report_of(tmp_path, JOB.replace(", mass: 9, objects: [{mass: 3}]", ""))
    assert light["notes"][-1].endswith("counted as 0 kg: cap, crate.")
    for method in ("rula", "reba"):
        assert light["avatars"]["bob"][method]["scores"][-1] < report["avatars"]["bob"][method]["scores"][-1]
        assert light["avatars"]["ada"][method] == report["avatars"]["ada"][method]


@pytest.mark.parametrize("mass", ["-1", "heavy", "5 kg", ".nan"])
def test_a_wrong_mass_names_its_line(tmp_path, mass):
    with pytest.raises(GretaError, match=r"job\.yaml:8"):
        report_of(tmp_path, JOB.replace("mass: 9", f"mass: {mass}"))


def test_what_rests_on_a_load_counts_with_it(tmp_path):
    lid = "    lid: {shape: box, size: 0.05, position: [0, 0.285, 3.5], mass: 0.5}\n"
    report = report_of(tmp_path, JOB.replace("    crate:\n", f"{lid}    crate:\n"))
    assert report["avatars"]["bob"]["heaviest_load"] == 12.5


def test_the_receiver_of_a_handover_is_at_work_and_gets_the_load(tmp_path):
    report = report_of(
        tmp_path,
        """version: 1
scene: {objects: {part: {shape: box, size: 0.06, position: [-0.15, 1, 0.4], mass: 2}}}
avatars: {ada: {character: camille}, bob: {character: victor, position: [0, 0, 2], turn: 180}}
instructions: [{MotionType: Object/Handover, Properties: {SubjectID: part, TargetID: bob}}]
""",
    )
    assert report["completed"] and [each["partner"] for each in report["instructions"]] == ["bob"]
    assert [(each["waited"], each["heaviest_load"]) for each in report["avatars"].values()] == [(0, 2)] * 2


def test_standing_for_another_walker_is_waiting(tmp_path):
    report = report_of(
        tmp_path,
        """version: 1
scene: {objects: {spot: {position: [0, 0, 2]}, away: {position: [3, 0, 2]}}}
avatars: {ada: {character: camille}, bob: {character: victor, position: [0, 0, 2], turn: 90}}
instructions:
  - {ID: a, AvatarID: ada, MotionType: Locomotion/Walk, Properties: {TargetID: spot}}
  - {ID: b, AvatarID: bob, MotionType: Pose/Grasp, Properties: {Hand: Right, Duration: 6}}
  - {AvatarID: bob, MotionType: Locomotion/Walk, StartCondition: b:end, Properties: {TargetID: away}}
""",
    )
    wait = report["avatars"]["ada"]["waits"][0]
    assert wait["why"] == 'for "bob"' and wait["start"] < 5 and wait["end"] >= 6


def test_a_sitter_is_scored_as_one(tmp_path):
    scene = "{objects: {stool: {shape: box, size: 0.45, position: [0, 0.225, -0.5]}}}"
    sit = "{MotionType: Pose/Sit, Properties: {TargetID: stool}}"
    report_of(tmp_path, f"version: 1\nscene: {scene}\ninstructions: [{sit}]")
    last = rows_of(tmp_path / "job.work.csv")[-1]
    assert float(last["left_knee_deg"]) > 60
    assert (last["seated"], last["reba_legs"], last["rula_legs"]) == ("1", "1", "1")


def test_mosims_objects_bring_their_mass():
    place = M.Transform("a", M.Vector(0, 0, 0), M.Quaternion(0, 0, 0, 1), M.Vector(1, 1, 1))
    added = M.SceneObject("a", "crate", place, physics=M.Physics(4.5, [0, 0, 0]))
    scene = HostScene().updated(M.SceneUpdate(added=[added]))
    later = scene.updated(M.SceneUpdate(changed=[M.ObjectChange("a", physics=M.Physics(7.0, [0, 0, 0]))]))
    assert (scene.nodes()[0].mass, later.nodes()[0].mass) == (4.5, 7) and later.build > scene.build


def test_the_table_compares_a_short_worker_who_fails_with_a_tall_one(out, report):
    short, tall = rows_of(out / "conditions.csv")
    assert (short["completed"], tall["completed"], tall["failure"]) == ("False", "True", "")
    assert "out of reach" in short["failure"] and int(short["ada.rula"]) >= 1
    assert float(tall["cycle_time"]) == report["cycle_time"]
    assert int(tall["bob.reba"]) == report["avatars"]["bob"]["reba"]["peak"]


def test_the_pages_show_it_on_a_phone(out, report):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser())
        page = browser.new_page(viewport={"width": 390, "height": 500})
        page.set_default_timeout(120_000)
        page.goto(Path(out / "ada.height=1.95/job.work.html").as_uri())
        expect(page.locator(".cycle")).to_have_text(f"Cycle time {report['cycle_time']:.1f} s")
        page.wait_for_selector(".picture canvas")
        moments = [moment for avatar in report["avatars"].values() for moment in avatar["worst"]]
        assert page.locator(".picture canvas").count() == len(moments)
        assert page.locator(".mark").count() == sum(bool(c["joint"]) for m in moments for c in m["causes"])
        middle = "c => c.getContext('2d').getImageData(0, c.height / 2, c.width, 1).data.some(v => v)"
        assert all(canvas.evaluate(middle) for canvas in page.locator(".picture canvas").all())
        assert page.locator("img").count() == 0 and page.evaluate("document.body.scrollWidth") <= 390
        page.locator(".picture").first.click()
        expect(page.locator(".readout b")).to_have_text(f"{moments[0]['time']:.2f}", timeout=120_000)
        page.goto((out / "conditions.html").as_uri(), wait_until="domcontentloaded")
        expect(page.locator(".comparison tbody tr")).to_contain_text(["out of reach", "Completed"])


@pytest.mark.parametrize(("character", "seed"), [("camille", 0), ("victor", 0)])
def test_a_worker_who_only_waits_does_not_strain_the_neck_by_looking_up(tmp_path, character, seed):
    simulation = Simulation(character=character, seed=seed)
    simulation.assign(ID="wait", MotionType="Pose/Idle", EndCondition="wait:start + 120")
    simulation.run()
    report, table, _ = simulation.save(tmp_path, "work")
    assert min(float(row["neck_deg"]) for row in rows_of(table)) > -10
    assert json.loads(report.read_text())["avatars"]["main"]["rula"]["peak"] <= 3
