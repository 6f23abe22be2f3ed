"""Changes the keys of an INI file, and leaves its other lines alone."""

import re
from collections.abc import Mapping


def set_keys(text: str, values: Mapping[str, str | None]) -> str:
    """A key's last line gets the value, since that one counts. None removes the key."""
    for key, value in values.items():
        line = re.compile(rf"^([ \t]*{re.escape(key)}[ \t]*=[ \t]*).*(\n?)", re.IGNORECASE | re.MULTILINE)
        found = list(line.finditer(text))
        if value is None:
            text = line.sub("", text)
        elif found:
            text = text[: found[-1].end(1)] + value + text[found[-1].start(2) :]
        else:
            text += "\n" * bool(text and not text.endswith("\n")) + f"{key} = {value}\n"
    return text
