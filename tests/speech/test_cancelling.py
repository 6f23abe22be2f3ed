"""Synthesis stops when it is cancelled, and a long speech lets short ones by."""

import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import count
from queue import SimpleQueue

import psutil
import pytest
from onnxruntime import InferenceSession

from greta.model.cancellation import Cancelled, cancellable
from greta.model.speech import Pause, Speech
from greta.speech import libespeak
from greta.speech.cache import CachedVoice
from greta.speech.engines import open_voice
from greta.speech.libespeak import Espeak
from greta.speech.recordings.recording import RecordingVoice
from greta.speech.voice import VoiceSettings
from tests.waiting import until

HELLO = Speech("s", "Hello there. How are you?", pauses=(Pause(25, 0.1, "H"),))
LONG = Speech("s", "We looked at the plans again this morning, but not today. " * 910)


class Countdown(threading.Event):
    """It is set from the nth time that it is asked."""

    def __init__(self, checks):
        super().__init__()
        self.checks, self.asked = checks, 0

    def is_set(self):
        self.asked += 1
        return self.asked > self.checks


def speak(voice, speech, event):
    with cancellable(event):
        return voice.speak(speech)


def content(utterance):
    return utterance.audio.samples.tobytes(), repr(replace(utterance, audio=None))


@pytest.fixture
def espeak():
    return open_voice(VoiceSettings())


@pytest.fixture
def after_each_phrase(monkeypatch):
    """Has a function called, with eSpeak held, with the number of each phrase that it has said."""
    synthesise, numbers = Espeak.synthesise, count(1)

    def install(function):
        def observed(self, text):
            result = synthesise(self, text)
            function(next(numbers))
            return result

        monkeypatch.setattr(Espeak, "synthesise", observed)

    return install


@pytest.mark.parametrize("last", [2, 40], ids=["while its length is judged", "while it is said"])
def test_no_phrase_of_ten_thousand_words_is_said_after_the_event(espeak, after_each_phrase, last):
    event, said = threading.Event(), []
    after_each_phrase(lambda number: said.append(number) or (number == last and event.set()))
    with pytest.raises(Cancelled):
        speak(espeak, LONG, event)
    assert said[-1] == last


@pytest.mark.parametrize("recorded", [False, True])
def test_wherever_it_stops_nothing_is_cached_and_the_next_speech_is_whole(espeak, tmp_path, recorded):
    voice = RecordingVoice(espeak.speak(HELLO).audio, VoiceSettings()) if recorded else espeak
    never = Countdown(10**9)
    whole = content(speak(voice, HELLO, never))
    cached = CachedVoice(voice, "one", tmp_path, 10**7)
    for checks in [*range(30), *range(30, never.asked, never.asked // 15)]:
        with pytest.raises(Cancelled):
            speak(cached, HELLO, Countdown(checks))
    assert not list(tmp_path.iterdir())
    assert content(cached.speak(HELLO)) == whole


def test_a_short_speech_goes_ahead_of_a_long_one_and_neither_changes(espeak, after_each_phrase):
    long = replace(LONG, text=LONG.text[:2300])
    alone = [content(espeak.speak(each)) for each in (long, HELLO)]
    threads, short = [], []
    with ThreadPoolExecutor(1) as pool:

        def observe(number):
            threads.append(threading.current_thread())
            if number == 1:
                short.append(pool.submit(espeak.speak, HELLO))
                until(libespeak._NEXT_IN_LINE.locked)

        after_each_phrase(observe)
        assert [content(espeak.speak(long)), content(short[0].result())] == alone
    assert threads[-1] is threading.current_thread()
    assert len(set(threads)) == 2


def test_piper_stops_inside_a_phrase_and_then_says_the_same(piper, monkeypatch):
    whole, event, ends = content(piper.speak(HELLO)), threading.Event(), SimpleQueue()
    run = InferenceSession.run

    def cancelled_as_it_starts(session, outputs, inputs, options):
        event.set()
        until(lambda: options.terminate)
        try:
            ends.put(run(session, outputs, inputs, options))
        except Exception as error:
            ends.put(error)

    with monkeypatch.context() as patch, pytest.raises(Cancelled):
        patch.setattr(InferenceSession, "run", cancelled_as_it_starts)
        speak(piper, HELLO, event)
    assert "terminate" in str(ends.get())
    assert content(piper.speak(HELLO)) == whole


def test_a_system_voice_that_hangs_is_ended(tmp_path, monkeypatch):
    voice = open_voice(VoiceSettings("pyttsx3", options=(("VOICE_TIMEOUT", "3600"),)))
    started = tmp_path / "pid"
    hang = f"import os, time; open({str(started)!r}, 'w').write(str(os.getpid())); time.sleep(3600)"
    (tmp_path / "pyttsx3.py").write_text(hang)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    event = threading.Event()
    with ThreadPoolExecutor(1) as pool:
        speaking = pool.submit(speak, voice, HELLO, event)
        until(lambda: started.is_file() and started.read_text())
        event.set()
        assert isinstance(speaking.exception(), Cancelled)
    assert not psutil.pid_exists(int(started.read_text()))


def test_a_server_that_never_answers_is_not_waited_for():
    event = threading.Event()
    with socket.create_server(("127.0.0.1", 0)) as server, ThreadPoolExecutor(1) as pool:
        keys = {"MARY_HOST": "127.0.0.1", "MARY_PORT": str(server.getsockname()[1]), "VOICE_TIMEOUT": "3600"}
        speaking = pool.submit(
            speak, open_voice(VoiceSettings("mary", options=tuple(keys.items()))), HELLO, event
        )
        with server.accept()[0]:
            event.set()
            assert isinstance(speaking.exception(), Cancelled)
