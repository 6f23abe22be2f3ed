"""Frames and sound as the Messages that Greta's players take."""

import io
import wave
from collections.abc import Sequence
from pathlib import Path

from greta.integrations.greta_clock import FPS, NumberedPose, SoundClip
from greta.integrations.rpc import Struct, definitions

G = definitions(Path(__file__).with_name("greta.thrift"))

_FAP_SLOTS, _BAP_SLOTS = 70, 296
_UNSET = G.Slot(False, 0)


def fap_message(poses: Sequence[NumberedPose], now: float) -> Struct:
    """FAPs 1 and 2 stay unset, as in our files."""
    frames = [_frame(pose.number, 3, pose.fap[2:].tolist(), _FAP_SLOTS) for pose in poses]
    return G.Message("FAPFrames", f"frames_{poses[0].number}", int(now * 1000), frames)


def bap_message(poses: Sequence[NumberedPose], now: float) -> Struct:
    frames = [_frame(pose.number, 1, pose.bap.tolist(), _BAP_SLOTS) for pose in poses]
    return G.Message("BAPFrames", f"frames_{poses[0].number}", int(now * 1000), frames)


def audio_message(clip: SoundClip, now: float) -> Struct:
    """Its time is a frame number, unlike that of the frames."""
    audio, content = clip.audio(), io.BytesIO()
    with wave.open(content, "wb") as file:
        file.setparams((1, 2, audio.rate, len(audio.samples), "NONE", ""))
        file.writeframes(audio.samples.astype("<i2").tobytes())
    return G.Message(
        "Audio",
        f"speech_{clip.number}_{int(now * 1000)}",  # Unity skips a clip that has the last one's id.
        clip.number,
        text="speech",
        data=content.getvalue(),
        properties={"sampleRate": str(audio.rate)},  # No ".0": Unity parses it in the machine's locale.
        first_frame=clip.number,
        last_frame=clip.number + int(audio.duration * FPS),
    )


def _frame(number: int, first: int, values: list[int], slots: int) -> Struct:
    """Every parameter is set in every frame, so a player that joins late or misses a frame is right."""
    used = [_UNSET] * first + [G.Slot(True, value) for value in values]
    return G.Frame(used + [_UNSET] * (slots - len(used)), number)
