"""greta init"""

import os
from pathlib import Path

import click

from greta.model.diagnostics import Source
from greta.model.files import write_files

_FILES = {
    "Greta.ini": """\
# Your project. It is laid over the shipped settings, so it needs only the keys that differ.
VERSION = 1

# Your gestures, hand shapes, faces and intentions. The studio saves them here.
LIBRARIES = lexicons

CURRENT_CHARACTER = CAMILLE
""",
    "lexicons/intentions.yaml": """\
# What the agent does to express each intention. Edit it here or in the studio.
version: 1
intentions:
  performative-hello:
    means: Says hello; an example to change.
    signals:
      - {gesture: [wave, greet], core: true}
      - {face: smile, core: true}
""",
    "hello.xml": """\
<fml-apml>
  <bml>
    <speech id="s1" language="english"><tm id="begin"/>Hello, this is my first project.<tm id="end"/></speech>
  </bml>
  <fml>
    <performative id="p1" type="hello" start="s1:begin" end="s1:end"/>
  </fml>
</fml-apml>
""",
}


@click.command()
@click.argument("folder", default=".", type=click.Path(file_okay=False, path_type=Path))
def command(folder: Path) -> None:
    """Start a project of your own in FOLDER, for the studio to save in.

    Files that are already there are left as they are.
    """
    if os.path.lexists(folder / "Greta.ini"):
        message = "this folder is a project already. Run `greta serve` in it, or name another folder."
        raise Source(str(folder / "Greta.ini")).error("exists", message)
    files = {
        folder / name: text.encode() for name, text in _FILES.items() if not os.path.lexists(folder / name)
    }
    write_files(files)
    for path in files:
        click.echo(f"Made {path}")
    inside = "" if folder.resolve() == Path.cwd() else f"In {folder}, "
    click.echo(f"{inside}`greta serve` has the studio, and `greta run hello.xml` performs the example.")
