"""Opening the window, which needs neither typer nor the commands."""


def open_window(seed: int | None) -> None:
    from ..ui.window import run_window

    run_window(seed)
