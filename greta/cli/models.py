"""`greta models`: list the sentence encoders, or fetch one."""

import click

from greta.text.encoder_store import DEFAULT_ENCODER, KNOWN, fetch, folder_of


@click.command()
@click.option(
    "--fetch",
    "name",
    is_flag=False,
    flag_value=DEFAULT_ENCODER,
    metavar="[NAME]",
    help=f"Download a model; by default {DEFAULT_ENCODER}.",
)
def command(name: str | None) -> None:
    """List the models that find gestures by meaning, or fetch one."""
    if name is not None:
        click.echo(f"{fetch(name)}: ready. Licence: Apache 2.0.")
        click.echo(f"To use it, put this line in Greta.ini: TEXT_MODEL = {name}")
        return
    for each, known in KNOWN.items():
        state = "fetched" if any(folder_of(each).glob("*.onnx")) else f"not fetched, {known.megabytes} MB"
        languages = f"only {known.language}" if known.language else "50 languages"
        click.echo(f"{each:{max(map(len, KNOWN))}}  {languages}; {state}")
