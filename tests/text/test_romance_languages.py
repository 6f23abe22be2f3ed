"""Spanish, Italian and Portuguese words move the hand as they mean, in whatever form they are written."""

import numpy as np
import pytest

from greta import Agent
from tests.motion import world

UPWARD = 1  # The axis.


@pytest.fixture(scope="module")
def travel():
    """How far the busier wrist moves during the only stroke of a text, in metres."""
    agent = Agent(idle=False)

    def measure(text, language):
        performance = agent.say(text, language=language)
        (stroke,) = (signal for signal in performance.report["signals"] if signal["modality"] == "gesture")
        ends = [round(stroke["sync"][point] * performance.fps) for point in ("strokeStart", "strokeEnd")]
        body = world(performance)
        moves = [np.diff(body.position(wrist)[ends], axis=0)[0] for wrist in ("l_wrist", "r_wrist")]
        return max(moves, key=np.linalg.norm)

    return measure


@pytest.mark.parametrize(
    "language, rising, falling",
    [
        ("es", "Ellos subieron.", "Ellos cayeron."),
        ("es", "Y levántalo.", "Y bájalo."),
        ("it", "Loro salirono.", "Loro sono scese."),
        ("it", "E sollevalo.", "E abbassali."),
        ("pt", "Eles subiram.", "Eles caíram."),
        ("pt", "Vou erguê-la.", "E abaixe-os."),
    ],
)
def test_rising_and_falling_go_opposite_ways(travel, language, rising, falling):
    assert travel(rising, language)[UPWARD] > 0.05
    assert travel(falling, language)[UPWARD] < -0.05


@pytest.mark.parametrize(
    "language, text, shown_wrongly",
    [
        ("es", "Tiene derecho a votar.", "deictic-right"),
        ("es", "Hace mucho calor.", "deictic-past"),
        ("it", "Manca il sale.", "imageschema-rise"),
        ("it", "Hai diritto al voto.", "imageschema-straight"),
        ("pt", "Fica no centro.", "performative-negation"),
        ("pt", "Baixe o aplicativo.", "imageschema-sink"),
    ],
)
def test_a_word_in_another_sense_is_not_shown(meanings, language, text, shown_wrongly):
    assert shown_wrongly not in dict(meanings(text, language=language))
