"""Slow work runs beside the clock and can be cancelled. How long things take is for `make bench`."""

import gc
import json
import queue
import threading
import time
import weakref
from math import inf

import pytest

from greta import LiveAgent
from greta.live.hub import Hub
from greta.live.job_threads import JobThreads
from greta.live.ticker import ManualClock
from greta.model.cancellation import check_cancelled
from greta.runtime.agent_limits import AgentLimits
from greta.runtime.jobs import Urgency
from greta.runtime.preparer import Preparer
from greta.runtime.requests.scheduler import Scheduler
from greta.speech.espeak import EspeakVoice
from greta.speech.voice import VoiceSettings
from tests.live.stepped_agent import SteppedAgent
from tests.motion import bml
from tests.waiting import until

PATIENCE_S = 60


class Endless(EspeakVoice):
    """It works on the word "endless" until it is cancelled."""

    def __init__(self):
        super().__init__(VoiceSettings())
        self.begun, self.stopped = threading.Event(), threading.Event()

    def speak(self, speech):
        if "endless" in speech.text:
            self.begun.set()
            try:
                while True:
                    check_cancelled()
                    time.sleep(0.005)
            finally:
                self.stopped.set()
        return super().speak(speech)


def frames_go_on(agent):
    with agent.events("frame") as frames:
        return all(frames.get(PATIENCE_S) for _ in range(10))


@pytest.mark.parametrize(
    "content",
    ["An endless story.", json.dumps([{"MotionType": "Talk", "Properties": {"Text": "An endless one."}}])],
)
def test_an_interruption_cancels_synthesis_and_frames_go_on_meanwhile(content):
    voice = Endless()
    with LiveAgent("default", voice=voice) as agent, agent.events("audio") as sounds:
        long = agent.submit(content)
        assert voice.begun.wait(PATIENCE_S) and frames_go_on(agent)
        agent.interrupt()
        agent.say("Hello")
        assert sounds.get(PATIENCE_S) and voice.stopped.wait(PATIENCE_S)
        assert long.wait(PATIENCE_S).details["status"] == "interrupted" and not long.diagnostics


def test_taking_up_a_large_block_holds_up_no_other_agent():
    """A large block starts some frames after it is planned. Here, telling of it takes for ever."""
    stuck, released = threading.Event(), threading.Event()

    def stick(feedback):
        if feedback.event == "prediction":
            stuck.set()
            released.wait(2 * PATIENCE_S)

    waits = (f'<wait id="w{number}" duration="1"/>' for number in range(1500))
    with Hub.of(Preparer.of("default")) as hub:
        other = hub.add("other")
        hub.main.subscribe(stick, "feedback")
        hub.main.submit(bml(*waits))
        try:
            assert stuck.wait(PATIENCE_S) and frames_go_on(other)
        finally:
            released.set()


def test_an_agent_that_is_being_changed_holds_up_no_other():
    with Hub.of(Preparer.of("default")) as hub, hub.main._live.changing():
        assert frames_go_on(hub.add("other"))


def test_jobs_take_turns_with_the_most_urgent_first(monkeypatch):
    monkeypatch.setattr("greta.live.job_threads._TURN_S", PATIENCE_S)
    jobs, begun, go_on, order = JobThreads(), threading.Event(), threading.Event(), queue.SimpleQueue()
    jobs.start(lambda: (begun.set(), go_on.wait(PATIENCE_S)), Urgency.SPEECH)
    assert begun.wait(PATIENCE_S)
    for urgency in (Urgency.LATER, Urgency.SPEECH, Urgency.FRAMES):
        jobs.start(lambda urgency=urgency: order.put(urgency), urgency)
    go_on.set()
    assert [order.get(timeout=PATIENCE_S) for _ in Urgency] == [Urgency.FRAMES, Urgency.SPEECH, Urgency.LATER]
    jobs.close()


@pytest.mark.parametrize(("pause", "hurried"), [(0.2, True), (3.0, False)])
def test_a_reply_straight_after_an_interruption_does_not_wait_for_its_gesture(pause, hurried):
    clock, sounds = ManualClock(), []

    def run(seconds):
        for _ in range(round(seconds / 0.02)):
            clock.advance(0.02)
            agent.step()

    with LiveAgent("camille", clock=clock) as agent:
        agent.say("We looked at the plan again this morning, and at the next one after lunch.")
        run(2)
        agent.interrupt()
        run(pause)
        agent.subscribe(sounds.append, "audio")
        asked = agent.now
        agent.say("Hello")
        run(2)
    assert sounds[0].time - asked < 0.25 if hurried else sounds[0].time - asked > 0.5


def test_what_survives_a_slow_collection_is_left_out_of_the_next_until_the_agent_closes(monkeypatch):
    monkeypatch.setattr("greta.live.collector._SLOW_S", 0.0)
    with LiveAgent("default"):
        survivor = []
        gc.collect()
        assert not any(each is survivor for each in gc.get_objects())
    gc.collect()
    assert any(each is survivor for each in gc.get_objects())


def test_agents_that_have_closed_are_freed_though_collections_pass_over_them():
    with Hub.of(Preparer.of()) as hub:
        sessions = [weakref.ref(hub.add_private(f"v{n}", None, AgentLimits())._live) for n in range(4)]
        gc.freeze()
        for number in range(4):
            hub.remove(f"v{number}")
        deadline = time.monotonic() + PATIENCE_S
        while any(session() for session in sessions) and time.monotonic() < deadline:
            time.sleep(0.05)
        assert not any(session() for session in sessions)


def test_a_job_for_later_holds_up_no_job_that_frames_wait_for(monkeypatch):
    monkeypatch.setattr("greta.live.job_threads._TURN_S", 10 * PATIENCE_S)
    jobs, begun, go_on = JobThreads(), threading.Event(), threading.Event()
    slow = jobs.start(lambda: (begun.set(), go_on.wait(2 * PATIENCE_S)), Urgency.LATER)
    assert begun.wait(PATIENCE_S)
    following = jobs.start(slow.done, Urgency.LATER)
    assert jobs.start(slow.done, Urgency.FRAMES).result(PATIENCE_S) is False
    go_on.set()
    assert following.result(PATIENCE_S) is True
    jobs.close()


def test_frames_for_which_nothing_is_arranged_are_the_same_as_if_all_were(monkeypatch):
    """One long step has many of them; the reference arranges before every frame."""

    def performed():
        live = SteppedAgent()
        agent, turn = live.agent, live.agent.turn(id="forgotten")
        turn.text("One moment, please. I will look it up. It takes a while, you know. And ")
        agent.say("Here it is.", id="waiting")
        agent.look_at((0.5, 1.6, 2))
        for state, seconds in (("idle", 38), ("speaking", 5), ("thinking", 2)):
            agent.listen(state)
            live.clock.advance(seconds)
            agent.step()
        return live, [(e.event, e.request, e.time) for e in live.events if e.type == "feedback"]

    live, feedback = performed()
    monkeypatch.setattr(Scheduler, "_next_due", lambda _: -inf)
    reference, expected = performed()
    assert feedback == expected and reference.feedback("start")[-1].request == "waiting"
    assert (live.bap == reference.bap).all() and (live.fap == reference.fap).all()


def test_the_agents_of_a_hub_share_what_was_said_lately():
    class Counting(EspeakVoice):
        def speak(self, speech):
            said.append(speech.text)
            return super().speak(speech)

    said = []
    with Hub.of(Preparer.of("default", voice=Counting(VoiceSettings())), clock=ManualClock()) as hub:
        for agent in (hub.main, hub.add("other"), hub.add_private("guest", None, AgentLimits())):
            agent.say("Welcome!")
    assert said == ["Welcome!"]


def test_the_lips_of_a_hurried_reply_open_no_faster_than_those_of_any_other():
    def jaw_and_wait(interrupts):
        live = SteppedAgent(idle=False, without="face")
        if interrupts:
            live.agent.say("Never said.")
            live.agent.interrupt()
        ticket = live.agent.say("Ah.")
        live.finish(ticket)
        first = live.sounds[0]
        return live.fap[: first.frame + 3, 2][-6:], first.time - live.start(ticket)

    (jaw, wait), (usual_jaw, usual_wait) = jaw_and_wait(True), jaw_and_wait(False)
    assert wait == pytest.approx(0.08) and usual_wait > 0.1
    assert jaw.max() > 100 and jaw == pytest.approx(usual_jaw, abs=0.03 * jaw.max())


def test_no_frames_are_made_in_vain_before_a_request_that_has_waited():
    live = SteppedAgent()
    _, second = (live.agent.say(text) for text in ("Here is the first of them.", "And the second."))
    live.finish(second)
    start = round(live.start(second) * live.agent.fps)
    before = next(frame.window for frame in live.frames if frame.frame == start - 1)
    assert before.first + len(before.fap) == start


def test_a_free_thread_takes_the_next_job_and_ends_when_the_jobs_are_closed():
    jobs, threads = JobThreads(), set()
    for _ in range(3):
        threads.add(jobs.start(threading.current_thread, Urgency.SPEECH).result(PATIENCE_S))
        until(lambda: not jobs._turns)
    jobs.close()
    (thread,) = threads
    thread.join(PATIENCE_S)
    assert not thread.is_alive()
