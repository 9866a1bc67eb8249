"""Opens the window, without importing typer or the commands."""


def open_window(seed: int | None) -> None:
    from ..ui.desktop.alert import alert_on_failure

    with alert_on_failure():  # a built program has no console to say that a library did not load
        from ..ui.window import run_window
    run_window(seed)  # it shows its own failures
