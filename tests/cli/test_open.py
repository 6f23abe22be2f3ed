import os
import subprocess
import sys

import pytest


@pytest.mark.skipif(sys.platform != "linux", reason="the others always have a desktop")
@pytest.mark.parametrize("chosen", [True, False])
def test_without_a_desktop_only_a_browser_that_the_user_chose_is_opened(tmp_path, chosen):
    lynx, opened = tmp_path / "lynx", tmp_path / "opened"
    lynx.write_text(f'#!/bin/sh\necho "$1" > "{opened}"\n')
    lynx.chmod(0o755)
    variables = {k: v for k, v in os.environ.items() if k not in ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY")}
    variables |= {"PATH": str(tmp_path), "TERM": "xterm"} | ({"BROWSER": "lynx"} if chosen else {})
    command = [sys.executable, "-m", "greta", "run", "-", "--open"]
    result = subprocess.run(
        command, input="<bml/>", cwd=tmp_path, env=variables, capture_output=True, text=True, check=True
    )
    page = tmp_path / "out/stdin.html"
    assert str(page) in result.stderr
    assert opened.read_text().strip() == page.as_uri() if chosen else not opened.exists()
