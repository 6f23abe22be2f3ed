"""The `greta` command. Each subcommand is the `command` of the module that has its name."""

import errno
import gc
import importlib
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any

import click

from greta.cli._messages import note, silence
from greta.model.diagnostics import GretaError
from greta.model.input_files import InputFiles

_COMMANDS = ("run", "say", "serve", "check", "convert", "sheet", "gallery", "ik")
_SETTING_UP = ("init", "characters", "config", "voices", "models")
_INTERRUPTED = 130  # As shells report SIGINT.

# Beautiful Soup, which decodes our text, imports its CSS selectors, and that takes a seventh of a run.
# By way of platformdirs, shutil would load two compressors.
_SELDOM_USED = ("soupsieve", "shutil")
_OBJECTS_BETWEEN_COLLECTIONS = 50_000  # Libraries and plans are made of many, and few are garbage.


class _Commands(click.Group):
    """Imports a subcommand only when it is called, and turns bad input into one line and status 1."""

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        """The entry of a process. Searching for cyclic garbage would take a tenth of a short run."""
        gc.disable()  # Until `main`: importing makes objects by the thousand, and they are no garbage.
        for name in _SELDOM_USED:
            _import_on_first_use(name)
        try:
            return super().__call__(*args, **kwargs)
        finally:
            gc.freeze()  # Spares the search through all of them at exit.

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*_COMMANDS, *_SETTING_UP]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        # Our matrices are too small to gain from threads, which are slow to start and crowd other workers.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        command: click.Command = importlib.import_module(f"{__name__}.{cmd_name}").command
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        _make_streams_safe()
        with _faults_told(ctx):  # The help and the version are printed in here.
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with _faults_told(ctx):
            return super().invoke(ctx)


@contextmanager
def _faults_told(ctx: click.Context) -> Iterator[None]:
    try:
        yield
        sys.stdout.flush()
    except GretaError as error:
        note(str(error))
        ctx.exit(1)
    except MemoryError:
        note("greta: error: there is not enough memory.")
        ctx.exit(1)
    except KeyboardInterrupt:
        note("\nStopped.")
        ctx.exit(_INTERRUPTED)
    except OSError as error:
        # A reader that has what it wanted, as with `| head`, is no fault. Windows tells of it as EINVAL.
        closed = error.errno == errno.EPIPE or (error.errno == errno.EINVAL and os.name == "nt")
        if not closed:
            note(f"{error.filename or 'greta'}: error: {error.strerror or error}.")
        silence(sys.stdout)
        ctx.exit(int(not closed))


def _import_on_first_use(name: str) -> None:
    """As importlib's LazyLoader, which another package's `import` statement would set off."""

    class Placeholder(ModuleType):
        def __getattr__(self, attribute: str) -> Any:
            if sys.modules.get(name) is self:
                sys.modules.pop(name, None)
            return getattr(importlib.import_module(name), attribute)

    sys.modules.setdefault(name, Placeholder(name))


def _make_streams_safe() -> None:
    """A standard stream may be closed, or in an encoding that lacks some of what is printed."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode))  # noqa: SIM115  # Open for as long as the process.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="greta-agent")
@click.pass_context
def main(context: click.Context) -> None:
    """Give an agent a body: speech, face and gesture as MPEG-4 animation."""
    # The studio's job is to save the files that it has read, and live frames need short collections.
    if context.invoked_subcommand != "serve":
        context.with_resource(InputFiles().noting())
        if gc.isenabled():  # Another program called, and will go on.
            context.call_on_close(partial(gc.set_threshold, *gc.get_threshold()))
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    if not gc.isenabled():  # Click has imported the subcommand by now.
        gc.freeze()
        gc.enable()
