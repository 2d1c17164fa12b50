"""Whatever is typed or sent, the parsers give a sound answer or a refusal."""

import json
import unicodedata

from hypothesis import example, given, settings
from hypothesis import strategies as st

from accounts.names import clean_name, name_key
from core.refusals import Refusal
from realtime.ops import HANDLERS
from realtime.protocol import Malformed, decode, encode
from rooms.codes import ALPHABET, parse_code
from tests.support.odd_input import REQUESTS, TEXT, requests

MARKS_AND_SPACES = st.text("a \u0301\u0308\u200b\u2000\u3164\x1c\u0344", max_size=30)
SHAPERS = "\u200c\u200d\u180b\u180e\ufe0e\ufe0f\U000e0067\U000e007f\U000e0100"
SHAPED = st.text(SHAPERS + "e7 \u0301\u20e3بار\u094dक\u093f👩🏽🏴葛ᠠ", max_size=20)


def is_shaper(character):
    return character in SHAPERS or "\U000e0020" <= character <= "\U000e007f"


@settings(max_examples=500)
@given(TEXT | MARKS_AND_SPACES | SHAPED)
def test_a_name_comes_out_short_visible_and_normalised_or_is_refused(typed):
    try:
        name = clean_name(typed)
    except Refusal as refusal:
        code = refusal.code
    else:
        code = None
        assert 1 <= len(name.strip()) == len(name) <= 24
        assert unicodedata.is_normalized("NFC", name)
        categories = {unicodedata.category(each) for each in name if not is_shaper(each)}
        assert not {"Cc", "Cf", "Cs", "Zl", "Zp"} & categories
        assert name_key(name)
        assert not any(map(is_shaper, name_key(name)))
        assert clean_name(name) == name
    assert code in (None, "name.invalid")


@settings(max_examples=300)
@given(TEXT | st.builds("{}/r/{}{}".format, TEXT, st.text(ALPHABET + "%-0", min_size=5), TEXT))
def test_a_code_is_six_of_our_letters_or_nothing(typed):
    code = parse_code(typed)
    assert code is None or (len(code) == 6 and set(code) <= set(ALPHABET))


@settings(max_examples=500)
@given(TEXT | st.sampled_from(sorted(REQUESTS)).flatmap(requests).map(json.dumps))
@example("[" * 4000)
@example('{"op": "ping", "id": 1e999}')
@example('{"op": "ping", "id": ' + "9" * 4000 + "}")
def test_a_frame_is_a_known_request_or_malformed_and_its_id_can_be_sent_back(text):
    try:
        request = decode(text)
    except Malformed as malformed:
        request_id = malformed.request_id
    else:
        request_id = request.id
        assert type(request) in HANDLERS
    assert json.loads(encode({"id": request_id})) == {"id": request_id}
