"""The environment editor and the rig workbench in Chromium, against `greta serve`."""

import numpy as np
import yaml
from playwright.sync_api import expect
from pytest import approx

from greta.rigs.files import read_rig
from greta.scene.reader import read_scene
from tests.studio.browsing import SKELETON, button, field, save, type_in
from tests.studio.test_rig_workbench import ik, post_obj

SETTLED = ".workshop:not(:has([aria-busy=true])) canvas:not([data-drawing])"
YARD = """\
version: 1
objects:
  ball: {shape: sphere, size: 0.2, position: [-1, 1.2, 1.5]}  # Mine.
  stone: {shape: box, size: 0.2, position: [0, 0.1, -1]}
"""


def row(page, name):
    return page.get_by_role("treeitem", name=name, exact=True)


def middle(page):
    box = page.wait_for_selector(SETTLED).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag_gizmo(page, right, down):
    """Seen from the front and zoomed to, the gizmo is in the middle of the picture."""
    button(page, "Front").click()
    button(page, "Zoom to chosen").click()
    x, y = middle(page)
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + right, y + down, steps=2)
    page.mouse.up()


def test_environment_editor(page, folder, run):
    def pointing_hand():
        frames = run('<bml><pointing target="ball" start="0"/></bml>', "--scene", str(path))[1]
        pose = SKELETON.pose(frames)
        return max("lr", key=lambda side: np.ptp(pose.position(f"{side}_wrist")[:, 2]))

    (path := folder / "yard.yaml").write_text(YARD)
    assert pointing_hand() == "r"
    page.goto("studio/#/scene/yard")
    row(page, "ball").click()
    type_in(page, "Position x", "1")
    drag_gizmo(page, 0, -40)
    expect(field(page, "Position y")).not_to_have_value("1.2")
    height = float(field(page, "Position y").input_value())
    row(page, "stone").click()
    page.keyboard.press("Delete")
    expect(row(page, "stone")).to_have_count(0)
    field(page, "Add an object").select_option("cylinder")
    type_in(page, "Called", "<b>bin</b>")
    row(page, "ball").click(modifiers=["Shift"])
    button(page, "Group").click()
    type_in(page, "Called", "things")
    save(page)

    row(page, "ball").click()
    expect(row(page, "<b>bin</b>")).to_have_attribute("aria-level", "2")
    with page.expect_response(lambda answer: '"point"' in (answer.request.post_data or "")) as sent:
        button(page, "Point at ball").click()
    assert sent.value.json()["duration"] > 1
    assert list(yaml.safe_load(path.read_text())["objects"]) == ["things"] and "# Mine." in path.read_text()
    assert height > 1.22 and read_scene(path).locate("ball") == approx([1, height, 1.5], abs=0.02)
    assert pointing_hand() == "l"


def test_rig_workbench(page, folder):
    page.goto("studio/#/rig/absent")
    button(page, "New rig").click()
    with page.expect_file_chooser() as chooser:
        button(page, "Load a mesh or rig…").click()
    chooser.value.set_files({"name": "post.obj", "mimeType": "text/plain", "buffer": post_obj()})
    expect(field(page, "Name")).to_have_value("post")
    row(page, "root").click()
    type_in(page, "Position y", "0")
    page.mouse.dblclick(*middle(page))
    type_in(page, "Called", "knee")
    field(page, "Kind").select_option("hinge")
    type_in(page, "Range from", "0")
    button(page, "Add a joint").click()
    type_in(page, "Called", "tip")
    type_in(page, "Position y", "1")
    button(page, "3 Pose").click()
    button(page, "Add a target for tip").click()
    field(page, "Solver").select_option("ccd")
    drag_gizmo(page, 0, -50)
    expect(page.get_by_text("Missed by")).to_be_visible()
    save(page)

    row(page, "knee").click()
    expect(field(page, "Range to")).to_have_value("90")
    rig = read_rig(path := folder / "rigs/post.glb")
    assert rig.skeleton.forward()[0] == approx(np.array([[0, 0, 0], [0, 0.5, 0], [0, 1, 0]]), abs=0.01)
    assert [rig.skeleton.names[rig.skins[0].joints[vertex, 0]] for vertex in (0, -1)] == ["root", "knee"]
    # Bent by 90°, the tip is 0.707 m from the root; bent by 60°, it comes no nearer than 0.866 m.
    assert ik(path, "-t", "tip=0,0.5,0.52")[0]["converged"]
    type_in(page, "Range to", "60")
    save(page, reload=False)
    assert ik(path, "-t", "tip=0,0.5,0.52")[0]["targets"][0]["error"] == approx(0.866 - 0.721, abs=0.01)
