import ast
import operator
from collections import Counter
from fractions import Fraction
from itertools import permutations, product

import pytest

from games.cruncher.arithmetic import results

HIGHEST = {2: 12, 3: 23}
OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}


def throws(dice):
    return list(product(range(1, 7), repeat=dice))


def on_the_grid(faces):
    return [number for number in results(faces) if number <= HIGHEST[len(faces)]]


def by_brute_force(faces):
    """Try every order, sign and bracketing, with negative and fractional steps allowed."""

    def joined(lefts, rights):
        return {
            sign(left, right)
            for left, right, sign in product(lefts, rights, OPERATORS.values())
            if right or sign is not operator.truediv
        }

    values = set()
    for a, b, *rest in permutations([{Fraction(face)} for face in faces]):
        if rest:
            values |= joined(joined(a, b), rest[0]) | joined(a, joined(b, rest[0]))
        else:
            values |= joined(a, b)
    return [number for number in range(HIGHEST[len(faces)] + 1) if number in values]


def evaluate(node, dice_used):
    if isinstance(node, ast.Constant):
        dice_used.append(node.value)
        return Fraction(node.value)
    value = OPERATORS[type(node.op)](
        evaluate(node.left, dice_used), evaluate(node.right, dice_used)
    )
    assert value >= 0
    assert value.denominator == 1
    return value


@pytest.mark.parametrize(
    ("faces", "expected"),
    [
        ((4, 5), [1, 9]),
        ((3, 6), [2, 3, 9]),
        ((5, 5), [0, 1, 10]),
        ((3, 4, 6), [1, 2, 5, 6, 7, 8, 12, 13, 14, 18, 21, 22]),
        ((3, 3, 5), [0, 1, 4, 5, 6, 11, 12, 14, 18]),
    ],
)
def test_a_roll_has_its_known_results(faces, expected):
    assert on_the_grid(faces) == expected


@pytest.mark.parametrize(
    ("dice", "expected"),
    [
        (2, "6 16 13 12 9 8 9 6 7 5 5 2 5"),
        (3, "138 143 171 148 147 129 130 127 124 115 111 78 122 57 69 76 66 30 74 30 62 42 30 21"),
    ],
    ids=["two dice", "three dice"],
)
def test_each_number_is_a_result_of_a_known_share_of_the_rolls(dice, expected):
    counts = Counter(number for faces in throws(dice) for number in on_the_grid(faces))
    assert [counts[n] for n in range(HIGHEST[dice] + 1)] == [int(n) for n in expected.split()]


@pytest.mark.parametrize("dice", [2, 3])
def test_every_roll_has_the_results_that_brute_force_finds(dice):
    for faces in throws(dice):
        assert on_the_grid(faces) == by_brute_force(faces), faces


@pytest.mark.parametrize("dice", [2, 3])
def test_every_explanation_makes_its_number_from_each_die_once_in_whole_steps(dice):
    for faces in throws(dice):
        for number, how in results(faces).items():
            tree = ast.parse(how.translate(str.maketrans("−×÷", "-*/")), mode="eval")
            dice_used = []
            assert evaluate(tree.body, dice_used) == number, how
            assert sorted(dice_used) == sorted(faces), how
