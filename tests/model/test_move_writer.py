import numpy as np
from pytest import approx

from greta.model.curve import Curve, CurveMove
from greta.model.move_writer import MoveWriter

TIMES = np.linspace(0, 45, 200)


def test_written_moves_play_as_the_same_moves_in_a_list_however_little_room_there_was():
    writer, listed = MoveWriter(3, 0), []
    for number in range(40):
        writer.add(number, number + 2.5, number % 3, 0.1 * number, 0.3)
        swings = [CurveMove(number, number + 1, np.array([1.0, 2, 3]), 0.0, 1.5, 0.4, -1)] * (number % 4)
        writer.extend(swings)
        listed += [CurveMove(number, number + 2.5, 0.1 * number * np.eye(3)[number % 3], 0.3), *swings]
    assert Curve(np.ones(3), writer.table()).sample(TIMES) == approx(Curve(np.ones(3), listed).sample(TIMES))
    assert (len(writer), writer.end_from(0), writer.end_from(len(listed) - 1)) == (len(listed), 41.5, 40)


def test_a_table_that_was_taken_stays_as_it_is():
    writer = MoveWriter(1, 2)
    writer.add(0, 1, 0, 5.0)
    taken = writer.table()
    for _ in range(9):
        writer.add(1, 2, 0, 1.0)
    assert Curve(np.zeros(1), taken).final == [5.0]
    assert Curve(np.zeros(1), writer.table()).final == [14.0]
