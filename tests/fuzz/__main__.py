"""Fuzz one reader for some minutes of processor time: python -m tests.fuzz TARGET --minutes 10"""

import argparse
import faulthandler
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from greta.model.files import read_text
from tests.fuzz.harness import case, outcome, samples_of
from tests.fuzz.targets import TARGETS


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("more", nargs="*", type=Path, help="more samples to start from")
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--keep", type=Path, default=Path("out/fuzz"), help="for the first input of each fault"
    )
    given = parser.parse_args()
    samples = samples_of(given.target) + [read_text(path) for path in given.more]
    given.keep.mkdir(parents=True, exist_ok=True)
    current = given.keep / f"{given.target}-{given.seed}-current"  # What a crash leaves behind.
    faulthandler.enable()
    outcomes, start = Counter(), time.monotonic()
    with tempfile.TemporaryDirectory() as folder:
        while time.process_time() < 60 * given.minutes:  # A busy machine does not shorten the run.
            number = outcomes.total()
            current.write_bytes(data := case(given.target, samples, given.seed, number))
            found = outcome(TARGETS[given.target], data, Path(folder))
            if found not in ("read", "refused", *outcomes):
                kept = current.replace(given.keep / f"{given.target}-{given.seed}-{number}")
                print(f"{kept}: {found}", flush=True)
            outcomes[found] += 1
    current.unlink(missing_ok=True)
    spent = f"{time.monotonic() - start:.0f} s, {time.process_time():.0f} s of CPU"
    print(f"{given.target}: {outcomes.total()} inputs in {spent}: {dict(outcomes)}")
    return 0 if outcomes.keys() <= {"read", "refused"} else 1


sys.exit(main())
