"""What users install: a wheel built from the source, run outside the checkout."""

import re
import shutil
import subprocess
import sys
import tomllib
import zipfile
from importlib.metadata import version
from pathlib import Path

import numpy as np
import pytest
from packaging.requirements import Requirement

from build_steps.compiling import toolchain

ROOT = Path(__file__).resolve().parents[1]


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The wheel's files, unpacked as pip would."""
    folder = tmp_path_factory.mktemp("wheel")
    subprocess.run(
        [sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "-w", folder, ROOT], check=True
    )
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel:
        wheel.extractall(folder / "site")
    return folder / "site"


def run_in(installed, folder, code):
    program = (
        f"import sys; sys.path.insert(0, {str(installed)!r})\n{code}\nimport greta; print(greta.__file__)"
    )
    result = subprocess.run(
        [sys.executable, "-c", program], cwd=folder, capture_output=True, text=True, check=False
    )
    assert result.returncode == 0, result.stderr
    assert result.stdout.splitlines()[-1].startswith(str(installed))
    return result.stderr


def test_the_wheel_performs_its_own_example_with_its_own_avatar(installed, tmp_path):
    example = str(installed / "greta/_defaults/examples/greet.xml")
    run_in(
        installed, tmp_path, f"from greta import Agent; Agent().perform({example!r}).save('out', 'bap,html')"
    )
    assert (tmp_path / "out/greet.html").stat().st_size > 1_000_000
    assert (installed / "greta/py.typed").exists()


def test_the_wheel_has_its_libraries_parsed_already(installed, tmp_path):
    code = (
        "import os; os.environ['GRETA_CACHE'] = 'off'\n"
        "from greta import Agent; Agent().say('Hello!'); assert 'yaml' not in sys.modules"
    )
    run_in(installed, tmp_path, code)


SPEAK_AND_REACH = """
import numpy as np
from greta import Agent
from greta.ik import Hinge, Skeleton, Target, solve

performance = Agent().say("Hello!")
offsets, elbow = [(0, 0, 0), (0, -0.3, 0), (0, -0.25, 0)], {"b": Hinge((1, 0, 0), -2.5, 0)}
arm = Skeleton(["a", "b", "c"], [None, "a", "b"], offsets, constraints=elbow)
ends = [solve(arm, Target("c", (0.2, -0.1, 0.3)), method=m).position("c") for m in ("dls", "ccd", "fabrik")]
np.savez("results.npz", fap=performance.fap, bap=performance.bap, ends=ends)
"""


def test_the_core_is_compiled_and_without_that_it_warns_and_gives_the_same(installed, tmp_path):
    assert "not compiled" not in run_in(installed, tmp_path, SPEAK_AND_REACH)
    compiled = dict(np.load(tmp_path / "results.npz"))
    assert "Tag: py3-none-any" not in next(installed.glob("*.dist-info/WHEEL")).read_text("utf-8")

    plain = tmp_path / "plain"
    shutil.copytree(installed, plain, ignore=shutil.ignore_patterns("*.so", "*.pyd"))
    assert "python3-dev" in run_in(plain, tmp_path, SPEAK_AND_REACH)
    uncompiled = np.load(tmp_path / "results.npz")
    for stream in ("fap", "bap"):
        assert np.abs(uncompiled[stream] - compiled[stream]).max() <= 1
    assert np.abs(uncompiled["ends"] - (0.2, -0.1, 0.3)).max() < 1e-3


def test_a_machine_with_no_compiler_is_told_from_one_that_has_one(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert toolchain.system_compiler() is None
    for status, found in ((1, None), (0, str(tmp_path / "cc"))):  # macOS's stand-in ends with an error.
        (tmp_path / "cc").write_text(f"#!/bin/sh\nexit {status}\n")
        (tmp_path / "cc").chmod(0o755)
        assert toolchain.system_compiler() == found


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_python_in_the_docs_runs(installed, tmp_path, page):
    (code,) = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.S)
    run_in(installed, tmp_path, code)
    assert list((tmp_path / "out").glob("*.bap"))


def test_every_requirement_has_a_lowest_version_for_make_lowest_to_try():
    config = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    extras = config["project"]["optional-dependencies"]
    groups = [config["build-system"]["requires"], config["project"]["dependencies"]]
    groups += [group for name, group in extras.items() if name not in ("bench", "fitting")]
    needs = {need.name: need for group in groups for need in map(Requirement, group)}
    # `make lowest` installs the extra `dev`, which must bring the others along.
    assert needs.pop("greta-agent").extras == extras.keys() - {"bench", "fitting", "dev"}
    assert [name for name, need in needs.items() if ">=" not in str(need.specifier)] == []
    assert "2025.3" not in needs["distributed"].specifier  # ClosedClientError came in 2025.4.


def test_the_build_takes_no_later_cython_whose_private_names_may_differ():
    config = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    (cython,) = (
        need for need in map(Requirement, config["build-system"]["requires"]) if need.name == "Cython"
    )
    major, minor, *_ = map(int, version("Cython").split("."))
    assert version("Cython") in cython.specifier and f"{major}.{minor + 1}" not in cython.specifier


@pytest.mark.parametrize(
    ("system", "machine", "python", "without_wheel"),
    [
        ("linux", "x86_64", "3.11", set()),
        ("darwin", "arm64", "3.14", set()),
        ("linux", "aarch64", "3.12", {"opengl-basisu"}),
        ("linux", "x86_64", "3.15", {"opengl-basisu", "ufbx"}),
        ("win32", "AMD64", "3.14", {"ufbx", "uvloop"}),
        ("win32", "ARM64", "3.13", {"DracoPy", "meshopt", "opengl-basisu", "uvloop"}),
    ],
)
def test_a_decoder_is_required_only_where_pypi_has_its_wheel(system, machine, python, without_wheel):
    config = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    platform = {"sys_platform": system, "platform_machine": machine, "python_version": python}
    needs = map(Requirement, config["project"]["dependencies"])
    assert {
        need.name for need in needs if need.marker and not need.marker.evaluate(platform)
    } == without_wheel


def anchors_of(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"(?m)^#+ (.*)", re.sub(r"(?s)```.*?```", "", page.read_text("utf-8")))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    file, _, anchor = link.partition("#")
    target = page.parent / file if file else page
    return target.exists() and (not anchor or anchor in anchors_of(target))


def test_every_link_between_the_docs_leads_to_a_file_and_its_heading():
    pages = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *(ROOT / "docs").glob("*.md")]
    prose = {page: re.sub(r"(?s)```.*?```|`[^`]*`", "", page.read_text("utf-8")) for page in pages}
    links = [
        (page, link) for page, text in prose.items() for link in re.findall(r"\]\((?!http)([^)]+)", text)
    ]
    assert len(links) > 40
    assert [(page.name, link) for page, link in links if not leads_somewhere(page, link)] == []
