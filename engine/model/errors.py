"""The errors for input that cannot be understood, as against input that breaks a rule."""


class InputError(Exception):
    """The input cannot be read. The message names the cause, and never quotes a saved file's raw text."""

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(f"{field}: {message}" if field else message)
        self.message = message
        self.field = field


class TooLargeError(InputError):
    """The input is past one of the stated limits."""


class StaleBookmarkError(InputError):
    """The bookmark is from another release, or is damaged."""

    code = "stale-bookmark"


class DamagedGameError(InputError):
    """The string of a game that is being played has been cut short or changed."""

    code = "damaged-game"
