"""Batches on several processes and on a real Dask cluster."""

import contextlib
import errno
import json
import os
import pickletools
import shutil
import signal
import subprocess
import sys
import zlib
from types import SimpleNamespace

import dask
import psutil
import pytest
from click.testing import CliRunner
from distributed import Client, Future, LocalCluster

from greta.batch.snapshot import Snapshot, unpack
from greta.batch.workers import _work
from greta.cli import main
from greta.model.diagnostics import GretaError
from greta.model.files import BUILT
from tests.motion import fml
from tests.waiting import until

COUNT = 24
PATIENCE_S = 120


def command(*words):
    return [sys.executable, "-m", "greta", "run", "in", *map(str, words)]


def greta(folder, *words):
    return subprocess.run(
        command(*words), cwd=folder, capture_output=True, text=True, check=False, timeout=300
    )


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@contextlib.contextmanager
def running(folder, *words):
    """The command in a process group of its own, of which nothing outlives a test that fails."""
    with subprocess.Popen(
        command(*words), cwd=folder, stderr=subprocess.PIPE, text=True, start_new_session=True
    ) as process:
        try:
            yield process
            process.wait()
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def wait_for_a_file(folder):
    until(lambda: any(folder.glob("*.json")), seconds=PATIENCE_S)


def workers_of(process, least=1):
    def find():
        found = []
        for child in psutil.Process(process.pid).children():
            with contextlib.suppress(psutil.NoSuchProcess):
                found += [child] if "spawn_main" in str(child.cmdline()) else []
        return len(found) >= least and found

    return until(find, seconds=PATIENCE_S)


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
    with running(project, "-o", "killed", "--jobs", 2) as process:
        wait_for_a_file(project / "killed")
        workers_of(process)[0].kill()
        assert "Traceback" not in process.stderr.read()
    assert contents(project / "killed") == contents(project / "one")


@pytest.mark.parametrize("victim", ["working", "starting"])
def test_a_batch_survives_a_death_while_a_worker_starts(project, victim):
    with running(project, "-o", victim, "--jobs", 2) as process:
        working, starting = workers_of(process, 2)
        starting.suspend()
        wait_for_a_file(project / victim)
        if victim == "working":
            working.kill()
            starting.resume()
        else:
            starting.kill()
        assert "Traceback" not in process.stderr.read()
    assert contents(project / victim) == contents(project / "one")


def test_a_document_that_kills_its_worker_twice_fails_and_the_rest_is_done(project, tmp_path):
    # A worker that opens a named pipe waits there, and so can be killed in that very job.
    os.mkfifo(fatal := tmp_path / "fatal.xml")
    with running(project, fatal, "-o", "fatal", "--jobs", 2) as process:
        for _ in range(2):
            with fatal.open("wb"):
                fatal.unlink()
                os.mkfifo(fatal)  # A new one, which the dying worker does not have open.
                for worker in workers_of(process):
                    with contextlib.suppress(psutil.NoSuchProcess):
                        worker.kill()
        told = process.stderr.read()
    assert f"{fatal}: error: its worker failed: it was killed or crashed." in told.splitlines()
    assert contents(project / "fatal") == contents(project / "one")


def after(setup, folder, *words):
    """What the command tells when some Python has first been run in its process."""
    code = f"{setup}\nfrom greta.cli import main\nmain()"
    words = [sys.executable, "-c", code, "run", *map(str, words)]
    return subprocess.run(words, cwd=folder, capture_output=True, text=True, check=False, timeout=120).stderr


def test_a_worker_that_dies_at_once_does_not_hang_a_long_command_line(project):
    setup = (
        "import multiprocessing.resource_tracker, shutil\n"
        "multiprocessing.resource_tracker.ensure_running()\n"
        "multiprocessing.set_executable(shutil.which('false'))"
    )
    long = [f"--seed={n}" for n in range(10_000)]  # More than a pipe holds, as thousands of files are.
    told = after(setup, project, "in/0.xml", "in/1.xml", "-o", "stillborn", "--jobs", 2, *long)
    assert told.count("its worker failed: it was killed or crashed.") == 2


def test_a_worker_of_a_version_installed_meanwhile_gives_no_traceback(project):
    setup = "import greta.batch.snapshot as kit; kit.VERSION = '0.0.0'"
    told = after(setup, project, "in/0.xml", "in/1.xml", "-o", "upgraded", "--jobs", 2)
    assert "Traceback" not in told
    assert "needs 0.0.0 as the command has" in told


def test_a_fault_of_the_system_in_a_worker_is_told_as_one_line(monkeypatch):
    def fail(_kit):
        raise OSError(errno.EMFILE, "Too many open files")

    monkeypatch.setattr("greta.batch.workers.unpack", fail)
    outcome = _work(None, SimpleNamespace(path="a.xml"), None)
    assert str(outcome.error) == "a.xml: error: its worker failed: Too many open files."


def test_ctrl_c_while_the_workers_start_gives_no_traceback(project):
    with running(project, "-o", "early", "--jobs", 2) as process:
        workers = workers_of(process, 2)
        until(lambda: workers[0].cpu_times().user > 0.05, seconds=PATIENCE_S)  # Python is up, and importing.
        os.killpg(process.pid, signal.SIGINT)
        assert "Traceback" not in process.stderr.read()
    assert process.returncode == 130


def test_workers_end_with_a_command_that_is_killed(project, tmp_path):
    os.mkfifo(endless := tmp_path / "endless.xml")
    with running(project, endless, "-o", "orphans", "--jobs", 2) as process, endless.open("wb"):
        process.kill()
        assert "Traceback" not in process.stderr.read()  # It ends when no process has it open.


@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_leaves_whole_files_and_resume_does_the_rest(project, jobs):
    out = project / f"stopped{jobs}"
    with running(project, "-o", out, "--jobs", jobs) as process:
        wait_for_a_file(out)
        os.killpg(process.pid, signal.SIGINT)
        assert "Traceback" not in process.stderr.read()
    assert process.returncode == 130
    whole, done = contents(project / "one"), {path: path.stat().st_mtime_ns for path in out.glob("*.json")}
    assert contents(out).items() < whole.items()
    greta(project, "-o", out, "--resume")
    assert contents(out) == whole
    assert {path: path.stat().st_mtime_ns for path in done} == done


def test_resume_does_again_what_was_made_with_other_options(project):
    greta(project, "-o", "seeds", "--seed", 1, "--format", "json")
    greta(project, "-o", "seeds", "--resume", "--format", "json")
    reports = {path.name: path.read_bytes() for path in (project / "seeds").glob("*.json")}
    assert reports.items() < contents(project / "one").items()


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
    # The workers run in another folder, and so have neither the documents nor the project's library.
    with (
        dask.config.set({"distributed.scheduler.allowed-failures": 0}),
        cluster_of(2) as cluster,
        running(project, "-o", "dask", "--scheduler", cluster.scheduler_address) as process,
    ):
        wait_for_a_file(project / "dask")
        psutil.Process(next(iter(cluster.workers.values())).pid).kill()
        assert "Traceback" not in process.stderr.read()
    assert contents(project / "dask") == contents(project / "one")


def test_nothing_that_goes_to_or_from_a_cluster_holds_a_path_of_one_system(project, monkeypatch):
    """Python cannot make a PosixPath on Windows, nor a WindowsPath elsewhere."""
    sent, submit = [], Client.submit

    def spy(client, function, *arguments, **options):
        future = submit(client, function, *arguments, **options)
        sent.extend(each for each in (*arguments, future.result()) if not isinstance(each, Future))
        return future

    monkeypatch.setattr(Client, "submit", spy)
    monkeypatch.chdir(project)
    scene = project / "meshes.yaml"
    scene.write_text("version: 1\nobjects: {statue: {mesh: statue.glb, position: [1, 0, 2]}}")
    shutil.copy(BUILT / "avatars/victor.glb", project / "statue.glb")
    with cluster_of(1) as cluster:
        words = ["in/0.xml", "in/work.yaml", "--scene", str(scene), "--scheduler", cluster.scheduler_address]
        result = CliRunner().invoke(main, ["run", *words, "-o", "portable"], catch_exceptions=False)
    assert result.exit_code == 0, result.stderr
    pickles = [zlib.decompress(each.content) if isinstance(each, Snapshot) else each for each in sent]
    assert sum(b"statue.glb" in each for each in pickles) >= 3  # The snapshot both ways, and a result.
    words = {word for each in pickles for _, word, _ in pickletools.genops(each) if isinstance(word, str)}
    assert not [word for word in words if word.startswith("pathlib")]


def test_a_batch_waits_for_a_late_worker_and_tells_of_a_scheduler_that_goes_away(project):
    with (
        cluster_of(0, threads=3) as cluster,
        running(project, "-o", "late", "--scheduler", cluster.scheduler_address) as process,
    ):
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
        unpack(Snapshot("0.0.1", b"of another format"))


def test_an_address_that_is_no_scheduler_gets_one_line(project):
    result = greta(project, "--scheduler", "nonsense://")
    assert result.returncode == 1
    assert len(result.stderr.splitlines()) == 1
