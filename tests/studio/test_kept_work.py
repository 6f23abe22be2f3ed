"""In Chromium: no flow loses a draft, and no edit breaks something else."""

import re

import pytest
from playwright.sync_api import expect

from greta.ik import Skeleton
from greta.rigs.files import write_rig
from greta.rigs.rig import Rig
from greta.scene.reader import read_scene
from tests.studio.browsing import button, field, save, settle, type_in
from tests.studio.conftest import serving
from tests.studio.walking import check_loads

pytestmark = pytest.mark.usefixtures("quick")


@pytest.fixture(scope="module")
def disk(folder, studio_of):
    """A second studio on the same files, to set the scene and to read the outcome."""
    return studio_of(folder)


def visit(page, place):
    page.goto(f"studio/{place}")
    settle(page)


def press(page, name, holder=None):
    button(holder or page, name).click()
    settle(page)


def follow(page, name):
    page.get_by_role("link", name=re.compile(rf"^{name}\b")).click()
    settle(page)


def new_gesture(disk, name, model="offer"):
    opened = disk.open("gesture", model)
    return disk.copy("gesture", opened | {"form": opened["form"] | {"also": []}}, name)


def new_character(disk, name, **values):
    opened = disk.open("character", "default")
    return disk.copy("character", opened | {"form": opened["form"] | values}, name)


def test_using_a_gesture_for_an_intention_twice_goes_back_to_the_draft(page, disk):
    new_gesture(disk, "twice")
    visit(page, "#/gesture/twice")
    press(page, "Use for an intention")
    press(page, "torso", page.get_by_role("group", name="Add a signal"))
    type_in(page, "Meaning", "Mine.")
    page.go_back()
    settle(page)
    type_in(page, "Meaning", "Changed.")
    save(page, reload=False)
    press(page, "Use for an intention")
    expect(field(page, "Meaning")).to_have_value("Mine.")
    expect(page.get_by_role("group", name="Signal 2")).to_contain_text("torso")
    expect(button(page, "Undo")).to_be_enabled()


def test_a_character_that_broke_on_disk_is_a_conflict_with_a_backup(page, folder, disk):
    new_character(disk, "dora")
    visit(page, "#/character/dora")
    type_in(page, "Rate", "0.7")
    (ini := folder / "characters/dora.ini").write_text(theirs := "VOICE_RATE = 2\nMOOD = hapy\n")
    press(page, "Save")
    expect(page.get_by_role("dialog")).to_contain_text("was changed in characters/dora.ini")
    assert ini.read_text() == theirs
    press(page, "Overwrite")
    expect(page.get_by_role("status")).to_contain_text("Saved in")
    expect(field(page, "Rate")).to_have_value("0.7")
    assert ini.read_text() == "VOICE_RATE = 0.7\n# MOOD = hapy\n"
    assert [path.read_text() for path in folder.glob("characters/dora.ini.*.bak")] == [theirs]


def test_a_character_whose_line_left_greta_ini_is_saved_again(page, folder, disk):
    before = (folder / "Greta.ini").read_text()
    disk.save("character", new_character(disk, "eda", handedness="left"), name="edith")
    visit(page, "#/character/edith")
    type_in(page, "Rate", "0.7")
    (folder / "Greta.ini").write_text(before)
    press(page, "Save")
    press(page, "Save it again")
    expect(page.get_by_role("status")).to_have_text("Saved in characters/eda.ini")
    form = disk.open("character", "edith")["form"]
    assert (form["voice_rate"], form["handedness"]) == (0.7, "left")


def test_undo_after_loading_survives_a_save_of_another_entry_of_the_file(page, disk):
    new_gesture(disk, "gesture_a")
    new_gesture(disk, "gesture_b")
    visit(page, "#/gesture/gesture_a")
    type_in(page, "Meaning", "Mine.")
    theirs = disk.open("gesture", "gesture_a")
    disk.save("gesture", theirs, form=theirs["form"] | {"means": "Theirs."})
    press(page, "Save")
    press(page, "Load the one on disk")
    follow(page, "gesture_b")
    type_in(page, "Meaning", "Other.")
    save(page, reload=False)
    follow(page, "gesture_a")
    expect(field(page, "Meaning")).to_have_value("Theirs.")
    press(page, "Undo")
    expect(field(page, "Meaning")).to_have_value("Mine.")


def test_undo_outlives_the_entry_on_disk(page, disk):
    new_gesture(disk, "fleeting")
    visit(page, "#/gesture/fleeting")
    type_in(page, "Meaning", "Mine.")
    save(page, reload=False)
    disk.delete("gesture", disk.open("gesture", "fleeting"))
    page.reload()
    expect(page.get_by_role("status")).to_have_text("Unsaved changes")
    press(page, "Save")
    press(page, "Save it again")
    assert disk.open("gesture", "fleeting")["form"]["means"] == "Mine."


def test_a_new_gesture_outlives_another_that_is_saved_under_its_first_name_and_a_reload(page):
    visit(page, "#/gesture")
    press(page, "New gesture")
    type_in(page, "Name", "first_work")
    type_in(page, "Meaning", "First.")
    press(page, "New gesture")
    type_in(page, "Name", "my_gesture")
    save(page)
    follow(page, "first_work")
    expect(field(page, "Meaning")).to_have_value("First.")
    expect(button(page, "Undo")).to_be_enabled()


def test_another_characters_rest_pose_is_not_deleted(page, folder, disk):
    new_gesture(disk, "at_ease", "rest_along")
    new_character(disk, "fay", rest="at_ease")
    visit(page, "#/gesture/at_ease")
    press(page, "Delete")
    expect(page.get_by_role("dialog")).to_contain_text("the rest pose of fay characters/fay.ini:2")
    expect(page.get_by_role("dialog").get_by_role("button")).to_have_text(["Close"])
    assert disk.delete("gesture", disk.open("gesture", "at_ease")).status_code == 422
    check_loads(folder)


def test_renaming_the_rest_pose_rewrites_the_character_and_its_draft(page, folder, disk):
    new_gesture(disk, "calm", "rest_along")
    camille = disk.open("character", "camille")
    disk.save("character", camille, form=camille["form"] | {"rest": "calm"})
    visit(page, "#/character/camille")
    type_in(page, "Rate", "1.4")
    visit(page, "#/gesture/calm")
    type_in(page, "Name", "serene")
    press(page, "Save")
    expect(page.get_by_role("dialog")).to_contain_text("the rest pose of camille")
    press(page, "Rename everywhere")
    assert "REST = serene" in (folder / "characters/camille.ini").read_text()
    check_loads(folder)
    follow(page, "Characters")
    expect(field(page, "Rest pose")).to_have_value("serene")
    save(page, reload=False)
    assert disk.open("character", "camille")["form"]["voice_rate"] == 1.4


def test_renaming_a_mesh_rewrites_the_scene(page, folder):
    write_rig(folder / "pole.glb", Rig(Skeleton.chain([2.0])))
    (scene := folder / "yard.yaml").write_text("version: 1\nobjects:\n  pole: {mesh: ./pole.glb}\n")
    visit(page, "#/rig/pole")
    type_in(page, "Name", "mast")
    press(page, "Save")
    expect(page.get_by_role("dialog")).to_contain_text("a scene yard.yaml:3")
    press(page, "Rename everywhere")
    assert read_scene(scene).objects[0].solid.mesh.name == "mast.glb"


def test_the_server_starts_on_a_broken_character_which_the_studio_mends(page, project):
    (project / "Greta.ini").write_text("ADA = ada.ini\nCURRENT_CHARACTER = ADA\n")
    (project / "ada.ini").write_text("REST = gone\nHANDEDNESS = left\n")
    with serving(project) as (_, address):
        page.goto(f"{address}studio/")
        expect(page.get_by_role("note")).to_contain_text('ada.ini:1: no rest "gone"')
        follow(page, "Mend ada")
        expect(field(page, "Main hand")).to_have_value("left")
        field(page, "Rest pose").select_option("rest_along")
        press(page, "Save")
        expect(page.get_by_role("note")).to_have_count(0)
    assert (project / "ada.ini").read_text() == "REST = rest_along\nHANDEDNESS = left\n"


def test_characters_share_no_expressivity(page, disk):
    def make(name, model):
        visit(page, f"#/character/{model}")
        press(page, "New character")
        type_in(page, "Name", name)

    def size(name):
        return disk.open("character", name)["form"]["baseline"]["all.SPC"]

    make("gil", "default")
    type_in(page, "Size", "0.7")
    save(page, reload=False)
    make("hal", "gil")
    save(page, reload=False)
    follow(page, "gil")
    type_in(page, "Size", "-0.4")
    save(page, reload=False)
    assert (size("gil"), size("hal")) == (-0.4, 0.7)
    press(page, "Delete")
    press(page, "Delete", page.get_by_role("dialog"))
    press(page, "Close")
    make("gil", "default")
    type_in(page, "Power", "0.5")
    save(page, reload=False)
    assert size("gil") == size("default") == 0


def test_renaming_the_chosen_character_keeps_its_drafts_and_blocks_no_save(page, disk):
    new_character(disk, "ida")
    visit(page, "?character=ida#/face/smile")
    type_in(page, "Meaning", "Mine.")
    follow(page, "Characters")
    type_in(page, "Name", "ivy")
    press(page, "Save")
    expect(page.get_by_label("Libraries of")).to_have_value("ivy")
    follow(page, "Faces")
    page.locator(".entries a:has(.mark)").click()
    settle(page)
    save(page, reload=False)
    assert disk.open("face", "smile", character="ivy")["form"]["means"] == "Mine."


def test_a_chosen_character_that_is_renamed_elsewhere_is_told_before_any_save(page, disk):
    jo = new_character(disk, "jo")
    visit(page, "?character=jo#/face/joy")
    type_in(page, "Meaning", "Mine.")
    disk.save("character", jo, name="joan")
    before = disk.files()
    press(page, "Save")
    expect(page.get_by_role("dialog")).to_contain_text("jo was renamed or deleted")
    press(page, "Close")
    assert disk.files() == before
    page.get_by_label("Libraries of").select_option("joan")
    settle(page)
    save(page, reload=False)
    assert disk.open("face", "joy", character="joan")["form"]["means"] == "Mine."
    visit(page, "?character=jo#/face/joy")
    expect(page.get_by_role("dialog")).to_contain_text("The libraries of camille are shown")
