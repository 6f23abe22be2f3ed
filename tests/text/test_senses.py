"""A stroke is left out where its word means something else, is undone by a neighbour, or is tactless."""

import numpy as np
import pytest

from tests.text.test_strokes import LEFT, UP, busier, last_stroke, said, strokes, width
from tests.text.test_words import causes, with_rules  # noqa: F401


@pytest.mark.parametrize(
    ("language", "concept", "meant", "not_meant"),
    [
        # Another sense, or an idiom
        ("en", "down", "We dropped the vase.", "We dropped the ball."),
        ("en", "curved", "It is a gentle curve.", "It is a learning curve."),
        ("en", "congratulation", "Good for you.", "Fish is good for you."),
        ("es", "over", "El gato saltó.", "La beca cubre la matrícula."),
        ("it", "up", "La strada sale.", "Cerchi l'ascensore."),
        ("pt", "tall", "Ela é alta.", "Ela tem alta."),
        ("en", "speaker", "Personally, I like it.", "It makes you personally liable."),
        ("en", "back", "Then step back.", "Then drive back up."),
        ("en", "open", "Open the lid.", "I ended every open session."),
        ("de", "behind", "Es liegt hinter dir.", "Es liegt hinter der Hütte."),
        ("pt", "deep", "O poço é muito fundo.", "A geladeira é mais funda."),
        ("zh", "negation", "他没去。", "加热水没过肉。"),
        ("zh", "up", "他爬上来了。", "可算上来回的时间。"),
        ("zh", "push", "他推开门。", "他压住纸。"),
        # Done to a thing that no hand can touch
        ("en", "push", "We pushed the cart.", "We pushed the deadline."),
        ("fr", "break", "Il a brisé le vase.", "Il a brisé le silence."),
        ("de", "push", "Er schob den Wagen.", "Er schob den Termin."),
        # Undone by a neighbour
        ("en", "grow", "It aids growth.", "It slows the growth."),
        ("es", "far", "Está lejos.", "Está menos lejos."),
        ("en", "thick", "Make it thick.", "Make it one millimetre thick."),
        # Only asked
        ("en", "negation", "That isn't the one we saw.", "Isn't that the one?"),
        # Tactless
        ("en", "money", "It was expensive.", "The funeral was expensive."),
        ("en", "big", "It is a large sum.", "Unfortunately, your loan was declined. It is a large sum."),
    ],
)
def test_a_word_is_shown_only_where_it_is_meant(character, language, concept, meant, not_meant):
    assert concept in causes(meant, character, language).values()
    assert concept not in causes(not_meant, character, language).values()


def test_no_hand_rises_for_what_is_lowered():
    for stroke in strokes(said("It lowers the dangerously high level.")):
        assert busier(stroke)[-1, UP] < busier(stroke)[0, UP] + 0.05


def test_compared_things_go_to_the_sides_that_are_named():
    performance = said("The bakery is on your right, but the bank is on your left.")
    assert [np.sign(busier(stroke)[-1, LEFT]) for stroke in strokes(performance)] == [-1, 1]


def test_only_a_very_wide_thing_gets_the_whole_span():
    wide, very = (width(last_stroke(f"The pot is {how}."))[-1] for how in ("wide", "very wide"))
    assert wide < very - 0.1


def test_a_spin_is_a_circle_from_the_front_and_no_wagging_finger():
    across, upward = np.ptp(busier(last_stroke("It spins."))[:, [LEFT, UP]], axis=0)
    assert upward > 0.6 * across > 0.03


def test_a_users_concept_rules_others_out(with_rules):  # noqa: F811
    character = with_rules("concepts: {firm: {means: A firm., rules_out: [up]}}\nwords: {firm: acme}")
    assert causes("Acme climbed.", character) == {}
    assert causes("Acme fired and climbed.", character) == {"climbed": "up"}
