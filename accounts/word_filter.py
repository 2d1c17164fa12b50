"""The word filter. It matches disguised spellings, and tries not to refuse real names."""

import re
import unicodedata
from functools import lru_cache

from django.utils.translation import gettext as _

from accounts.models import BlockedWord
from accounts.names import clean_name
from core.refusals import Code, Refusal

# What else may stand for a letter: digits, symbols, and Cyrillic and Greek twins.
_DISGUISES = {
    "a": "4@аα", "b": "8вβ", "c": "(с", "e": "3еε", "g": "69", "h": "н", "i": "1!|іι", "k": "кκ",
    "l": "1|", "o": "0оο", "p": "рρ", "s": "5$ѕ", "t": "7+тτ", "u": "vυ", "x": "хχ", "y": "у",
}  # fmt: skip
_LETTER = r"[^\W\d_]"


def accept_name(typed: str) -> str:
    """Return a name, tidied. Refuses with `name.invalid` or `name.blocked`."""
    name = clean_name(typed)
    readings = {_plain(name), _plain(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name))}
    for word, anywhere in BlockedWord.objects.values_list("word", "anywhere"):
        matches = (match for text in readings for match in _pattern(word, anywhere).finditer(text))
        if not all(map(_is_chance, matches)):
            raise Refusal(Code.NAME_BLOCKED, _("That name isn't allowed here. Choose another."))
    return name


def _is_chance(match: re.Match[str]) -> bool:
    """Allow a match that is all digits ("Room 455"), or that spans two names ("Adil Doğan")."""
    starts_inside_a_word = match.string[: match.start()][-1:].isalpha()
    crosses_one_gap = len(re.findall(r"[ -]", match[0])) == 1
    return not re.search(_LETTER, match[0]) or (starts_inside_a_word and crosses_one_gap)


def _plain(text: str) -> str:
    decomposed = unicodedata.normalize("NFKD", text).casefold()
    return "".join(character for character in decomposed if not unicodedata.combining(character))


@lru_cache(maxsize=4096)
def _pattern(word: str, anywhere: bool) -> re.Pattern[str]:
    letters = (letter for letter in _plain(word) if not letter.isspace())
    spelling = r"[\W_]*".join(f"[{re.escape(c + _DISGUISES.get(c, ''))}]+" for c in letters)
    return re.compile(spelling if anywhere else rf"(?<!{_LETTER}){spelling}s?(?!{_LETTER})")
