from collections import Counter
from hashlib import blake2b

from pytest import approx

from greta.model.chance import Draws, by_weight, chance

EVENT = ("i1", 3, "l'été")


def test_a_draw_is_a_hash_of_its_key_so_that_stimuli_stay_the_same():
    digest = blake2b(b"(7, 'nod', 2)", digest_size=6).hexdigest()
    assert chance(7, "nod", 2) == int(digest, 16) / 2**48


def test_dice_give_the_draws_of_their_event():
    draws, weights = Draws(-5, EVENT), [1.0, 2.0, 0.5, 3.0, 1.0]
    assert draws.chance("nod") == chance(-5, "nod", EVENT)
    assert draws.chance("nod", 0) == chance(-5, "nod", EVENT, 0)
    assert draws.by_weight(weights, "choice", 4) == by_weight(weights, -5, "choice", EVENT, 4)


def test_each_comes_first_in_proportion_to_its_weight():
    firsts = Counter(by_weight([1.0, 3.0, 0.0], seed, "choice")[0] for seed in range(4000))
    assert [firsts[index] / 4000 for index in range(3)] == approx([0.25, 0.75, 0.0], abs=0.02)
