"""Builds a character from its settings."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from greta.characters.character import Character
from greta.characters.conversation import read_habits
from greta.characters.file_store import LoadPass, reload_failed
from greta.characters.ini import Setting
from greta.characters.manner import MANNER_KEYS, read_manner
from greta.characters.settings import Settings
from greta.characters.voices import read_voice
from greta.library.cache import read_cached_library, read_cached_yaml
from greta.library.libraries import NOT_USED, Libraries, LibraryFile
from greta.library.references import DanglingName, missing_names
from greta.model.diagnostics import Diagnostic, GretaError, Source
from greta.model.hashes import sha256_of
from greta.mpeg4.proportions import proportions_in
from greta.scene.tree import Scene

if TYPE_CHECKING:
    from greta.characters.text_rules import RuleFile


def load_character(settings: Settings, reading: LoadPass) -> Character:
    files = list(_library_files(settings, reading))
    libraries = Libraries.layered(files)
    reading.diagnostics += [warning for file in files for warning in file.diagnostics]
    missing = missing_names(libraries)
    reading.diagnostics += [each.warning() for each in missing if not each.entry.greta]
    reading.diagnostics += _summary(settings, missing, files)
    avatar, rules = settings["AVATAR"].value, _text_rules(settings, reading)
    digests = [file.digest for file in files] + [file.digest for file in rules]
    return Character(
        name=settings.name,
        settings=settings,
        libraries=libraries,
        digest=sha256_of("".join(digests).encode())[:16],
        body=reading.read(settings.path("BODY"), lambda path: proportions_in(read_cached_yaml(path))),
        voice=read_voice(settings, reading),
        avatar=str(settings.path("AVATAR")) if Path(avatar).suffix else avatar.lower(),
        manner=read_manner({key: settings[key].node for key in MANNER_KEYS}, libraries),
        scene=_scene(settings, reading),
        library_files=tuple(files),
        text_rules=rules,
        habits=read_habits(settings["CONVERSATION"].node),
    )


def _text_rules(settings: Settings, reading: LoadPass) -> "tuple[RuleFile, ...]":
    if settings.get("TEXT_RULES") is None:
        return ()
    from greta.characters.text_rules import own_rule_files

    return tuple(own_rule_files(settings, reading))


def _scene(settings: Settings, reading: LoadPass) -> Scene | None:
    setting = settings.get("SCENE", "ENVIRONMENT")
    if not (setting and _exists(setting, path := settings.path(setting.key), reading, "the stage is empty")):
        return None
    from greta.scene.reader import read_scene

    return reading.read(path, read_scene)


def _library_files(settings: Settings, reading: LoadPass) -> Iterator[LibraryFile]:
    intervals = read_intervals(settings, reading)
    for path in _library_paths(settings, reading):
        try:
            yield reading.read(path, partial(read_cached_library, intervals=intervals), intervals)
        except GretaError as error:
            if not (reading.again or reading.lenient):
                raise
            reading.diagnostics.append(reload_failed(error, "The file is left out."))


def _library_paths(settings: Settings, reading: LoadPass) -> Iterator[Path]:
    for setting, path in settings.libraries():
        if _exists(setting, path, reading, "the libraries below it are used"):
            yield from reading.files_of(path)


def read_intervals(settings: Settings, reading: LoadPass) -> dict[tuple[str, str, str], float]:
    """The angles that Greta's head and torso libraries are fractions of, where files give them."""
    intervals: dict[tuple[str, str, str], float] = {}
    for setting in filter(None, map(settings.get, ("HEAD_INTERVALS", "TORSO_INTERVALS"))):
        from greta.library import xml_movements

        if _exists(setting, path := settings.path(setting.key), reading, "the usual angles are used"):
            intervals |= reading.read(path, xml_movements.read_intervals)
    return intervals


def _exists(setting: Setting, path: Path, reading: LoadPass, otherwise: str) -> bool:
    if missing := reading.lacks(path):
        message = f'{setting.key} names "{path}", which is missing; {otherwise}.'
        reading.diagnostics.append(setting.source.warning("missing-file", message))
    return not missing


def _summary(
    settings: Settings, missing: Sequence[DanglingName], files: Sequence[LibraryFile]
) -> list[Diagnostic]:
    """Greta's libraries have dozens of small faults, which would bury a run's own warnings."""
    names = sum(each.entry.greta for each in missing)
    others = sum(remark.code != NOT_USED for file in files for remark in file.remarks)
    if not names and not others:
        return []
    source = next((s.source for s in settings.layers[-1].settings.values()), Source())
    message = (
        f"{settings.name}'s Greta libraries have {names} names that find nothing and {others} other small "
        "faults, which are worked around. `greta check` on this file lists them."
    )
    return [Source(source.file).warning("library-faults", message)]
