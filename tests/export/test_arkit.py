import csv

import numpy as np
from pytest import approx

from greta.export.arkit import encode_arkit
from tests.avatar.playback import faces, poses, recording, stage


def rows(take):
    return list(csv.DictReader(encode_arkit(take, stage()).decode().splitlines()))


def test_columns_are_where_live_link_face_has_them():
    (row,) = rows(recording(faces({})))
    names = list(row)
    assert len(set(names)) == 63
    assert [names[k] for k in (0, 2, 9, 19, 53, 54, 62)] == [
        *("Timecode", "EyeBlinkLeft", "EyeBlinkRight", "JawOpen", "TongueOut", "HeadYaw", "RightEyeRoll")
    ]
    assert list(row.values())[1:] == ["61", *["0.0000"] * 61]


def test_timecodes_count_sixtieths_of_a_second():
    table = rows(recording(faces(*[{}] * 2027)))
    assert [table[k]["Timecode"] for k in (0, 1, 25, 2026)] == [
        *("00:00:00:00.000", "00:00:00:02.400", "00:00:01:00.000", "00:01:21:02.400")
    ]


def test_weights_stay_from_0_to_1():
    wink, suck = rows(recording(faces({19: 5000}, {39: -200, 40: -200})))
    assert (wink["EyeBlinkLeft"], wink["EyeBlinkRight"], suck["CheekPuff"]) == ("1.0000", "0.0000", "0.0000")


def test_the_head_is_read_from_the_whole_neck_and_not_from_the_body():
    bap = poses({49: 10, 61: 20, 184: 90}, {}, {48: 10})
    turned, nodded, tilted = rows(recording(faces({}, {48: 20_000, 24: 10_000}, {}), bap))
    assert float(turned["HeadYaw"]) == approx(-np.radians(30), abs=1e-3)
    assert (float(nodded["HeadPitch"]), float(nodded["RightEyeYaw"])) == approx((-0.2, -0.1), abs=1e-3)
    assert float(tilted["HeadRoll"]) == approx(np.radians(10), abs=1e-3)


def test_the_eyes_angles_go_with_their_shapes_as_in_the_apps_takes():
    """In three public takes by two people, pitch rises with LookDown and yaw with a look to the right."""
    (row,) = rows(recording(faces({23: -10_000, 24: -10_000, 25: 20_000, 26: 20_000})))
    for eye, rightward in (("Left", "In"), ("Right", "Out")):
        assert float(row[f"EyeLookDown{eye}"]) > 0.1 and float(row[f"EyeLook{rightward}{eye}"]) > 0.1
        assert (float(row[f"{eye}EyeYaw"]), float(row[f"{eye}EyePitch"])) == approx((0.1, 0.2))
