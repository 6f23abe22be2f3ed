import codecs
import io
import os
import subprocess
import sys
from pathlib import Path

import pytest

from greta.model.diagnostics import GretaError
from greta.model.files import decode, decode_stream, read_bytes, read_text, write_files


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
    document = f'<?xml version="1.0" encoding="{codec}"?><a>{text}</a>'
    assert decode(document.encode(codec), "x") == document


@pytest.mark.parametrize(
    "declared", ["hex", "no-such-encoding", "UTF-16", "UTF-16LE", "ascii", "latin_1", "L1"]
)
def test_a_useless_declared_encoding_is_passed_over(declared):
    for text in ("café €", "cafés €"):  # Any even number of bytes would pass for UTF-16.
        document = f'<?xml version="1.0" encoding="{declared}"?><a>{text}</a>'
        assert decode(document.encode("cp1252"), "x") == document


def test_a_declaration_may_have_white_space():
    document = "<?xml version = '1.0'\n  encoding = 'ISO-8859-2' ?><a>Łódź</a>"
    assert decode(document.encode("latin2"), "x") == document


@pytest.mark.parametrize("text", ["é", "£5", "2 €", "5 °C", "Où ?", "©2020"])
@pytest.mark.parametrize("codec", ["utf-8", "cp1252"])
def test_a_short_text_is_not_guessed_at(text, codec):
    assert decode(text.encode(codec), "x") == text


@pytest.mark.parametrize("data", [b"", codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF32_BE])
def test_an_empty_file_is_empty_text(data):
    assert decode(data, "x") == ""


class Trickle(io.BytesIO):
    def read1(self, size=-1):
        return super().read1(1)


@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_a_stream_is_decoded_as_it_arrives_wherever_it_is_cut(codec):
    text = "Déjà 2 €, 你好 😀."
    stream = Trickle(text.encode(codec))
    pieces = decode_stream(stream, "x")
    first = next(pieces)
    assert stream.tell() <= 8
    assert first + "".join(pieces) == text


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("Un café noir".encode("cp1252"), "not UTF-8 text .invalid continuation byte at 0xE9"),
        ("Un café".encode()[:-1], "not UTF-8 text .unexpected end of data"),
        ("Un café".encode("utf-16")[:-1], "not UTF-16-LE text .truncated data"),
    ],
)
def test_a_stream_that_cannot_be_decoded_is_refused_with_its_cause(data, cause):
    with pytest.raises(GretaError, match=cause):
        list(decode_stream(Trickle(data), "x"))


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


def test_a_file_is_whole_on_the_disk_before_it_gets_its_name(tmp_path, monkeypatch):
    seen = []
    monkeypatch.setattr(os, "fsync", lambda file: seen.append((os.fstat(file).st_size, path.read_bytes())))
    (path := tmp_path / "a").write_bytes(b"old")
    write_files({path: b"newer"})
    assert seen == [(5, b"old")]


WRITER = """
import pathlib, sys
from greta.model.files import write_files

def chunks():
    print(flush=True)
    yield sys.stdin.buffer.read()

write_files({pathlib.Path(sys.argv[1]): chunks()})
"""


def test_the_draft_of_a_killed_process_is_removed_and_that_of_a_living_one_is_not(tmp_path):
    command, pipes = [sys.executable, "-c", WRITER], {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with (
        subprocess.Popen([*command, tmp_path / "killed"], **pipes) as killed,
        subprocess.Popen([*command, tmp_path / "living"], **pipes) as living,
    ):
        killed.stdout.readline()
        living.stdout.readline()
        killed.kill()
        killed.wait()
        assert len(list(tmp_path.glob(".*.part"))) == 2
        write_files({tmp_path / "next": b""})
    assert sorted(path.name for path in tmp_path.iterdir()) == ["living", "next"]


def test_only_drafts_of_ours_are_removed_and_another_machines_only_when_old(tmp_path):
    kept = ["film.part", ".film.part", ".0123456789ab.part.txt", ".0123456789ab-00000000-1.part"]
    old = ".ba9876543210-00000000-1.part"
    for name in (*kept, old, ".0123456789ab.part"):
        (tmp_path / name).touch()
    for name in (*kept[:3], old):
        os.utime(tmp_path / name, (1, 1))
    write_files({tmp_path / "next": b""})
    assert {path.name for path in tmp_path.iterdir()} == {*kept, "next"}


@pytest.mark.parametrize("name", ["pipe", "new/../pipe"])
def test_a_pipe_is_not_replaced(tmp_path, name):
    os.mkfifo(pipe := tmp_path / "pipe")
    with pytest.raises(GretaError, match="a device or a pipe"):
        write_files({tmp_path / name: b""})
    assert pipe.is_fifo()


def test_a_pipe_is_named_as_the_cause_where_no_draft_can_be_made():
    """As for `-o /dev/stdout`, or a shell's `>(...)`."""
    with (
        subprocess.Popen([sys.executable, "-c", ""], stdin=subprocess.PIPE) as reader,
        pytest.raises(GretaError, match="a device or a pipe"),
    ):
        write_files({Path(f"/dev/fd/{reader.stdin.fileno()}"): b""})


def test_a_folder_in_the_way_stops_all_files(tmp_path):
    (tmp_path / "b").mkdir()
    with pytest.raises(GretaError, match="a folder has that name"):
        write_files({tmp_path / "a": b"one", tmp_path / "b": b"two"})
    assert [path.name for path in tmp_path.iterdir()] == ["b"]
