"""Switches the adapters on. Each is imported only then, since most need an extra."""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from importlib import import_module
from importlib.util import find_spec

from greta.integrations.config import Config
from greta.integrations.log import shown
from greta.live.hosted import HostedAgent

ADAPTERS = {
    "THRIFT": ("unity.adapter", "thrift"),
    "ACTIVEMQ": ("activemq.adapter", "activemq"),
    "MOSIM": ("mosim.service", "thrift"),
    "VMC": ("vmc", None),
}
"""For each switch, the module with the context manager `run(agent, config)`, and the extra that it needs."""

_LIBRARIES = {"thrift": "thriftpy2", "activemq": "stomp"}


@contextmanager
def start(agent: HostedAgent, flags: Mapping[str, str]) -> Iterator[None]:
    """Run the adapters that the flags or the INI files switch on, until the block ends."""
    config = Config(agent.character.settings, {key.upper(): value for key, value in flags.items()})
    with shown(), ExitStack() as running:
        for switch, (module, extra) in ADAPTERS.items():
            if not config.is_on(switch):
                continue
            if extra and find_spec(_LIBRARIES[extra]) is None:
                message = f"this needs an extra: pip install 'greta-agent[{extra}]'."
                raise config[switch].source.error("missing-extra", message)
            running.enter_context(import_module(f"{__package__}.{module}").run(agent, config))
        yield
