import pytest

from greta.model.diagnostics import GretaError
from greta.model.files import decode, read_bytes, read_text, write_files


@pytest.mark.parametrize(
    "codec", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_text_is_the_same_however_it_was_saved(codec, newline):
    assert decode(f"Un café{newline}à 2 €".encode(codec), "x") == "Un café\nà 2 €"


@pytest.mark.parametrize(
    ("text", "codec"),
    [
        *(("Łódź", "ISO-8859-2"), ("Łódź", "latin2"), ("2 €", "ISO-8859-15"), ("și", "ISO-8859-16")),
        *(("こんにちは", "Shift_JIS"), ("Привет", "KOI8-R")),
    ],
)
def test_a_declared_encoding_serves_when_the_bytes_are_not_utf8(text, codec):
    assert decode(text.encode(codec), "x", codec) == text


@pytest.mark.parametrize("declared", ["hex", "no-such-encoding", "UTF-16", "ascii"])
def test_a_useless_declared_encoding_is_passed_over(declared):
    assert decode("café".encode("cp1252"), "x", declared) == "café"


def test_utf16_that_is_cut_off_is_refused():
    with pytest.raises(GretaError, match="cut off"):
        decode("hello".encode("utf-16")[:-1], "x")


@pytest.mark.parametrize("name", ["missing.txt", ".", "nul\0"])
def test_an_unreadable_file_is_named(tmp_path, name):
    with pytest.raises(GretaError, match="cannot read") as caught:
        read_text(tmp_path / name)
    assert caught.value.diagnostic.file == str(tmp_path / name)


def test_the_size_limit_is_inclusive(tmp_path):
    (path := tmp_path / "a").write_bytes(b"12345")
    assert read_bytes(path, 5) == b"12345"
    with pytest.raises(GretaError, match="limit"):
        read_bytes(path, 4)


def test_files_are_written_from_bytes_or_chunks_into_new_folders(tmp_path):
    write_files({tmp_path / "new/a": b"one", tmp_path / "new/b": iter([b"t", b"wo"])})
    assert {path.name: path.read_bytes() for path in (tmp_path / "new").iterdir()} == {
        "a": b"one",
        "b": b"two",
    }


def test_a_failure_midway_leaves_the_old_files_and_nothing_else(tmp_path):
    def chunks():
        yield b"half"
        raise ValueError("broken")

    (tmp_path / "a").write_bytes(b"old")
    with pytest.raises(ValueError, match="broken"):
        write_files({tmp_path / "a": b"new", tmp_path / "b": chunks()})
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"a": b"old"}


def test_a_folder_in_the_way_stops_all_files(tmp_path):
    (tmp_path / "b").mkdir()
    with pytest.raises(GretaError, match="a folder has that name"):
        write_files({tmp_path / "a": b"one", tmp_path / "b": b"two"})
    assert [path.name for path in tmp_path.iterdir()] == ["b"]
