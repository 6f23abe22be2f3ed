"""`greta voices`: list the voices, or fetch one."""

from collections.abc import Iterator
from importlib.util import find_spec

import click

from greta.model.diagnostics import GretaError, did_you_mean, printable
from greta.speech import piper_store
from greta.speech.engines import ENGINES, OTHER_NAMES
from greta.speech.piper_config import read_config
from greta.speech.plugins import plugins
from greta.speech.voice import VoiceSettings

_Rows = Iterator[tuple[str, str]]
_FEW_SPEAKERS = 10  # Some voices have 900.


@click.command()
@click.argument("engine", required=False)
@click.option("--fetch", metavar="NAME", help="Download a Piper voice, such as en_US-ljspeech-medium.")
@click.option(
    "--accept-licence", "--accept-license", is_flag=True, help="Fetch a voice of unchecked licence."
)
@click.option("--languages", is_flag=True, help="List the languages that eSpeak speaks.")
@click.option("--server", metavar="HOST:PORT", default="", help="The MaryTTS server whose voices to list.")
def command(
    engine: str | None, fetch: str | None, accept_licence: bool, languages: bool, server: str
) -> None:
    """List the names that --voice takes, or fetch a neural voice.

    With ENGINE (espeak, piper, pyttsx3 or mary), list all of that engine's voices.
    """
    if fetch is not None:
        path = piper_store.fetch(fetch.removeprefix("piper:"), accept_licence)
        checked = piper_store.CHECKED.get(path.stem)
        click.echo(f"{path}: checksum correct. Licence: {checked.licence if checked else 'see its card'}.")
        click.echo(f"Use it with --voice piper:{path.stem}")
        return
    if languages:
        from greta.speech.languages import espeak_languages

        rows = sorted(espeak_languages().items())
    else:
        rows = list(_voices_of(engine.lower(), server) if engine else _overview())
    width = max((len(name) for name, _ in rows), default=0)
    for name, about in rows:
        click.echo(printable(f"{name:{width}}  {about}".rstrip()))  # Servers name their own voices.


def _overview() -> _Rows:
    yield "espeak", "built in, over 100 languages; `greta voices espeak` lists its variants"
    yield from _piper(each_speaker=False)
    yield "pyttsx3", "the system's voices; `greta voices pyttsx3` lists them"
    yield "mary", "a MaryTTS server at MARY_HOST and MARY_PORT; `greta voices mary` lists its voices"
    for name, entry in plugins().items():
        yield name, f"plug-in from {entry.module}"


def _piper(each_speaker: bool) -> _Rows:
    here = piper_store.installed()
    extra = "" if find_spec("piper") else '; needs pip install "greta-agent[piper]"'
    for name, voice in piper_store.CHECKED.items():
        state = "fetched" if name in here else f"{voice.megabytes} MB: greta voices --fetch {name}"
        yield f"piper:{name}", f"neural, {voice.gender}, {voice.licence}; {state}{extra}"
    for name in (name for name in here if name not in piper_store.CHECKED):
        try:
            speakers = read_config(here[name]).speakers
        except GretaError as error:
            yield f"piper:{name}", error.diagnostic.message
            continue
        in_full = each_speaker or len(speakers) <= _FEW_SPEAKERS
        more = "" if in_full else f"; `greta voices piper` lists its {len(speakers)} speakers"
        yield f"piper:{name}", f"neural, licence not checked; fetched{extra}{more}"
        if in_full:
            yield from ((f"piper:{name}:{speaker}", f"speaker #{n}") for speaker, n in speakers.items())


def _voices_of(engine: str, server: str) -> _Rows:
    match OTHER_NAMES.get(engine, engine):
        case "espeak":
            from greta.speech.espeak import variants

            yield from ((f"espeak:{name}", "") for name in variants())
        case "piper":
            yield from _piper(each_speaker=True)
        case "pyttsx3":
            from greta.speech.system import system_voices

            yield from ((f"pyttsx3:{v.name}", f"{v.language} {v.gender}") for v in system_voices())
        case "mary":
            from greta.speech.mary import MaryVoice

            host, _, port = server.partition(":")
            for line in MaryVoice(VoiceSettings(options=(("MARY_HOST", host), ("MARY_PORT", port)))).voices():
                name, _, about = line.partition(" ")
                yield f"mary:{name}", about
        case _:
            raise click.UsageError(f'cannot list the voices of "{engine}".{did_you_mean(engine, ENGINES)}')
