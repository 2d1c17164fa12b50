"""Room codes: drawn at random, read aloud, and typed by children."""

import re
import secrets
import unicodedata
from urllib.parse import unquote

# No vowel, so that no code spells a word; no L, Q or V, which pass for I, O and U.
ALPHABET = "BCDFGHJKMNPRSTWXZ"
CODE_LENGTH = 6

# Digits, and Cyrillic and Greek capitals, that can only have been meant as one of our letters.
_LOOK_ALIKES = str.maketrans("8652" + "ВСНКМРТХ" + "ΒΖΗΚΜΝΡΤΧ", "BGSZ" + "BCHKMPTX" + "BZHKMNPTX")
_LETTERS = f"[{ALPHABET}]{{{CODE_LENGTH}}}"

# Rude or hateful without their vowels, or as initials. The list is model-labelled.
_RUDE_RUNS = """
BDSM BJ BSTRD BTCH CCK CHNK CNT CRP DCK DMN FCK FCN FFS FGS FGT FK FXK GTF HH JRK JWS JZZ KCK KKK
KMS KNT KZ MFR NGG NGR NSDP NSFW NZS PDPH PHCK PHK PNS PRCK PRN RPST RTRD SCK SHT SPC SPNK SPRM
SPZ SS STD STF SX TRD TTS TWT WHR WNK WTF WTH XTC XXX
"""
# A letter said twice hides nothing: WTTF.
_RUDE = re.compile("|".join("+".join(run) for run in _RUDE_RUNS.split()))


def new_code() -> str:
    """Draw a code that is fit to show on a classroom wall."""
    while True:
        code = "".join(secrets.choice(ALPHABET) for _ in range(CODE_LENGTH))
        if not _RUDE.search(code):
            return code


def parse_code(typed: str) -> str | None:
    """Find the code in what a person typed or pasted, or return None if it holds none."""
    text = unicodedata.normalize("NFKC", unquote(typed)).upper()
    if link := re.search(r"/R/([\w-]+)", text):
        text = link[1]
    letters = "".join(filter(str.isalnum, text)).translate(_LOOK_ALIKES)
    if re.fullmatch(_LETTERS, letters):
        return letters
    in_a_sentence = re.search(rf"\b{_LETTERS}\b", text)
    return in_a_sentence[0] if in_a_sentence else None
