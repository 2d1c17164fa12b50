import json
from itertools import count

from hypothesis import given
from hypothesis import strategies as st

from core.downloads import PIECE_BYTES, as_download, json_pieces

VALUES = st.recursive(
    st.none() | st.integers(-(2**63), 2**63) | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=8,
)


def with_iterators(value):
    if isinstance(value, dict):
        return {key: with_iterators(member) for key, member in value.items()}
    return iter(value) if isinstance(value, list) else value


@given(VALUES)
def test_json_in_pieces_reads_back_as_the_same_value(value):
    assert json.loads(b"".join(json_pieces(with_iterators(value)))) == value


def test_a_download_is_worked_out_no_further_than_it_has_been_read():
    numbers = count()
    file = as_download("all.json", "application/json", json_pieces({"numbers": numbers}))

    assert next(iter(file)).startswith(b'{\n  "numbers": [\n    0,\n    1,')
    assert next(numbers) < PIECE_BYTES
