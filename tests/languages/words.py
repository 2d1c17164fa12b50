"""What a catalogue says, so that correcting a translation breaks no test."""

from django.conf import settings
from django.utils.translation import gettext

from core.languages import ENGLISH, speaking

OTHERS = [code for code, _name in settings.LANGUAGES if code != ENGLISH]


def said(language, english):
    with speaking(language):
        words = gettext(english)
    assert (words == english) == (language == ENGLISH)
    return words
