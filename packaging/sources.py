"""The libraries under the LGPL: which version is bundled, and where its source is."""

import ctypes
import subprocess
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path
from typing import NamedTuple


class Source(NamedTuple):
    name: str
    version: str
    place: str

    def __str__(self) -> str:
        return f"{self.name} {self.version}: {self.place}"


class Published(NamedTuple):
    name: str
    version_function: str  # which the library exports
    address: str  # as pygame-ce's own build scripts have it


PUBLISHED = {
    "libasound": Published(
        "alsa-lib",
        "snd_asoundlib_version",
        "https://www.alsa-project.org/files/pub/lib/alsa-lib-{0}.tar.bz2",
    ),
    "libfluidsynth": Published(
        "FluidSynth",
        "fluid_version_str",
        "https://github.com/FluidSynth/fluidsynth/archive/v{0}.tar.gz",
    ),
    "libmpg123": Published(
        "mpg123",
        "mpg123_distversion",
        "https://downloads.sourceforge.net/sourceforge/mpg123/mpg123-{0}.tar.bz2",
    ),
    "libsndfile": Published(
        "libsndfile",
        "sf_version_string",
        "https://github.com/libsndfile/libsndfile/releases/download/{0}/libsndfile-{0}.tar.xz",
    ),
}
QUADMATH = "libquadmath"


def sources(files: Iterable[Path]) -> Iterator[Source]:
    version = metadata.version("pygame-ce")
    address = f"https://github.com/pygame-community/pygame-ce/archive/{version}.tar.gz"
    yield Source("pygame-ce", version, address)
    for file in files:
        if file.name.startswith(QUADMATH):  # neither it nor its wheel states GCC's version
            yield Source(
                QUADMATH,
                f"of GCC, as built for numpy {metadata.version('numpy')}",
                "https://gcc.gnu.org/git/?p=gcc.git;a=tree;f=libquadmath",
            )
        for start, library in PUBLISHED.items():
            if file.name.startswith(start):
                version = _version(file, library)
                yield Source(library.name, version, library.address.format(version))


def debian_source(package: str) -> Source:
    query = ["dpkg-query", "--show", "--showformat=${source:Package} ${source:Version}\n", package]
    name, version = subprocess.check_output(query, text=True).split()[:2]
    return Source(name, version, f"apt-get source {name}={version}, on the system that built this")


def _version(file: Path, library: Published) -> str:
    function = ctypes.CDLL(str(file))[library.version_function]
    function.restype = ctypes.c_char_p
    # Only mpg123's takes arguments: places for the three numbers, which may be null.
    return function(None, None, None).decode().removeprefix(f"{library.name}-")
