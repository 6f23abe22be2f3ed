"""Switches the adapters on. `greta serve` imports this on every start, so each adapter loads on demand."""

import importlib
import importlib.util
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

import click

from greta.integrations.config import Config
from greta.integrations.log import shown

if TYPE_CHECKING:
    from greta.characters.settings import Settings
    from greta.live.hub import Hub

_Command = TypeVar("_Command", bound=Callable[..., Any])


class _Adapter(NamedTuple):
    module: str
    """Has `run(agent, config)`, a context manager."""
    library: str | None
    peer: str
    help: str


_ADAPTERS = {
    "thrift": _Adapter("unity.adapter", "thriftpy2", "HOST", "Drive Greta's Unity plug-in over Thrift."),
    "activemq": _Adapter("activemq.adapter", "stomp", "HOST:PORT", "Join Greta's topics on a STOMP broker."),
    "mosim": _Adapter("mosim.service", "thriftpy2", "HOST:PORT", "Offer motion units to a MOSIM launcher."),
    "vmc": _Adapter("vmc", None, "HOST:PORT", "Send face and body over the VMC protocol."),
}
_EXTRAS = {"thriftpy2": "thrift", "stomp": "activemq"}


def options(command: _Command) -> _Command:
    """Add a flag for each adapter, and `--wire`, to a click command."""
    text = "Set an adapter's key of Greta.ini, such as THRIFT_FAP_PORT=8700."
    command = click.option("--wire", multiple=True, metavar="KEY=VALUE", callback=_pairs, help=text)(command)
    for name, adapter in reversed(_ADAPTERS.items()):
        flag = click.option(
            f"--{name}", is_flag=False, flag_value="on", metavar=f"[{adapter.peer}]", help=adapter.help
        )
        command = flag(command)
    return command


@contextmanager
def start(
    hub: "Hub", settings: "Settings", wire: Sequence[str] = (), **switches: str | None
) -> Iterator[None]:
    """Run the adapters that the flags or the INI files switch on, until the block ends."""
    flags = {key.strip().upper(): value.strip() for key, _, value in (pair.partition("=") for pair in wire)}
    flags |= {name.upper(): value for name, value in switches.items() if value is not None}
    config = Config(settings, flags)
    with shown(), ExitStack() as running:
        for name, adapter in _ADAPTERS.items():
            if not config.is_on(name.upper()):
                continue
            if adapter.library and importlib.util.find_spec(adapter.library) is None:
                message = f"this needs an extra: pip install 'greta-agent[{_EXTRAS[adapter.library]}]'."
                raise config[name.upper()].source.error("missing-extra", message)
            module = importlib.import_module(f"{__package__}.{adapter.module}")
            running.enter_context(module.run(hub.main, config))
        yield


def _pairs(context: click.Context, parameter: click.Parameter, pairs: Sequence[str]) -> Sequence[str]:
    for pair in pairs:
        if "=" not in pair:
            raise click.BadParameter(f'"{pair}" is not KEY=VALUE.')
    return pairs
