"""The word filter. It matches disguised spellings, and tries not to refuse real names."""

import re
import unicodedata
from functools import lru_cache
from itertools import combinations

import regex
from django.utils.translation import gettext as _

from accounts.invisibles import drop_ignorable
from accounts.models import AllowedName, BlockedWord
from accounts.names import clean_name, name_key
from core.refusals import Code, Refusal

# What else may stand for a letter: digits, symbols, and Cyrillic and Greek twins.
_DISGUISES = {
    "a": "4@аα", "b": "8вβ", "c": "(с", "e": "3еε", "g": "69", "h": "н", "i": "1!|іι", "k": "кκ",
    "l": "1|", "o": "0оο", "p": "рρ", "s": "5$ѕ", "t": "7+тτ", "u": "vυ", "x": "хχ", "y": "у",
}  # fmt: skip
# Other marks, such as the vowel signs of Hindi and Thai, are part of a word's spelling.
_ACCENTS = regex.compile(r"\P{ccc=0}|(?<=[\p{Latin}\p{Greek}\p{Cyrillic}\p{Common}])\p{M}+")
_LETTER = r"[\p{L}\p{M}]"
_GAP = r"[^\p{L}\p{M}\p{N}]*"


class BlockedName(Refusal):
    """`name.blocked`. `may_vouch` is whether a room's host can insist on the name."""

    def __init__(self, *, may_vouch: bool) -> None:
        sentences = [
            _("That name isn't allowed here."),
            _("Choose another, or ask whoever runs this server to allow it."),
        ]
        if may_vouch:
            sentences.append(_("In a room, the host can give a player their real name."))
        super().__init__(Code.NAME_BLOCKED, " ".join(sentences))
        self.details = {"may_allow": may_vouch}


def accept_name(typed: str, *, vouched: bool = False) -> str:
    """Return a name, tidied. Refuses with `name.invalid`, or with a `BlockedName`.

    A name that a host has `vouched` for is refused only by words that are blocked anywhere.
    """
    name = clean_name(typed)
    if refusal := WordFilter().refusal_of(name, vouched=vouched):
        raise refusal
    return name


class WordFilter:
    """The blocked words and the allowed names, read once for any number of names."""

    def __init__(self) -> None:
        self._words = [
            (word, _pattern(word.word, word.anywhere)) for word in BlockedWord.objects.all()
        ]
        self._allowed = {_keys(_parts(allowed.name)) for allowed in AllowedName.objects.all()}

    def refusal_of(self, name: str, *, vouched: bool = False) -> BlockedName | None:
        found = self._words_in(name)
        if found:
            found -= self._excused_in(name)
        may_vouch = not any(word.anywhere for word in found)
        return BlockedName(may_vouch=may_vouch) if found and not (vouched and may_vouch) else None

    def _words_in(self, name: str) -> set[BlockedWord]:
        readings = {_plain(name), _plain(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name))}
        return {
            word
            for text in readings
            for word, pattern in self._words
            for match in pattern.finditer(text)
            if not _is_chance(match)
        }

    def _excused_in(self, name: str) -> set[BlockedWord]:
        """Return the words that are only there as part of an allowed name: "Jan De Cock"."""
        parts = _parts(name)
        excused: set[BlockedWord] = set()
        rest = dict(enumerate(parts))
        for start, end in combinations(range(len(parts) + 1), 2):
            if _keys(parts[start:end]) in self._allowed:
                excused |= self._words_in(" ".join(parts[start:end]))
                rest = {index: part for index, part in rest.items() if not start <= index < end}
        return excused - self._words_in(" ".join(rest.values()))


def _is_chance(match: regex.Match[str]) -> bool:
    """Allow a match that is all digits ("Room 455"), or that spans two names ("Adil Doğan")."""
    starts_inside_a_word = match.string[: match.start()][-1:].isalpha()
    crosses_one_gap = len(re.findall(r"[ -]", match[0])) == 1
    return not any(map(str.isalpha, match[0])) or (starts_inside_a_word and crosses_one_gap)


def _parts(name: str) -> list[str]:
    return re.findall(r"[^\s,.-]+", name)


def _keys(parts: list[str]) -> tuple[str, ...]:
    """Keep the parts apart, so that allowing "Wan K" allows no single word."""
    return tuple(map(name_key, parts))


def _plain(text: str) -> str:
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", drop_ignorable(text)).casefold())


@lru_cache(maxsize=4096)
def _pattern(word: str, anywhere: bool) -> regex.Pattern[str]:
    letters = (letter for letter in _plain(word) if not letter.isspace())
    spelling = _GAP.join(f"[{re.escape(c + _DISGUISES.get(c, ''))}]+" for c in letters)
    return regex.compile(spelling if anywhere else rf"(?<!{_LETTER}){spelling}s?(?!{_LETTER})")
