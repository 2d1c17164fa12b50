"""What one check found. It is in English, like the rest of what a host reads."""

from enum import StrEnum
from typing import NamedTuple


class Verdict(StrEnum):
    OK = "ok"
    #: Worth knowing, but Dicehop works.
    NOTE = "note"
    FAIL = "FAIL"


class Finding(NamedTuple):
    topic: str
    verdict: Verdict
    #: Whole sentences. Those of a failure end with what to do.
    text: str

    @property
    def line(self) -> str:
        return f"{self.verdict:<5} {self.topic}: {self.text}"


class Topic(str):
    """The name of a check, which makes its findings."""

    def ok(self, text: str) -> Finding:
        return Finding(self, Verdict.OK, text)

    def note(self, text: str) -> Finding:
        return Finding(self, Verdict.NOTE, text)

    def fail(self, text: str) -> Finding:
        return Finding(self, Verdict.FAIL, text)


def sentence(error: object) -> str:
    """Turn what would follow "Dicehop can't start:" into a sentence of its own."""
    text = str(error)
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?")) else ".")
