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

from libraries import Library, compiled_into, library_of
from sources import Source, debian_source, sources

from blackjack_gui import NAME

UNKNOWN = "No licence was found for"
_LICENCE = re.compile(r"(licen[cs]es?|copying|notice|lgpl)\b(?!.*\.pyc?$)", re.IGNORECASE)
_NATIVE = re.compile(r"\.(dll|dylib|pyd|so(\.[\d.]+)?)$", re.IGNORECASE)
_PYTHON_ITSELF = re.compile(r"^(lib)?python|\.cpython-|\.pyd$", re.IGNORECASE)
_CRATE = re.compile(rb"registry[/\\]src[/\\][\w.-]+[/\\]([\w-]+)-(\d+\.\d+\.\d+)")
_INTRODUCTION = f"""{NAME} includes the software below, each part under its own licence.

These libraries are under the GNU Lesser General Public License, whose text is below. They are
used unchanged, and the complete source of each is at the place given:

{{sources}}

pygame-ce's source also holds, in `buildconfig`, the scripts that built the libraries that come
with it. You may change any of these libraries, use the program with your version, and
reverse-engineer the program to debug your change. Each native library is a separate file, which
you may replace. To replace pygame-ce's Python modules, install your version and build the
program again with `pyinstaller build.spec`.
"""

Notice = tuple[str, list[Path]]  # a title, and the files that hold its licence


def write_notices(modules: Iterable[str], files: Iterable[str], path: Path) -> Path:
    """`modules` are import names, and `files` the sources of the bundled files."""
    native = sorted(file for file in map(Path, files) if _NATIVE.search(file.name))
    titles: dict[tuple[Path, ...], dict[str, None]] = defaultdict(dict)
    for title, texts in (_python(), *_packages(modules), *_native(native)):
        titles[tuple(texts)][title] = None
    offered = sorted({*sources(native), *_debian_sources(native)})
    parts = [_INTRODUCTION.format(sources="\n".join(f"  {source}" for source in offered))]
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
        yield _notice("\n".join([f"{name} {package.version}", *_crates(package)]), texts)


def _crates(package: metadata.Distribution) -> list[str]:
    """The Rust libraries in a wheel, which leave their sources' paths in its error messages."""
    native = (file for file in package.files if _NATIVE.search(file.name))
    found = {crate for file in native for crate in _CRATE.findall(file.read_binary())}
    return [f"  with {name.decode()} {version.decode()}" for name, version in sorted(found)]


def _native(files: Iterable[Path]) -> Iterator[Notice]:
    for file in files:
        yield from map(_kept_notice, compiled_into(file))
        if library := library_of(file.name):
            yield _kept_notice(library)
        elif _is_the_system_s(file):
            yield _notice(file.name, _debian_licences(_debian_package(file)))


def _kept_notice(library: Library) -> Notice:
    folder = Path(__file__).parent / "licences"
    return library.name, [folder / library.licence] if library.licence else []


def _debian_sources(files: Iterable[Path]) -> Iterator[Source]:
    for package in {_debian_package(file) for file in files if _is_the_system_s(file)}:
        if any(text.name.startswith("LGPL") for text in _debian_licences(package)):
            yield debian_source(package)


def _is_the_system_s(file: Path) -> bool:
    known = library_of(file.name) or _PYTHON_ITSELF.search(file.name)
    return not (known or _is_covered_by_its_wheel(file))


def _is_covered_by_its_wheel(file: Path) -> bool:
    """These wheels' own notices include the libraries that they carry."""
    folders = "accesskit", "llvmlite", "numpy", "numpy.libs", "PIL", "pillow.libs"
    return any(part in folders for part in file.parts)


def _debian_package(file: Path) -> str:
    if not shutil.which("dpkg-query"):
        return ""
    search = ["dpkg-query", "--search", f"*/{file.resolve().name}"]
    return subprocess.run(search, capture_output=True, text=True).stdout.partition(":")[0]


def _debian_licences(package: str) -> list[Path]:
    text = Path("/usr/share/doc", package, "copyright")
    if not (package and text.is_file()):
        return []
    cited = re.findall(r"/usr/share/common-licenses/[\w.-]*\w", text.read_text("utf-8", "replace"))
    return [text, *sorted({Path(path) for path in cited if Path(path).is_file()})]


def _notice(title: str, texts: list[Path]) -> Notice:
    return (title if texts else f"{UNKNOWN} {title}"), texts
