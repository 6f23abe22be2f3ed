import asyncio
import os
import queue
import sys
import threading
from pathlib import Path

import numpy as np
import pytest
from pytest import approx

from greta import Agent, GretaError
from greta.agent.live_agent import LiveAgent
from greta.model.speech import Audio, Speech
from greta.runtime.agent_limits import AgentLimits
from greta.speech.espeak import EspeakVoice
from greta.speech.voice import VoiceSettings
from tests.live.stepped_agent import LONG, SteppedAgent
from tests.motion import bml

EXAMPLES = Path(__file__).parents[2] / "examples"
NOD = bml('<head id="nod" lexeme="nod" start="0" end="1"/>')
WAVE = bml('<gesture id="g" lexeme="wave" start="0" end="4"/>')


@pytest.fixture
def live():
    return SteppedAgent(idle=False)


class Faulty:
    """eSpeak, but it breaks on one word and hangs on another."""

    def __init__(self):
        self.voice, self.released = EspeakVoice(VoiceSettings()), threading.Event()

    def speak(self, speech):
        if "break" in speech.text:
            raise OSError("no sound card")
        if "hang" in speech.text:
            self.released.wait(20)
        return self.voice.speak(speech)


def test_an_idle_agent_sends_every_frame_before_it_is_due_and_moves():
    live, sent = SteppedAgent(), []
    live.agent.step()
    live.agent.subscribe(lambda frame: sent.append(frame.time - live.agent.now), "frame")
    live.run(10)
    assert [frame.frame for frame in live.frames] == list(range(len(live.frames)))
    assert len(live.frames) == approx(250, abs=4)
    assert min(sent) > 0.04 and max(sent) < 0.13
    assert np.ptp(live.bap, axis=0).max() > 500 and not live.sounds


@pytest.mark.parametrize(
    "request_", [EXAMPLES / "greet.xml", EXAMPLES / "explain.xml", WAVE, "Hello! Who is it?"]
)
def test_a_resting_agent_moves_and_sounds_as_offline(live, agent, request_):
    offline = agent.say(request_) if request_ == "Hello! Who is it?" else agent.perform(request_)
    live.run(1.3)
    ticket = live.agent.submit(request_)
    live.finish(ticket)
    first = round(live.start(ticket) * 25)
    span = slice(first, first + len(offline.bap))
    assert np.abs(live.bap[span] - offline.bap).max() <= 1
    assert np.abs(live.fap[span] - offline.fap).max() <= 1
    if offline.audio:
        heard = np.concatenate([sound.audio.samples for sound in live.sounds])
        assert np.array_equal(np.trim_zeros(heard), np.trim_zeros(offline.audio.samples))
        last = offline.audio.samples.nonzero()[0][-1] / offline.audio.rate
        assert live.heard_until() == approx(first / 25 + last, abs=0.001)


def test_text_is_appended(live):
    first, second = live.agent.say("Good morning."), live.agent.say("Good night.")
    live.finish(first, second)
    assert live.start(second) == approx(first.ending.time, abs=0.041)
    assert (first.ending.details["spoken"], second.ending.details["last_word"]) == ("Good morning.", "night.")


def test_a_blend_plays_over_what_is_running_and_overtakes_what_waits(live):
    first, waiting = live.agent.say(LONG), live.agent.say("Done.")
    live.run(1)
    nod = live.agent.submit(NOD)
    live.finish(first, waiting, nod)
    assert live.start(nod) < 1.2
    assert nod.ending.time < first.ending.time <= live.start(waiting)
    assert first.ending.details["spoken"] == LONG


def test_blended_speech_waits_for_the_mouth(live):
    first, second = (live.agent.submit(bml(f'<speech id="s">{text}</speech>')) for text in (LONG, "Done."))
    live.finish(first, second)
    assert 0 <= live.sync(second, "s")["start"] - live.sync(first, "s")["end"] < 0.3
    assert not live.feedback("warning")


def test_merged_speech_over_speech_is_dropped_with_a_warning(live):
    first = live.agent.say(LONG)
    live.run(2)
    second = live.agent.submit(
        bml('<speech id="s">No.</speech>', '<head id="h" lexeme="shake"/>'), composition="merge"
    )
    live.finish(first, second)
    (warning,) = live.feedback("warning")
    assert (warning.details["behaviour"], warning.details["warning"]) == ("s", "IMPOSSIBLE_TO_SCHEDULE")
    assert live.start(second) < 2.2 and live.sync(second, "h") and not live.sync(second, "s")
    assert second.ending.details["spoken"] == ""


def test_a_replacement_ends_what_runs_and_what_waits(live):
    running, waiting = live.agent.say(LONG), live.agent.say("Never said.")
    live.run(2)
    new = live.agent.say("Sorry.", composition="replace")
    live.finish(running, waiting, new)
    endings = [(e.request, e.details["status"], e.details["started"]) for e in live.feedback("end")]
    assert endings == [
        (running.id, "replaced", True),
        (waiting.id, "replaced", False),
        (new.id, "completed", True),
    ]
    assert running.ending.time <= live.start(new) < 2.2


@pytest.mark.parametrize("moment", [1.5, 2.02, 2.94, 3.7])
def test_an_interruption_silences_within_200_ms_and_names_the_last_word(live, agent, moment):
    ticket = live.agent.say(LONG)
    live.run(moment)
    live.agent.submit(NOD)  # A request's first frame goes out early, which is the worst case.
    word = live.agent.interrupt()
    live.run(3)
    assert live.heard_until() < moment + 0.2
    heard = live.heard_until() - live.start(ticket)
    near = [
        w["text"] for w in agent.say(LONG).report["words"] if w["start"] < heard and w["end"] > heard - 0.2
    ]
    assert word in near
    assert (ticket.ending.details["status"], ticket.ending.details["last_word"]) == ("interrupted", word)
    assert all(sync.time <= ticket.ending.time for sync in live.feedback("sync", ticket))


def test_an_interrupted_arm_comes_back_without_a_jump(live):
    live.run(0.1)
    live.agent.submit(WAVE)
    live.run(2)
    live.agent.interrupt()
    live.run(3)
    wrist = live.pose.position("r_wrist")
    assert wrist[50, 1] - wrist[0, 1] > 0.3
    assert np.linalg.norm(np.diff(wrist[50:], axis=0), axis=1).max() * 25 < 2
    assert np.abs(live.bap[-1] - live.bap[0]).max() <= 1


def test_a_turn_speaks_its_first_clause_before_the_rest_has_come_and_is_one_request(live):
    turn = live.agent.turn()
    for chunk in ("Well, that is a go", None, "od question. Let me"):
        turn.text(chunk)
    live.run(1.2)
    assert live.sounds
    turn.text(" think about it.")
    live.finish(turn.end())
    assert turn.ticket.ending.details["spoken"] == "Well, that is a good question. Let me think about it."
    assert len(live.feedback("start")) == len(live.feedback("end")) == 1
    assert np.diff([sound.frame for sound in live.sounds]).max() == 1


def test_pieces_of_an_interrupted_turn_are_left_unsaid(live):
    turn = live.agent.turn()
    turn.text(f"{LONG} And")
    live.run(2)
    live.agent.interrupt()
    turn.text(" more words. And more. ")
    turn.end()
    live.run(3)
    assert live.heard_until() < 2.2 and len(live.feedback("end")) == 1


def test_a_forgotten_turn_ends_and_lets_the_next_request_start(live):
    turn = live.agent.turn()
    after = live.agent.say("Hello.")
    live.finish(turn.ticket, after)
    assert [warning.code for warning in turn.ticket.diagnostics] == ["turn-timeout"]
    assert live.start(after) == approx(30, abs=0.2)


def test_audio_with_its_text_is_played_untouched_and_moves_the_lips(live):
    said = EspeakVoice(VoiceSettings(rate=0.8)).speak(Speech("s", "Mama bakes a pie")).audio
    with live.agent.turn() as turn:
        turn.audio(Audio(said.samples[:9000], said.rate))
        turn.audio(Audio(said.samples[9000:], said.rate), "Mama bakes a pie")
    assert live.finish(turn.ticket).details["last_word"] == "pie"
    heard = np.concatenate([sound.audio.samples for sound in live.sounds])
    assert np.array_equal(np.trim_zeros(heard), np.trim_zeros(said.samples))
    loudness = [np.abs(sound.audio.samples.astype(float)).mean() for sound in live.sounds]
    assert np.corrcoef(loudness, live.fap[[sound.frame for sound in live.sounds], 2])[0, 1] > 0.3


def test_sound_that_never_gets_its_text_is_played_and_reported(live):
    with live.agent.turn() as turn:
        turn.audio(Audio(np.ones(8000, np.int16), 16000))
    assert live.finish(turn.ticket).details["heard"] == 0.5
    assert [warning.code for warning in turn.ticket.diagnostics] == ["audio"]
    assert sum(sound.audio.samples.sum() for sound in live.sounds) == 8000


def test_an_unreadable_request_raises_and_warns_once_with_its_line(live):
    with pytest.raises(GretaError):
        live.agent.submit("<bml>\n<head\n</bml>", id="broken")
    live.run(0.5)
    (warning,) = live.feedback("warning")
    assert (warning.request, warning.details["warning"], warning.details["line"]) == (
        "broken",
        "PARSING_FAILURE",
        3,
    )
    assert not live.feedback("end")


def test_a_string_is_spoken_and_never_opened(live):
    ticket = live.agent.submit(str(EXAMPLES / "greet.xml"))
    assert "Camille" not in live.finish(ticket).details["spoken"]


def test_a_failing_voice_fails_its_request_alone():
    live = SteppedAgent(voice=Faulty())
    bad, good = live.agent.say("Please break."), live.agent.say("Hello.")
    live.finish(bad, good)
    assert [ticket.ending.details["status"] for ticket in (bad, good)] == ["failed", "completed"]
    assert "no sound card" in bad.diagnostics[0].message


def test_a_failing_subscriber_is_dropped_and_the_others_go_on(live, caplog):
    live.agent.subscribe(lambda _: 1 / 0)
    live.run(1)
    assert len(live.frames) > 25 and len(caplog.records) == 1


def test_a_subscriber_may_call_the_agent(live):
    later = []
    live.agent.subscribe(
        lambda e: e.event == "end" and not later and later.append(live.agent.say("Two.")), "feedback"
    )
    live.finish(live.agent.say("One."))
    assert live.finish(*later).details["spoken"] == "Two."


def test_a_full_queue_refuses_all_but_a_replacement(live):
    for _ in range(AgentLimits().requests):
        live.agent.say("Hello.")
    with pytest.raises(GretaError, match="limit of 64"):
        live.agent.say("Hello.")
    assert live.finish(live.agent.say("Stop.", composition="replace")).details["status"] == "completed"


def test_a_reader_that_falls_behind_loses_old_frames_but_no_feedback(live):
    events = live.agent.events(backlog=20)
    live.finish(live.agent.say(LONG))
    kept = events.drain()
    assert sum(event.type != "feedback" for event in kept) == 20 and events.lost > 100
    assert [e for e in kept if e.type == "feedback"] == [e for e in live.events if e.type == "feedback"]
    assert [e for e in kept if e.type == "frame"][-1] is live.frames[-1]


def test_closing_ends_requests_and_subscriptions(live):
    events, ticket = live.agent.events("feedback"), live.agent.say(LONG)
    live.agent.close()
    assert [event.event for event in events][-1] == "end"
    assert ticket.wait(0).details["status"] == "interrupted"
    with pytest.raises(GretaError, match="closed"):
        live.agent.say("Hello.")


def test_options_beside_an_agent_are_refused_not_ignored(agent):
    with pytest.raises(TypeError, match="Give them to the Agent"):
        LiveAgent(agent, fps=50)


def test_in_real_time_frames_go_on_while_a_voice_hangs():
    voice = Faulty()
    with LiveAgent(Agent("default", voice=voice)) as agent, agent.events("frame") as frames:
        ticket = agent.say("hang")
        assert all(frames.get(timeout=10) for _ in range(10))
        agent.interrupt()
        assert ticket.wait(10).details["started"] is False
        voice.released.set()


def test_asyncio_reads_events_and_awaits_the_end():
    async def talk():
        with LiveAgent("default") as agent, agent.events() as events:
            ticket = agent.say("Hi.")
            async for event in events:
                if event.type == "audio":
                    agent.interrupt()
                    return await ticket

    assert asyncio.run(asyncio.wait_for(talk(), 20)).details["status"] == "interrupted"


def test_every_async_reader_of_a_subscription_ends_when_it_is_closed():
    async def read(events):
        return [event async for event in events]

    async def share():
        events = SteppedAgent().agent.events()
        readers = asyncio.gather(read(events), read(events))
        await asyncio.sleep(0)  # Both wait now.
        events.close()
        return await readers

    assert asyncio.run(asyncio.wait_for(share(), 20)) == [[], []]


def test_speech_that_is_not_needed_yet_gives_way_to_frames():
    priorities = queue.SimpleQueue()

    class Noting(EspeakVoice):
        def speak(self, speech):
            priorities.put(os.getpriority(os.PRIO_PROCESS, 0))
            return super().speak(speech)

    own = os.getpriority(os.PRIO_PROCESS, 0)
    with LiveAgent(Agent(voice=Noting(VoiceSettings()))) as agent, agent.events("audio") as sounds:
        agent.say(f"{LONG} " * 10)
        assert sounds.get(60)
        agent.say("Next.")
        first, second = priorities.get(timeout=60), priorities.get(timeout=60)
    assert first == os.getpriority(os.PRIO_PROCESS, 0) == own
    assert second == (min(own + 7, 19) if sys.platform == "linux" else own)
