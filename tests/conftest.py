import gc
import os
import tempfile
from pathlib import Path

import pytest
from hypothesis import settings

# Set before anything imports pygame or compiles a kernel; child processes inherit them.
os.environ.update(
    SDL_VIDEODRIVER="dummy",
    SDL_AUDIODRIVER="dummy",
    SDL_FRAMEBUFFER_ACCELERATION="0",
    BLACKJACK_TRAINER_CACHE=str(Path(tempfile.gettempdir()) / "blackjack-trainer-test-cache"),
    OPENBLAS_NUM_THREADS="1",  # or every process starts threads that only spin
)
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or every child compiles the program again
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_configure(config):
    gc.set_threshold(50_000)  # cached solves and layouts are many objects, and none is garbage
    if not hasattr(config, "workerinput"):
        # New for each run, so that nothing in it can be older than the source. See `solved.py`.
        answers = tempfile.TemporaryDirectory(prefix="blackjack-trainer-answers-")
        config.add_cleanup(answers.cleanup)
        os.environ["BLACKJACK_TRAINER_TEST_ANSWERS"] = answers.name


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    """Each worker is dealt a run of this list. The first begins with the long tests, and the
    second with the engine's, which need none of the kernels that the first is compiling."""
    if hasattr(config, "workerinput"):
        engine = [item for item in items if item.path.parent.name == "engine"]
        others = [item for item in items if item.path.parent.name != "engine"]
        others.sort(key=lambda item: not item.get_closest_marker("long"))
        share = len(items) // config.workerinput["workercount"]
        items[:] = others[:share] + engine + others[share:]


def pytest_collection_finish():
    gc.freeze()  # or each full collection walks all the imports


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real data folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("BLACKJACK_TRAINER_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def opened(monkeypatch):
    """No test starts a viewer. These are the paths that it would have been given."""
    paths = []
    monkeypatch.setattr(
        "blackjack_gui.ui.desktop.opener.open_on_desktop", lambda path: paths.append(path) or int
    )
    return paths
