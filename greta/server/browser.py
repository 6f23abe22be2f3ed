"""Opens a page in the user's browser."""

import os
import sys


def open_page(address: str) -> bool:
    """Whether a browser took it.

    Without a desktop, Python would start a text browser in the terminal. BROWSER counts as one, since remote
    editors and WSL set it to reach the user's own.
    """
    import webbrowser

    desktop = any(os.environ.get(name) for name in ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY"))
    return (desktop or sys.platform in ("win32", "darwin")) and webbrowser.open(address)
