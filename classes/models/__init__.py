from classes.models.homework import Homework, HomeworkDeal
from classes.models.marks import Mark, Scores, Tally, Unmarked
from classes.models.pupils import Ask, Listing, Pupil, SchoolClass, Tap

__all__ = [
    "Ask", "Homework", "HomeworkDeal", "Listing", "Mark", "Pupil", "SchoolClass", "Scores", "Tally",
    "Tap", "Unmarked",
]  # fmt: skip
