"""The whole numbers that a throw makes, each with the sum that makes it."""

from collections.abc import Iterator, Mapping
from functools import cache
from itertools import combinations
from typing import NamedTuple

from games.engine.skills import Skill

# How hard each sign is on a child. Of several ways to a number, the gentlest is shown.
_EFFORT = {"+": 1, "−": 2, "×": 3, "÷": 5}
EVERY_SIGN = "".join(_EFFORT)
#: In the order in which children learn them.
_SKILLS = {"+": Skill.ADD, "−": Skill.SUBTRACT, "×": Skill.MULTIPLY, "÷": Skill.DIVIDE}


class _Term(NamedTuple):
    value: int
    text: str
    effort: int = 0

    @property
    def bracketed(self) -> str:
        return f"({self.text})" if self.effort else self.text


def results(faces: tuple[int, ...], signs: str = EVERY_SIGN) -> Mapping[int, str]:
    """Map each result of a throw, ascending, to an expression that uses every die once.

    Every step of an expression is whole and not negative, and uses one of `signs`.
    """
    return _results(tuple(sorted(faces)), signs)


@cache
def skills_needed(faces: tuple[int, ...], signs: str) -> Mapping[int, tuple[Skill, str]]:
    """Map each result to the first skill by which a child can reach it, and to that sum.

    So 6 ÷ 1 needs only multiplying, and 4 ÷ 2 only subtracting.
    """
    needed: dict[int, tuple[Skill, str]] = {}
    known = ""
    for sign in (sign for sign in _SKILLS if sign in signs):
        known += sign
        for number, how in results(faces, known).items():
            needed.setdefault(number, (_SKILLS[sign], f"{how} = {number}"))
    return needed


def signs_in(expression: str) -> tuple[str, ...]:
    return tuple(sign for sign in _EFFORT if sign in expression)


@cache
def _results(faces: tuple[int, ...], signs: str) -> Mapping[int, str]:
    terms = _reduce([_Term(face, str(face)) for face in faces])
    gentlest: dict[int, str] = {}
    for term in sorted(terms, key=lambda term: (term.value, term.effort)):
        if all(sign in signs for sign in signs_in(term.text)):
            gentlest.setdefault(term.value, term.text)
    return gentlest


def _reduce(terms: list[_Term]) -> Iterator[_Term]:
    if len(terms) == 1:
        yield terms[0]
    for i, j in combinations(range(len(terms)), 2):
        rest = [term for k, term in enumerate(terms) if k not in (i, j)]
        for joined in _join(terms[i], terms[j]):
            yield from _reduce([joined, *rest])


def _join(a: _Term, b: _Term) -> Iterator[_Term]:
    def term(value: int, left: _Term, sign: str, right: _Term) -> _Term:
        text = f"{left.bracketed} {sign} {right.bracketed}"
        return _Term(value, text, a.effort + b.effort + _EFFORT[sign])

    yield term(a.value + b.value, a, "+", b)
    yield term(a.value * b.value, a, "×", b)
    for left, right in ((a, b), (b, a)):
        if left.value >= right.value:
            yield term(left.value - right.value, left, "−", right)
        if right.value and left.value % right.value == 0:
            yield term(left.value // right.value, left, "÷", right)
