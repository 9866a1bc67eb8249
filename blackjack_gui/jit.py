"""Compile kernels on first use, behind a cache that survives freezing, damage and bad disks.

A kernel calls nothing outside its own file, so a hash of that file, the compiler, its options and
the processor is a complete stamp.
"""

import hashlib
import importlib
import logging
import os
import shutil
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, wraps
from pathlib import Path
from types import FunctionType
from typing import Any, ParamSpec, TypeVar

import numba
import numba.core.registry
import numba.extending
from numba.core.caching import _CacheLocator

from .disk.folders import cache_folder
from .shipped_kernels import SHIPPED, shipped_processor

_Arguments = ParamSpec("_Arguments")
_Returns = TypeVar("_Returns")
_numba: Any = numba
# Kernels allocate nothing, so they do without numba's reference counting and compile faster.
_OPTIONS = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True, "_nrt": False}
_SEAL = "checksum"
_kernels: list[Callable[..., Any]] = []
_parts: list[Callable[..., Any]] = []
_compiling = threading.Lock()
if SHIPPED.is_dir() and (_processor := shipped_processor()):
    _numba.config.CPU_NAME, _numba.config.CPU_FEATURES = _processor, ""


def kernel(function: Callable[_Arguments, _Returns]) -> Callable[_Arguments, _Returns]:
    compiled: list[Callable[_Arguments, _Returns]] = []
    _parts.append(function)
    _kernels.append(function)

    @wraps(function)
    def call(*args: _Arguments.args, **kwargs: _Arguments.kwargs) -> _Returns:
        if not compiled:
            with _compiling, _ctrl_c_held():
                if not compiled:
                    compiled.append(_compile(function, tuple(map(_numba.typeof, args))))
        return compiled[0](*args, **kwargs)

    return call


def kernel_part(function: Callable[_Arguments, _Returns]) -> Callable[_Arguments, _Returns]:
    """Let the kernels of the same file call this function, which is inlined."""
    return _part(function, forceinline=True)


def large_part(function: Callable[_Arguments, _Returns]) -> Callable[_Arguments, _Returns]:
    """Let kernels call a function that would take too long to inline into each of them."""
    return _part(function, forceinline=False)


def _part(
    function: Callable[_Arguments, _Returns], **options: bool
) -> Callable[_Arguments, _Returns]:
    _numba.extending.register_jitable(**_OPTIONS, **options, no_cpython_wrapper=True)(function)
    _parts.append(function)
    return function


def cuda() -> Any:
    """Import numba's CUDA module by name, so that the bundle leaves it out."""
    return importlib.import_module("numba.cuda")


def cuda_kernel(function: Callable[..., None]) -> Any:
    return cuda().jit(function)


def cuda_part(function: Callable[_Arguments, _Returns]) -> Callable[_Arguments, _Returns]:
    part: Callable[_Arguments, _Returns] = cuda().jit(device=True)(function)
    return part


def for_cuda(function: Callable[..., Any]) -> Any:
    """Compile a kernel, and all that it calls, as CUDA device functions."""
    names = dict(vars(sys.modules[function.__module__]))
    for part in _parts:
        if part.__module__ == function.__module__:
            copy = FunctionType(part.__code__, names, part.__name__)
            names[part.__name__] = cuda_part(copy)
    return names[function.__name__]


def all_compiled() -> bool:
    """Return True unless a kernel of the modules imported so far could be compiled and kept."""
    if not os.access(cache_folder(), os.W_OK):  # by now the solver's kernels would have made it
        return True
    return all(Locator(function).folder.exists() for function in _kernels)


class Locator(_CacheLocator):
    """Each kernel gets its own folder: one that came with the program, or else in the user's cache,
    wherever the program runs from."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._py_file = Path(sys.modules[function.__module__].__file__ or "").with_suffix(".py")
        processor = _numba.core.registry.cpu_target.target_context.codegen().magic_tuple()
        compiler = f"{_numba.__version__} {sys.version_info} {_OPTIONS} {processor}".encode()
        self._stamp = hashlib.sha256(self._py_file.read_bytes() + compiler).hexdigest()[:16]
        name = f"{function.__name__}-{self._stamp}"
        self.folder = (SHIPPED if _is_sealed(SHIPPED / name) else cache_folder()) / name
        # Filled apart and then renamed, so that another process never finds half a folder.
        self.draft = self.folder.with_suffix(f".{os.getpid()}")
        self._path = self.folder if self.folder.exists() else self.draft

    @classmethod
    def from_function(cls, py_func: Callable[..., Any], py_file: str) -> "Locator":
        return cls(py_func)

    def get_cache_path(self) -> str:
        return str(self._path)

    def get_source_stamp(self) -> str:
        return self._stamp

    def get_disambiguator(self) -> str:
        return "0"


def _compile(function: Callable[..., Any], signature: tuple[Any, ...]) -> Any:
    usual_locators = _numba.config.CACHE_LOCATOR_CLASSES
    _numba.config.CACHE_LOCATOR_CLASSES = f"{__name__}.Locator"
    try:
        locator = Locator(function)
        folder, draft = locator.folder, locator.draft
        # Damaged machine code would crash the process, so it is checked before it is loaded.
        if folder.exists() and not _is_sealed(folder):
            _warn("The compile cache was damaged, and is being rebuilt.")
            shutil.rmtree(folder)
        dispatcher = _numba.njit(cache=True, **_OPTIONS)(function)
        dispatcher.compile(signature)
        if draft.exists():
            _publish(draft, folder)
    except OSError as error:
        _warn(f"The compile cache cannot be written ({error.strerror}), so each start is slower.")
        dispatcher = _numba.njit(**_OPTIONS)(function)
        dispatcher.compile(signature)
    finally:
        _numba.config.CACHE_LOCATOR_CLASSES = usual_locators
    dispatcher.disable_compile()  # a kernel has one signature, so that one can be shipped
    return dispatcher


def _publish(draft: Path, folder: Path) -> None:
    _seal(draft)
    try:
        draft.rename(folder)
    except OSError:
        shutil.rmtree(draft)
        if not folder.exists():  # or else another process was first
            raise


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """Defer Ctrl+C, which inside LLVM's callbacks would print a traceback and be lost."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    pressed = []
    usual = signal.signal(signal.SIGINT, lambda *_: pressed.append(True))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
    if pressed:
        signal.raise_signal(signal.SIGINT)


@cache
def _warn(message: str) -> None:
    """Log a warning once, however many kernels it concerns."""
    logging.getLogger(__name__).warning(message)


def _seal(folder: Path) -> None:
    (folder / _SEAL).write_bytes(_checksum(folder))


def _is_sealed(folder: Path) -> bool:
    seal = folder / _SEAL
    return seal.is_file() and seal.read_bytes() == _checksum(folder)


def _checksum(folder: Path) -> bytes:
    files = sorted(folder.glob("*.nb[ic]"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).digest()
