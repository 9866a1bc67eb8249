"""What goes into the built folder beside the code, and what stays out."""

import os
import shutil
import subprocess
import sys
from pathlib import Path, PurePath

import font_source_sans_pro

from blackjack_gui.shipped_kernels import SHIPPED, shipped_processor
from blackjack_gui.ui.style.fonts import Weight

# Optional imports of the libraries that the program never reaches. Some would bring large or
# GPL-licensed libraries along, and others would make the build depend on what else is installed.
LEFT_OUT = [
    *("_hashlib", "_ssl", "ssl"),  # there is no networking, and Python has its own SHA-256
    *("_curses", "readline", "tkinter"),
    *("_pytest", "hypothesis", "mypy", "pkg_resources", "psutil", "pytest", "setuptools"),
    *("IPython", "matplotlib", "pandas", "scipy", "torch", "tqdm", "yaml"),
    # reportlab imports PIL.Image whatever it is asked for, though a chart has no pictures.
    *(f"PIL.{part}" for part in ("_avif", "_imagingcms", "_imagingft", "_imagingtk", "_webp")),
    *("charset_normalizer", "reportlab.graphics", "reportlab.platypus"),
    *("markdown_it", "mdurl", "pygments"),  # rich prints only tables and a progress bar
    *("numba.pycc", "numba.tests", "numpy.f2py", "pydoc_data", "pygame._freetype"),
    *("cuda", "numba_cuda", "nvidia"),  # the `cuda` extra, should it be installed
    *("numba.np.ufunc.omppool", "numba.np.ufunc.tbbpool"),  # no kernel is `parallel`
]
_UNWANTED_FILES = {
    "freesansbold.ttf",  # pygame's fallback font is never drawn, and has a licence of its own
    *("libgcc_s.so.1", "libstdc++.so.6"),  # older copies would break a system's graphics driver
}


def data_files(root: Path) -> list[tuple[str, str]]:
    """Pairs of a source and the folder that it goes to."""
    fonts = Path(font_source_sans_pro.font_directory)
    return [(str(root / "assets"), "blackjack_gui/assets")] + [
        (str(fonts / f"SourceSansPro-{weight.value}.ttf"), "font_source_sans_pro/files")
        for weight in Weight
    ]


def kernel_modules(root: Path) -> list[str]:
    files = (root / "blackjack_gui").rglob("*.py")
    found = (file for file in files if "@kernel" in file.read_text("utf-8").splitlines())
    return [".".join(file.relative_to(root).with_suffix("").parts) for file in found]


def compiled_kernels(work: Path) -> tuple[str, str]:
    """Compiles every kernel, and returns their folder and where it goes."""
    if not (processor := shipped_processor()):
        sys.exit("This processor is too old to compile the kernels that the program brings along.")
    folder = work / SHIPPED.name
    shutil.rmtree(folder, ignore_errors=True)
    chosen = {"NUMBA_CPU_NAME": processor, "NUMBA_CPU_FEATURES": ""}
    script = "from blackjack_gui.analysis.compiling import compile_kernels; compile_kernels()"
    environment = os.environ | chosen | {"BLACKJACK_TRAINER_CACHE": str(folder)}
    subprocess.run([sys.executable, "-c", script], env=environment, check=True)
    return str(folder), f"blackjack_gui/{SHIPPED.name}"


def is_wanted(destination: str) -> bool:
    return PurePath(destination).name not in _UNWANTED_FILES


def slimmed(source: str, work: Path) -> str:
    """Drops the symbols of Python and LLVM on Linux.

    Not of everything: `strip` can corrupt the libraries that wheels have had relinked.
    """
    file = Path(source)
    chosen = file.name.startswith(("libpython", "libllvmlite")) or "lib-dynload" in file.parts
    if not (sys.platform == "linux" and chosen):
        return source
    subprocess.run(["strip", "--strip-unneeded", "-o", work / file.name, file], check=True)
    return str(work / file.name)
