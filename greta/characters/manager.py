"""Hands out characters, rebuilt whenever one of their files has changed."""

from pathlib import Path
from typing import NamedTuple

from greta.characters.character import Character
from greta.characters.file_store import LEFT_OUT, LastGood, LoadPass, Stamp, reload_failed, stamp
from greta.characters.ini import read_ini
from greta.characters.loading import load_character
from greta.characters.paths import locate
from greta.characters.settings import IniLayer, Settings, read_settings
from greta.model.diagnostics import Diagnostic, GretaError
from greta.model.input_files import note_input

_OUTDATED: Stamp = (0, 0, 0)


class Loaded(NamedTuple):
    character: Character
    diagnostics: tuple[Diagnostic, ...]
    """What is wrong with its files as they are now."""
    stamps: dict[Path, Stamp]

    @property
    def faults(self) -> list[Diagnostic]:
        """What a lenient load went past."""
        return [each for each in self.diagnostics if each.code == LEFT_OUT]


class CharacterManager:
    def __init__(self, ini: Path | None = None, *, keeps_deleted: bool = True, lenient: bool = False) -> None:
        """`keeps_deleted` is whether a file that is deleted stays in use.

        With `lenient` every load is, and a character whose line has left Greta.ini is gone.
        """
        self._lenient = lenient
        # Absolute, so that a program may change its working directory.
        self._ini = ini and (locate("Greta.ini", [ini]) if ini.is_dir() else ini).absolute()
        self._good: dict[Path, LastGood] = {}
        self._listed: dict[Path, set[Path]] | None = {} if keeps_deleted else None
        self._loaded: dict[str | None, Loaded] = {}

    def settings(self, name: str | None = None) -> Settings:
        """The INI files alone, which can be read while a library is broken."""
        return read_settings(self._ini, name, LoadPass(self._good))

    def character_files(self) -> dict[str, Path]:
        """The file of each character that the Greta.ini given names."""
        if self._ini is None:
            return {}
        top = IniLayer(read_ini(self._ini).settings, (self._ini.parent,))
        return {name: top.path(setting.value) for name, setting in top.characters().items()}

    def forget(self, path: Path) -> None:
        """Drop the content of a file that was deleted on purpose."""
        for known in [known for known in list(self._good) if known.resolve() == path.resolve()]:
            del self._good[known]
        for key, loaded in list(self._loaded.items()):
            self._loaded[key] = loaded._replace(stamps={**loaded.stamps, path: _OUTDATED})

    def latest(self, name: str) -> Loaded:
        """As it was last loaded, with no look at its files."""
        return self._loaded.get(name.lower()) or self.load(name)

    def load(self, name: str | None = None, *, lenient: bool = False) -> Loaded:
        """The character of that name, or the current one. Only its first load can fail.

        A `lenient` load leaves out the settings at fault, and so do later ones until they are mended.
        """
        key = name and name.lower()
        before = self._loaded.get(key)
        if before and all(stamp(path) == then for path, then in before.stamps.items()):
            note_input(*before.stamps)
            return before
        listed = {} if self._listed is None else self._listed
        if self._listed is None:
            self._good = {path: good for path, good in self._good.items() if path.exists()}
        lenient = lenient or self._lenient or bool(before and before.faults)
        reading = LoadPass(self._good, again=before is not None, listed=listed, lenient=lenient)
        try:
            settings = read_settings(self._ini, name, reading)
            if lenient:
                from greta.characters.lenient import load_leniently

                character = load_leniently(settings, reading)
            else:
                character = load_character(settings, reading)
            loaded = Loaded(character, tuple(reading.diagnostics), reading.stamps)
        except GretaError as error:
            if before is None or (self._lenient and error.diagnostic.code == "unknown-character"):
                raise
            stamps = {path: reading.watch(path) for path in (*before.stamps, *reading.stamps)}
            loaded = before._replace(diagnostics=(reload_failed(error),), stamps=stamps)
        note_input(*loaded.stamps)
        self._loaded[key] = loaded
        self._loaded.setdefault(loaded.character.name, loaded)  # The current one is next asked for by name.
        return loaded
