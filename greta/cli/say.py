"""greta say"""

import sys
from dataclasses import replace
from io import BufferedIOBase
from pathlib import Path
from typing import Any, cast

import click

from greta.cli._messages import note
from greta.cli._options import FILE, agent_options, make_preparer, output_options
from greta.cli._output import Reporter, print_document, print_frames
from greta.model.diagnostics import GretaError
from greta.model.document import Document
from greta.model.files import decode, decode_stream, within_size
from greta.model.input_files import note_standard_input
from greta.model.limits import MAX_DOCUMENT_BYTES
from greta.runtime.offline import OfflineRun
from greta.runtime.plain_text import document_of, prompt_for
from greta.runtime.preparer import Preparer
from greta.runtime.session import Session
from greta.runtime.streaming import stream_text

_STDIN = "<stdin>"


class _Say(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Text may start with a dash, as a list does. No option has white space in its name."""
        return super().parse_args(ctx, [f" {arg}" if _is_text(arg) else arg for arg in args])


def _is_text(argument: str) -> bool:
    return argument.startswith("-") and any(map(str.isspace, argument.partition("=")[0]))


@click.command(cls=_Say)
@click.argument("words", nargs=-1, metavar="TEXT|-")
@output_options
@agent_options
@click.option("--language", metavar="NAME", help="Such as fr or german. [the character's]")
@click.option(
    "--emit", type=click.Choice(["fml"], case_sensitive=False), help="Print the FML, and perform nothing."
)
@click.option("--prompt", is_flag=True, help="Print a system prompt with the character's tags.")
@click.option("--audio", type=FILE, help="A recording, played in place of a voice. It needs no text.")
@click.option("--times", type=FILE, help="The recording's times, as JSON, SRT or WebVTT.")
def command(
    words: tuple[str, ...],
    language: str | None,
    emit: str | None,
    prompt: bool,
    audio: Path | None,
    times: Path | None,
    **options: Any,
) -> None:
    """Speak plain text or Markdown, with the gestures that it calls for."""
    if words and prompt:
        raise click.UsageError("--prompt takes no text.")
    if not (words or prompt or audio):
        raise click.UsageError("give the text, or - to read it.")
    if audio and not words and (times or emit):
        raise click.UsageError(f"{'--times' if times else '--emit'} needs the text of the recording.")
    if times and not audio:
        raise click.UsageError("--times needs the recording that they belong to; give it with --audio.")
    if audio and options["voice"]:
        raise click.UsageError("--audio takes the place of --voice; give one of them.")
    output = Reporter(options)
    preparer = make_preparer(options)
    situation = preparer.situation()
    character, scene = situation.character, situation.scene
    if prompt:
        _print(prompt_for(character, language=language, scene=scene) + "\n")
    elif audio and not words:
        from greta.runtime.sound_alone import read_sound_alone

        document, voice = read_sound_alone(audio, character)
        _perform(preparer.changed(voice=voice), document, output)
    elif words == ("-",) and output.stream and not (audio or emit):
        _stream(preparer, output, language)
    else:
        text = _read_input() if words == ("-",) else " ".join(words)
        document = document_of(text, character, language=language, scene=scene)
        if emit:
            faults = (*preparer.faults, *document.diagnostics)
            _emit(replace(document, diagnostics=faults), output, options["strict"])
            return
        if audio:
            from greta.speech.recordings.recording import open_recording

            preparer = preparer.changed(voice=open_recording(audio, character.voice, times))
        _perform(preparer, document, output)


def _perform(preparer: Preparer, document: Document, output: Reporter) -> None:
    if output.stream:
        print_document(preparer, document, output)
        return
    result = OfflineRun(preparer, document).output(document.name)
    paths = output.destination.write(result, {})
    output.tell(output.destination.warnings_of(result))
    output.show(paths)
    note(f"{result.recording.report.duration:.1f} s: {', '.join(map(str, paths)) or 'no speech, so no file'}")
    output.offer_natural_voice(preparer)


def _emit(document: Document, output: Reporter, strict: bool) -> None:
    from greta.fml.writer import write_fml

    if strict and document.diagnostics:
        raise GretaError(*(replace(warning, severity="error") for warning in document.diagnostics))
    output.tell(document.diagnostics)
    _print(write_fml(document))


def _stream(preparer: Preparer, output: Reporter, language: str | None) -> None:
    """Frames start with the first clause, while the rest of the input is still being written."""
    frames = stream_text(
        Session(preparer), decode_stream(cast(BufferedIOBase, sys.stdin.buffer), _STDIN), language
    )
    for frame in frames:
        output.tell(frames.diagnostics)
        print_frames([frame])


def _read_input() -> str:
    note_standard_input()
    return decode(within_size(sys.stdin.buffer.read(MAX_DOCUMENT_BYTES + 1), _STDIN), _STDIN)


def _print(text: str) -> None:
    """As UTF-8, which the FML declares, whatever the console's own encoding."""
    click.echo(text.encode(), nl=False)
