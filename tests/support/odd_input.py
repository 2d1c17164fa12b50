"""Input that no page would send, for Hypothesis to draw."""

import msgspec
from hypothesis import strategies as st

from realtime.ops import HANDLERS

ODD_TEXT = ["", "\0", "a\0b", "\ud800", "\u202e", "%00", "ﷺ" * 24, "x" * 900, "0001-01-01"]
ODD_VALUES = [*ODD_TEXT, "9999-12-31", 2**31, 2**63, -(2**63) - 1, 10**400, 1e308, -1, True, None]
TEXT = st.sampled_from(ODD_TEXT) | st.text(st.characters(exclude_categories=[]), max_size=30)
VALUES = st.recursive(
    st.sampled_from(ODD_VALUES) | TEXT | st.integers() | st.floats(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=3,
)
#: The names of each op's fields.
REQUESTS = {
    request.__struct_config__.tag: [field.encode_name for field in msgspec.structs.fields(request)]
    for request in HANDLERS
}


def requests(op):
    return st.fixed_dictionaries({"op": st.just(op)}, optional=dict.fromkeys(REQUESTS[op], VALUES))
