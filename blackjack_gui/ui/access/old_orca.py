"""Orca before 45, as in Debian 12 and Ubuntu 22.04, does not hear announcements.

It does speak a change in the description of whatever has the focus, so they are put there too.
"""

import re
import subprocess
import sys
from functools import cache

_FIRST_TO_HEAR, _PATIENCE = 45, 5


@cache
def is_installed() -> bool:
    if sys.platform != "linux":
        return False
    try:
        said = subprocess.check_output(["orca", "--version"], text=True, timeout=_PATIENCE)
    except (OSError, subprocess.SubprocessError):
        return False
    return (found := re.search(r"\d+", said)) is not None and int(found[0]) < _FIRST_TO_HEAR
