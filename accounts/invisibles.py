"""Characters that draw nothing themselves. Some change how their neighbours are drawn."""

import regex

# Unicode files the listed ones as symbols, but they are blank or stand for lost text.
_IGNORABLE = r"[\p{Default_Ignorable_Code_Point}\u2800\ufff9-\uffff\U0001d159]"
_SHAPING = r"[\u200c\u200d\u180e\p{Variation_Selector}\U000e0020-\U000e007f]"

_ANY_IGNORABLE = regex.compile(_IGNORABLE)
# Controls, formatting (which holds the direction changes), surrogates and private use.
_NEVER_NEEDED = regex.compile(rf"(?!{_SHAPING})(?:{_IGNORABLE}|[\p{{Cc}}\p{{Cf}}\p{{Cs}}\p{{Co}}])")
_DOUBLED = regex.compile(r"([\u200c\u200d])\1+")
_NEEDED = r"""
    # A break between letters that would join, as in Persian (UAX 31).
      \u200c (?<= [\p{Jt=D}\p{Jt=L}] \p{Jt=T}* . ) (?= \p{Jt=T}* [\p{Jt=D}\p{Jt=R}] )
    # The joined form of a letter that has no neighbour to join.
    | \u200d (?<= [\p{Jt=D}\p{Jt=L}] \p{Jt=T}* . ) (?! \p{Jt=T}* [\p{Jt=D}\p{Jt=R}] )
    | \u200d (?<! [\p{Jt=D}\p{Jt=L}] \p{Jt=T}* . ) (?= [\p{Jt=D}\p{Jt=R}] )
    # The form of an Indic or Sinhala conjunct, after its virama (UAX 31).
    | [\u200c\u200d] (?<= \p{L} \p{M}* \p{ccc=Virama} . )
    # The same before a virama or a vowel sign, as in Bengali and in Sinhala's touching letters.
    | [\u200c\u200d] (?<= \p{InSC=Consonant} \p{InSC=Nukta}? . )
      (?= [\p{ccc=Virama}\p{InSC=Vowel_Dependent}] )
    # Emoji (UTS 51): joined ones, text or picture style, keycaps, and the flags of regions.
    | \u200d (?<= \p{ExtPict} [\ufe0f\p{Emoji_Modifier}]? . ) (?= \p{ExtPict} )
    | [\ufe0e\ufe0f] (?<= \p{ExtPict} . )
    | \ufe0f (?<= [0-9\#*] . ) (?= \u20e3 )
    | (?<= \U0001f3f4 ) [\U000e0030-\U000e0039\U000e0061-\U000e007a]{3,7} \U000e007f
    # A chosen form of an ideograph (UTS 37), or of a Myanmar or Mongolian letter.
    | [\ufe00-\ufe02\U000e0100-\U000e01ef] (?<= \p{Ideographic} . )
    | \ufe00 (?<= \p{Myanmar} . )
    | [\u180b-\u180d\u180f] (?<= (?=\p{L}) \p{Mongolian} . )
    | \u180e (?<= \p{Mongolian} . ) (?= \p{L} ) (?= \p{Mongolian} )
"""
_SHAPERS = regex.compile(rf"(?={_SHAPING}) (?: ({_NEEDED}) | . )", regex.VERBOSE)


def drop_needless(text: str) -> str:
    """Remove what is invisible, apart from the joiners and selectors that change what is drawn.

    Tabs and line breaks count as invisible.
    """
    return _SHAPERS.sub(r"\1", _DOUBLED.sub(r"\1", _NEVER_NEEDED.sub("", text)))


def drop_ignorable(text: str) -> str:
    """Remove what a comparison ignores, which includes every joiner and selector."""
    return _ANY_IGNORABLE.sub("", text)
