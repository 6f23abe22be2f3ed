import numpy as np

from greta import Agent
from greta.model.files import DEFAULTS


def test_a_copy_of_a_shipped_character_performs_as_it_does(studio):
    studio.copy("character", studio.open("character", "victor"), "Hugo")
    hugo, victor = (
        Agent(name, studio.folder, strict=True).perform(DEFAULTS / "examples" / "greet.xml")
        for name in ("hugo", "victor")
    )
    assert np.array_equal(hugo.bap, victor.bap)
    assert np.array_equal(hugo.audio.samples, victor.audio.samples)
    assert str(DEFAULTS).encode() not in b"".join(studio.files().values())


def test_a_change_to_one_character_leaves_the_others(studio):
    opened, victor = studio.open("character", "camille"), studio.open("character", "victor")
    opened["form"] |= {"avatar": "victor", "voice_rate": 1.3}
    opened["form"]["baseline"] |= {"gesture.SPC": -0.5}
    assert studio.save("character", opened)["form"] == opened["form"]
    camille = Agent("camille", studio.folder)._preparer.character
    assert (camille.baseline("gesture", "SPC"), camille.voice.rate) == (-0.5, 1.3)
    assert camille.body.skeleton.height == Agent("victor")._preparer.character.body.skeleton.height
    assert studio.open("character", "victor") == victor


def test_a_character_is_renamed_and_deleted(studio):
    ini = (studio.folder / "Greta.ini").read_text()
    ada = studio.copy("character", studio.open("character", "default"), "ada")
    eve = studio.save("character", ada, name="eve")
    assert studio.names("character") == ["default", "camille", "victor", "eve"]
    assert studio.delete("character", eve).status_code == 200
    assert (studio.folder / "Greta.ini").read_text() == ini


def test_a_character_changed_on_disk_is_a_conflict(studio):
    ada = studio.copy("character", studio.open("character", "default"), "ada")
    (studio.folder / "characters" / "ada.ini").write_text("HANDEDNESS = left\n")
    studio.save("character", ada, status=409, form=ada["form"] | {"stillness": 1})


def test_a_key_that_greta_ini_overrules_is_refused_and_not_lost_in_silence(project, studio):
    with (project / "Greta.ini").open("a") as ini:
        ini.write("STILLNESS = 0.5\n")
    opened = studio.open("character", "camille")
    assert (
        studio.save("character", opened, 422, form=opened["form"] | {"stillness": 1})["field"] == "stillness"
    )


def test_a_comment_after_a_setting_survives_and_hides_no_baseline(project, studio):
    studio.copy("character", studio.open("character", "default"), "ada")
    (project / "extra").mkdir()
    ini = project / "characters" / "ada.ini"
    ini.write_text("LIBRARIES = extra  # Shared with the lab.\nSTILLNESS = 0.2 // Measured.\n")
    opened = studio.open("character", "ada")
    opened["form"]["stillness"] = 0.7
    opened["form"]["baseline"]["gesture.SPC"] = 0.8
    assert studio.save("character", opened)["form"] == opened["form"]
    assert ini.read_text() == (
        "LIBRARIES = extra; lexicons/ada  # Shared with the lab.\nSTILLNESS = 0.7 // Measured.\n"
    )
