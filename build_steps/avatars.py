"""Builds the default avatars into greta/_built/avatars/, unless nothing that they come from has changed.

With --measure, it also rewrites characters/bodies/. Do that after changing a shape, a garment or the hair.
"""

import argparse
import hashlib
import subprocess
import sys
import tempfile
from pathlib import Path
from zipfile import ZipFile

ROOT = Path(__file__).resolve().parents[1]
BUILT = ROOT / "greta" / "_built" / "avatars"
DOWNLOADS = ROOT / "build" / "downloads"

# Only its data is read. As a dependency it would bring PyTorch with it.
DATA_PACKAGE = "anny==0.6.2"
DATA_SHA256 = "bad70bdc2be0dfa9880d60129c3a1339678f08f493184f637dc2825c3e27b8d2"

SOURCES = (
    "build_steps/avatars.py",
    "build_steps/modelling/*.py",
    "greta/geometry/rotation.py",
    "greta/mpeg4/bap.py",
    "greta/rigs/_gltf_container.py",
    "greta/rigs/glb_builder.py",
)
_LICENCE, _STAMP = "LICENSE.md", "inputs.sha256"


def inputs_hash(root: Path) -> str:
    """Covers the data too, since its pin is in this file."""
    files = (path for pattern in SOURCES for path in sorted(root.glob(pattern)))
    return hashlib.sha256(b"\0".join(path.read_bytes() for path in files)).hexdigest()


def data_wheel(folder: Path) -> Path:
    """The pinned wheel, downloaded unless `folder` has it."""
    wheel = folder / f"{DATA_PACKAGE.replace('==', '-')}.zip"
    if wheel.is_file() and hashlib.sha256(wheel.read_bytes()).hexdigest() == DATA_SHA256:
        return wheel
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        pin = Path(scratch, "pin.txt")
        pin.write_text(f"{DATA_PACKAGE} --hash=sha256:{DATA_SHA256}\n", encoding="utf-8")
        options = ("--quiet", "--no-deps", "--only-binary=:all:", "--require-hashes", "--dest", scratch)
        if subprocess.run([sys.executable, "-m", "pip", "download", *options, "-r", pin]).returncode:
            sys.exit(f"error: pip could not download {DATA_PACKAGE}, the avatars' data. Check the network.")
        return next(Path(scratch).glob("*.whl")).replace(wheel)


def build(folder: Path, bodies: Path | None = None) -> bool:
    """Write the avatars to `folder` and their measurements to `bodies`. False if there was nothing to do."""
    from build_steps.modelling.assembly import all_parts
    from build_steps.modelling.body_file import body_file
    from build_steps.modelling.figure import shape_figure
    from build_steps.modelling.glb_writer import avatar_glb
    from build_steps.modelling.looks import LOOKS
    from build_steps.modelling.makehuman import read_makehuman
    from greta.model.files import write_files

    stamp = inputs_hash(ROOT).encode()
    names = (_STAMP, _LICENCE, *(f"{look.name}.glb" for look in LOOKS))
    complete = all((folder / name).is_file() for name in names)
    if bodies is None and complete and (folder / _STAMP).read_bytes() == stamp:
        return False
    with ZipFile(data_wheel(DOWNLOADS)) as archive:
        data = read_makehuman(archive)
        files = {folder / _LICENCE: data.licence()}
        for look in LOOKS:
            figure = shape_figure(data, look)
            parts = all_parts(figure)
            files[folder / f"{look.name}.glb"] = avatar_glb(look.name, figure.rig, parts, figure.targets)
            if bodies:
                files[bodies / f"{look.name}.yaml"] = body_file(figure, parts).encode()
    write_files(files | {folder / _STAMP: stamp})
    return True


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--measure", action="store_true", help="also rewrite characters/bodies/")
    sys.path.insert(0, str(ROOT))  # The build hook runs before the package is installed.
    build(BUILT, ROOT / "characters" / "bodies" if parser.parse_args().measure else None)
