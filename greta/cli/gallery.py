"""`greta gallery`: one page that plays every entry of a character's libraries."""

from pathlib import Path
from typing import Any

import click

from greta.cli._catalog import KINDS, find_items
from greta.cli._options import FILE, seed_option, stage_options
from greta.cli._samples import SamplePerformer
from greta.export.gallery import GalleryEntry, encode_gallery
from greta.library.entries import Gesture
from greta.model.diagnostics import Source
from greta.model.files import write_files


@click.command()
@click.argument("only", metavar="[KIND[:NAME]]...", nargs=-1)
@click.option("-o", "--output", type=FILE, default="out/gallery.html", show_default=True, metavar="FILE")
@seed_option
@stage_options
def command(only: tuple[str, ...], output: Path, **options: Any) -> None:
    """Write a page that plays each library entry, with its meaning and the BML that calls it.

    To show only some, name them: gesture, hand, face, au, gaze, head, torso, shoulder, intention, mood;
    or gesture:emblems, face:joy. The page opens offline.
    """

    samples = SamplePerformer(**options)
    performer = samples.character
    entries = []
    for kind, _, name in (choice.partition(":") for choice in only or KINDS):
        for item in find_items(performer.libraries, kind, name or "all"):
            entry, recording = item.entry, samples.entry(item)
            tags: list[str] = [entry.kind] if isinstance(entry, Gesture) else []
            tags += [other for other in entry.also if not other.endswith("*")]
            entries.append(
                GalleryEntry(kind, entry.name, entry.means, tuple(tags), item.view, item.call, recording)
            )
    if not entries:
        raise Source().error("empty-gallery", f"{performer.name}'s libraries have no such entries.")
    if output.is_dir():
        output /= "gallery.html"
    write_files({output: encode_gallery(f"{performer.name.title()}'s repertoire", entries, samples.stage)})
    click.echo(output)
