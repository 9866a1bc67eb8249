import os
import subprocess
import sys

import pytest

KERNEL = """
from blackjack_gui.jit import kernel

@kernel
def twice(x):
    return {} * x
"""


def run(folder, cache, first="pass"):
    environment = {**os.environ, "BLACKJACK_TRAINER_CACHE": str(cache), "NUMBA_DEBUG_CACHE": "1"}
    program = f"import sys; sys.path.append({str(folder)!r}); {first}; import sums"
    program += "; print(sums.twice(21))"
    command = [sys.executable, "-B", "-c", program]
    return subprocess.run(command, env=environment, capture_output=True, text=True, check=True)


def test_the_cache_is_reused_rebuilt_when_damaged_and_never_stale(tmp_path):
    (tmp_path / "sums.py").write_text(KERNEL.format(2))
    cache = tmp_path / "cache"
    assert "saved" in run(tmp_path, cache).stdout
    assert "saved" not in run(tmp_path, cache).stdout
    for pattern in ("*/*.nbi", "*/*.nbc"):
        (path,) = cache.glob(pattern)
        path.write_bytes(path.read_bytes()[:-30] + bytes(20))
        result = run(tmp_path, cache)
        assert result.stdout.endswith("42\n")
        assert "damaged" in result.stderr
    (tmp_path / "sums.py").write_text(KERNEL.format(3))
    assert run(tmp_path, cache).stdout.endswith("63\n")


def test_other_compiler_options_do_not_meet_the_old_code(tmp_path):
    (tmp_path / "sums.py").write_text(KERNEL.format("1 / (x - 21)"))
    assert run(tmp_path, tmp_path / "cache").stdout.endswith("inf\n")
    strict = "from blackjack_gui import jit; jit._OPTIONS['error_model'] = 'python'"
    with pytest.raises(subprocess.CalledProcessError) as failure:
        run(tmp_path, tmp_path / "cache", strict)
    assert "ZeroDivisionError" in failure.value.stderr


def test_a_process_that_is_still_compiling_is_not_taken_for_damage(tmp_path):
    (tmp_path / "sums.py").write_text(KERNEL.format(2))
    cache = tmp_path / "cache"
    killed = "import os; from blackjack_gui import jit; jit._seal = lambda folder: os._exit(0)"
    assert "saved" in run(tmp_path, cache, killed).stdout
    second = run(tmp_path, cache)
    assert (second.stdout[-3:], second.stderr) == ("42\n", "")


def test_a_cache_that_cannot_be_written_only_slows_the_start(tmp_path):
    (tmp_path / "sums.py").write_text(KERNEL.format(2))
    result = run(tmp_path, tmp_path / "sums.py" / "cache")
    assert result.stdout.endswith("42\n")
    assert "cannot be written" in result.stderr
