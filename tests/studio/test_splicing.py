import codecs

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from greta.studio.common.refusals import Refusal
from greta.studio.common.saving import TextFile
from greta.studio.splicing.ini_splice import set_keys
from greta.studio.splicing.yaml_data import load, same
from greta.studio.splicing.yaml_moves import splice_moved
from greta.studio.splicing.yaml_splice import splice

DOCUMENT = """\
# Top
a:   # on a
  b: {x: 1,   y: 2}  # on b
  # before c
  c:
  - one   # on one
  - k: 1
    l: [1, 2,  # inside
        3]
  - {}
  d: >
    folded
    text
  e:
z: 'é'
"""

_KEYS = st.sampled_from([*"abcdeklxyz", "12", "no", "a b", "*", "é: #"])
_SCALARS = st.integers(-5, 5) | st.booleans() | st.sampled_from([0.5, 1e-7]) | st.text(max_size=6)
_DATA = st.recursive(
    _SCALARS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(_KEYS, inner, max_size=3)
)


def changed(data, draw):
    """Somewhere inside, one value is replaced, added or removed."""
    if not isinstance(data, dict | list) or not data:
        return draw(_DATA)
    key = draw(st.sampled_from(list(data) if isinstance(data, dict) else range(len(data))))
    data, act = data.copy(), draw(st.integers(0, 5))
    if act == 0 and len(data) > 1:
        del data[key]
    elif act == 1 and isinstance(data, list):
        data.insert(key, draw(_DATA))
    elif act == 1:
        data[draw(_KEYS)] = draw(_DATA)
    else:
        data[key] = draw(_DATA) if act == 2 else changed(data[key], draw)
    return data


@given(st.data())
def test_spliced_yaml_holds_the_new_data(choices):
    text = DOCUMENT
    for _ in range(4):
        data = changed(changed(load(text, "f"), choices.draw), choices.draw)
        text = splice(text, data, "f")
        assert same(yaml.load(text, yaml.BaseLoader), _as_text(data))
        assert text.startswith("# Top\n")


def _as_text(data):
    if isinstance(data, dict):
        return {key: _as_text(value) for key, value in data.items()}
    return [_as_text(each) for each in data] if isinstance(data, list) else data


def test_only_the_changed_values_are_rewritten():
    data = load(DOCUMENT, "f")
    data["a"]["b"] = {"y": 3, "w": "up"}
    data["a"]["c"][1]["l"][2] = 4
    data["a"]["c"].insert(1, "two")
    expected = DOCUMENT.replace("{x: 1,   y: 2}", "{y: 3, w: up}").replace(" 3]", " 4]")
    assert splice(DOCUMENT, data, "f") == expected.replace("on one\n", "on one\n  - two\n")


def test_a_comment_inside_a_rewritten_value_survives():
    data = load(DOCUMENT, "f")
    data["a"]["c"][1]["l"] = [9]
    assert "    # inside\n    l: [9]\n" in splice(DOCUMENT, data, "f")


def test_a_change_that_an_anchor_would_spread_is_refused():
    text = "a: &shared {x: 1}\nb: *shared\n"
    with pytest.raises(Refusal, match="anchor"):
        splice(text, {"a": {"x": 2}, "b": {"x": 1}}, "f")
    assert splice(text, {"a": {"x": 1}, "b": {"x": 2}}, "f") == "a: &shared {x: 1}\nb: {x: 2}\n"


def test_a_renamed_key_keeps_its_place_and_a_moved_value_takes_its_comments():
    text = "a:  # on a\n  # before b\n  b: 1  # on b\n  c: 2  # on c\nd:\n  e: 3\n"
    moves = {("a",): ("no",), ("a", "b"): ("d", "f")}
    expected = '"no":  # on a\n  c: 2  # on c\nd:\n  e: 3\n  # before b\n  f: 1  # on b\n'
    assert splice_moved(text, {"no": {"c": 2}, "d": {"e": 3, "f": 1}}, "f", moves) == expected


def test_only_the_aliases_of_a_changed_anchor_are_written_out():
    text = "a: &a {y: 1, x: 2}\nb: {<<: *a}\nc: &c 5\nd: &c [*c]\n"
    data = load(text, "f")
    data["a"]["y"] = 7
    assert splice_moved(text, data, "f", {}) == text.replace("y: 1", "y: 7").replace("*a", "{y: 1, x: 2}")


@pytest.mark.parametrize(
    ("mark", "codec"),
    [(b"", "utf-8"), (codecs.BOM_UTF8, "utf-8"), (codecs.BOM_UTF16_BE, "utf-16-be"), (b"", "cp1252")],
)
def test_a_file_keeps_its_encoding_and_each_line_its_end(tmp_path, mark, codec):
    (tmp_path / "f").write_bytes(mark + "# été\r\na: 1\r\nb: 2\nc: 3\r\n".encode(codec))
    file = TextFile.read(tmp_path / "f")
    assert file.encode(file.text.replace("1", "5")) == mark + "# été\r\na: 5\r\nb: 2\nc: 3\r\n".encode(codec)


def test_ini_keys_change_on_the_line_that_counts():
    text = "# VOICE = old\nvoice = a\nMOOD=sad\n  Voice  =  b"
    expected = "# VOICE = old\nvoice = a\n  Voice  =  c\\1\nREST = x\n"
    assert set_keys(text, {"VOICE": "c\\1", "MOOD": None, "REST": "x"}) == expected
    assert set_keys("MOOD = # None yet.\n", {"MOOD": "sad"}) == "MOOD = sad # None yet.\n"
