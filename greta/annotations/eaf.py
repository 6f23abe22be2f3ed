"""Reads ELAN's EAF. pympi names no lines, and gives no times to annotations that are not aligned."""

from collections import defaultdict

from greta.annotations.tiers import (
    LENGTH_PROPERTY,
    VERSION,
    VERSION_PROPERTY,
    Annotation,
    MediaLink,
    Tier,
    TierFile,
    in_order,
)
from greta.model.diagnostics import Source
from greta.model.limits import ANNOTATION_SCALE, MAX_NESTING
from greta.model.lxml_tree import Element, parse_lxml

_SECONDS = {"milliseconds": 0.001, "PAL-frames": 1 / 25, "NTSC-frames": 1001 / 30000}
_SLOTS = ("TIME_SLOT_REF1", "TIME_SLOT_REF2")


def read_eaf(data: bytes, name: str) -> TierFile:
    root = parse_lxml(data, name, ANNOTATION_SCALE)
    if root.tag != "ANNOTATION_DOCUMENT":
        message = f"the root element is <{root.tag!s}>; expected ELAN's <ANNOTATION_DOCUMENT>."
        raise Source(name, root.sourceline).error("unknown-format", message)
    return _EafReader(root, name).read()


class _EafReader:
    def __init__(self, root: Element, name: str) -> None:
        self._root, self._name = root, name
        header = root.find("HEADER")
        self._unit = _SECONDS.get("" if header is None else header.get("TIME_UNITS", ""), 0.001)
        slots = root.iterfind("TIME_ORDER/TIME_SLOT")
        self._times = {slot.get("TIME_SLOT_ID", ""): self._seconds(slot, "TIME_VALUE") for slot in slots}
        self._spans: dict[str, tuple[float, float]] = {}
        """Of each slot with no time of its own: the times of the aligned slots around it."""
        self._timed: dict[str | None, Annotation] = {}

    def read(self) -> TierFile:
        for written in self._root.iterfind(f"HEADER/PROPERTY[@NAME='{VERSION_PROPERTY}']"):
            if written.text != str(VERSION):
                raise self._at(written).error("invalid", "these tiers need a newer greta-agent.")
        tiers = self._root.findall("TIER")
        parents = {tier.get("TIER_ID"): tier.get("PARENT_REF") for tier in tiers}

        def depth(tier: Element) -> int:
            name, steps = tier.get("PARENT_REF"), 0
            while name and steps < MAX_NESTING:
                name, steps = parents.get(name), steps + 1
            return steps

        read = {tier: self._tier(tier) for tier in sorted(tiers, key=depth)}
        length = self._root.findtext(f"HEADER/PROPERTY[@NAME='{LENGTH_PROPERTY}']", "").strip()
        end = float(length) / 1000 if length.isdecimal() else 0.0
        return TierFile(tuple(map(read.__getitem__, tiers)), self._media(), end)

    def _at(self, element: Element) -> Source:
        return Source(self._name, element.sourceline)

    def _seconds(self, element: Element, attribute: str) -> float | None:
        if not (text := element.get(attribute, "").strip()):
            return None
        whole = text.removeprefix("-").removesuffix(".0")
        if not (whole.isdecimal() and len(whole) < 15):
            raise self._at(element).error("times", f'{attribute} is "{text[:40]}"; expected a whole number.')
        return round(float(text) * self._unit, 6)

    def _media(self) -> tuple[MediaLink, ...]:
        """Sound comes before video."""
        links = []
        described = self._root.iterfind("HEADER/MEDIA_DESCRIPTOR")
        for each in sorted(described, key=lambda each: not each.get("MIME_TYPE", "").startswith("audio")):
            if addresses := tuple(filter(None, map(each.get, ("RELATIVE_MEDIA_URL", "MEDIA_URL")))):
                links.append(MediaLink(addresses, self._at(each), self._seconds(each, "TIME_ORIGIN") or 0.0))
        return tuple(links)

    def _tier(self, tier: Element) -> Tier:
        annotations = self._aligned(tier.findall("ANNOTATION/ALIGNABLE_ANNOTATION"))
        annotations += self._referring(tier.findall("ANNOTATION/REF_ANNOTATION"))
        name, participant, parent, kind = (
            tier.get(key, "").strip()
            for key in ("TIER_ID", "PARTICIPANT", "PARENT_REF", "LINGUISTIC_TYPE_REF")
        )
        return Tier(name, in_order(annotations), self._at(tier), participant, parent, kind)

    def _aligned(self, elements: list[Element]) -> list[Annotation]:
        pairs = [(element.get(_SLOTS[0], ""), element.get(_SLOTS[1], "")) for element in elements]
        for element, pair in zip(elements, pairs, strict=True):
            for slot in (slot for slot in pair if slot not in self._times):
                raise self._at(element).error("times", f'there is no time slot "{slot}".')
        following = dict(pairs)
        for chain in [list(pair) for pair in pairs if self._times[pair[0]] is not None]:
            while self._times[chain[-1]] is None and chain[-1] in following:
                chain.append(following.pop(chain[-1]))
            self._spread(chain)
        if any(self._times[slot] is None for pair in pairs for slot in pair):
            self._spread_in_order({slot for pair in pairs for slot in pair})
        annotations = []
        for element, pair in zip(elements, pairs, strict=True):
            start, end = (self._times[slot] for slot in pair)
            if start is None or end is None or end < start:
                fault = "has no time" if start is None or end is None else "ends before it starts"
                raise self._at(element).error("times", f"this annotation {fault}. Align it in ELAN.")
            within = self._spans.get(pair[0]) or self._spans.get(pair[1])
            annotations.append(self._annotation(element, start, end, within))
        return annotations

    def _spread(self, slots: list[str]) -> None:
        """Slots without a time share the span between the first and the last evenly, as ELAN shows them."""
        start, end = self._times[slots[0]], self._times[slots[-1]]
        if start is not None and end is not None:
            for index, slot in enumerate(slots[1:-1], 1):
                self._times[slot] = start + (end - start) * index / (len(slots) - 1)
                self._spans[slot] = start, end

    def _spread_in_order(self, own: set[str]) -> None:
        """For slots that no chain of annotations ties to a time: the file lists all in the order of time."""
        run: list[str] = []
        for slot, time in list(self._times.items()):
            run += [slot] if time is not None or slot in own else []
            if time is not None:
                self._spread(run)
                run = [slot]

    def _referring(self, elements: list[Element]) -> list[Annotation]:
        """Those with one parent share its span evenly, each after the one that it names."""
        families: dict[str | None, list[Element]] = defaultdict(list)
        for element in elements:
            families[element.get("ANNOTATION_REF")].append(element)
        annotations = []
        for name, children in families.items():
            if (parent := self._timed.get(name)) is None:
                raise self._at(children[0]).error("times", f'no parent tier has the annotation "{name}".')
            share = (parent.end - parent.start) / len(children)
            within = parent.within or ((parent.start, parent.end) if len(children) > 1 else None)
            for index, child in enumerate(_chained(children)):
                start = parent.start + index * share
                annotations.append(self._annotation(child, start, start + share, within))
        return annotations

    def _annotation(
        self, element: Element, start: float, end: float, within: tuple[float, float] | None
    ) -> Annotation:
        value = element.find("ANNOTATION_VALUE")
        label = "" if value is None else " ".join((value.text or "").split())
        source = self._at(element if value is None else value)
        made = self._timed[element.get("ANNOTATION_ID")] = Annotation(label, start, end, source, within)
        return made


def _chained(children: list[Element]) -> list[Element]:
    """As the file has them, if their references make no single chain."""
    after = {child.get("PREVIOUS_ANNOTATION"): child for child in children}
    chain: list[Element] = []
    while (child := after.pop(chain[-1].get("ANNOTATION_ID") if chain else None, None)) is not None:
        chain.append(child)
    return chain if len(chain) == len(children) else children
