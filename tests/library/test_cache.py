import os
import pickle
import zlib
from pathlib import Path

import pytest

from greta.library import cache
from greta.library.cache import read_cached_library
from greta.library.packing import pack, unpack
from greta.library.reader import read_library

PADDING = "# " + "x" * 1000 + "\n"


def gesture(shape):
    return f"version: 1\n{PADDING}gestures:\n  g:\n    stroke:\n      - {{at: center, shape: {shape}}}\n"


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.setenv("GRETA_CACHE", str(tmp_path / "cache"))
    path = tmp_path / "library.yaml"
    path.write_text(gesture("fist"))
    read_cached_library(path, {})
    return path


def entry_of(path):
    (entry,) = (path.parent / "cache" / "libraries").iterdir()
    return entry


def test_unchanged_libraries_are_not_parsed_again(path, monkeypatch):
    lexicons = Path(__file__).parents[2] / "lexicons"
    shipped = [file for file in lexicons.rglob("*.yaml") if "text" not in file.relative_to(lexicons).parts]
    parsed = {file: read_library(file) for file in shipped if file.stat().st_size > len(PADDING)}
    for file in parsed:
        read_cached_library(file, {})
    assert len(parsed) > 20
    monkeypatch.setattr(cache, "parse_library", lambda *_, **__: pytest.fail("parsed again"))
    for file, first in parsed.items():
        assert repr(read_cached_library(file, {}).sections) == repr(first.sections)


def test_equal_values_become_one_and_those_that_only_compare_equal_do_not():
    values = [(0.0, 1.0), (-0.0, 1.0), (0, 1), (False, True), "1.0", 1.0, tuple(map(float, "01"))]
    unpacked = unpack(pack(values, "a"), "a")
    assert repr(unpacked) == repr(values)
    assert unpacked[0] is unpacked[-1]


def test_a_library_that_is_moved_names_its_new_place(path):
    library = unpack(pack(read_library(path), str(path)), "elsewhere.yaml")
    assert str(library.sections["gestures"][0].source) == "elsewhere.yaml:4"


def test_what_cannot_be_unpacked_is_still_read(path):
    for _ in range(2):
        assert cache.read_cached(path, lambda data, path: [path], "paths") == [path]


def test_an_edit_counts_even_with_the_same_size_and_time(path):
    before = path.stat()
    path.write_text(gesture("open"))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert "open" in repr(read_cached_library(path, {}).sections["gestures"][0].poses)


def test_a_damaged_entry_is_made_again(path):
    entry = entry_of(path)
    entry.write_bytes(entry.read_bytes().replace(b"fist", b"fast"))
    assert "fist" in repr(read_cached_library(path, {}).sections)


def test_an_entry_cannot_run_code(path):
    class MakesFolder:
        def __reduce__(self):
            return os.mkdir, (str(path.parent / "made"),)

    content = pickle.dumps(MakesFolder())
    entry_of(path).write_bytes(zlib.crc32(content).to_bytes(4) + content)
    assert "fist" in repr(read_cached_library(path, {}).sections)
    assert not (path.parent / "made").exists()
