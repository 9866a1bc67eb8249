"""Gives a command one option for each rule, made from the rules' own declarations."""

import inspect
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

import typer

from ..disk.folders import data_folder
from ..engine.notation.presets import PRESETS, Preset
from ..engine.notation.shorthand import EXAMPLE
from ..engine.rule_declaration import Rule
from ..engine.rules import RULES, Rules, read_rules
from ..engine.venue import Pace
from ..formats.reading.rules import read_rules_file
from ..storage.presets import find_preset
from .output import print_remark

_DEFAULTS = Rules().as_dict()
_PANEL = "Rules (each overrides those above it)"
_GAME_HELP = (
    f'The rules as players write them: "{EXAMPLE}". '
    "There is no surrender, and no double after a split, unless it is named."
)


def with_rules(command: Callable[..., None]) -> Callable[..., None]:
    """Add the rule options to a command, and pass them to it merged, as its first argument."""

    @wraps(command)
    def merged(
        rules_file: Path | None, preset: str | None, game: str | None, **arguments: Any
    ) -> None:
        typed = {key: arguments.pop(key) for key in RULES}
        options = read_rules({key: value for key, value in typed.items() if value is not None})
        layers = [find_preset(data_folder(), preset)] if preset is not None else []
        layers += [read_rules_file(rules_file, alone=False)] if rules_file else []
        layers += [Preset.from_line(game)._replace(title="")] if game is not None else []
        settings = {key: value for layer in layers for key, value in layer.settings.items()}
        # A name heads a chart only while it still describes the rules.
        title = layers[-1].title if layers and not options else ""
        limits = next((layer.limits for layer in reversed(layers) if layer.limits), None)
        pace = next((layer.pace for layer in reversed(layers) if layer.pace != Pace()), Pace())
        for layer in layers:
            print_remark(layer.remark)
        command(Preset(title, title, settings | options, limits=limits, pace=pace), **arguments)

    presets = ", ".join(preset.name for preset in PRESETS)
    own = list(inspect.signature(command).parameters.values())[1:]
    added = [
        _option("preset", str, "--preset", "NAME", f"{presets}, or one that you saved."),
        _option(
            "rules_file",
            Path,
            "--rules",
            "FILE",
            "A file of rules: TOML, JSON or a line as for --game.",
        ),
        _option("game", str, "--game", "TEXT", _GAME_HELP),
        *(_rule_option(key, rule) for key, rule in RULES.items()),
    ]
    merged.__signature__ = inspect.Signature([*own, *added])  # type: ignore[attr-defined]
    merged.__annotations__ = {parameter.name: parameter.annotation for parameter in (*own, *added)}
    return merged


def _rule_option(key: str, rule: Rule) -> inspect.Parameter:
    flag = key.replace("_", "-")
    usual = _DEFAULTS[key]
    if rule.is_switch:
        default = f"Default: {'yes' if usual else 'no'}."
        return _option(key, bool, f"--{flag}/--no-{flag}", None, f"{rule.help} {default}")
    default = f" Default: {usual}." if rule.options else ""
    return _option(key, str, f"--{flag}", "VALUE", f"{rule.help} Takes {rule.allowed}.{default}")


def _option(name: str, kind: Any, flag: str, metavar: str | None, text: str) -> inspect.Parameter:
    option = typer.Option(
        flag, metavar=metavar, help=text, show_default=False, rich_help_panel=_PANEL
    )
    annotation = Annotated[kind | None, option]
    return inspect.Parameter(
        name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation
    )
