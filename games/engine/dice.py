"""The dice of a deal: every value is a pure function of the seed and a position."""

import hashlib

SEED_BYTES = 32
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
        attempt = 0
        while (draw := self._draw(f"{label}#{attempt}")) >= fair_span:
            attempt += 1
        return draw % sides + 1

    def _draw(self, label: str) -> int:
        return int.from_bytes(
            hashlib.blake2b(label.encode(), key=self._seed, digest_size=8).digest()
        )
