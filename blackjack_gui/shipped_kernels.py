"""The built program brings its kernels along, compiled for any recent processor of its kind."""

import platform
from pathlib import Path

SHIPPED = Path(__file__).with_name("compiled")  # only a built program has this folder
_X86_64_V3 = ("avx", "avx2", "bmi", "bmi2", "f16c", "fma", "lzcnt", "movbe", "xsave")


def shipped_processor() -> str | None:
    """Return LLVM's name for that processor, or None if this one is too old for its code."""
    from llvmlite.binding import get_host_cpu_features

    if platform.machine().lower() in ("arm64", "aarch64"):
        return "generic"
    return "x86-64-v3" if all(map(get_host_cpu_features().get, _X86_64_V3)) else None
