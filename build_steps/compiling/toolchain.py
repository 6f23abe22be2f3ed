"""Turns C into an extension module, with the machine's compiler or else with Zig's, from PyPI."""

import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

SUFFIX: str = sysconfig.get_config_var("EXT_SUFFIX")
HEADERS = Path(sysconfig.get_path("include"))
# Without fused multiply-adds, every processor rounds as the uncompiled code does.
FLAGS = ["-shared", "-O3", "-g0", "-w", "-DNDEBUG", "-ffp-contract=off", "-fwrapv"]
FLAGS += ["-fno-math-errno", "-fno-trapping-math"]  # Neither changes a result.
# Most of Cython's C only calls Python. Compiled for size, that is as quick and takes a third less memory.
# Kernels are named apart, or what only such code calls would be compiled for size too.
ATTRIBUTES = {
    "hot": r"(?m)^static (?=[\w *]+\b__pyx_f_\w+\()",
    "cold": r"(?m)^static (?!CYTHON_INLINE|inline|__attribute__)(?=[\w *]+\b__[pP]yx_\w+\()",
}


def has_headers() -> bool:
    return (HEADERS / "Python.h").is_file()


def system_compiler() -> str | None:
    """One that runs: macOS has a `cc` that only offers to install one. Windows always takes Zig's."""
    compiler = None if sys.platform == "win32" else shutil.which("cc")
    if compiler and subprocess.run([compiler, "--version"], capture_output=True, check=False).returncode == 0:
        return compiler
    return None


def compile_c(source: Path, target: Path) -> None:
    code = source.read_text("utf-8")
    for attribute, functions in ATTRIBUTES.items():
        code = re.sub(functions, f"static __attribute__(({attribute})) ", code)
    source.write_text(code, "utf-8")
    compiler = system_compiler()
    command = [compiler] if compiler else [sys.executable, "-m", "ziglang", "cc"]
    if sys.platform == "win32":
        library = Path(sys.base_prefix, "libs", f"python{sys.version_info.major}{sys.version_info.minor}.lib")
        linking = ["-DMS_WIN64", str(library)]
    elif sys.platform == "darwin":
        linking = ["-undefined", "dynamic_lookup"]
    else:
        linking = ["-fPIC", "-lm"]
    subprocess.run([*command, *FLAGS, f"-I{HEADERS}", str(source), *linking, "-o", str(target)], check=True)
