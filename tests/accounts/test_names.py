import pytest

from accounts.names import clean_name, friendly_name
from core.refusals import Refusal


def test_generated_names_vary_and_would_pass_as_typed():
    names = {friendly_name() for _ in range(2000)}
    assert len(names) > 500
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
