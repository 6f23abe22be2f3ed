"""A report as lanes of bars. web/src/timeline/lanes.ts does the same for the player."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from greta.model.result import Event, Report

_ORDER = ("words", "intentions", "instructions", "face", "gaze", "head", "gesture", "shoulder", "torso")


@dataclass(frozen=True, slots=True)
class Bar:
    label: str
    start: float
    end: float
    status: str = ""
    reason: str = ""
    sync: Mapping[str, float] = field(default_factory=dict)
    side: str = ""


def lay_out(report: Report) -> dict[str, list[list[Bar]]]:
    """The rows of each lane that has any. Bars that overlap in time are on different rows."""
    lanes: dict[str, list[Bar]] = {name: [] for name in _ORDER}
    lanes["words"] = [Bar(word.text, word.start, word.end) for word in report.words]
    lanes["intentions"] = [Bar(each.key, each.start, each.end) for each in report.intentions]
    events: dict[str, list[Event]] = {}
    for event in report.events:
        events.setdefault(event.instruction, []).append(event)
    lanes["instructions"] = [_instruction(name, own) for name, own in events.items()]
    wanted = {each.id: (each.start, each.end) for each in report.intentions}
    for signal in report.signals:
        # A signal that was dropped before it got times is shown where it was wanted.
        times = tuple(signal.sync.values()) or wanted.get(signal.intention or "", (0.0,))
        span = min(times), max(times)
        bar = Bar(signal.name or signal.id, *span, signal.status, signal.reason, signal.sync, signal.side)
        lanes.setdefault(signal.modality, []).append(bar)
    return {name: [bars] if name == "words" else pack(bars) for name, bars in lanes.items() if bars}


def _instruction(name: str, events: list[Event]) -> Bar:
    times = [event.time for event in events]
    failure = next((event for event in events if event.type == "abort"), None)
    return Bar(name, min(times), max(times), *(("dropped", failure.reason) if failure else ()))


def pack(bars: list[Bar]) -> list[list[Bar]]:
    rows: list[list[Bar]] = []
    for bar in sorted(bars, key=lambda bar: bar.start):
        for row in rows:
            if row[-1].end <= bar.start and row[-1].start < bar.start:
                row.append(bar)
                break
        else:
            rows.append([bar])
    return rows
