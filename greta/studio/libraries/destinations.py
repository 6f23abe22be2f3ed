"""Which of the project's files an entry goes into, so that it wins over the one that it replaces."""

from pathlib import Path

from greta.characters.character import Character
from greta.library.reader import is_xml
from greta.library.xml_writer import XML_FILES
from greta.studio.common.saving import TextFile
from greta.studio.common.workspace import Workspace
from greta.studio.splicing.ini_splice import set_keys

OWN_FOLDER = "lexicons"


def xml_destination(workspace: Workspace, character: Character, section: str) -> Path | None:
    """For a new entry: the file of a Greta install that holds this section."""
    for setting, path in _own_libraries(workspace, character, ""):
        if setting == XML_FILES[section][0] and path.is_file() and is_xml(TextFile.read(path).text):
            return path
    return None


def yaml_destination(
    workspace: Workspace, character: Character, section: str, above: str
) -> tuple[Path, dict[TextFile, str]]:
    """The file, and the change to Greta.ini that makes it a library if it is not one yet."""
    for _, path in _own_libraries(workspace, character, above):
        if path.is_dir() or not (path.suffix or path.exists()):
            return path / f"{section}.yaml", {}
        if path.suffix.lower() in (".yaml", ".yml"):
            return path, {}
    path = workspace.path(f"{OWN_FOLDER}/{section}.yaml")
    ini = TextFile.read(workspace.ini or path)
    listed = character.settings.layers[-1].settings.get("LIBRARIES")
    folders = f"{listed.value}; {OWN_FOLDER}" if listed and listed.value else OWN_FOLDER
    return path, {ini: set_keys(ini.text, {"LIBRARIES": folders})}


def _own_libraries(workspace: Workspace, character: Character, above: str) -> list[tuple[str, Path]]:
    """Highest first, down to the file `above`."""
    found = []
    for setting, path in reversed(list(character.settings.libraries())):
        if workspace.owns(path):
            found.append((setting.key, path))
        if above and path in (Path(above), Path(above).parent):
            break
    return found
