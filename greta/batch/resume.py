"""Tells which inputs of a batch are already done."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from greta.batch.inputs import Input
from greta.export.receipt import Receipt, receipts_in


def unfinished(inputs: Sequence[Input], folder: Path) -> list[Input]:
    """An input is done if all its outputs were made from its present digest, and are as they were written."""
    made: dict[str, list[Receipt]] = defaultdict(list)
    for receipt in receipts_in(folder):
        made[receipt.provenance.digest].append(receipt)
    return [item for item in inputs if not (item.digest and _are_whole(made[item.digest], folder))]


def _are_whole(receipts: Sequence[Receipt], folder: Path) -> bool:
    return (
        bool(receipts)
        and len(receipts) == receipts[0].provenance.outputs
        and all(receipt.vouches_for(folder / name) for receipt in receipts for name in receipt.files)
    )
