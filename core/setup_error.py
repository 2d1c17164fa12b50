"""The error that stops a command with one line for whoever hosts the server."""


class SetupError(Exception):
    """Something that the host must put right, said in one line."""

    @property
    def line(self) -> str:
        return f"Dicehop can't start: {self}"
