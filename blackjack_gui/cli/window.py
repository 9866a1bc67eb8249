"""Opens the window, without importing typer or the commands."""

import threading
from contextlib import closing


def open_window(seed: int | None) -> None:
    from ..ui.desktop.alert import alert_on_failure

    with alert_on_failure():  # a built program has no console to say that a library did not load
        from ..analysis.compiling import CompilingAnalyst
        from ..analysis.jobs import SolveJob
        from ..analysis.worker_link import Link
        from ..engine.rules import Rules

        woken = threading.Event()
        analyst = CompilingAnalyst(lambda: Link(woken.set))
        analyst.update([SolveJob(Rules())])  # so that it loads the solver while the window loads
        from ..ui.window import run_window
    with closing(analyst):
        run_window(seed, analyst, woken)  # it shows its own failures
