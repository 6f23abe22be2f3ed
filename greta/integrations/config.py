"""The adapters' settings: flags of `greta serve` over INI keys over the peers' own defaults."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from greta.characters.ini import Setting
from greta.characters.settings import Settings
from greta.model.diagnostics import Source, did_you_mean

LOOPBACK = "127.0.0.1"

KEYS = {
    "WIRE_BIND": LOOPBACK,
    "WIRE_FOLDER": "",
    "THRIFT": "off",
    "THRIFT_FAP_PORT": "9700",
    "THRIFT_BAP_PORT": "9070",
    "THRIFT_AUDIO_PORT": "9007",
    "THRIFT_COMMAND_PORT": "9912",
    "ACTIVEMQ": "off",
    "ACTIVEMQ_USER": "",
    "ACTIVEMQ_PASSWORD": "",
    "ACTIVEMQ_FML": "greta.FML, greta.input.FML",
    "ACTIVEMQ_BML": "greta.BML",
    "ACTIVEMQ_FILES": "filnames",
    "ACTIVEMQ_CONTEXT": "semaine.data.state.context",
    "ACTIVEMQ_FAP": "greta.FAP",
    "ACTIVEMQ_BAP": "greta.BAP",
    "ACTIVEMQ_AUDIO": "greta.Audio",
    "ACTIVEMQ_COMMANDS": "semaine.data.synthesis.lowlevel.command",
    "ACTIVEMQ_FEEDBACK": "semaine.callback.output.feedback",
    "ACTIVEMQ_BML_FEEDBACK": "greta.output.feedback.BML",
    "ACTIVEMQ_CALLBACKS": "semaine.callback.output.Animation",
    "MOSIM": "off",
    "MOSIM_ADAPTER_PORT": "8940",
    "MOSIM_ACCESS_PORT": "8950",
    "MOSIM_NAME": "CoSimulation",
    "VMC": "off",
    "VMC_SHAPES": "arkit",
}
"""Every key, with its default."""

_ON, _OFF = ("on", "true", "yes", "1"), ("off", "false", "no", "0", "none")


class Address(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


@dataclass(frozen=True, slots=True, eq=False)
class Config:
    settings: Settings
    flags: Mapping[str, str]

    def __post_init__(self) -> None:
        for key in self.flags:
            if key not in KEYS:
                raise Source("--wire").error("usage", f'there is no key "{key}".{did_you_mean(key, KEYS)}')

    def __getitem__(self, key: str) -> Setting:
        if key in self.flags:
            return Setting(key, self.flags[key], Source(f"{key}={self.flags[key]}"))
        return self.settings.get(key) or Setting(key, KEYS[key], Source(key))

    def is_on(self, key: str) -> bool:
        return self[key].value.lower() not in ("", *_OFF)

    def peer(self, key: str, port: int) -> Address:
        """What an adapter's switch names: `on`, a host, a port, or both. `port` is the usual one."""
        setting = self[key]
        text = setting.value.rpartition("://")[2].rstrip("/")
        if text.lower() in _ON:
            return Address(LOOPBACK, port)
        host, colon, number = text.rpartition(":")
        if not (text.isdecimal() or colon) or text.endswith("]") or (":" in host and host[-1] != "]"):
            host, number = text, str(port)
        return Address(_host(host or LOOPBACK, setting), _port(number, setting))

    def host(self, key: str) -> str:
        """What the switch names of an adapter that has several ports: `on` or a host."""
        setting = self[key]
        if setting.value.lower() in _ON:
            return LOOPBACK
        if setting.value.isdecimal() or setting.value.count(":") == 1:
            raise setting.source.error("invalid", f"give only a host; the ports have the keys {key}_…_PORT.")
        return _host(setting.value, setting)

    def port(self, key: str) -> int:
        return _port(self[key].value, self[key])

    def listener(self, key: str) -> Address:
        return Address(_host(self["WIRE_BIND"].value, self["WIRE_BIND"]), self.port(key))

    def names(self, key: str) -> list[str]:
        """A list with commas, which `off` empties."""
        return [name.strip() for name in self[key].value.split(",") if name.strip() and self.is_on(key)]

    @property
    def folder(self) -> Path:
        """The only folder whose files a peer may name: by default the user's project."""
        setting, top = self["WIRE_FOLDER"], self.settings.layers[-1]
        if not setting.value:
            return (Path.cwd() if top.shipped else top.folders[0]).resolve()
        folder = Path(setting.value) if "WIRE_FOLDER" in self.flags else self.settings.path("WIRE_FOLDER")
        if not folder.is_dir():
            raise setting.source.error("missing-file", f'WIRE_FOLDER names "{folder}", which is no folder.')
        return folder.resolve()


def _host(text: str, setting: Setting) -> str:
    host = text.strip("[]")
    labels = host.removesuffix(".").split(".")
    if not all(0 < len(label) < 64 and all(c.isalnum() or c in "-_:%" for c in label) for label in labels):
        raise setting.source.error("invalid", f'"{text}" is no host; write a name or an IP address.')
    return host


def _port(text: str, setting: Setting) -> int:
    if not (text.isdecimal() and len(text) < 6 and 0 < int(text) < 65536):
        raise setting.source.error("invalid", f'"{text}" is no port; write a number from 1 to 65535.')
    return int(text)
