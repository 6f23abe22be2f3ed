"""Sheets of unnamed strokes, to judge whether gestures fit their words, and the table of the judgements.

    python -m bench.strokes draw bench/replies/tuning.yaml out/strokes --language en
    python -m bench.strokes score out/strokes/key.json labels.yaml

Whoever judges sees `sheet-*.png` and `sentences.txt`, but not `key.json`, and writes lines like `12: fit`.
"""

import argparse
import json
import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
import yaml
from PIL import Image

from bench.stroke_cells import CELL, draw_cell, head_movement
from greta.agent.agent import Agent
from greta.mpeg4.skeleton import WorldPose

Record = dict[str, Any]

COLUMNS, ROWS = 4, 5
LABELS = ("fit", "neutral", "wrong")
GRAVE_KINDS = ("bad news", "grief", "warning")
RAISE_CORNERS = [11, 12]  # The columns of FAPs 12 and 13.
MIN_SMILE = 0.15  # As a share of the library's "smile".
SAME_PLACE_M, HEAD_MARGIN_S = 0.1, 0.4
SENTENCE_END = re.compile(r"[.!?。！？][\"'»”)]*$")
LEGEND = """\
Each cell shows the speaker from the front and from her right side. Her right arm is red, her left blue.
Faint is the stroke's start, solid its end, and a black arrow a wrist's path. Directions are her own.
Below is each hand at the end, enlarged, from the front and the side, with an orange thumb.
A shake or nod is in or near the stroke, so it may belong to the word before or after.
The stroke's word is in [[brackets]].
"""


@dataclass
class DrawnStroke:
    word: int
    sentence: str
    gesture: str
    seconds: float
    head: str
    pose: WorldPose
    conditions: list[str] = field(default_factory=list)

    def same_as(self, other: "DrawnStroke") -> bool:
        """A gesture of one name may be made by the other hand, or in another place."""
        if (self.word, self.gesture) != (other.word, other.gesture):
            return False
        gaps = [
            self.pose.position(wrist)[-1] - other.pose.position(wrist)[-1] for wrist in ("l_wrist", "r_wrist")
        ]
        return bool(np.linalg.norm(gaps, axis=1).max() < SAME_PLACE_M)


def draw(replies: list[Record], conditions: dict[str, Record], folder: Path) -> None:
    """`conditions` has the options of an `Agent` for each name."""
    folder.mkdir(parents=True, exist_ok=True)
    agents = {name: Agent(**options) for name, options in conditions.items()}
    cells: dict[int, Record] = {}
    images, lines = [], [LEGEND]
    for reply in replies:
        lines.append(f"\n({reply['language']}) {' '.join(reply['text'].split())}")
        for stroke in _distinct_strokes(reply, agents):
            number = len(cells) + 1
            cells[number] = {
                "language": reply["language"],
                "reply": reply["id"],
                "conditions": stroke.conditions,
                "gesture": stroke.gesture,
            }
            images.append(draw_cell(number, stroke.pose, stroke.seconds, stroke.head))
            lines.append(f"  {number}: {stroke.sentence}")
    for old in folder.glob("sheet-[0-9]*.png"):
        old.unlink()
    for page, first in enumerate(range(0, len(images), COLUMNS * ROWS), 1):
        _sheet(images[first : first + COLUMNS * ROWS]).save(folder / f"sheet-{page:02}.png")
    smiles = [smile for name, options in conditions.items() for smile in _smiles(replies, name, options)]
    (folder / "sentences.txt").write_text("\n".join(lines) + "\n", "utf-8")
    (folder / "key.json").write_text(json.dumps({"cells": cells, "smiles": smiles}, indent=1), "utf-8")
    print(f"{len(cells)} strokes of {len(replies)} replies are in {folder}.")
    for smile in smiles:
        print("{reply} ({kind}), {condition}: largest smile {smile:.2f}".format(**smile))


def score(key: Record, labels: dict[int, str]) -> str:
    """A Markdown table, with a row for each language and condition."""
    cells = {int(number): cell for number, cell in key["cells"].items()}
    if faulty := [n for n in {**cells, **labels} if n not in cells or labels.get(n) not in LABELS]:
        raise SystemExit(
            f"Each cell of the key, and no other, needs one of {', '.join(LABELS)}. See {faulty}."
        )
    counts: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for number, cell in cells.items():
        for condition in cell["conditions"]:
            counts[cell["language"], condition][labels[number]] += 1
    for smile in key["smiles"]:
        counts[smile["language"], smile["condition"]].update(grave=1, smiled=int(smile["smile"] >= MIN_SMILE))
    rows = [
        "| Language | Condition | Gestures | Fit | Neutral | Wrong | Grave replies with a smile |",
        "|---" * 7 + "|",
    ]
    for (language, condition), count in sorted(counts.items()):
        total = sum(count[label] for label in LABELS)
        shares = " | ".join(f"{count[label]} ({count[label] / max(total, 1):.1%})" for label in LABELS)
        rows.append(
            f"| {language} | {condition} | {total} | {shares} | {count['smiled']} of {count['grave']} |"
        )
    return "\n".join(rows)


def _distinct_strokes(reply: Record, agents: dict[str, Agent]) -> list[DrawnStroke]:
    strokes: list[DrawnStroke] = []
    for condition, agent in agents.items():
        for stroke in _strokes(reply, agent):
            same = next((s for s in strokes if condition not in s.conditions and s.same_as(stroke)), None)
            if same is None:
                strokes.append(stroke)
            (same or stroke).conditions.append(condition)
    return sorted(strokes, key=lambda stroke: (stroke.word, stroke.gesture))


def _strokes(reply: Record, agent: Agent) -> Iterator[DrawnStroke]:
    agent.reset()
    performance = agent.say(reply["text"], language=reply["language"])
    for diagnostic in performance.diagnostics:
        print(f"{reply['id']}: {diagnostic}")
    words, fps = performance.report["words"], performance.fps

    def poses(start: float, end: float) -> WorldPose:
        frames = performance.bap[max(0, math.floor(start * fps)) : math.ceil(end * fps) + 1]
        return performance._stage.skeleton.pose(frames)

    for signal in performance.report["signals"]:
        if signal["modality"] == "gesture" and signal["status"] != "dropped":
            start, end = signal["sync"]["strokeStart"], signal["sync"]["strokeEnd"]
            word = _word_of(signal, words)
            head = head_movement(poses(start - HEAD_MARGIN_S, end + HEAD_MARGIN_S))
            yield DrawnStroke(
                word, _sentence(words, word), signal["name"], end - start, head, poses(start, end)
            )


def _word_of(signal: Record, words: list[Record]) -> int:
    """The word nearest to the stroke. A stroke leads its word, so one that the report quotes is preferred."""
    time = signal["sync"]["stroke"]

    def distance(index: int) -> float:
        word = words[index]
        quoted = f'on "{word["text"]}"' in signal["reason"]
        return float(max(word["start"] - time, time - word["end"], 0) - (0.3 if quoted else 0))

    return min(range(len(words)), key=distance)


def _sentence(words: list[Record], index: int) -> str:
    texts = [word["text"] for word in words]
    ends = [place + 1 for place, text in enumerate(texts) if SENTENCE_END.search(text)]
    first = max((end for end in ends if end <= index), default=0)
    last = min((end for end in ends if end > index), default=len(texts))
    texts[index] = f"[[{texts[index]}]]"
    return " ".join(texts[first:last])


def _smiles(replies: list[Record], condition: str, options: Record) -> Iterator[Record]:
    """How far the lip corners rise in each grave reply, without speech's share; 1 is the library's smile."""
    agent = Agent(**{**options, "without": [*options.get("without", ()), "lips"]})
    reference = Agent(without=["lips"]).say("[face:smile] The table is made of wood.", language="en")
    full = reference.fap[:, RAISE_CORNERS].max()
    for reply in replies:
        if reply["kind"] in GRAVE_KINDS:
            agent.reset()
            raised = agent.say(reply["text"], language=reply["language"]).fap[:, RAISE_CORNERS].max()
            about = {"reply": reply["id"], "language": reply["language"], "kind": reply["kind"]}
            yield about | {"condition": condition, "smile": round(float(max(raised, 0) / full), 3)}


def _sheet(cells: list[Image.Image]) -> Image.Image:
    sheet = Image.new("RGB", (COLUMNS * CELL[0], math.ceil(len(cells) / COLUMNS) * CELL[1]), "white")
    for place, cell in enumerate(cells):
        sheet.paste(cell, (place % COLUMNS * CELL[0], place // COLUMNS * CELL[1]))
    return sheet


def _read(path: Path) -> Any:
    with path.open(encoding="utf-8") as file:
        return yaml.safe_load(file)


def _run() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    commands = parser.add_subparsers(dest="command", required=True)
    drawing, scoring = commands.add_parser("draw"), commands.add_parser("score")
    drawing.add_argument("replies", type=Path, help="YAML: `replies`, each with id, language, kind and text.")
    drawing.add_argument("folder", type=Path)
    drawing.add_argument("--language", nargs="+", help="Only the replies in these languages.")
    drawing.add_argument("--first", type=int, help="Only so many replies.")
    drawing.add_argument(
        "--conditions",
        type=yaml.safe_load,
        default={"plain": {}},
        help="Each one's options for Agent, as YAML: '{plain: {}, other: {seed: 1, set: {KEY: value}}}'.",
    )
    scoring.add_argument("key", type=Path)
    scoring.add_argument("labels", type=Path, nargs="+")
    args = parser.parse_args()
    if args.command == "score":
        labels = {number: label for path in args.labels for number, label in _read(path).items()}
        print(score(json.loads(args.key.read_text("utf-8")), labels))
        return
    replies = [
        r for r in _read(args.replies)["replies"] if not args.language or r["language"] in args.language
    ]
    if not replies:
        parser.error(f"{args.replies} has no replies in these languages.")
    draw(replies[: args.first], args.conditions, args.folder)


if __name__ == "__main__":
    _run()
