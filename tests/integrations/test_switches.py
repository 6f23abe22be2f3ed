import socket
import subprocess
import sys

import pytest
from pythonosc.osc_packet import OscPacket

from greta.characters.keys import misspelt_keys
from greta.characters.manager import CharacterManager
from greta.integrations.config import KEYS, Config
from greta.model.diagnostics import GretaError
from tests.integrations.peers import BINARY, HOST, Client, free_ports


def config(tmp_path, text="", **flags):
    (tmp_path / "Greta.ini").write_text(text)
    return Config(CharacterManager(tmp_path / "Greta.ini").settings(), flags)


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("on", (HOST, 61613)),
        ("TRUE", (HOST, 61613)),
        ("7000", (HOST, 7000)),
        (":7000", (HOST, 7000)),
        ("lab-pc", ("lab-pc", 61613)),
        ("stomp://lab-pc:7000/", ("lab-pc", 7000)),
        ("::1", ("::1", 61613)),
        ("[::1]:7000", ("::1", 7000)),
    ],
)
def test_a_switch_names_a_host_a_port_or_both(tmp_path, written, meant):
    assert config(tmp_path, f"activemq = {written}").peer("ACTIVEMQ", 61613) == meant


@pytest.mark.parametrize("written", ["lab:0", "lab:70000", "lab:x", "a b", "a..b"])
def test_a_bad_address_is_refused_at_its_line(tmp_path, written):
    with pytest.raises(GretaError, match=r"Greta\.ini:2: error: .* is no (host|port)"):
        config(tmp_path, f"# Ours\nVMC = {written}").peer("VMC", 1)


def test_all_is_off_and_on_loopback_until_the_file_or_a_flag_says_otherwise(tmp_path):
    plain = config(tmp_path)
    assert not any(map(plain.is_on, ("THRIFT", "ACTIVEMQ", "MOSIM", "VMC")))
    assert plain.listener("THRIFT_COMMAND_PORT") == (HOST, 9912) and plain.folder == tmp_path.resolve()
    changed = config(tmp_path, "THRIFT = on\nVMC = on", THRIFT="off")
    assert changed.is_on("VMC") and not changed.is_on("THRIFT")


def test_no_key_is_taken_for_a_slip_and_a_slip_in_a_flag_is_named(tmp_path):
    settings = config(tmp_path, "\n".join(f"{key} = 1" for key in KEYS)).settings
    assert misspelt_keys(settings.layers[-1].settings) == []
    with pytest.raises(GretaError, match='Did you mean "THRIFT_FAP_PORT"'):
        config(tmp_path, THRIFT_FAPPORT="1")


def test_a_port_that_is_taken_is_one_clear_error(served):
    with socket.create_server((HOST, 0)) as taken, pytest.raises(GretaError, match="cannot listen on"):
        served.start(MOSIM=free_ports(1)[0], MOSIM_ADAPTER_PORT=taken.getsockname()[1])


def test_a_missing_extra_is_named(served, monkeypatch):
    monkeypatch.setitem(sys.modules, "stomp", None)
    with pytest.raises(GretaError, match=r"pip install 'greta-agent\[activemq\]'"):
        served.start(ACTIVEMQ=free_ports(1)[0])


def test_greta_serve_starts_adapters_from_the_file_and_from_flags(tmp_path, stack):
    receiver = stack.enter_context(socket.socket(type=socket.SOCK_DGRAM))
    receiver.bind((HOST, 0))
    receiver.settimeout(60)
    ports = dict(zip(("COMMAND", "FAP", "BAP", "AUDIO"), free_ports(4), strict=True))
    config(tmp_path, "THRIFT = on\n" + "".join(f"THRIFT_{k}_PORT = {v}\n" for k, v in ports.items()))
    flags = [
        "--no-open",
        "--port",
        "0",
        "--ini",
        tmp_path / "Greta.ini",
        "--vmc",
        str(receiver.getsockname()[1]),
    ]
    with subprocess.Popen([sys.executable, "-m", "greta", "serve", *flags]) as server:
        try:
            assert OscPacket(receiver.recv(2000)).messages[0].message.address == "/VMC/Ext/OK"
            with Client(ports["COMMAND"], BINARY) as call:
                assert call("isStarted") is True
        finally:
            server.kill()
