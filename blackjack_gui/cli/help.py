"""Lays out help in two plain columns. Typer's own shows Python's types and cuts options short."""

from collections import defaultdict
from typing import Any

from typer.core import TyperArgument, TyperCommand, TyperGroup

_WIDEST_NAMES = 24


class Command(TyperCommand):
    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        arguments = (each for each in self.get_params(ctx) if isinstance(each, TyperArgument))
        return ["[OPTIONS]", *(str(argument.metavar) for argument in arguments)]

    def format_options(self, ctx: Any, formatter: Any) -> None:
        _write_parameters(self.get_params(ctx), formatter)


class CommandGroup(TyperGroup):
    def format_options(self, ctx: Any, formatter: Any) -> None:
        _write_parameters(self.get_params(ctx), formatter)
        with formatter.section("Commands"):
            formatter.write_dl([(name, each.help) for name, each in self.commands.items()])


def _write_parameters(parameters: list[Any], formatter: Any) -> None:
    sections = defaultdict(list)
    for each in parameters:
        if isinstance(each, TyperArgument):
            sections["Arguments"].append((each.metavar, each.help))
            continue
        names = " / ".join([*sorted(each.opts, key=len), *each.secondary_opts])
        default = f" Default: {each.default}." if each.default and not each.required else ""
        sections[getattr(each, "rich_help_panel", None) or "Options"].append(
            (names if each.is_flag else f"{names} {each.metavar}", f"{each.help}{default}")
        )
    for title, rows in sections.items():
        with formatter.section(title):
            formatter.write_dl(rows, col_max=_WIDEST_NAMES)
