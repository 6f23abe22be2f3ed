import pytest
from hypothesis import given
from hypothesis import strategies as st

from greta.bml.times import read_time
from greta.model.diagnostics import GretaError
from greta.model.sync import TimeRef
from greta.model.xml_elements import XmlElement
from greta.model.xml_tree import Tag


def read(text):
    return read_time(Tag(XmlElement("a", {"start": text}), "x.xml", []), "start")


@pytest.mark.parametrize(
    ("text", "offset", "owner", "point"),
    [
        ("1.5", 1.5, None, None),
        ("1,5", 1.5, None, None),
        ("-.4", -0.4, None, None),
        ("1.0E-3", 0.001, None, None),
        ("+0.5-0.1", 0.4, None, None),
        ("2s", 2, None, None),
        ("250 ms", 0.25, None, None),
        ("s1:tm2", 0, "s1", "tm2"),
        ("s1:tm2+0.5", 0.5, "s1", "tm2"),
        (" s1 : tm2 + 0,5 ", 0.5, "s1", "tm2"),
        ("s1:tm2-0.2", -0.2, "s1", "tm2"),
        ("s1:tm2+-0.2", -0.2, "s1", "tm2"),
        ("s1:tm2+200ms", 0.2, "s1", "tm2"),
        ("s1:tm2+", 0, "s1", "tm2"),
        ("s1:2 + 1", 1, "s1", "2"),
        ("s1:tm2-(0.5-0.1)+1", 0.6, "s1", "tm2"),
        ("0.5+s1:tm2", 0.5, "s1", "tm2"),
        ("3:start", 0, "3", "start"),
        ("1+3:start - 2", -1, "3", "start"),
        ("g1:stroke-start-1", -1, "g1", "stroke-start"),
        ("12-ab-3:END", 0, "12-ab-3", "END"),
        ("2-s1:tm1", 0, "2-s1", "tm1"),
        ("my wave:end", 0, "my wave", "end"),
        ("start+2", 2, None, "start"),
        ("after(p1:end+1)", 1, "p1", "end"),
        ("AT (2)", 2, None, None),
    ],
)
def test_every_written_form_is_read(text, offset, owner, point):
    assert read(text) == TimeRef(pytest.approx(offset), owner, point)


@pytest.mark.parametrize(
    "text",
    ["1.2.3", "1 2", "s1:tm1+s1:tm2", "2 - s1:tm1", "(1", "1)", "s1:", ":tm1", "+", "2*3", "2x"],
)
def test_an_ambiguous_time_is_refused(text):
    with pytest.raises(GretaError, match="is not a time"):
        read(text)


@pytest.mark.parametrize("text", ["NaN", "-Infinity", "1e999", "s1:tm1+nan", "7201", "s1:tm1-9999"])
def test_an_endless_time_names_the_limit(text):
    with pytest.raises(GretaError, match="limit of 2 hours"):
        read(text)


@given(st.integers(-7_000_000, 7_000_000), st.sampled_from([(None, None), (None, "end"), ("7", "tm3")]))
def test_a_printed_time_reads_back(milliseconds, name):
    time = TimeRef(milliseconds / 1000, *name)
    assert read(str(time)) == time
