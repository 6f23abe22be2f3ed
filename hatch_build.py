"""Build hook: runs the scripts in build_steps/, which compile the core and write greta/_built/."""

import runpy
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

STEPS = ("compiled", "avatars", "inflections", "libraries", "web")


class BuildSteps(BuildHookInterface):  # type: ignore[misc]
    def dependencies(self) -> list[str]:
        """Zig's C compiler takes 400 MB, so only a machine without one of its own gets it."""
        toolchain = runpy.run_path(str(Path(self.root, "build_steps", "compiling", "toolchain.py")))
        return ["ziglang>=0.14"] if toolchain["has_headers"]() and not toolchain["system_compiler"]() else []

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        for step in STEPS:
            subprocess.run(
                [sys.executable, str(Path("build_steps", f"{step}.py"))], cwd=self.root, check=True
            )
        build_data.update(pure_python=False, infer_tag=True)
