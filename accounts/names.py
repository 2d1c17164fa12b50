"""Tidying and comparing the names that people type."""

import unicodedata

import regex
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from accounts.invisibles import drop_ignorable, drop_needless
from core.refusals import Code, Refusal

#: In code points, which is how a database measures a column.
MAX_NAME_LENGTH = 24
#: Stored in English as a deleted player's name, and translated by `shown_name`.
FORMER_PLAYER = gettext_noop("Former player")

# No script stacks more than four marks on a letter. Higher piles spill over other people's rows.
_STACKED_MARK = r"(?:[\u200c\u200d]?[\p{Mn}\p{Me}])"
_HIGH_PILE = regex.compile(rf"({_STACKED_MARK}{{4}}){_STACKED_MARK}+")
_VISIBLE = regex.compile(r"[^\p{M}\p{Cf} ]")
# Unicode ends a grapheme at the joiner of a Sinhala conjunct, which is drawn as one letter.
_GRAPHEME = regex.compile(r"\X(?:(?<=\u200d)(?=\p{L})\X)*")
_STROKED = str.maketrans("łøđðħıæœ", "loddhiao")


def shown_name(name: str) -> str:
    return _(FORMER_PLAYER) if name == FORMER_PLAYER else name


def tidy_name(typed: str) -> str:
    """Remove stray spaces, and anything invisible that no script or emoji needs."""
    name = " ".join(typed.split())
    # Each removal gives other characters new neighbours, which decide whether they are needed.
    while (tidier := _tidy_once(name)) != name:
        name = tidier
    return name


def _tidy_once(name: str) -> str:
    composed = unicodedata.normalize("NFC", " ".join(drop_needless(name).split()))
    return _HIGH_PILE.sub(r"\1", composed)


def clean_name(typed: str) -> str:
    """Return a name, tidied. Refuses with `name.invalid` if it is empty or too long."""
    name = tidy_name(typed)
    if not _VISIBLE.search(name):
        raise Refusal(Code.NAME_INVALID, _("Type a name with at least one letter or number."))
    if len(name) > MAX_NAME_LENGTH:
        raise Refusal(
            Code.NAME_INVALID,
            _("That name is too long. Use %(limit)d characters or fewer.")
            % {"limit": MAX_NAME_LENGTH},
        )
    return name


def cut_name(name: str, length: int) -> str:
    """Return as much of a tidy name as fits, without splitting a letter or an emoji."""
    ends = (grapheme.end() for grapheme in _GRAPHEME.finditer(name))
    return tidy_name(name[: max((end for end in ends if end <= length), default=0)])


def name_key(name: str) -> str:
    """Return the same text for names that differ only in case, spacing, width or joiners.

    Usernames are stored in this form, so the key of a valid username must never change.
    """
    return "".join(unicodedata.normalize("NFKC", drop_ignorable(name)).casefold().split())


def name_order(name: str) -> tuple[str, str]:
    """Return a key that sorts Émile and Łukasz among the Es and the Ls, and not after Z."""
    key = name_key(name)
    return regex.sub(r"\p{Mn}", "", unicodedata.normalize("NFD", key)).translate(_STROKED), key


def validate_username(username: str) -> None:
    """Django's own check refuses the vowel signs of Hindi, Thai and many other scripts."""
    if not regex.fullmatch(r"[\p{L}\p{N}_.@+-][\p{L}\p{M}\p{N}_.@+-]*", username):
        raise ValidationError(
            _("Use only letters, numbers and . @ + - _ in a username."), "invalid"
        )
