"""What a player asks a game to do, in the form that is both sent and stored."""

from typing import ClassVar, Self

from msgspec import Struct


class Move(Struct, frozen=True, tag_field="do", tag=str.lower):
    """A subclass's name, in lower case, is its stored tag, so a released one is never renamed."""

    #: Whether it gives up the round. A review lists such moves apart from the other choices.
    is_restart: ClassVar[bool] = False

    def normalised(self) -> Self:
        """Return a value that is equal for all the ways of writing this move."""
        return self


class Quit(Move, frozen=True):
    pass
