"""Where a job sends its warnings and its progress."""


class Reporter:
    """Collects warnings and ignores progress; the command line's subclass prints both."""

    def __init__(self) -> None:
        self.warnings: list[str] = []

    def warn(self, message: str) -> None:
        """Record something that the user should know, though the job goes on."""
        self.warnings.append(message)

    def progress(self, message: str) -> None:
        """Say what the job is doing now."""
