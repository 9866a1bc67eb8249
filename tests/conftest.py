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
)
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real data folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("BLACKJACK_TRAINER_HOME", str(folder))
    return folder
