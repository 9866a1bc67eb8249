import re
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).parent.parent
NEEDED = [
    Requirement(line)
    for line in tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"][
        "dependencies"
    ]
]


@pytest.fixture
def scripts(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "packaging")


@pytest.mark.parametrize("page", ["README.md", "docs/building.md"])
def test_the_commands_for_windows_need_neither_chaining_nor_activating(page):
    blocks = re.findall(r"```powershell\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
    assert blocks and not re.search(r"&&|\|\||activate|/bin/", "".join(blocks))


@pytest.mark.parametrize(
    ("system", "machine", "newest"),
    [("darwin", "x86_64", "0.62.1"), ("darwin", "arm64", "0.63.0"), ("linux", "x86_64", "0.63.0")],
)
def test_an_intel_mac_gets_a_numba_that_has_a_wheel(system, machine, newest):
    where, allowed = {"sys_platform": system, "platform_machine": machine}, ["0.62.1", "0.63.0"]
    for needed in NEEDED:
        if needed.name == "numba" and (not needed.marker or needed.marker.evaluate(where)):
            allowed = list(needed.specifier.filter(allowed))
    assert allowed[-1] == newest


def test_a_build_pins_every_dependency_to_a_version_that_is_allowed():
    text = (ROOT / "packaging" / "constraints.txt").read_text("utf-8")
    pins = dict(re.findall(r"^(\S+)==(\S+)", text.lower().replace("_", "-"), re.MULTILINE))
    for needed in NEEDED:
        assert needed.marker or pins[needed.name.lower()] in needed.specifier


@pytest.mark.parametrize(
    ("left_out", "complaint"),
    [("HarfBuzz is", "HarfBuzz"), ("FreeType, copyright", "FreeType"), ("  pygame-ce ", "pygame")],
)
def test_the_archive_s_check_misses_a_notice_or_a_source(scripts, tmp_path, left_out, complaint):
    from check import check_notices
    from notices import write_notices

    library = tmp_path / "SDL2_ttf.dll"  # on Windows it holds both HarfBuzz and FreeType
    library.write_bytes(b"HB_SHAPER_LIST\0FREETYPE_PROPERTIES\0")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("notices._packages", lambda _: ())  # PyInstaller may not be installed
        patch.setattr("notices._python", lambda: ("Python", []))
        notices = write_notices([], [str(library)], tmp_path / "THIRD-PARTY-NOTICES.txt")
    check_notices(tmp_path)
    notices.write_text(notices.read_text("utf-8").replace(left_out, "?"), "utf-8")
    with pytest.raises(SystemExit, match=complaint):
        check_notices(tmp_path)
