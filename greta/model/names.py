"""Compares names as people type them."""

from unicodedata import normalize


def folded(name: str) -> str:
    """Alike for any letter case, kind of space or encoding of accents, which macOS writes apart."""
    return normalize("NFKC", name).casefold()
