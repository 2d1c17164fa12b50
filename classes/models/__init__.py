from classes.models.homework import Homework, HomeworkDeal
from classes.models.marks import Mark, Scores, Span, Tally, Unmarked
from classes.models.pupils import Ask, Listing, Pupil, SchoolClass, Tap

__all__ = [
    "Ask", "Homework", "HomeworkDeal", "Listing", "Mark", "Pupil", "SchoolClass", "Scores", "Span",
    "Tally", "Tap", "Unmarked",
]  # fmt: skip
