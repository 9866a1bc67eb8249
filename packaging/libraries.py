"""Native libraries that come with Python or pygame-ce, but without their licences."""

import re
from pathlib import Path
from typing import NamedTuple


class Library(NamedTuple):
    pattern: str  # how its file's name starts, after any "lib"
    name: str
    licence: str | None  # in the `licences` folder; None if there is no text to pass on


LGPL = "lgpl-2.1.txt"
_FREETYPE = Library("freetype", "FreeType, copyright The FreeType Project", "freetype.txt")
_HARFBUZZ = Library("harfbuzz", "HarfBuzz", "harfbuzz.txt")
_ZLIB = Library(r"z(lib)?\b", "zlib", "zlib.txt")
_LIBRARIES = [
    Library("asound", "ALSA library, by the ALSA project", LGPL),
    Library("brotli", "Brotli", "brotli.txt"),
    Library("_?bz(ip)?2", "bzip2", "bzip2.txt"),
    Library("(py)?expat", "Expat", "expat.txt"),
    Library("ffi", "libffi", "libffi.txt"),
    Library("flac", "FLAC", "flac.txt"),
    Library("fluidsynth", "FluidSynth, by Peter Hanappe and others", LGPL),
    _FREETYPE,
    _HARFBUZZ,
    Library(
        "jpeg",
        "libjpeg-turbo, based in part on the work of the Independent JPEG Group",
        "libjpeg-turbo.txt",
    ),
    Library("_?lzma", "XZ Utils", "xz.txt"),
    Library("_decimal|mpdec", "mpdecimal", "mpdecimal.txt"),
    Library("mpg123", "mpg123, by Michael Hipp and others", LGPL),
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
    Library("quadmath", "libquadmath, copyright Free Software Foundation, Inc.", LGPL),
    Library("sdl2", "SDL, SDL_image, SDL_mixer and SDL_ttf", "sdl.txt"),
    Library("sndfile", "libsndfile, by Erik de Castro Lopo and others", LGPL),
    Library("_?sqlite3", "SQLite, which is in the public domain", None),
    Library("tiff", "LibTIFF", "libtiff.txt"),
    Library("vorbis", "Vorbis", "vorbis.txt"),
    Library("wavpack", "WavPack", "wavpack.txt"),
    Library("webp|sharpyuv", "libwebp", "libwebp.txt"),
    Library("xmp", "libxmp", "libxmp.txt"),
    _ZLIB,
]

# Code that is compiled into another library's file, which differs from system to system: how that
# file's name starts, bytes that give it away (none if it is always there), and what it is.
_COMPILED_IN = [
    ("sdl2_ttf", b"HB_SHAPER_LIST", _HARFBUZZ),
    ("sdl2_ttf", b"FREETYPE_PROPERTIES", _FREETYPE),
    ("sdl2_ttf|freetype|png", b"incorrect header check", _ZLIB),
    (r"sdl2\b", b"HIDAPI", Library("", "HIDAPI", "hidapi.txt")),
    (r"sdl2\b", b"", Library("", "yuv2rgb", "yuv2rgb.txt")),
    (r"sdl2\b", b"", Library("", "fdlibm", "fdlibm.txt")),
    ("sdl2_image", b"stroke-linecap", Library("", "NanoSVG", "nanosvg.txt")),
    ("sdl2_image", b"QOI", Library("", "QOI", "qoi.txt")),
    ("sdl2_image", b"tinyjpeg", Library("", "TinyJPEG, which is in the public domain", None)),
    ("sdl2_mixer", b"timidity", Library("", "TiMidity, by Tuukka Toivonen", "artistic.txt")),
    (
        "sdl2_mixer",
        b"stb_vorbis",
        Library("", "stb_vorbis, dr_flac and minimp3, which are in the public domain", None),
    ),
    ("sndfile", b"GSM 6.10", Library("", "GSM 06.10", "gsm.txt")),
    ("sndfile", b"ALAC", Library("", "ALAC, copyright Apple Inc.", "apache-2.0.txt")),
    ("jpeg", b"winpthreads", Library("", "winpthreads", "winpthreads.txt")),
    (r"transform\.", b"", Library("", "sse2neon, in pygame-ce on ARM processors", "sse2neon.txt")),
]


def library_of(file_name: str) -> Library | None:
    return next((each for each in _LIBRARIES if _starts(file_name, each.pattern)), None)


def compiled_into(file: Path) -> list[Library]:
    return [
        library
        for pattern, sign, library in _COMPILED_IN
        if _starts(file.name, pattern) and sign.lower() in file.read_bytes().lower()
    ]


def _starts(file_name: str, pattern: str) -> bool:
    return bool(re.match(pattern, file_name.lower().removeprefix("lib")))
