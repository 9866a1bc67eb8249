import os
import shutil
import sys
from contextlib import closing

import pytest

from tests.desktop.program import Program
from tests.desktop.screen import TOOLS, Screen


@pytest.fixture
def program(home, tmp_path):
    if sys.platform != "linux":
        pytest.skip("the real window is driven through X11")
    with closing(Program(tmp_path)) as program:
        yield program


@pytest.fixture
def screen(program):
    if missing := [tool for tool in TOOLS if not shutil.which(tool)]:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up(f"needs {', '.join(missing)}")
    with closing(Screen()) as screen:
        yield screen
        program.close()  # first, or it would complain of losing its display
