"""Tiers of intentions, signals and phases as those of a document."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from greta.annotations.legend import LEGEND
from greta.annotations.roles import MODALITIES, SIDES, Role
from greta.annotations.tiers import PHASES, SHIFT, Annotation, Tier
from greta.library.libraries import Libraries
from greta.library.lookup import find_exact
from greta.model.diagnostics import Diagnostic, did_you_mean, nearest
from greta.model.document import ActionUnit, Intention, Signal
from greta.model.names import folded
from greta.model.sync import GESTURE_POINTS, TimeRef, sync_points
from greta.realizer.resolver import LISTENER_NAMES
from greta.scene.tree import Scene

_PHASE_NAMES = {
    "preparation": "preparation prep onset",
    "pre-stroke hold": "prestrokehold prehold",
    "stroke": "stroke",
    "hold": "hold poststrokehold posthold apex",
    "retraction": "retraction retract retr recovery return partialretraction offset",
    SHIFT: SHIFT,
    "rest": "rest",
}
_PHASES = {name: phase for phase, names in _PHASE_NAMES.items() for name in names.split()}
_OTHER_WORD = {"preparation": "onset", "retraction": "offset", "stroke": "hold", "pre-stroke hold": "hold"}
_UNNAMED = {"gesture": "beat", "head": "nod"}
"""What is played for a stroke that no signal's tier names."""
_UNITS = re.compile(r"(?:(?:AU ?)?\d{1,3}\b[\s+,]*)+", re.I)
_ORDER = ("phases", "apex", "side")  # Each may belong to a signal that only an earlier one shows.
_POINT_INTENTION_S = 1.0
_TOUCHING_S = 0.05  # Phases that were annotated by hand leave small gaps.


@dataclass(slots=True)
class _Marked:
    """A signal's annotation, with those of its phases and its apex."""

    whole: Annotation
    role: Role
    phases: list[Annotation] = field(default_factory=list)
    apex: float | None = None


@dataclass(frozen=True, slots=True)
class SignalReader:
    libraries: Libraries
    scene: Scene | None
    labels: Mapping[str, str]
    warnings: list[Diagnostic]

    def intentions(self, tiers: Mapping[Tier, Role]) -> Iterator[Intention]:
        """A label is a key of the lexicon, or the last part of one."""
        lexicon = self.libraries.intentions
        short = {name.partition("-")[2]: name for name in reversed(lexicon.names)}
        for tag in ("performative", "emotion"):
            short |= {name.partition("-")[2]: name for name in lexicon.names if name.startswith(f"{tag}-")}
        held = [each for tier, role in tiers.items() if role.kind == "intentions" for each in self._of(tier)]
        for number, each in enumerate(held, 1):
            key = each.label if lexicon.get(each.label) else short.get(each.label.lower(), each.label)
            if "-" not in key and not lexicon.get(key) and not lexicon.get(f"{key}-*"):
                near = nearest(key, short)
                self._warn(each, "intention", f' Did you mean "{short[near]}"?' if near else "")
                continue
            end = each.end if each.end > each.start else each.start + _POINT_INTENTION_S
            sync = {"start": TimeRef(each.start), "end": TimeRef(end)}
            yield Intention(
                f"intention{number}", key.partition("-")[0].lower(), key, sync, source=each.source
            )

    def signals(self, tiers: Mapping[Tier, Role]) -> Iterator[Signal]:
        for modality in MODALITIES:
            own = {tier: role for tier, role in tiers.items() if role.kind == modality}
            for number, marked in enumerate(sorted(self._marked(own), key=lambda m: m.whole.start), 1):
                yield self._signal(f"{modality}{number}", marked)

    def _of(self, tier: Tier) -> list[Annotation]:
        """In our words. A label that stands for none is left out."""
        named = (replace(a, label=self.labels.get(folded(a.label), a.label)) for a in tier.annotations)
        return [each for each in named if each.label]

    def _warn(self, annotation: Annotation, what: str, hint: str) -> None:
        message = f'no {what} "{annotation.label[:60]}", so it is left out.'
        advice = hint or f' Give it one of our names under "labels" in {LEGEND}.'
        self.warnings.append(annotation.source.warning(f"unknown-{what}", message + advice))

    def _marked(self, tiers: Mapping[Tier, Role]) -> Iterator[_Marked]:
        labelled = {tier: self._of(tier) for tier in tiers}
        parts = {tier: role.part or "phases" * _are_phases(labelled[tier]) for tier, role in tiers.items()}
        rows = {tier: [_Marked(a, tiers[tier]) for a in labelled[tier]] for tier in tiers if not parts[tier]}
        for tier in sorted(filter(parts.__getitem__, tiers), key=lambda tier: _ORDER.index(parts[tier])):
            role, is_apex, alone = tiers[tier], parts[tier] == "apex", []
            likeliest = sorted(rows, key=lambda t: (t.name != tier.parent, tiers[t].row != role.row))
            sides = (None, "both", role.side)
            fitting = [rows[t] for t in likeliest if not role.side or tiers[t].side in sides]
            if parts[tier] == "side":
                self._give_sides(labelled[tier], fitting, role)
                continue
            for each in labelled[tier] if is_apex else self._phases(labelled[tier]):
                owner = _owner(each, fitting)
                if owner is None:
                    alone.append(each)
                elif is_apex:
                    owner.apex = each.middle
                else:
                    owner.phases.append(each)
            rows[tier] = list(self._unnamed(alone, role, is_apex))
        return (marked for row in rows.values() for marked in row)

    def _give_sides(self, sides: Sequence[Annotation], rows: Sequence[Sequence[_Marked]], role: Role) -> None:
        for each in sides:
            if (side := SIDES.get(each.label.lower())) is None:
                self._warn(each, "side", did_you_mean(each.label, SIDES))
            elif owner := _owner(each, rows):
                owner.role = replace(owner.role, side=side)
            else:
                self._warn_unused(each, role)

    def _warn_unused(self, annotation: Annotation, role: Role) -> None:
        message = f'this "{annotation.label}" lies in no {role.kind} signal, so it is left out.'
        self.warnings.append(annotation.source.warning("unused-phase", message))

    def _phases(self, annotations: Sequence[Annotation]) -> Iterator[Annotation]:
        for each in annotations:
            if (phase := _phase(each.label)) is None:
                self._warn(each, "phase", did_you_mean(each.label, _PHASE_NAMES))
            elif phase != "rest":
                yield replace(each, label=phase)

    def _unnamed(self, annotations: Sequence[Annotation], role: Role, is_apex: bool) -> Iterator[_Marked]:
        """Phases that follow each other in their usual order make one signal."""
        groups: list[list[Annotation]] = []
        for each in annotations:
            if is_apex or not groups or _starts_anew(each, groups[-1]):
                groups.append([])
            groups[-1].append(each)
        for group in groups:
            first, name = group[0], _UNNAMED.get(role.kind)
            if name and is_apex:
                yield _Marked(Annotation(name, first.middle, first.middle, first.source), role)
            elif name and any(each.label in ("stroke", "hold") for each in group):
                yield _Marked(Annotation(name, first.start, group[-1].end, first.source), role, group)
            else:
                self._warn_unused(first, role)

    def _signal(self, id: str, marked: _Marked) -> Signal:
        whole, role = marked.whole, marked.role
        modality = next(name for name in MODALITIES if name == role.kind)
        lasting = any(phase.label == SHIFT for phase in marked.phases)
        sync = {
            point: TimeRef(time) for point, time in _times(marked, sync_points(modality, lasting)).items()
        }
        signal = Signal(id, modality, sync=sync, side=role.side, lasting=lasting, source=whole.source)
        signal = replace(signal, exact=True, reason="Annotated in the file.")
        label = whole.label.lower() if whole.label.lower() in LISTENER_NAMES else whole.label
        if modality == "laugh" or (modality == "gaze" and label == "gaze"):
            return signal
        shelf = self.libraries.of(modality)
        if entry := find_exact(shelf, label) or find_exact(shelf, re.sub(r"[\s-]+", "_", label)):
            return replace(signal, name=entry.name)
        if modality == "face" and _UNITS.fullmatch(label):
            return replace(signal, units=tuple(ActionUnit(int(n)) for n in re.findall(r"\d+", label)))
        is_target = label in LISTENER_NAMES or (self.scene and self.scene.locate(label) is not None)
        if is_target and modality in ("gesture", "gaze", "head"):
            return replace(signal, target=label)
        return replace(signal, name=label)  # The realizer names the nearest.


def _phase(label: str) -> str | None:
    return _PHASES.get(re.sub(r"[\W_]", "", label.lower()))


def _are_phases(annotations: Sequence[Annotation]) -> bool:
    return 2 * sum(_phase(each.label) is not None for each in annotations) > len(annotations)


def _owner(part: Annotation, rows: Sequence[Sequence[_Marked]]) -> _Marked | None:
    return next(filter(None, (_at(row, part.middle) for row in rows)), None)


def _at(row: Sequence[_Marked], time: float) -> _Marked | None:
    index = bisect_right(row, time, key=lambda marked: marked.whole.start) - 1
    return row[index] if index >= 0 and time <= row[index].whole.end else None


def _starts_anew(phase: Annotation, group: Sequence[Annotation]) -> bool:
    if phase.start > group[-1].end + _TOUCHING_S or group[-1].label == "retraction":
        return True
    return phase.label == "preparation" or (
        phase.label == "stroke" and any(a.label == "stroke" for a in group)
    )


def _times(marked: _Marked, points: tuple[str, ...]) -> dict[str, float]:
    whole, has_stroke = marked.whole, points == GESTURE_POINTS
    if whole.end <= whole.start:
        return {"stroke" if has_stroke else points[len(points) > 2]: whole.start}
    between = {name: (first, last) for name, first, last in PHASES[points]}
    stroke = next((each for each in marked.phases if each.label == "stroke"), None)
    times: dict[str, float] = {}
    for each in sorted(marked.phases, key=lambda each: each.start):
        name = each.label if has_stroke else _OTHER_WORD.get(each.label, each.label)
        if has_stroke and name == "hold" and stroke and each.start < stroke.start:
            name = "pre-stroke hold"
        if name in between and each.end > each.start:
            first, last = between[name]
            times.setdefault(first, each.start)
            times[last] = each.end
        elif has_stroke and name == "stroke":
            times["stroke"] = each.start
    if has_stroke and marked.apex is not None:
        earliest = max(times.get(point, whole.start) for point in ("ready", "strokeStart"))
        latest = min(times.get(point, whole.end) for point in ("strokeEnd", "relax"))
        times["stroke"] = min(max(marked.apex, earliest), latest)
    # A stroke that fills the annotation leaves the hands their own time to come and go.
    opening, closing = (
        times.get(p) != t for p, t in (("strokeStart", whole.start), ("strokeEnd", whole.end))
    )
    if opening or marked.role.kind != "gesture":
        times["start"] = whole.start
    if closing or marked.role.kind != "gesture":
        times["end"] = whole.end
    return {point: min(max(times[point], whole.start), whole.end) for point in points if point in times}
