"""Gathers the licences of whatever the build really collected."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections import defaultdict
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from libraries import library_of

from blackjack_gui import NAME

UNKNOWN = "No licence was found for"
_LICENCE = re.compile(r"(licen[cs]es?|copying|notice|lgpl)\b(?!.*\.pyc?$)", re.IGNORECASE)
_NATIVE = re.compile(r"\.(dll|dylib|pyd|so(\.[\d.]+)?)$", re.IGNORECASE)
_PYTHON_ITSELF = re.compile(r"^(lib)?python|\.cpython-|\.pyd$", re.IGNORECASE)
_INTRODUCTION = f"""{NAME} includes the software below, each part under its own licence.
Libraries under the LGPL are separate files, which you may replace, or in the case of pygame-ce,
replace by building the program again. Their makers publish their source.
"""

Notice = tuple[str, list[Path]]  # a title, and the files that hold its licence


def write_notices(modules: Iterable[str], files: Iterable[str], path: Path) -> Path:
    """`modules` are import names, and `files` the sources of the bundled files."""
    titles: dict[tuple[Path, ...], dict[str, None]] = defaultdict(dict)
    for title, texts in (_python(), *_packages(modules), *_native(map(Path, files))):
        titles[tuple(texts)][title] = None
    parts = [_INTRODUCTION]
    for texts, sharing in titles.items():
        parts.append("\n".join(["=" * 79, *sharing, "=" * 79]))
        parts += dict.fromkeys(text.read_text("utf-8", "replace") for text in texts)
    path.write_text("\n\n".join(parts), "utf-8")
    return path


def _python() -> Notice:
    folders = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    texts = [text for folder in folders for text in folder.glob("LICENSE*.txt")]
    return _notice(f"Python {sys.version.split()[0]}", texts)


def _packages(modules: Iterable[str]) -> Iterator[Notice]:
    owners = metadata.packages_distributions()
    names = {name for module in modules for name in owners.get(module.partition(".")[0], ())}
    # PyInstaller's bootloader is the executable itself.
    for name in sorted((names | {"pyinstaller"}) - {"blackjack-trainer"}, key=str.lower):
        package = metadata.distribution(name)
        texts = [
            Path(file.locate())
            for file in package.files
            if _LICENCE.match(file.name) or file.name.upper().endswith("_LICENSE.TXT")
        ]
        yield _notice(f"{name} {package.version}", texts)


def _native(files: Iterable[Path]) -> Iterator[Notice]:
    for file in sorted(file for file in files if _NATIVE.search(file.name)):
        if library := library_of(file.name):
            texts = (
                [Path(__file__).parent / "licences" / library.licence] if library.licence else []
            )
            yield library.name, texts
        elif not (_PYTHON_ITSELF.search(file.name) or _is_covered_by_its_wheel(file)):
            yield _notice(file.name, _from_debian(file))


def _is_covered_by_its_wheel(file: Path) -> bool:
    """These wheels' own notices include the libraries that they carry."""
    return any(part in ("llvmlite", "numpy", "numpy.libs") for part in file.parts)


def _from_debian(file: Path) -> list[Path]:
    if not shutil.which("dpkg-query"):
        return []
    search = ["dpkg-query", "--search", f"*/{file.resolve().name}"]
    package = subprocess.run(search, capture_output=True, text=True).stdout.partition(":")[0]
    text = Path("/usr/share/doc", package, "copyright")
    if not (package and text.is_file()):
        return []
    cited = re.findall(r"/usr/share/common-licenses/[\w.-]*\w", text.read_text("utf-8", "replace"))
    return [text, *sorted({Path(path) for path in cited if Path(path).is_file()})]


def _notice(title: str, texts: list[Path]) -> Notice:
    return (title if texts else f"{UNKNOWN} {title}"), texts
