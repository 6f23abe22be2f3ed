"""lxml's tree is the reference."""

import tracemalloc

import pytest

from greta.model.diagnostics import GretaError
from greta.model.lxml_tree import parse_lxml, source_of
from greta.model.xml_elements import parse_xml

DOCUMENT = """<?xml version="1.0"?>
<a xmlns="urn:a" xmlns:b="urn:b" xml:lang="fr" b:c="1 &amp;&#10;2">Déjà 𝐛 <d e="x>y"
   b:F='2'

   g="3">one<!-- no --> <![CDATA[<two>]]></d><d/>after
  <b:h xml:lang=""><i xmlns="" j="tab	here"/>{more}</b:h>
</a>"""


def ours(element):
    place = element.sourceline, element.attribute_lines
    return element.tag, element.attrib, element.text, element.tail, place, element.lang, [*map(ours, element)]


def theirs(element):
    source, lang = source_of(element, ""), element.xpath("string(ancestor::*[@xml:lang][1]/@xml:lang)")
    texts, place = (element.text or "", element.tail or ""), (source.line, source.attributes)
    return element.tag, dict(element.attrib), *texts, place, lang, [*map(theirs, element)]


@pytest.mark.parametrize("more", ["", '<undeclared:k l:m="1"/>'])
def test_the_tree_is_the_one_that_lxml_reads(more):
    text = DOCUMENT.format(more=more)
    root = parse_xml(text, "x.xml")
    assert ours(root) == theirs(parse_lxml(text, "x.xml"))
    assert root[0].attribute_lines == {"e": 2, "f": 3, "g": 5}
    assert set(root[0].namespaces) >= {"urn:a", "urn:b"}


def test_so_are_those_of_gretas_examples(shared):
    files = sorted((shared / "corpus/greta/examples").rglob("*.xml"))[::4]
    assert len(files) > 20
    for data in (file.read_bytes() for file in files):
        assert ours(parse_xml(data, "x.xml")) == theirs(parse_lxml(data, "x.xml"))


def test_far_too_many_long_tags_are_refused_before_all_are_looked_at():
    text = "<a>" + "<b\n/>" * 200_000 + "</a>"
    tracemalloc.start()
    try:
        with pytest.raises(GretaError, match="20,000 elements"):
            parse_xml(text, "x.xml")
        assert tracemalloc.get_traced_memory()[1] < 35e6
    finally:
        tracemalloc.stop()
