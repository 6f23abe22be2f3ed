"""Tells which inputs of a batch are already done."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from greta.batch.inputs import Input
from greta.batch.job import Outcome
from greta.export.receipt import Receipt, receipts_in


def finished(inputs: Sequence[Input], folder: Path) -> dict[Input, Outcome]:
    """An input is done if all its outputs were made from its present digest, and are as they were written."""
    made: dict[str, list[Receipt]] = defaultdict(list)
    for receipt in receipts_in(folder):
        made[receipt.provenance.digest].append(receipt)
    done = (item for item in inputs if item.digest and _are_whole(made[item.digest], folder))
    return {item: Outcome(item, files=_files(made[item.digest], folder)) for item in done}


def _files(receipts: Sequence[Receipt], folder: Path) -> tuple[str, ...]:
    return tuple(str(folder / name) for receipt in receipts for name in receipt.files)


def _are_whole(receipts: Sequence[Receipt], folder: Path) -> bool:
    return (
        bool(receipts)
        and len(receipts) == receipts[0].provenance.outputs
        and all(receipt.vouches_for(folder / name) for receipt in receipts for name in receipt.files)
    )
