"""The animal that each player is, and the made-up names that go with it."""

import secrets
from collections.abc import Container

from django.db import models
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _


class Character(models.TextChoices):
    RABBIT = "rabbit", _("Rabbit")
    FOX = "fox", _("Fox")
    OWL = "owl", _("Owl")
    HEDGEHOG = "hedgehog", _("Hedgehog")
    FROG = "frog", _("Frog")
    TURTLE = "turtle", _("Turtle")
    MOUSE = "mouse", _("Mouse")
    CAT = "cat", _("Cat")
    BEAR = "bear", _("Bear")
    DUCK = "duck", _("Duck")
    PENGUIN = "penguin", _("Penguin")
    LION = "lion", _("Lion")


def random_character() -> str:
    return secrets.choice(Character.values)


def made_up_names(character: str) -> list[str]:
    """Return every name for one animal. All animals have their adjectives in the same order."""
    # Translators: words that may start a made-up name, separated by spaces.
    adjectives = gettext(
        "Bold Bouncy Brave Breezy Bright Calm Cheery Clever Cosmic Cosy Curious Dandy Daring "
        "Eager Fluffy Gentle Golden Happy Jazzy Jolly Keen Kind Lively Lucky Merry Mighty "
        "Nifty Nimble Peppy Plucky Quick Rosy Snappy Sparky Speedy Sunny Swift Witty Zesty Zippy"
    )
    pattern, animal = gettext("%(adjective)s %(animal)s"), str(Character(character).label)
    return [pattern % {"adjective": word, "animal": animal} for word in adjectives.split()]


def made_up_name(character: str, taken: Container[str] = ()) -> str:
    """Return a name that is not taken, for as long as the animal has one."""
    names = made_up_names(character)
    return secrets.choice([name for name in names if name not in taken] or names)


def name_after_change(name: str, old: str, new: str) -> str:
    """Brave Fox becomes Brave Owl. A name that someone chose stays."""
    return dict(zip(made_up_names(old), made_up_names(new), strict=True)).get(name, name)
