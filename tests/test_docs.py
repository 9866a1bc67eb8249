import doctest
import re
import shlex
from pathlib import Path

import pytest

from blackjack_gui import api
from blackjack_gui.cli.running import run
from blackjack_gui.engine.notation.presets import PRESETS
from blackjack_gui.engine.notation.shorthand import SURVEY_CODES, read_listing
from blackjack_gui.engine.rules import RULES, Rules

ROOT = Path(__file__).parent.parent
COMMANDS, RULES_PAGE = (ROOT / "docs" / name for name in ("commands.md", "rules.md"))


def read(page):
    return page.read_text(encoding="utf-8")


def test_the_python_examples_run():
    failed, tried = doctest.testfile(str(COMMANDS), module_relative=False, encoding="utf-8")
    assert tried and not failed


@pytest.mark.parametrize(
    "line", re.findall(r"^\$ blackjack-trainer (.*)", read(COMMANDS), re.MULTILINE)
)
def test_the_command_examples_run(line, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert run(shlex.split(line)) == 0


def test_the_example_rules_file_reads(tmp_path):
    (tmp_path / "r.toml").write_text(
        re.search(r"```toml\n(.*?)```", read(RULES_PAGE), re.DOTALL)[1]
    )
    assert api.load_rules(tmp_path / "r.toml").blackjack_pays == "6:5"


def test_the_shorthand_that_is_documented_reads():
    section = read(RULES_PAGE).partition("## Shorthand")[2].partition("\n## ")[0]
    lines = re.findall(r"`([^`\n]+)`", section)
    assert len(lines) > 40
    for line in {*lines} - {"--game", "0.8"}:
        alone = line.startswith("$") or line in SURVEY_CODES or line in ("4.5/6", "cut 1.5")
        Rules(**read_listing(f"6D {line}" if alone else line).settings)


def test_every_rule_preset_and_public_name_is_documented():
    assert all(f"| `{name}` |" in read(RULES_PAGE) for name in [*RULES, *(p.name for p in PRESETS)])
    assert all(f"| `{name}" in read(COMMANDS) for name in api.__all__)


def test_links_lead_somewhere():
    for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        for target in re.findall(r"\]\((?!http)([^)#]+)", read(page)):
            assert (page.parent / target).exists(), f"{page.name}: {target}"
