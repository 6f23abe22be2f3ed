"""`greta voices`: list the voices, fetch one, or turn the natural one on."""

from collections.abc import Iterator
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

import click

from greta.cli._messages import note
from greta.cli._options import character_option, ini_option
from greta.model.diagnostics import GretaError, did_you_mean, printable
from greta.speech import natural, piper_store
from greta.speech.engines import ENGINES, OTHER_NAMES
from greta.speech.piper_config import read_config
from greta.speech.plugins import plugins
from greta.speech.voice import VoiceSettings

_Rows = Iterator[tuple[str, str]]
_FEW_SPEAKERS = 10  # Some voices have 900.


@click.command()
@click.argument("engine", required=False)
@click.option(
    "--natural/--no-natural",
    "turn_on",
    default=None,
    help="Install Piper, fetch the character's voice and use it from now on; or go back to eSpeak.",
)
@character_option
@ini_option
@click.option("--language", metavar="NAME", help="With --natural: a further language that it speaks.")
@click.option("--fetch", metavar="NAME", help="Download a Piper voice, such as en_US-ljspeech-medium.")
@click.option(
    "--accept-licence", "--accept-license", is_flag=True, help="Fetch a voice of unchecked licence."
)
@click.option("--languages", is_flag=True, help="List the languages that eSpeak speaks.")
@click.option("--server", metavar="HOST:PORT", default="", help="The MaryTTS server whose voices to list.")
def command(
    engine: str | None,
    turn_on: bool | None,
    character: str | None,
    ini: Path | None,
    language: str | None,
    fetch: str | None,
    accept_licence: bool,
    languages: bool,
    server: str,
) -> None:
    """List the names that --voice takes, or set up a natural voice.

    With ENGINE (espeak, piper, pyttsx3 or mary), list all of that engine's voices.
    """
    if not turn_on and (character or language):
        raise click.UsageError("--character and --language go with --natural.")
    if turn_on is not None and (engine or fetch is not None or languages):
        raise click.UsageError("--natural and --no-natural take no engine, --fetch or --languages.")
    if turn_on:
        _turn_on(character, ini, language, accept_licence)
        return
    if turn_on is not None:
        natural.choose(False)
        click.echo("eSpeak speaks again where no voice is named. The fetched voices are kept.")
        return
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


def _turn_on(name: str | None, ini: Path | None, language: str | None, accept_licence: bool) -> None:
    from greta.characters.manager import CharacterManager
    from greta.characters.voices import names_voice
    from greta.speech.natural_setup import set_up

    character = CharacterManager(ini).load(name).character
    for voice in set_up(character.voice, language, accept_licence, note):
        about = piper_store.CHECKED[voice]
        click.echo(f"{voice} is ready: {about.gender}. Licence: {about.licence}.")
    if names_voice(character.settings):
        named = character.settings["VOICE"]
        message = f"{character.name} keeps the voice named here, {named.value}. Remove the line to use Piper."
        note(str(named.source.warning("voice", message)))
    click.echo("Piper now speaks where no voice is named. `greta voices --no-natural` goes back to eSpeak.")


def _overview() -> _Rows:
    yield "espeak", "built in, over 100 languages; `greta voices espeak` lists its variants"
    in_use = "in use where no voice is named" if natural.chosen() else "`greta voices --natural` sets it up"
    yield "piper", f"natural voices; {in_use}"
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
        if voice.speaker and name in here:
            with suppress(GretaError):
                speakers = read_config(here[name]).speakers
                yield from ((f"piper:{name}:{speaker}", f"speaker #{n}") for speaker, n in speakers.items())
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
