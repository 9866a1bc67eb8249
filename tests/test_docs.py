import doctest
import inspect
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
FUNCTIONS = [each for name in api.__all__ if inspect.isfunction(each := getattr(api, name))]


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


@pytest.mark.parametrize("function", FUNCTIONS)
def test_each_function_is_documented_with_its_signature(function):
    bare = [
        each.replace(default=each.empty, annotation=each.empty)
        for each in inspect.signature(function).parameters.values()
    ]
    assert f"| `{function.__name__}{inspect.Signature(bare)}` |" in read(COMMANDS)


def test_the_table_of_keywords_has_just_those_that_each_function_takes():
    table = read(COMMANDS).partition("### Keywords")[2]
    documented = {
        (function, keyword)
        for keywords, functions in re.findall(r"^\| (`.*?) \| (.*?) \|", table, re.MULTILINE)
        for keyword in re.findall(r"\w+", keywords)
        for function in re.findall(r"\w+", functions)
    }
    assert documented == {
        (function.__name__, each.name)
        for function in FUNCTIONS
        for each in inspect.signature(function).parameters.values()
        if each.kind is each.KEYWORD_ONLY or each.default is not each.empty
    }


def test_links_lead_somewhere():
    for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        for target in re.findall(r"\]\((?!http)([^)#]+)", read(page)):
            assert (page.parent / target).exists(), f"{page.name}: {target}"
