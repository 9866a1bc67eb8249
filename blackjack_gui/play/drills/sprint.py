"""The clock and the scores of the timed drill."""

SPRINT_SECONDS = 60


class Sprint:
    """A timed minute, which starts with its first answer."""

    def __init__(self) -> None:
        self.best = 0  # of the minutes before this one
        self.right, self.seconds_left, self.running = 0, float(SPRINT_SECONDS), False

    def count(self, *, right: bool) -> None:
        self.right, self.running = self.right + right, True

    def tick(self, seconds: float) -> None:
        self.seconds_left = max(0, self.seconds_left - seconds * self.running)

    def start_again(self) -> None:
        self.best = max(self.best, self.right)
        self.right, self.seconds_left, self.running = 0, SPRINT_SECONDS, False
