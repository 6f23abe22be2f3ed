"""The `greta` command. Each module here that is not private holds one subcommand, named `command`."""

import contextlib
import errno
import gc
import importlib
import io
import os
import pkgutil
import sys
from pathlib import Path
from typing import Any

import click

from greta.model.diagnostics import GretaError


class _Commands(click.Group):
    """Imports a subcommand only when it is called, and turns bad input into one line and status 1."""

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        """The entry of a process. Searching for cyclic garbage would take a tenth of a short run."""
        gc.disable()  # Until `main`: importing makes objects by the thousand, and they are no garbage.
        try:
            return super().__call__(*args, **kwargs)
        finally:
            gc.freeze()  # Spares the search through all of them at exit.

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [module.name for module in pkgutil.iter_modules(__path__) if not module.name.startswith("_")]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        # Our matrices are too small to gain from threads, which are slow to start and crowd other workers.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        command: click.Command = importlib.import_module(f"{__name__}.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        _make_streams_safe()
        try:
            result = super().invoke(ctx)
            sys.stdout.flush()
            return result
        except GretaError as error:
            click.echo(str(error), err=True)
            ctx.exit(1)
        except OSError as error:
            # A reader that has what it wanted, as with `| head`, is no fault. Windows tells of it as EINVAL.
            closed = error.errno == errno.EPIPE or (error.errno == errno.EINVAL and os.name == "nt")
            if not closed:
                click.echo(f"{error.filename or 'greta'}: error: {error.strerror or error}.", err=True)
            with contextlib.suppress(OSError):  # Python would flush again on exit.
                os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            ctx.exit(int(not closed))


def _make_streams_safe() -> None:
    """A standard stream may be closed, or in an encoding that lacks some of what is printed."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode))  # noqa: SIM115  # Open for as long as the process.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="greta-agent")
def main() -> None:
    """Give an agent a body: speech, face and gesture as MPEG-4 animation."""
    if not gc.isenabled():  # Click has imported the subcommand by now.
        gc.freeze()
        gc.enable()
