"""A tick works only when something is due. The reference looks at everything each time."""

import numpy as np

from greta.live.hub import Hub
from greta.live.ticker import ManualClock, Ticker
from greta.runtime.preparer import Preparer
from tests.live.stepped_agent import SteppedAgent
from tests.live.test_one_world import BOB, ROOM, order


def played(scene, advance):
    clock = ManualClock()
    hub = Hub.of(Preparer.of("default", scene=scene), clock=clock)
    main, bob = SteppedAgent(hub.main, clock), SteppedAgent(hub.add("bob", "victor", BOB), clock)

    def run(seconds):
        for _ in range(round(seconds / 0.02)):
            clock.advance(0.02)
            advance(hub.main._live.ticker)

    run(2)
    main.agent.say("Good morning, Bob. I am so glad to see you.")
    main.agent.say("Take this cup.", composition="append")
    main.agent.submit(order("Object/Handover", SubjectID="cup", TargetID="bob"), composition="append")
    run(16)
    main.agent.look_at("bob")
    bob.agent.submit(order("Locomotion/Walk", TargetID="spot"))
    run(5)
    bob.agent.switch_character("camille")
    main.agent.listen("speaking")
    bob.agent.turn().text("And then. ")
    run(35)
    return main, bob


def tick_without_sleep(ticker):
    for member in ticker._members:
        member.scheduler.look_again()
        member.tick()


def test_ticks_sleep_through_no_speech_move_offer_switch_or_timeout(tmp_path):
    (scene := tmp_path / "room.yaml").write_text(ROOM)
    ticked, watchful = played(scene, Ticker._tick), played(scene, tick_without_sleep)
    assert [event.details["status"] for event in ticked[0].feedback("end")] == ["completed"] * 3
    assert [event.details["code"] for event in ticked[1].feedback("warning")] == ["turn-timeout"]
    for own, reference in zip(ticked, watchful, strict=True):
        assert np.array_equal(own.bap, reference.bap) and np.array_equal(own.fap, reference.fap)
