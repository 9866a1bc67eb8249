"""Native libraries that come with Python or pygame-ce, but without their licences."""

import re
from typing import NamedTuple


class Library(NamedTuple):
    pattern: str  # how its file's name starts, after any "lib"
    name: str
    licence: str | None  # in the `licences` folder; None if there is no text to pass on


_LGPL = "lgpl-2.1.txt"
_LIBRARIES = [
    Library("asound", "ALSA library, by the ALSA project", _LGPL),
    Library("brotli", "Brotli", "brotli.txt"),
    Library("_?bz(ip)?2", "bzip2", "bzip2.txt"),
    Library("(py)?expat", "Expat", "expat.txt"),
    Library("ffi", "libffi", "libffi.txt"),
    Library("flac", "FLAC", "flac.txt"),
    Library("fluidsynth", "FluidSynth, by Peter Hanappe and others", _LGPL),
    Library("freetype", "FreeType, copyright The FreeType Project", "freetype.txt"),
    Library("harfbuzz", "HarfBuzz", "harfbuzz.txt"),
    Library(
        "jpeg",
        "libjpeg-turbo, based in part on the work of the Independent JPEG Group",
        "libjpeg-turbo.txt",
    ),
    Library("_?lzma", "XZ Utils", "xz.txt"),
    Library("_decimal|mpdec", "mpdecimal", "mpdecimal.txt"),
    Library("mpg123", "mpg123, by Michael Hipp and others", _LGPL),
    Library(
        "api-ms-win|msvcp|ucrtbase|vcruntime",
        "Microsoft Visual C++ runtime, redistributed under Microsoft's terms",
        None,
    ),
    Library("ogg", "Ogg", "ogg.txt"),
    Library("opusfile", "opusfile", "opusfile.txt"),
    Library("opus", "Opus", "opus.txt"),
    Library("png", "libpng", "libpng.txt"),
    Library("portmidi", "PortMidi", "portmidi.txt"),
    Library("sdl2", "SDL, SDL_image, SDL_mixer and SDL_ttf", "sdl.txt"),
    Library("sndfile", "libsndfile, by Erik de Castro Lopo and others", _LGPL),
    Library("_?sqlite3", "SQLite, which is in the public domain", None),
    Library("tiff", "LibTIFF", "libtiff.txt"),
    Library("vorbis", "Vorbis", "vorbis.txt"),
    Library("wavpack", "WavPack", "wavpack.txt"),
    Library("webp|sharpyuv", "libwebp", "libwebp.txt"),
    Library("xmp", "libxmp", "libxmp.txt"),
    Library(r"z(lib)?\b", "zlib", "zlib.txt"),
]


def library_of(file_name: str) -> Library | None:
    name = file_name.lower().removeprefix("lib")
    return next((each for each in _LIBRARIES if re.match(each.pattern, name)), None)
