"""Batches on several processes and on a real Dask cluster."""

import json
import os
import signal
import subprocess
import sys
import time

import dask
import psutil
import pytest
from distributed import LocalCluster

from greta.cli._kit import Kit, unpack
from greta.model.diagnostics import GretaError
from tests.motion import fml

COUNT = 24


def command(*words):
    return [sys.executable, "-m", "greta", "run", "in", *map(str, words)]


def greta(folder, *words):
    return subprocess.run(
        command(*words), cwd=folder, capture_output=True, text=True, check=False, timeout=300
    )


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def wait_for_a_file(folder):
    deadline = time.monotonic() + 120
    while not any(folder.glob("*.json")):
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """Documents that need the project's own library, a broken one, and their output from one process."""
    folder = tmp_path_factory.mktemp("project")
    (folder / "Greta.ini").write_text("LEXICON = mine.yaml\n")
    (folder / "mine.yaml").write_text(
        "version: 1\nintentions:\n  my-own: {signals: [{gesture: clap, core: true}]}\n"
    )
    (folder / "in").mkdir()
    for number in range(COUNT):
        intention = (
            f'<my id="i" type="own" end="{9 + number}"/><emotion id="e" type="joy" character="victor"/>'
        )
        (folder / f"in/{number}.xml").write_text(fml(f"This is talk number {number}.", intention))
    (folder / "in/work.yaml").write_text("- {ID: wait, MotionType: Blend, Properties: {BlendDuration: 1}}")
    (folder / "in/talk.yaml").write_text("- {ID: talk, MotionType: Talk, Properties: {File: 0.xml}}")
    (folder / "in/broken.xml").write_text("<bml>")
    assert greta(folder, "-o", "one").returncode == 1
    assert b'"clap"' in (folder / "one/0.json").read_bytes()
    return folder


def test_two_jobs_write_the_bytes_of_one_and_sum_up_the_failures(project):
    result = greta(project, "-o", "two", "--jobs", 2)
    assert contents(project / "two") == contents(project / "one")
    assert result.returncode == 1
    assert result.stderr.splitlines()[-1] == f"Failed: {os.path.join('in', 'broken.xml')}"  # noqa: PTH118


def test_a_batch_survives_a_killed_worker(project):
    with subprocess.Popen(
        command("-o", "killed", "--jobs", 2), cwd=project, stderr=subprocess.PIPE
    ) as process:
        wait_for_a_file(project / "killed")
        workers = [
            child for child in psutil.Process(process.pid).children() if "spawn_main" in str(child.cmdline())
        ]
        workers[0].kill()
        assert b"Traceback" not in process.stderr.read()
    written = {name: data for name, data in contents(project / "killed").items() if not name.startswith(".")}
    assert written == contents(project / "one")


@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_leaves_whole_files_and_resume_does_the_rest(project, jobs):
    out = project / f"stopped{jobs}"
    words = command("-o", out, "--jobs", jobs)
    with subprocess.Popen(words, cwd=project, stderr=subprocess.PIPE, start_new_session=True) as process:
        wait_for_a_file(out)
        os.killpg(process.pid, signal.SIGINT)
        assert b"Traceback" not in process.stderr.read()
    assert process.returncode == 130
    whole, done = contents(project / "one"), {path: path.stat().st_mtime_ns for path in out.glob("*.json")}
    assert contents(out).items() < whole.items()
    greta(project, "-o", out, "--resume")
    assert contents(out) == whole
    assert {path: path.stat().st_mtime_ns for path in done} == done


def test_resume_does_again_what_was_made_with_other_options(project):
    greta(project, "-o", "seeds", "--seed", 1, "--format", "json")
    greta(project, "-o", "seeds", "--resume", "--format", "json")
    assert contents(project / "seeds").items() < contents(project / "one").items()


def test_resume_skips_instructions_too(project):
    result = greta(project, "-o", "one", "--resume")
    assert f"{COUNT + 2} were already done" in result.stderr
    assert json.loads((project / "one/work.json").read_bytes())["events"]


def cluster_of(workers, threads=1):
    return LocalCluster(
        n_workers=workers, threads_per_worker=threads, host="127.0.0.1", dashboard_address=None
    )


def test_a_dask_cluster_writes_the_same_bytes_though_a_worker_is_killed(project):
    # With no failure allowed, Dask gives up on all that the killed worker had, guilty or not.
    with dask.config.set({"distributed.scheduler.allowed-failures": 0}), cluster_of(2) as cluster:
        # The workers run in another folder, and so have neither the documents nor the project's library.
        words = command("-o", "dask", "--scheduler", cluster.scheduler_address)
        with subprocess.Popen(words, cwd=project, stderr=subprocess.PIPE) as process:
            wait_for_a_file(project / "dask")
            psutil.Process(next(iter(cluster.workers.values())).pid).kill()
            assert b"Traceback" not in process.stderr.read()
    assert contents(project / "dask") == contents(project / "one")


def test_a_batch_waits_for_a_late_worker_and_tells_of_a_scheduler_that_goes_away(project):
    with cluster_of(0, threads=3) as cluster:
        words = command("-o", "late", "--scheduler", cluster.scheduler_address)
        with subprocess.Popen(words, cwd=project, stderr=subprocess.PIPE, text=True) as process:
            assert "has no worker" in process.stderr.readline()
            cluster.scale(1)
            wait_for_a_file(project / "late")
            cluster.sync(cluster.scheduler.close)
            told = process.stderr.read()
    assert "Traceback" not in told
    assert (process.returncode, "the scheduler went away" in told.splitlines()[-1]) == (1, True)
    assert contents(project / "late").items() < contents(project / "one").items()


def test_a_worker_of_another_version_says_so_before_it_unpacks_anything():
    with pytest.raises(GretaError, match=r"needs 0\.0\.1"):
        unpack(Kit("0.0.1", b"of another format"))


def test_an_address_that_is_no_scheduler_gets_one_line(project):
    result = greta(project, "--scheduler", "nonsense://")
    assert result.returncode == 1
    assert len(result.stderr.splitlines()) == 1
