"""greta characters"""

import sys
from pathlib import Path

import click

from greta.characters.manager import CharacterManager
from greta.cli._messages import note
from greta.cli._options import ini_option
from greta.model.diagnostics import GretaError


@click.command()
@ini_option
def command(ini: Path | None) -> None:
    """List the characters. A star marks the one used by default."""
    manager, failed = CharacterManager(ini), False
    settings = manager.settings()
    width = max(map(len, settings.known))
    for name in settings.known:
        try:
            character = manager.load(name).character
        except GretaError as error:
            note(str(error))
            failed = True
            continue
        libraries = character.libraries
        click.echo(
            f"{'*' if name == settings.name else ' '} {name:{width}}  "
            f"voice {character.voice.name} ({character.voice.language}, {character.voice.gender}), "
            f"{len(libraries.intentions)} intentions, {len(libraries.gestures)} gestures, "
            f"{len(libraries.faces)} faces"
        )
    sys.exit(int(failed))
