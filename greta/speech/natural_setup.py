"""From a plain install to a natural voice: installs Piper, fetches a voice, tries it and turns it on."""

import importlib
import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from importlib import metadata
from importlib.util import find_spec

from greta.model.diagnostics import Source, printable
from greta.model.hub import Progress
from greta.model.speech import Speech
from greta.speech import natural, piper_store
from greta.speech.languages import own_language
from greta.speech.voice import VoiceSettings

_MODULES = ("piper", "onnxruntime", "huggingface_hub")
_IN_EXTRA = re.compile(r"""(.+?);\s*extra == ['"]piper['"]""")
_INSTALL_TIMEOUT_S = 1800


def set_up(
    voice: VoiceSettings,
    further_language: str | None,
    accept_licence: bool,
    tell: Callable[[str], None],
    progress: Progress | None = None,
) -> list[str]:
    """The names of the voices that are now ready. `tell` gets each step. After a fault, eSpeak stays."""
    languages = filter(None, (voice.language, further_language))
    names = list(dict.fromkeys(_default(language, voice.male, accept_licence) for language in languages))
    if not all(map(find_spec, _MODULES)):
        tell("Installing Piper…")
        _install()
    from greta.speech.piper import PiperVoice

    for name in names:
        if name not in piper_store.installed():
            tell(f"Fetching {name}, {piper_store.CHECKED[name].megabytes} MB…")
        piper_store.fetch(name, accept_licence, progress)
        tell(f"Trying {name}…")
        PiperVoice(VoiceSettings(f"piper:{name}")).speak(Speech("trial", "1, 2"))
    natural.choose(True)
    return names


def _default(language: str, male: bool, accept_licence: bool) -> str:
    if (name := natural.default_voice(own_language(language), male)) is None:
        message = f'there is no default voice for "{language}". Choose one with greta voices --fetch NAME.'
        raise Source().error("unknown-voice", message)
    if not accept_licence:
        piper_store.check_licence(name)
    return name


def _install() -> None:
    """The extra's own packages: asked for by our name, an installer might replace us."""
    try:
        declared = metadata.requires("greta-agent") or []
    except metadata.PackageNotFoundError:
        raise piper_store.missing_extra() from None
    needs = [found[1] for line in declared if (found := _IN_EXTRA.fullmatch(line))]
    quoted = " ".join(f'"{need}"' for need in needs)
    advice = (
        f"Add {quoted} the way that you installed greta-agent (pip install, uv add, "
        "pipx inject greta-agent), then try again."
    )
    if (installer := _installer()) is None:
        raise Source().error("install", f"Piper is missing, and neither pip nor uv is here. {advice}")
    try:
        done = subprocess.run(
            [*installer, *needs],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            errors="replace",
            timeout=_INSTALL_TIMEOUT_S,
            check=False,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise Source().error("install", f"cannot install Piper ({error}). {advice}") from None
    importlib.invalidate_caches()
    if done.returncode or not all(map(find_spec, _MODULES)):
        lines = done.stderr.strip().splitlines() or ["it went where this Python does not look"]
        cause = next((line for line in reversed(lines) if line.lower().startswith("error")), lines[0])
        raise Source().error("install", f"cannot install Piper ({printable(cause.strip())[:200]}). {advice}")


def _installer() -> list[str] | None:
    """A command that installs into this Python's environment."""
    if find_spec("pip"):
        return [sys.executable, "-P", "-m", "pip", "install"]  # -P: not a pip.py of the working folder.
    if uv := shutil.which("uv"):
        return [uv, "pip", "install", "--python", sys.executable]
    if pip := shutil.which("pip3") or shutil.which("pip"):
        return [pip, "--python", sys.executable, "install"]
    return None
