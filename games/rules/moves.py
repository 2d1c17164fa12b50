"""Everything a player can ask a game to do, in the form that is both sent and stored."""

from msgspec import Struct


class _Move(Struct, frozen=True, tag_field="do", tag=str.lower):
    pass


class Roll(_Move, frozen=True):
    pass


class Crunch(_Move, frozen=True):
    numbers: tuple[int, ...]


class Pass(_Move, frozen=True):
    pass


class Pick(_Move, frozen=True):
    die: int


class Sum(_Move, frozen=True):
    total: int


class Restart(_Move, frozen=True):
    pass


class Quit(_Move, frozen=True):
    pass


Move = Roll | Crunch | Pass | Pick | Sum | Restart | Quit
