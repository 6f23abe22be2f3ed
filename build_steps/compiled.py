"""Compiles each module that uses `greta.geometry.kernel`, and puts the extension module beside it.

Python imports that in place of the source. Results are kept in build/compiled/ by a digest of their inputs.
"""

import hashlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from build_steps.compiling import toolchain  # noqa: E402
from build_steps.compiling.c_types import KERNEL_DECLARATIONS  # noqa: E402
from build_steps.compiling.translation import KERNEL, UNCHECKED, KernelModule  # noqa: E402

RESULTS = ROOT / "build" / "compiled"
SHARED = "greta.geometry._cython"
"""Cython's own code for arrays. In each module, it would take four fifths of the time to compile."""
# Indices stay checked, so that a wrong one cannot crash. Division is C's: by zero it gives infinity.
DIRECTIVES = (
    "language_level=3,wraparound=False,initializedcheck=False,cdivision=True,cpow=True,infer_types=True,"
    "show_performance_hints=False"
)
_ACCESSORS = re.compile(r"greta\.geometry\.(?:vectors|rigid)\b")


def build() -> None:
    modules = kernel_modules() if toolchain.has_headers() else {}
    names = [name for name, module in modules.items() if not module.is_inline] + [SHARED] * bool(modules)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda name: compiled(name, modules), names))
    stale = set((ROOT / "greta").rglob(f"*{toolchain.SUFFIX}"))
    for name, result in zip(names, results, strict=True):
        target = ROOT / file_of(name, toolchain.SUFFIX)
        stale.discard(target)
        if not target.is_file() or target.read_bytes() != result.read_bytes():
            target.unlink(missing_ok=True)  # A running program keeps the file that it loaded.
            shutil.copy(result, target)
    for target in stale:
        target.unlink()


def kernel_modules() -> dict[str, KernelModule]:
    sources = {path: path.read_text("utf-8") for path in sorted((ROOT / "greta").rglob("*.py"))}
    found = {
        ".".join(path.relative_to(ROOT).with_suffix("").parts): source
        for path, source in sources.items()
        if f"\nfrom {KERNEL} import " in source
    }
    # A module that checks no index gets a copy of the shared accessors that checks none.
    found |= {f"{name}_unchecked": UNCHECKED + found[name] for name in filter(_ACCESSORS.fullmatch, found)}
    for name, source in found.items():
        found[name] = _ACCESSORS.sub(r"\g<0>_unchecked", source) if source.startswith(UNCHECKED) else source
    return {name: KernelModule(name, source) for name, source in found.items()}


def file_of(name: str, suffix: str) -> str:
    return name.replace(".", "/") + suffix


def cython_files(name: str, modules: dict[str, KernelModule]) -> dict[str, str]:
    """The module, and the declarations of all whose kernels it uses."""
    files = {file_of(name, ".pyx"): modules[name].implementation(modules)}
    files[file_of(KERNEL, ".pxd")] = KERNEL_DECLARATIONS
    used = [name]
    for each in used:
        files[file_of(each, ".pxd")] = modules[each].declarations(modules)
        used += sorted(modules[each].c_imports(modules) - set(used))
    return files


def compiled(name: str, modules: dict[str, KernelModule]) -> Path:
    files = {file_of(name, ".c"): ""} if name == SHARED else cython_files(name, modules)
    settings = (SHARED, DIRECTIVES, toolchain.FLAGS, toolchain.ATTRIBUTES, version("Cython"))
    digest = hashlib.sha256(repr((files, settings)).encode())
    result = RESULTS / f"{name}-{digest.hexdigest()[:16]}{toolchain.SUFFIX}"
    if result.is_file():
        return result
    RESULTS.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=RESULTS) as temporary:
        folder = Path(temporary)
        for file, text in files.items():
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
            (folder / file).write_text(text, "utf-8")
            for package in Path(file).parents[:-1]:
                (folder / package / "__init__.py").touch()
        command = [sys.executable, "-P", "-m", "cython", "-X", DIRECTIVES, "-I", "."]
        if name == SHARED:
            command += ["--generate-shared", file_of(name, ".c")]
        else:
            command += ["--shared", SHARED, file_of(name, ".pyx")]
        if subprocess.run(command, cwd=folder, check=False).returncode:
            sys.exit(f"compiled: Cython refused {file_of(name, '.py')}; its messages are above.")
        toolchain.compile_c(folder / file_of(name, ".c"), folder / result.name)
        (folder / result.name).replace(result)
    return result


if __name__ == "__main__":
    build()
