"""The agents of a hub listen to each other."""

import numpy as np
import pytest

from greta import GretaError
from greta.body.footsteps import Placement
from greta.live.hub import Hub
from greta.live.ticker import ManualClock
from greta.runtime.preparer import Preparer
from tests.live.stepped_agent import SteppedAgent
from tests.runtime.test_dialogue import CORNERS, STORY


def side_by_side(apart=1.0, **options):
    """Bob stands on main's left, and both face the user."""
    clock = ManualClock()
    hub = Hub.of(Preparer.of("default", idle=False, **options), clock=clock)
    return hub, SteppedAgent(hub.main, clock), SteppedAgent(hub.add("bob", "victor", Placement(apart)), clock)


def test_an_agent_turns_to_one_who_speaks_nods_murmurs_smiles_and_turns_back():
    _, main, bob = side_by_side()
    main.finish(main.agent.say(f"[smile] {STORY} {STORY}"))
    left, down = bob.facing()
    assert left[75:].max() < -55 and np.ptp(down[75:]) > 4 and bob.fap[:75, CORNERS].max() > 60
    assert bob.sounds and abs(np.median(main.facing()[0])) < 3 and not bob.feedback("start")
    main.run(6)
    assert abs(bob.facing()[0][-1]) < 1


def test_an_agent_with_no_place_pays_no_heed_to_another_conversation():
    hub, main, _ = side_by_side()
    guest = SteppedAgent(hub.add("guest"), main.clock)
    main.finish(main.agent.say(STORY))
    assert len(guest.facing()[0]) > 75 and np.abs(guest.facing()[0]).max() < 1 and not guest.sounds


def test_an_answer_is_addressed_to_the_one_who_spoke():
    _, main, bob = side_by_side()
    main.finish(main.agent.say("Where is the office?"))
    main.finish(bob.agent.say("It is behind the bank, on the corner."))
    assert bob.facing()[0][-10] < -55 and main.facing()[0][-10] > 55


def test_it_follows_streamed_sound_and_nods_where_that_pauses():
    _, main, bob = side_by_side()
    preparer = main.agent.preparer
    audio = preparer.speak(
        preparer.read(f'<bml><speech id="s">{STORY}</speech></bml>', preparer.character)[0],
        preparer.character,
    )[0].audio
    turn = main.agent.turn()
    turn.sound(audio.samples, audio.rate)
    main.finish(turn.end())
    left, down = bob.facing()
    assert left[50:].max() < -55 and np.ptp(down[50:]) > 4


def test_nothing_answers_a_speech_that_was_interrupted():
    _, main, bob = side_by_side()
    main.agent.say(STORY)
    main.run(1.2)
    main.agent.interrupt()
    main.run(3.5)
    assert np.ptp(bob.facing()[1][55:]) < 2
    main.run(6)
    assert not bob.sounds


@pytest.mark.parametrize("why", ["far", "switched off", "told where to look"])
def test_an_agent_does_not_turn(why, tmp_path):
    (tmp_path / "Greta.ini").write_text("CONVERSATION = none\n" * (why == "switched off"))
    _, main, bob = side_by_side(9.0 if why == "far" else 1.0, ini=tmp_path / "Greta.ini")
    if why == "told where to look":
        bob.agent.look_at((0, 1.6, 3))
    main.finish(main.agent.say("One two three."))
    assert np.abs(bob.facing()[0]).max() < 3


def test_a_listener_faces_the_user_again_when_the_speaker_leaves():
    hub, main, bob = side_by_side()
    bob.agent.say(STORY)
    main.run(3)
    hub.remove("bob")
    main.run(3)
    assert main.facing()[0].max() > 55 and abs(main.facing()[0][-1]) < 1


def test_a_dialogue_is_not_for_one_agent():
    with pytest.raises(GretaError, match="a dialogue is for several avatars"):
        SteppedAgent().agent.submit("dialogue:\n  - ann: Hello.\n")
