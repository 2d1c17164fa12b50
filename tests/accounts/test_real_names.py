"""The word filter, tried on every name that Faker lists, in all its locales."""

import pkgutil
import re
from collections import defaultdict
from importlib import import_module
from itertools import product

import pytest
from faker.providers import person

from accounts.models import BlockedWord
from accounts.word_filter import WordFilter
from tests.support.blocked_words import reinstall_words

#: Each is a blocked word letter for letter, or but for an accent, which is an ordinary disguise.
#: Most who type one are not called that, and a host can vouch for those who are.
DEFENDED = {"Kike", "Merda", "Nazi", "Polla", "Puto", "Verga", "Áss"}
#: Each has its parts from two locales, and reads as a blocked word with one space typed into it.
#: To let them through would let "fu ckyou" through. A moderator can allow any of them.
DEFENDED_PAIRS = {"Bas Tardif", "Naz I", "Pak I", "Reta Rduch"}
DEFENDED_PAIRS |= {"Billie-Jo der Kijnder", "Jo der Kijnder", "Kanak E’zozova"}


def listed(kind):
    names = set()
    for locale in pkgutil.iter_modules(person.__path__):
        provider = import_module(f"{person.__name__}.{locale.name}").Provider
        for attribute in dir(provider):
            values = getattr(provider, attribute)
            is_list = isinstance(values, list | tuple | dict | set)
            if is_list and re.search(rf"(?:{kind})_(?:\w+_)?names", attribute):
                names.update(values)
    return names


@pytest.fixture
def words(db):
    reinstall_words()
    return WordFilter()


def test_only_names_that_are_spelt_as_a_blocked_word_are_refused(words):
    names = listed("first|middle|last")
    refusals = {name: refusal for name in names if (refusal := words.refusal_of(name))}
    assert len(names) > 50_000
    assert set(refusals) == DEFENDED
    assert all(refusal.details["may_allow"] for refusal in refusals.values())


def test_a_full_name_is_refused_only_if_it_begins_by_spelling_a_blocked_word(words):
    """Of all pairs, across locales too, those are tried in which a word runs over the space."""
    ending, starting = defaultdict(list), defaultdict(list)
    for name, length in product(listed("first|middle") - DEFENDED, range(1, 10)):
        ending[name.lower()[-length:]].append(name)
    for name, length in product(listed("last") - DEFENDED, range(1, 10)):
        starting[name.lower()[:length]].append(name)
    pairs = set()
    for blocked in BlockedWord.objects.all():
        for cut in range(1, len(blocked.word)):
            head, tail = blocked.word[:cut], blocked.word[cut:]
            firsts, lasts = ending[head], starting[tail]
            if not blocked.anywhere:
                firsts = [name for name in firsts if re.search(rf"(?i)\b{head}$", name)]
                lasts = [name for name in lasts if re.match(rf"(?i){tail}s?\b", name)]
            pairs.update(map(" ".join, product(firsts, lasts)))
    assert len(pairs) > 100
    assert {pair for pair in pairs if words.refusal_of(pair)} == DEFENDED_PAIRS
