"""The child process that runs pyttsx3, which can hang, print, or take over our own eSpeak.

It reads one JSON request on standard input and writes its answer to the request's `path`. It runs as a script
and imports nothing of ours, so that it starts quickly.
"""

import ctypes
import json
import os
import sys
import threading
from pathlib import Path
from typing import Any


def _start_engine() -> Any:
    if sys.platform not in ("win32", "darwin"):
        try:
            ctypes.CDLL("libespeak-ng.so.1")
        except OSError:  # pyttsx3 finds the bundled library by its name once it is loaded.
            import espeakng_loader

            os.environ["ESPEAK_DATA_PATH"] = espeakng_loader.get_data_path()
            ctypes.CDLL(espeakng_loader.get_library_path())
    import pyttsx3  # type: ignore[import-untyped]

    return pyttsx3.init()


def _describe(voice: Any) -> dict[str, Any]:
    languages = [str(language) for language in voice.languages or ()]
    gender = str(voice.gender or "").lower().removeprefix("voicegender")
    return {"id": str(voice.id), "name": str(voice.name), "languages": languages, "gender": gender}


def _say(engine: Any, request: dict[str, Any]) -> None:
    finished = threading.Event()
    errors: list[Exception] = []

    def fail(exception: Exception, **_: object) -> None:
        errors.append(exception)
        finished.set()

    engine.connect("finished-utterance", lambda **_: finished.set())
    engine.connect("error", fail)
    if request["voice"]:
        engine.setProperty("voice", request["voice"])
    engine.setProperty("rate", request["rate"])
    engine.save_to_file(request["text"], request["path"])
    if sys.platform in ("win32", "darwin"):
        engine.runAndWait()
    else:  # With eSpeak, runAndWait first cancels what the library has queued, which may be our rate.
        engine.startLoop()
    # A driver can return before the file is written. SAPI's writes it at once, and never says so.
    if sys.platform != "win32":
        finished.wait()
    if errors:
        raise errors[0]


def main() -> None:
    request = json.load(sys.stdin)
    engine = _start_engine()
    if "text" in request:
        _say(engine, request)
    else:
        voices = [_describe(voice) for voice in engine.getProperty("voices")]
        Path(request["path"]).write_text(json.dumps(voices), encoding="utf-8")


if __name__ == "__main__":
    main()
    os._exit(0)  # Drivers' threads can outlive the interpreter's shutdown.
