"""Finds the art's files."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[2]


def asset(name: str) -> Path:
    """Find a file in `assets/`: inside the package when installed, beside it in a checkout."""
    installed = _PACKAGE / "assets"
    return (installed if installed.is_dir() else _PACKAGE.parent / "assets") / name
