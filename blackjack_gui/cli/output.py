"""Prints JSON, tables and progress bars."""

import json
import sys
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Any, TypeVar

import typer

from .exit_status import INTERRUPTED

if TYPE_CHECKING:
    from rich.text import Text

_Step = TypeVar("_Step")


def print_json(report: dict[str, Any]) -> None:
    print(json.dumps(report, indent=2, allow_nan=False))


def print_table(
    title: str, headings: Iterable[str], rows: Iterable[Iterable["str | Text"]], note: str = ""
) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    headings = list(headings)
    table = Table(box=box.SIMPLE_HEAD, show_header=any(headings), pad_edge=False)
    for number, heading in enumerate(headings):
        table.add_column(heading, justify="right" if number and heading else "left")
    for row in rows:
        table.add_row(*row)
    console = Console(markup=False, highlight=False, emoji=False)
    console.print(title, style="bold")
    console.print(table)
    if note:
        console.print(note)


def print_remark(remark: str) -> None:
    """Print to standard error, so that the remark is seen beside JSON too."""
    if remark:
        print(f"{remark}.", file=sys.stderr)


@contextmanager
def progress_bar(doing: str) -> Iterator[Callable[[float], None]]:
    """Show a bar on standard error, if that is a terminal. Yield a function that moves it."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield lambda share: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(doing, total=1)
        yield lambda share: bar.update(task, completed=share)


def run_until_stopped(
    steps: Generator[_Step, None, None], each: Callable[[_Step], None]
) -> tuple[_Step, bool]:
    """Return the last step, and whether Ctrl+C came first. Before any step, Ctrl+C is raised."""
    with closing(steps):
        last = next(steps)
        try:
            for last in steps:
                each(last)
        except KeyboardInterrupt:
            return last, True
    return last, False


def exit_if_stopped(stopped: bool) -> None:
    if stopped:
        print("Stopped early: this is the estimate so far.", file=sys.stderr)
        raise typer.Exit(INTERRUPTED)
