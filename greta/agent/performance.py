"""What an agent made of one request."""

import os
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import Any

from greta.export.formats import DEFAULT_FORMATS, export, with_media
from greta.export.stage import Output
from greta.model.arrays import Ints
from greta.model.diagnostics import Diagnostic
from greta.model.input_files import InputFiles
from greta.model.speech import Audio


class Performance:
    """Frames, sound and report, from an `Agent` or a `Simulation`. Frame 0 and sample 0 are time 0."""

    def __init__(self, output: Output, inputs: InputFiles | None = None) -> None:
        self._recording, self._stage = output
        self._inputs = InputFiles() if inputs is None else inputs

    def __repr__(self) -> str:
        return f"<Performance {self._recording.name}: {self.duration:.2f} s, {len(self.fap)} frames>"

    @property
    def fap(self) -> Ints:
        """(frames, 68); column k holds FAP k + 1."""
        return self._recording.fap

    @property
    def bap(self) -> Ints:
        """(frames, 186); column k holds BAP k + 1."""
        return self._recording.bap

    @property
    def audio(self) -> Audio | None:
        """16-bit mono `samples` and their `rate`; None without speech."""
        return self._recording.audio

    @property
    def fps(self) -> float:
        return self._recording.fps

    @property
    def duration(self) -> float:
        return self._recording.report.duration

    @property
    def markers(self) -> dict[str, float]:
        """The time of each marker, by names such as "s1:tm2"."""
        return dict(self._recording.report.markers)

    @property
    def diagnostics(self) -> tuple[Diagnostic, ...]:
        return self._recording.report.diagnostics

    @cached_property
    def report(self) -> dict[str, Any]:
        """As the JSON file holds it."""
        return self._recording.report.to_json()

    def save(
        self, folder: str | os.PathLike[str] = "out", formats: str | Iterable[str] = DEFAULT_FORMATS
    ) -> list[Path]:
        """Write one file for each format into a folder, all or none, and return their paths.

        A file that the agent has read is not replaced.
        """
        names = formats.split(",") if isinstance(formats, str) else formats
        wanted = with_media([name.strip().lower() for name in names])
        # What an export reads, such as the avatar, must be kept from the next export too.
        with self._inputs.noting():
            return export(self._recording, self._stage, wanted, Path(folder))
