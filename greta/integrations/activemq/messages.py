"""Frames and sound as the messages of Greta's senders."""

import time
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from greta.integrations.greta_clock import FPS, NumberedPose, SoundClip
from greta.mpeg4.records import encode_mask


class Message(NamedTuple):
    key: str
    """The INI key that names its topics."""
    body: str | bytes
    headers: dict[str, str]


_MASKS = {
    "FAP": encode_mask((False,) * 2 + (True,) * 66).decode(),
    "BAP": encode_mask((True,) * 186 + (False,) * 109).decode(),
}


def semaine(datatype: str, content_id: str, time_ms: int) -> dict[str, str]:
    """The properties that the SEMAINE API expects of every message."""
    times = dict.fromkeys(("usertime", "content-creation-time"), str(time_ms))
    usual = {"content-type": "utterance", "source": "Greta", "event": "single"}
    return {"datatype": datatype, "content-id": content_id, **usual, **times}


def frame_messages(poses: Sequence[NumberedPose], now: float) -> Iterator[Message]:
    """A FAP and a BAP message, each between the two commands that tell SEMAINE's players to show it."""
    unix_ms = int(time.time() * 1000)
    for kind, mask in _MASKS.items():
        rows = ([pose.number, *(pose.fap[2:] if kind == "FAP" else pose.bap).tolist()] for pose in poses)
        text = "".join(f"{mask}{' '.join(map(str, row))} \n" for row in rows)
        name = f"{kind}_{poses[0].number}"
        holds = f"HASAUDIO 0\nHASFAP {int(kind == 'FAP')}\nHASBAP {int(kind == 'BAP')}\n"
        clock = {"usertime": str(int(now * 1000))} if kind == "BAP" else {}
        yield Message("ACTIVEMQ_COMMANDS", holds, semaine("dataInfo", name, unix_ms))
        yield Message(f"ACTIVEMQ_{kind}", f"\n{text}", semaine(kind, name, unix_ms) | clock)
        play = "STARTAT 0\nLIFETIME 10000\nPRIORITY 1\n"
        yield Message("ACTIVEMQ_COMMANDS", play, semaine("playCommand", name, unix_ms))


def audio_message(clip: SoundClip) -> Message:
    audio = clip.audio()
    headers = {
        "content-id": f"speech_{clip.number}",
        "datatype": "AUDIO",
        "start at": str(clip.number / FPS),
        "channels": "1",
        "encoding": "PCM_SIGNED",
        "sample rate": str(float(audio.rate)),
        "sample size in bits": "16",
        "frame rate": str(float(audio.rate)),
        "frame size": "2",
        "is big endian": "false",
    }
    return Message("ACTIVEMQ_AUDIO", audio.samples.astype("<i2").tobytes(), headers)
