"""The dice of a deal: every value is a pure function of the seed and a position."""

import hashlib
from itertools import count

_SPAN = 2**64


class Dice:
    """All the values that one seed fixes.

    Stored games replay through `roll`, so its results must never change.
    """

    __slots__ = ("_seed",)

    def __init__(self, seed: bytes) -> None:
        self._seed = seed

    def roll(self, sides: int, *position: str | int) -> int:
        """Return the value at `position`, from 1 to `sides`, each equally likely."""
        label = "/".join(map(str, position))
        # Draws from the uneven remainder at the top of the range would favour the low faces.
        fair_span = _SPAN - _SPAN % sides
        draws = (self._draw(f"{label}#{attempt}") for attempt in count())
        return next(draw for draw in draws if draw < fair_span) % sides + 1

    def _draw(self, label: str) -> int:
        return int.from_bytes(
            hashlib.blake2b(label.encode(), key=self._seed, digest_size=8).digest()
        )
