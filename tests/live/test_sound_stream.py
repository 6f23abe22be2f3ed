"""Sound that plays as it comes. What leaves is compared with what was sent, and motion with the sound."""

from functools import cache
from itertools import cycle

import numpy as np
import pytest
from pytest import approx

from greta import GretaError
from greta.integrations.greta_clock import watching
from greta.model.speech import Audio, Speech
from greta.runtime.job import Job
from greta.server.recorder import Recorder
from greta.speech.espeak import EspeakVoice
from greta.speech.sound_buffer import resample
from greta.speech.voice import VoiceSettings
from tests.live.stepped_agent import SteppedAgent
from tests.motion import body_faults

TEXT = "Hello, my name is Bob. I have a very big problem for you. Maybe you and I can mend it tomorrow."


@pytest.fixture
def live():
    return SteppedAgent()


@cache
def said(text=TEXT):
    return EspeakVoice(VoiceSettings(rate=0.9)).speak(Speech("s", text))


def voice(rate=16_000):
    """No sample is 0, so that any gap shows."""
    audio = said().audio
    return resample(audio.samples, audio.rate, rate) | 1


def played(live):
    """From the first sample that left to the last, with silence where none did."""
    rate, first = live.sounds[0].audio.rate, live.sounds[0].time
    track = np.zeros(round((live.sounds[-1].time + 1) * rate), np.int16)
    for sound in live.sounds:
        assert sound.audio.rate == rate and sound.time >= first
        track[round(sound.time * rate) :][: len(sound.audio.samples)] = sound.audio.samples
    return np.trim_zeros(track)


def began(live):
    first = next(sound for sound in live.sounds if sound.audio.samples.any())
    return first.time + first.audio.samples.nonzero()[0][0] / first.audio.rate


def send(live, turn, samples, rate=16_000, jitter=0.0, words=()):
    """In real time, 20 ms a piece. `words` are times with texts, each sent with the piece that it is in."""
    size, draws, begin = rate // 50, np.random.default_rng(1), live.clock()
    for number, first in enumerate(range(0, len(samples), size)):
        due = begin + number / 50 + jitter * draws.random() * (number > 0)
        while live.clock() < due - 1e-9:
            live.clock.advance(0.01)
            live.agent.step()
        text = " ".join(text for time, text in words if int(time * 50) == number)
        turn.sound(samples[first : first + size].tobytes(), rate, text)


def codes(turn):
    return [warning.code for warning in turn.ticket.diagnostics]


@pytest.mark.parametrize(("rate", "fps"), [(8000, 25), (22_050, 60), (48_000, 30)])
def test_sound_in_real_time_with_jitter_leaves_soon_whole_and_unaltered(rate, fps):
    live, samples, left = SteppedAgent(fps=fps), voice(rate)[: 3 * rate], []
    live.agent.subscribe(lambda _: left.append(live.clock()), ["audio"])
    with live.agent.turn() as turn:
        send(live, turn, samples, rate, jitter=0.07)
    end = live.finish(turn.ticket)
    assert left[0] <= 0.14
    assert np.array_equal(played(live), samples)
    assert (end.details["status"], end.details["heard"], codes(turn)) == ("completed", 3, [])
    assert end.time == approx(began(live) + 3, abs=1e-3)


@pytest.mark.parametrize("size", [1, 333, 10**7])
def test_bytes_may_be_cut_anywhere(live, size):
    samples = voice()[: 800 if size == 1 else None]
    data = samples.astype("<i2").tobytes()
    with live.agent.turn() as turn:
        for first in range(0, len(data), size):
            turn.sound(data[first : first + size], 16_000)
    live.finish(turn.ticket)
    assert np.array_equal(played(live), samples) and not codes(turn)


def test_arrays_of_floats_and_integers_are_taken_and_others_refused(live):
    with live.agent.turn() as turn:
        turn.sound(np.array([0.5, -1.0, 1.0], np.float32), 16_000)
        for bad in (np.ones((4, 2)), [float("nan")], [20_000.0], [70_000], "text", None):
            with pytest.raises(GretaError, match="the sound"):
                turn.sound(bad, 16_000)
        turn.sound([7, -7], 16_000)
    live.finish(turn.ticket)
    assert played(live).tolist() == [16_384, -32_768, 32_767, 7, -7]


def test_a_sender_that_falls_behind_loses_nothing_and_the_mouth_rests_meanwhile(live):
    samples = voice()[:48_000]
    with live.agent.turn() as turn:
        send(live, turn, samples[:5000])
        live.run(1.5)
        assert abs(live.fap[-1, 2]) < 20
        send(live, turn, samples[5000:])
    assert live.finish(turn.ticket).details["heard"] == 3
    track = played(live)
    assert np.array_equal(track[track != 0], samples)
    assert np.count_nonzero(np.diff(track == 0)) == 2


@pytest.mark.parametrize("rate", [0, 16, 7999, 10**6, 16_000.5, float("nan"), "16000", None])
def test_a_turn_whose_rate_is_impossible_fails(live, rate):
    with live.agent.turn() as turn, pytest.raises(GretaError, match="the rate is"):
        turn.sound(voice(), rate)
    assert live.finish(turn.ticket).details["status"] == "failed" and not live.sounds


def test_a_changed_rate_and_half_a_sample_are_reported_and_the_rest_plays(live):
    with live.agent.turn() as turn:
        turn.sound(voice()[:8000], 16_000)
        with pytest.raises(GretaError, match="24000, but the turn's is 16000"):
            turn.sound(voice(), 24_000)
        turn.sound(b"x", 16_000)
    live.finish(turn.ticket)
    assert np.array_equal(played(live), voice()[:8000])
    assert "half a sample" in turn.ticket.diagnostics[0].message


def test_a_stream_that_just_stops_is_played_to_its_last_sample_and_ended(live):
    turn = live.agent.turn()
    turn.sound(voice()[:5001], 16_000)
    live.finish(turn.ticket)
    assert np.array_equal(played(live), voice()[:5001]) and codes(turn) == ["turn-timeout"]
    assert np.abs(live.fap[25:, 2]).max() < 20


def test_silence_leaves_the_mouth_still():
    live = SteppedAgent(idle=False)
    with live.agent.turn() as turn:
        turn.sound(bytes(64_000), 16_000)
    assert live.finish(turn.ticket).details["heard"] == 2
    assert not np.ptp(live.fap, axis=0).any()


def test_an_interruption_tells_how_much_was_heard(live):
    turn = live.agent.turn()
    turn.sound(voice(), 16_000)
    live.run(2)
    live.agent.interrupt()
    turn.sound(voice(), 16_000)
    end = live.finish(turn.ticket).details
    live.run(1)
    assert np.array_equal(played(live), voice()[: round(end["heard"] * 16_000)])
    assert end["status"] == "interrupted" and live.heard_until() < 2.2 and abs(live.fap[-1, 2]) < 20


def test_turns_of_sound_and_of_text_follow_each_other_without_overlap(live):
    with live.agent.turn() as first:
        first.sound(np.full(7001, 5, np.int16), 16_000)
    with live.agent.turn() as second:
        second.sound(np.full(9000, 9, np.int16), 24_000)
    end = live.finish(first.ticket, second.ticket, live.agent.say("Bye."))
    left = np.concatenate([sound.audio.samples for sound in live.sounds])
    assert left[left != 0][:16_001].tolist() == [5] * 7001 + [9] * 9000
    assert second.ticket.ending.time - first.ticket.ending.time < 9000 / 24_000 + 0.041
    assert end.details["spoken"] == "Bye."


@pytest.mark.parametrize("fast", [False, True])
def test_the_mouth_opens_with_the_voice(live, fast):
    with live.agent.turn() as turn:
        turn.sound(voice(), 16_000) if fast else send(live, turn, voice())
    live.finish(turn.ticket)
    loudness = [np.abs(sound.audio.samples.astype(float)).mean() for sound in live.sounds]
    assert np.corrcoef(loudness, live.fap[[sound.frame for sound in live.sounds], 2])[0, 1] > 0.5


def test_text_before_the_first_sound_is_not_heard_in_our_voice(live):
    with live.agent.turn() as turn:
        turn.text(TEXT)
        turn.sound(voice(), 16_000)
    live.finish(turn.ticket)
    assert np.array_equal(played(live), voice())
    live.events.clear()
    live.agent.turn().text(TEXT)  # It now knows that sound may come, and waits for it.
    live.run(0.5)
    live.agent.interrupt()
    with live.agent.turn() as turn:
        turn.text(TEXT)
        live.run(5)
        turn.sound(voice(), 16_000)
    live.finish(turn.ticket)
    assert np.array_equal(played(live), voice()) and not codes(turn)


def test_a_sender_is_told_if_our_voice_has_begun_its_first_words(live):
    with live.agent.turn() as turn:
        turn.text(TEXT)
        live.run(1.5)
        turn.sound(voice()[:8000], 16_000)
    assert live.finish(turn.ticket).details["heard"] == 0.5 and codes(turn) == ["early-text"]


@pytest.mark.parametrize("way", ["ended", "audio", "stream"])
def test_after_sound_a_turn_that_shows_it_has_none_starts_at_once(live, way):
    def chunks():
        yield TEXT
        live.run(0.3)
        assert len(live.feedback("start")) == 2

    with live.agent.turn() as turn:
        turn.sound(voice()[:800], 16_000)
    live.finish(turn.ticket)
    if way == "stream":
        live.agent.stream(chunks())
        return
    turn = live.agent.turn()
    for text in chunks():
        if way == "audio":
            turn.audio(said().audio, text)
        else:
            turn.text(text)
            turn.end()


@pytest.mark.parametrize("words", ["never", "first", "each"])
def test_the_audio_message_plays_whole_wherever_its_words_are(live, words):
    starts = [0, *(round(word.start * 16_000) for word in said().words[1:])]
    pieces = np.split(voice(), starts[1:])
    texts = {"never": [], "first": [TEXT], "each": [word.text for word in said().words]}[words]
    with live.agent.turn() as turn:
        for number, piece in enumerate(pieces):
            turn.audio(Audio(piece, 16_000), "".join(texts[number : number + 1]))
            live.run(len(piece) / 16_000 - 0.01)
    assert live.finish(turn.ticket).details["status"] == "completed"
    assert np.array_equal(played(live), voice())


def test_audio_whose_turn_times_out_before_its_words_fails(live):
    turn = live.agent.turn()
    turn.audio(Audio(voice(), 16_000))
    assert live.finish(turn.ticket).details["status"] == "failed"
    assert codes(turn) == ["turn-timeout", "audio"]


def test_text_after_one_word_of_audio_is_still_spoken(live):
    with live.agent.turn() as turn:
        turn.audio(said("Well").audio, "Well")
        turn.text("good night.")
    end = live.finish(turn.ticket).details
    assert end["spoken"].endswith("good night.") and end["heard"] > said("Well").audio.duration + 0.4


def captions(live):
    """Each word with its start, in seconds of the sound."""
    words = []
    for told in (event.details for event in live.feedback("prediction")):
        origin, words = told["origin"] - began(live), [] if told.get("anew") else words
        words += [(word["text"], origin + word["start"]) for word in told["report"]["words"]]
    return words


def hand_speed(live):
    return np.linalg.norm(np.diff(live.pose.position("r_wrist"), axis=0), axis=1) * 25


@pytest.mark.parametrize("fast", [False, True])
def test_sound_alone_moves_head_brows_and_hands_within_the_limits(fast, judge):
    live, quiet, samples = SteppedAgent(), SteppedAgent(), np.tile(voice(), 2)
    for each, sound in ((live, samples), (quiet, 0 * samples)):
        with each.agent.turn() as turn:
            turn.sound(sound, 16_000) if fast or each is quiet else send(each, turn, sound)
        each.finish(turn.ticket)
    assert not codes(turn)
    nodding = [np.abs(np.diff(each.facing()[1])).mean() for each in (live, quiet)]
    assert nodding[0] > 2 * nodding[1]
    assert np.ptp(live.fap[:, 30]) > 20
    assert np.count_nonzero(np.diff(hand_speed(live)[50:] > 0.15)) >= 8
    live.run(4)
    assert not body_faults(judge, live.bap)
    assert abs(live.pose.position("r_wrist")[-1, 1] - live.pose.position("r_wrist")[0, 1]) < 0.05


@pytest.mark.parametrize(
    ("way", "within"), [("early", 0.3), ("early, real time", 0.6), ("each", 0.1), ("late", 0.3)]
)
def test_words_give_captions_at_their_times_and_never_delay_the_sound(live, way, within):
    with live.agent.turn() as turn:
        turn.text(TEXT if "early" in way else "")
        if way in ("early", "late"):
            turn.sound(voice(), 16_000)
        else:
            send(live, turn, voice(), words=[(w.start, w.text) for w in said().words if way == "each"])
        if way == "late":
            live.run(5)
            turn.text(TEXT)
    assert live.finish(turn.ticket).details["spoken"] == TEXT
    assert began(live) == approx(0.2, abs=0.01) and np.array_equal(played(live), voice())
    assert captions(live) == [(word.text, approx(word.start, abs=within)) for word in said().words]


@pytest.mark.parametrize("fast", [False, True])
def test_words_in_time_show_their_meaning(live, fast):
    with live.agent.turn() as turn:
        turn.sound(b"", 16_000)
        for word in TEXT.split():
            turn.text(f"{word} ")
        turn.sound(voice(), 16_000) if fast else send(live, turn, voice())
    live.finish(turn.ticket)
    big = next(word for word in said().words if word.text == "big")
    width = (live.pose.position("l_wrist") - live.pose.position("r_wrist"))[:, 0]
    frame = round((began(live) + big.stress) * 25)
    assert width[frame - 8 : frame + 12].max() > width[0] + 0.15


def test_an_interruption_names_the_last_word_of_the_sound(live):
    with live.agent.turn() as turn:
        turn.sound(voice(), 16_000, TEXT)
    problem = next(word for word in said().words if word.text == "problem")
    live.run(0.1 + (problem.start + problem.end) / 2)
    assert live.agent.interrupt() == "problem"


def test_sound_at_too_high_a_rate_is_reported(live):
    with live.agent.turn() as turn:
        for piece in np.split(voice()[:48_000], 30):
            turn.sound(piece, 48_000)
            live.run(0.1)
    assert live.finish(turn.ticket).details["heard"] == 1 and "slow-sound" in codes(turn)


@pytest.mark.parametrize("fast", [False, True])
def test_recordings_and_players_of_clips_get_the_whole_sound(live, fast):
    recorder, track = Recorder(live.agent), np.zeros(10 * 16_000, np.int16)

    def play(clip):
        samples, first = clip.audio().samples, clip.number * 640
        track[first:] = 0
        track[first : first + len(samples)] = samples

    with watching(live.agent, lambda _: None, play), live.agent.turn() as turn:
        turn.text(TEXT)
        turn.sound(voice(), 16_000) if fast else send(live, turn, voice(), jitter=0.05)
        live.finish(turn.end())
    recording = recorder.recording()
    assert np.array_equal(np.trim_zeros(track), voice())
    assert np.array_equal(np.trim_zeros(recording.audio.samples), voice())
    assert [word.text for word in recording.report.words] == TEXT.split()
    assert np.array_equal(recording.fap[:, 2], live.fap[-len(recording.fap) :, 2])


def test_slow_planning_holds_up_no_sound_and_makes_no_jump(live, judge):
    jobs, waiting = live.agent._live.session.jobs, []

    def start(work, urgency, then=None):
        """Every other job takes half a second."""
        job = Job(work)
        waiting.append((live.clock() + 0.5 * next(slow), job))
        return job

    slow, jobs.start = cycle([1, 0]), start
    with live.agent.turn() as turn:
        turn.sound(voice(), 16_000)
    while not turn.ticket.ending:
        live.run(0.02)
        while waiting and waiting[0][0] <= live.clock():
            waiting.pop(0)[1].run()
        assert live.frames[-1].time > live.clock() - 0.021
    live.run(4)
    assert np.array_equal(played(live), voice())
    assert hand_speed(live).max() > 0.3 and not body_faults(judge, live.bap)


def test_a_long_turn_forgets_its_old_predictions_but_keeps_what_a_recorder_needs(live):
    sentence, turn = voice(), live.agent.turn()
    seconds = len(sentence) / 16_000
    for _ in range(7):
        turn.sound(sentence, 16_000, TEXT + " ")
    live.run(6 * seconds + 1.5)
    recorder, sent = Recorder(live.agent), live.feedback("prediction")
    assert len(live.agent.predictions) < len(sent) / 2
    live.run(seconds)
    words = [word.text for word in recorder.recording().report.words]
    assert " ".join(words) == TEXT.removeprefix("Hello, my name is Bob. ")
