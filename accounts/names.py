"""The names that players go by: made up for them, or typed and tidied."""

import re
import secrets
import unicodedata
from itertools import groupby

from django.utils.translation import gettext as _

from core.refusals import Code, Refusal

MAX_NAME_LENGTH = 24

# Controls, formatting (which holds the direction changes), surrogates and private use.
_HIDDEN_CATEGORIES = {"Cc", "Cf", "Cs", "Co"}
# Unicode files these as letters, symbols or marks, but they draw nothing.
_BLANKS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\ufff0-\uffff\U0001d159\U000e0000-\U000e0fff]"
)
# No script stacks more marks than this on a letter. Higher piles spill over other people's rows.
_MOST_MARKS = 4


def friendly_name() -> str:
    # Translators: words that may start a generated name, separated by spaces.
    adjectives = _(
        "Bold Bouncy Brave Breezy Bright Calm Cheery Clever Cosmic Cosy Curious Dandy Daring "
        "Eager Fluffy Gentle Golden Happy Jazzy Jolly Keen Kind Lively Lucky Merry Mighty "
        "Nifty Nimble Peppy Plucky Quick Rosy Snappy Sparky Speedy Sunny Swift Witty Zesty Zippy"
    )
    # Translators: animals that may end a generated name, separated by spaces.
    animals = _(
        "Alpaca Badger Bee Bison Cheetah Cricket Dolphin Dragon Eagle Falcon Ferret Finch Fox "
        "Gecko Giraffe Hare Hedgehog Heron Kiwi Koala Lemur Lion Llama Lynx Meerkat Moose "
        "Narwhal Newt Otter Owl Panda Penguin Puffin Robin Seal Tiger Toucan Turtle Wombat Zebra"
    )
    return _("%(adjective)s %(animal)s") % {
        "adjective": secrets.choice(adjectives.split()),
        "animal": secrets.choice(animals.split()),
    }


def tidy_name(typed: str) -> str:
    """Remove stray spaces and anything invisible."""
    visible = "".join(
        character
        for character in _BLANKS.sub("", typed)
        if character.isspace() or unicodedata.category(character) not in _HIDDEN_CATEGORIES
    )
    runs = groupby(unicodedata.normalize("NFC", " ".join(visible.split())), key=_is_mark)
    return "".join("".join(run)[: _MOST_MARKS if marks else None] for marks, run in runs)


def clean_name(typed: str) -> str:
    """Return a name, tidied. Refuses with `name.invalid` if it is empty or too long."""
    name = tidy_name(typed)
    if all(_is_mark(character) or character == " " for character in name):
        raise Refusal(Code.NAME_INVALID, _("Type a name with at least one letter or number."))
    if len(name) > MAX_NAME_LENGTH:
        raise Refusal(
            Code.NAME_INVALID,
            _("That name is too long. Use %(limit)d characters or fewer.")
            % {"limit": MAX_NAME_LENGTH},
        )
    return name


def name_key(name: str) -> str:
    """Return the same text for names that differ only in case, spacing or letter width."""
    return "".join(unicodedata.normalize("NFKC", _BLANKS.sub("", name)).casefold().split())


def _is_mark(character: str) -> bool:
    return unicodedata.category(character).startswith("M")
