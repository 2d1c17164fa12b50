"""The skills that a class's report tells apart, and one chance to show one."""

from enum import StrEnum

from msgspec import Struct


class Skill(StrEnum):
    ADD = "add"
    SUBTRACT = "subtract"
    MULTIPLY = "multiply"
    DIVIDE = "divide"
    CARRY = "carry"
    #: The one skill that is no arithmetic. The coach judges it, and not the rules.
    CHOOSE = "choose"


class Chance(Struct, frozen=True):
    skill: Skill
    is_right: bool
    #: The sums that were missed, each with its answer.
    sums: tuple[str, ...] = ()
