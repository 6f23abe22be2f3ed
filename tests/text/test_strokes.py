"""What the hands do for plain text. +X is the speaker's left, +Y up and +Z forward."""

from functools import cache

import numpy as np
import pytest

from greta import Agent
from greta.runtime.plain_text import TextStream, document_of
from tests.motion import body_faults, codes, fml, world

LEFT, UP, FORWARD = range(3)


@cache
def said(text, handedness="right"):
    return Agent(set={"HANDEDNESS": handedness}).say(text)


def strokes(performance):
    """For each stroke in order, the paths of the left and right wrists: (2, frames, 3), from the pelvis."""
    pose = world(performance)
    wrists = np.stack([pose.position(f"{side}_wrist") - pose.position("HumanoidRoot") for side in "lr"])
    played = [
        s for s in performance.report["signals"] if s["modality"] == "gesture" and s["status"] != "dropped"
    ]
    spans = sorted((s["sync"]["strokeStart"], s["sync"]["strokeEnd"]) for s in played)
    return [
        wrists[:, round(start * performance.fps) : round(end * performance.fps) + 1] for start, end in spans
    ]


def last_stroke(text):
    return strokes(said(text))[-1]


def busier(stroke):
    return max(stroke, key=lambda path: np.linalg.norm(path[-1] - path[0]))


def way(stroke):
    return busier(stroke)[-1] - busier(stroke)[0]


def width(stroke):
    return np.linalg.norm(stroke[0] - stroke[1], axis=-1)


@pytest.mark.parametrize(
    ("frame", "one", "other", "axis"),
    [
        ("The boat {}.", "climbed", "sank", UP),
        ("Prices have {}.", "risen", "fallen", UP),
        ("We need {}.", "more", "less", UP),
        ("It is on your {}.", "left", "right", LEFT),
        ("It was {}.", "before", "afterwards", LEFT),
        ("They {}.", "moved forward", "retreated", FORWARD),
        ("They {}.", "pushed", "pulled", FORWARD),
        ("It is {}.", "tomorrow", "yesterday", FORWARD),
        ("It is [point:{}] so.", "left", "right", LEFT),
        ("It is [point:{}] so.", "up", "down", UP),
        ("It is [point:{}] so.", "forward", "back", FORWARD),
    ],
)
def test_opposites_go_opposite_ways(frame, one, other, axis):
    assert way(last_stroke(frame.format(one)))[axis] > 0.08
    assert way(last_stroke(frame.format(other)))[axis] < -0.08


@pytest.mark.parametrize(
    ("one", "other"),
    [("wide", "narrow"), ("expanded", "shrank"), ("separated", "merged"), ("opened", "shut")],
)
def test_hands_part_for_one_opposite_and_close_for_the_other(one, other):
    parting, closing = (width(last_stroke(f"And they {word}.")) for word in (one, other))
    assert parting[-1] > parting[0] + 0.15
    assert closing[-1] < closing[0] - 0.15


def test_vast_is_wider_than_tiny():
    vast, tiny = (np.ptp(last_stroke(f"It was {word}.")[:, -1, LEFT]) for word in ("vast", "tiny"))
    assert vast > tiny + 0.3


def test_a_shape_takes_its_size_from_its_neighbour():
    huge, tiny = (last_stroke(f"It is a {word} round table.") for word in ("huge", "tiny"))
    assert width(huge).max() > 1.4 * width(tiny).max()
    assert width(huge).max() > width(huge)[[0, -1]].max() + 0.1  # It still bulges like a ball.


def test_a_path_takes_its_speed_degree_and_side_from_its_neighbours():
    def top_speed(stroke):
        return np.diff(busier(stroke)[:, UP]).max()

    slow, quick, little, left = (
        last_stroke(f"The boat climbed {how}.")
        for how in ("very slowly", "quickly", "a little", "to the left")
    )
    assert 0 < top_speed(slow) < 0.7 * top_speed(quick)
    assert 0.1 < way(little)[UP] < 0.8 * way(last_stroke("The boat climbed."))[UP]
    assert way(left)[UP] > 0.2
    assert busier(left)[-1, LEFT] > 0.25


@pytest.mark.parametrize("handedness", ["right", "left"])
def test_each_direction_is_shown_by_the_hand_on_its_side(judge, handedness):
    performance = said("Turn left, go straight on, then right.", handedness)
    left, straight, right = strokes(performance)
    assert left[0, -1, LEFT] > 0.4
    assert max(straight[:, -1, FORWARD] - straight[:, 0, FORWARD]) > 0.15
    assert right[1, -1, LEFT] < -0.4
    assert right[0, -1, LEFT] < 0.3  # The left hand no longer points.
    assert body_faults(judge, performance.bap) == []


def test_compared_things_keep_their_sides(judge):
    performance = said(
        "The train is comfortable, but the coach is cheap. I like the train. Jo likes the coach."
    )
    sides = [np.sign(busier(stroke)[-1, LEFT]) for stroke in strokes(performance)]
    assert sides == [1, -1, 1, -1]
    assert body_faults(judge, performance.bap) == []


@pytest.mark.parametrize(
    "opening",
    [
        "Tea is mild, but coffee is bitter.",
        "Tea is mild. Coffee, however, is bitter.",
        "Tea is mild. However, coffee is bitter.",
        "Tea is milder than the coffee.",
        "We have tea or coffee.",
    ],
)
def test_a_stream_remembers_the_sides(character, opening):
    stream = TextStream(character)
    for sign in f"{opening} That is what they say in town. ":
        stream.feed(sign)
    documents = [*stream.feed("My sister likes teas. Her husband likes coffee."), *stream.close()]
    keys = [i.key for document in documents for i in document.intentions if i.tag == "deictic"]
    assert keys == ["deictic-former", "deictic-latter"]


@pytest.mark.parametrize("text", ["Tea is cheap, but tastes bad.", "It takes two or three days."])
def test_not_every_but_or_or_compares_things(character, text):
    assert [i.key for i in document_of(text, character).intentions if i.tag == "deictic"] == []


@pytest.mark.parametrize(
    "text",
    [
        "1. Wash the apples.\n2. Peel the apples.\n3. Bake the apples.",
        "- apples from the garden\n- butter from the dairy\n- flour from the mill",
        "First, wash the apples. Next, boil the apples. Finally, bake the apples.",
    ],
)
def test_steps_advance_along_a_line(text):
    places = [stroke[1, -1, LEFT] for stroke in strokes(said(text))]
    assert len(places) == 3
    assert np.diff(places).max() < -0.04


def test_a_place_that_is_no_gesture_is_reported():
    intention = '<imageschema id="i" type="rise" start="0" end="1" place="place_lft"/>'
    performance = Agent().perform(fml("", intention))
    assert codes(performance) == ["unknown-gesture"]
    assert way(strokes(performance)[0])[UP] > 0.2


def test_a_slight_rise_is_a_smaller_stroke():
    slight, plain = (way(last_stroke(text))[UP] for text in ("Prices rose slightly.", "Prices rose."))
    assert 0 < slight < 0.8 * plain
