"""What the three public ways to run a body have in common."""

from greta.model.input_files import InputFiles
from greta.runtime.preparer import Preparer


class Driver:
    """A character, and the options of `greta run`. One driver can start from another's."""

    def __init__(self, source: "Driver | Preparer", inputs: InputFiles | None = None) -> None:
        self._preparer: Preparer = source._preparer if isinstance(source, Driver) else source
        self._inputs: InputFiles = source._inputs if isinstance(source, Driver) else inputs or InputFiles()
