"""BVH in, as real files come: any channel order, any unit, and headers that miscount.

The grammar is small, and nearly all of this is leniency and errors that name a line, which is why it is
not left to a library.
"""

import re
from dataclasses import dataclass, field
from math import isfinite, log
from pathlib import PurePath

import numpy as np
from numpy.typing import NDArray

from greta.geometry.rotation import length
from greta.ik.skeleton import Skeleton
from greta.model.arrays import Floats
from greta.model.diagnostics import Diagnostic, GretaError, Source, did_you_mean
from greta.model.files import decode
from greta.rigs._scene import check_size, unique_names
from greta.rigs.clip import Clip
from greta.rigs.euler import compose
from greta.rigs.humanoid import missing_bones, recognise
from greta.rigs.rig import Rig, blaming

_CHANNELS = tuple(axis + kind for kind in ("position", "rotation", "scale") for axis in "xyz")
_MOTION = re.compile(r"^[ \t}]*(MOTION)\b:?", re.IGNORECASE | re.MULTILINE)
_HEADER = re.compile(r"\s*(frames|frame[ \t_]*time)[ \t]*:?[ \t]*(\S+)", re.IGNORECASE)
_COMMENT = re.compile(r"^[ \t]*(#|//).*", re.MULTILINE)

# BVH names no unit. These are in use; the third is that of the CMU motion-capture database.
_UNITS_M = (1.0, 0.1, 0.0254 / 0.45, 0.0254, 0.01, 0.001)
_LEG_M = 0.83  # An adult's, from hip to ankle.
_LONGEST_BONE_M = 3.0  # Where most bones of another creature would be longer, the unit is smaller.
_NEAR_ZERO = 0.05  # Of a bone's length.
_FASTEST_FPS = 10_000
_LARGEST = 1e9


@dataclass(slots=True)
class _BvhJoint:
    name: str
    parent: int
    offset: list[float] | None = None
    channels: list[int] = field(default_factory=list)
    first_column: int = 0


def parse_bvh(data: bytes, name: str, unit: float | None = None) -> Rig:
    """`unit` is the file's unit of length in metres; by default it is told from the skeleton's size.

    An End Site becomes a joint named after its parent, such as "Head_end".
    """
    text = decode(data, name).rstrip("\0\x1a")
    text = _COMMENT.sub("", text) if "#" in text or "//" in text else text
    found = _MOTION.search(text)
    joints = _Hierarchy(text[: found.start(1)] if found else text, name).read()
    if found is None:
        last_line = text.rstrip().count("\n") + 1
        raise Source(name, last_line).error("cut-off", "MOTION is missing; the file may be cut off.")
    width = sum(len(joint.channels) for joint in joints)
    table, fps, warnings = _motion(text, found.end(), name, width)
    check_size(Source(name), len(joints), len(table), fps)
    names, parents = unique_names([joint.name for joint in joints]), [joint.parent for joint in joints]
    rest = np.array([joint.offset for joint in joints])
    offsets, rotations = np.tile(rest, (len(table), 1, 1)), np.empty((len(table), len(joints), 3, 3))
    replaced = np.zeros(rest.shape, bool)
    for index, joint in enumerate(joints):
        kinds = np.array(joint.channels, int)
        values = table[:, joint.first_column : joint.first_column + len(kinds)]
        turning, sliding = kinds // 3 == 1, kinds < 3
        rotations[:, index] = compose(kinds[turning] - 3, np.radians(values[:, turning]))
        offsets[:, index, kinds[sliding]] = values[:, sliding]
        replaced[index, kinds[sliding]] = True
        if (np.abs(values[:, kinds > 5] - 1) > 1e-3).any():
            warnings.append(
                Source(name).warning("ignored", f'the scale channels of "{joint.name}" are not used.')
            )
    bones = rest * replaced * (np.array(parents) >= 0)[:, None]
    offsets += bones * _counts_from_offset(offsets * replaced, bones)[:, None]
    unit = unit or _guess_unit(names, parents, rest)
    with blaming(Source(name)):
        skeleton = Skeleton(names, parents, rest * unit)
    clips = (Clip(skeleton, rotations, offsets * unit, fps, PurePath(name).stem),) if len(table) else ()
    return Rig(skeleton, (), clips, name, tuple(warnings))


def _counts_from_offset(positions: Floats, bones: Floats) -> NDArray[np.bool_]:
    """Which joints' position channels (frames, joints, 3) add to their offsets (joints, 3).

    Most programs write channels that replace the offset. Some count from it, or fill unused ones with zeros.
    """
    sizes, from_zero = length(bones), length(positions)
    unused = from_zero.max(axis=0, initial=0) < _NEAR_ZERO * sizes
    from_offset = length(positions - bones)
    nearer_zero = from_zero.min(axis=0, initial=np.inf) < from_offset.min(axis=0, initial=np.inf)
    # One or two joints may truly slide towards their parents, but most of a body does not.
    is_the_rule = nearer_zero.sum() > max(2, np.count_nonzero(sizes) / 2)
    return np.asarray(unused | (nearer_zero & is_the_rule))


def _guess_unit(names: list[str], parents: list[int], offsets: Floats) -> float:
    sizes = length(offsets) * (np.array(parents) >= 0)
    bones = recognise(names, parents)
    if not missing_bones(bones):
        leg, joint = 0.0, bones["l_ankle"]
        while joint not in (bones["l_hip"], -1):
            leg, joint = leg + sizes[joint], parents[joint]
        if leg > 0:
            return min(_UNITS_M, key=lambda unit: abs(log(leg * unit / _LEG_M)))
    usual = float(np.median(sizes[sizes > 0])) if sizes.any() else 0.0
    return next((unit for unit in (1.0, 0.01) if usual * unit <= _LONGEST_BONE_M), 0.001)


def _number(word: str, source: Source) -> float:
    try:
        number = float(word.replace(",", ".").replace("−", "-"))
    except ValueError:
        raise source.error("syntax", f'expected a number, not "{word[:40]}".') from None
    if not isfinite(number) or abs(number) > _LARGEST:
        raise source.error("invalid", f'expected a finite number of a usual size, not "{word[:40]}".')
    return number


class _Hierarchy:
    def __init__(self, text: str, name: str) -> None:
        lines = enumerate(text.replace("{", " { ").replace("}", " } ").split("\n"), 1)
        self.words = [(word, number) for number, line in lines for word in line.split()][::-1]
        self.source = Source(name, 1)

    def take(self) -> str:
        if not self.words:
            raise self.source.error(
                "cut-off", 'the hierarchy ends before its last "}"; the file may be cut off.'
            )
        word, line = self.words.pop()
        self.source = Source(self.source.file, line)
        return word

    def fault(self, message: str) -> GretaError:
        return self.source.error("syntax", message)

    def read(self) -> list[_BvhJoint]:
        if not self.words or self.words[-1][0].upper() not in ("HIERARCHY", "ROOT"):
            raise self.fault("not a BVH file: it does not start with HIERARCHY.")
        joints: list[_BvhJoint] = []
        current, columns = -1, 0
        while self.words or current >= 0 or not joints:
            word = self.take()
            key = word.upper()
            if key in ("ROOT", "JOINT") or (key in ("END", "ENDSITE") and current >= 0):
                given = self.name()
                name = given if key in ("ROOT", "JOINT") else f"{joints[current].name}_end"
                joints.append(_BvhJoint(name, current))
                current = len(joints) - 1
                check_size(self.source, len(joints))
            elif key == "OFFSET" and current >= 0:
                joints[current].offset = [_number(self.take(), self.source) for _ in range(3)]
            elif key == "CHANNELS" and current >= 0 and not joints[current].channels:
                joints[current].channels, joints[current].first_column = self.channels(), columns
                columns += len(joints[current].channels)
            elif key == "}" and current >= 0:
                if joints[current].offset is None:
                    raise self.fault(f'"{joints[current].name}" has no OFFSET.')
                current = joints[current].parent
            elif key != "HIERARCHY" or joints:
                expected = "JOINT, End Site, OFFSET, CHANNELS or }" if current >= 0 else "ROOT or MOTION"
                raise self.fault(f'expected {expected}, not "{word[:40]}".')
        return joints

    def name(self) -> str:
        """The words up to the brace: names may hold spaces."""
        line, words = self.source.line, []
        while (word := self.take()) != "{":
            if self.source.line != line:
                raise self.fault(f'expected "{{", not "{word[:40]}".')
            words.append(word)
        return " ".join(words).strip('"') or "joint"

    def channels(self) -> list[int]:
        kinds = []
        for _ in range(int(_number(self.take(), self.source))):
            word = self.take()
            if word.lower() not in _CHANNELS:
                hint = did_you_mean(word, [name.capitalize() for name in _CHANNELS])
                raise self.fault(f'"{word[:40]}" is not a channel.{hint}')
            kinds.append(_CHANNELS.index(word.lower()))
        return kinds


def _motion(text: str, at: int, name: str, width: int) -> tuple[Floats, float, list[Diagnostic]]:
    """The table of values (frames, width), its frame rate, and what is odd about it."""
    header: dict[str, tuple[float, Source]] = {}
    while found := _HEADER.match(text, at):
        source, at = Source(name, text.count("\n", 0, found.start(2)) + 1), found.end()
        header["count" if found[1].lower() == "frames" else "time"] = _number(found[2], source), source
    first_line = text.count("\n", 0, at) + 1
    if "time" not in header:
        raise Source(name, first_line).error("cut-off", '"Frame Time:" is missing; the file may be cut off.')
    step, source = header["time"]
    rows = [(number, line) for number, line in enumerate(text[at:].split("\n"), first_line) if line.strip()]
    if step < 1 / _FASTEST_FPS and len(rows) > 1:
        raise source.error(
            "invalid", f"the frame time must be at least {1 / _FASTEST_FPS:g} s, not {step:g}."
        )
    step = step if step >= 1 / _FASTEST_FPS else 1 / 30
    # 0.008333 stands for 120 frames a second.
    fps = float(round(1 / step)) if abs(round(1 / step) * step - 1) < 5e-4 else 1 / step
    table = _table(rows, name, width)
    stated, source = header.get("count", (len(table), source))
    miscount = f"{stated:.0f} frames are announced but {len(table)} follow"
    if stated > len(table) + 1 and width:
        raise source.error("cut-off", f"{miscount}; the file may be cut off. If not, correct the count.")
    message = f"{miscount}; those are used."
    return table, fps, [source.warning("frame-count", message)] if stated != len(table) else []


def _table(rows: list[tuple[int, str]], name: str, width: int) -> Floats:
    values: list[Floats] = []
    filled = 0
    for number, line in rows:
        words = line.replace(", ", " ").replace(";", " ").split()
        words = line.strip(", \t").split(",") if len(words) == 1 and line.count(",") > 1 else words
        try:
            row = np.array(words, float)
        except ValueError:
            row = np.array([np.nan])
        if not (np.abs(row) <= _LARGEST).all():
            row = np.array([_number(word, Source(name, number)) for word in words])
        # A frame may be wrapped over several lines, but it ends at the end of one.
        if filled + len(row) > width:
            where, size = (rows[len(values) - 1][0], filled) if filled else (number, len(row))
            raise Source(name, where).error("syntax", f"this frame has {size} values for {width} channels.")
        filled = (filled + len(row)) % max(width, 1)
        values.append(row)
    if filled:
        message = f"the last frame has {filled} values for {width} channels; the file may be cut off."
        raise Source(name, rows[-1][0]).error("cut-off", message)
    return np.concatenate(values).reshape(-1, width) if values and width else np.zeros((0, width))
