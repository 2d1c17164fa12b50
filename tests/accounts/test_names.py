import re
import sys
import unicodedata

import emoji
import pytest
from django.contrib.auth.validators import UnicodeUsernameValidator

from accounts.characters import Character, made_up_names
from accounts.models import Player
from accounts.names import clean_name, cut_name, name_key, name_order, tidy_name
from core.refusals import Refusal

ASTRONAUT = "👩\u200d🚀"
SHAPED = {
    "Persian": "علی\u200cرضا",
    "Persian with a vowel mark": "علیِ\u200cرضا",
    "an Arabic initial": "ه\u200d. رضا",
    "Hindi half form": "लक्\u200dष्मी",
    "Hindi visible virama": "लक्\u200cष्मी",
    "Marathi": "सुर्\u200dया",
    "Malayalam last letter": "മോഹന്\u200d",
    "Bengali": "র\u200d্যাচেল",
    "Bengali vowel": "গ\u200cুরু",
    "Sinhala": "ශ්\u200dරියානි",
    "Sinhala touching letters": "බුද\u200d්ධ",
    "joined emoji": f"Sam {ASTRONAUT}",
    "picture style": "Sam ❤\ufe0f",
    "text style": "Sam ❤\ufe0e",
    "keycap": "Sam 7\ufe0f\u20e3",
    "flag of Wales": "Sam 🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f",
    "ideographic variant": "葛\U000e0100城",
    "standardised variant": "神\ufe00田",
    "Mongolian variant": "ᠪᠠᠲ\u180bᠤ",
    "Mongolian last vowel": "ᠰᠠᠷ\u180eᠠ",
}


def test_generated_names_vary_and_would_pass_as_typed():
    names = {name for animal in Character for name in made_up_names(animal, "en")}
    assert len(names) == 480
    assert all(clean_name(name) == name and len(name.split()) == 2 for name in names)


@pytest.mark.parametrize(
    "name",
    ["Cassie", "Hancock", "José", "O'Neil", "Zoë", "李明", "محمد", "<b>x</b>", "7", "x" * 24],
)
def test_a_real_name_is_kept_intact(name):
    assert clean_name(name) == name


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Sam \t\n Lee ", "Sam Lee"),
        ("S\u200ba\0m\u202e", "Sam"),
        ("Sam\u00a0Lee", "Sam Lee"),
        ("Zoe\u0308", "Zoë"),
        (" " + "x" * 24 + " ", "x" * 24),
    ],
)
def test_a_name_loses_stray_spaces_and_what_cannot_be_seen(typed, kept):
    assert clean_name(typed) == kept


@pytest.mark.parametrize("typed", ["", "  ", "\u200b", "\u3164", "\u2800", "\u0301", "x" * 25])
def test_a_name_needs_one_to_twenty_four_visible_characters(typed):
    with pytest.raises(Refusal, match=r"name\.invalid"):
        clean_name(typed)


@pytest.mark.parametrize("name", SHAPED.values(), ids=SHAPED)
def test_a_joiner_or_selector_that_is_needed_is_kept_and_ignored_in_comparing(name):
    bare = re.sub("[\u200c\u200d\u180b-\u180e\ufe00-\ufe0f\U000e0000-\U000e01ef]", "", name)
    assert clean_name(name) == name != bare
    assert name_key(name) == name_key(bare)


def test_every_emoji_is_kept_whole():
    assert [each for each in emoji.EMOJI_DATA if clean_name(each) != each] == []


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("\u200dS\u200ca\u200dm\ufe0f\u200c", "Sam"),
        ("Sam\U000e0100\u180b 7\ufe0f", "Sam 7"),
        ("Zoe\u200d\u0308", "Zoë"),
        ("\u200cعلی\u200c رضا\u200c", "علی رضا"),
        ("نور\u200cالدین", "نورالدین"),
        ("عل\u200dی", "علی"),
        ("علی\u200c\u200f\u200cرضا", "علی\u200cرضا"),
        (f"\u200d{ASTRONAUT}\u200d Sam", f"{ASTRONAUT} Sam"),
        ("❤\ufe0f\ufe0f\ufe0e", "❤\ufe0f"),
        ("Sam\U000e0068\U000e0069\U000e0069\U000e007f", "Sam"),
        ("🏴" + "\U000e0061" * 12 + "\U000e007f", "🏴"),
    ],
)
def test_a_joiner_or_selector_that_changes_nothing_is_dropped(typed, kept):
    assert clean_name(typed) == kept


def test_a_pile_of_marks_is_cut_down_and_marks_side_by_side_are_not():
    assert tidy_name("x" + "\u0301" * 9) == "x" + "\u0301" * 4
    assert tidy_name("क" + "्\u200d" * 9).count("्") == 4
    assert tidy_name("မျှော်") == "မျှော်"


@pytest.mark.parametrize(
    ("name", "length", "cut"),
    [
        (f"Sam {ASTRONAUT}", 7, f"Sam {ASTRONAUT}"),
        (f"Sam {ASTRONAUT}", 6, "Sam"),
        ("🇳🇬🇬🇭", 3, "🇳🇬"),
        ("Adébáyọ\u0300", 7, "Adébáy"),
        ("लक्ष्मी", 6, "ल"),
        ("චන්ද්\u200dරා", 7, "චන්"),
        ("علی\u200cرضا", 4, "علی"),
    ],
)
def test_a_name_is_cut_between_whole_letters(name, length, cut):
    assert cut_name(name, length) == cut


def test_every_username_that_the_first_release_could_store_has_the_same_key():
    blanks = re.compile(
        "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u2800\u3164\ufe00-\ufe0f\uffa0"
        "\ufff0-\uffff\U0001d159\U000e0000-\U000e0fff]"
    )
    validator = UnicodeUsernameValidator()
    assigned = (chr(n) for n in range(sys.maxunicode) if unicodedata.category(chr(n)) != "Cn")
    stored = {
        typed: "".join(unicodedata.normalize("NFKC", blanks.sub("", typed)).casefold().split())
        for typed in map("a{}".format, assigned)
    }
    valid = {typed: key for typed, key in stored.items() if validator.regex.search(key)}
    assert len(valid) > 100_000
    assert [typed for typed, key in valid.items() if Player.normalize_username(typed) != key] == []


def test_names_with_accents_sort_among_their_plain_letters():
    names = ["adam", "Émile", "Ezra", "Łukasz", "Lydia", "Øyvind", "Zoë", "李明"]
    assert sorted(set(names), key=name_order) == names
