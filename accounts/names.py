"""The names that players go by: made up for them, or typed and tidied."""

import re
import secrets
import unicodedata

from django.utils.translation import gettext as _

from accounts.refusal import Refusal

MAX_NAME_LENGTH = 24

# Controls, formatting (which holds the direction changes), surrogates and private use.
_HIDDEN_CATEGORIES = {"Cc", "Cf", "Cs", "Co"}
# Unicode files these as letters, symbols or marks, but they draw nothing.
_BLANKS = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0\U000e0100-\U000e01ef]")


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


def clean_name(typed: str) -> str:
    """Return a name without stray spaces or anything invisible. Refuses with `name.invalid`."""
    visible = "".join(
        character
        for character in _BLANKS.sub("", typed)
        if character.isspace() or unicodedata.category(character) not in _HIDDEN_CATEGORIES
    )
    name = unicodedata.normalize("NFC", " ".join(visible.split()))
    if all(unicodedata.category(character)[0] in "MZ" for character in name):
        raise Refusal("name.invalid", _("Type a name with at least one letter or number."))
    if len(name) > MAX_NAME_LENGTH:
        raise Refusal(
            "name.invalid",
            _("That name is too long. Use %(limit)d characters or fewer.")
            % {"limit": MAX_NAME_LENGTH},
        )
    return name


def name_key(name: str) -> str:
    """Return the same text for names that differ only in case, spacing or letter width."""
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())
