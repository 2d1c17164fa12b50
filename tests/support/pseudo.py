"""A pseudo-language, which shows what text has been translated.

It is English between two marks that cannot be seen, and that Playwright ignores when it looks for
text. So the tour can be walked in it.
"""

from pathlib import Path

from django.contrib import auth

from tools.translations import compiling, po_files
from tools.translations.faults import forms_of
from tools.translations.sources import read_messages

CODE, OPEN, CLOSE = "en-xa", "\u200b", "\u00ad"


def write_catalogues(folder):
    messages = read_messages(Path(__file__).parents[2])
    for message in po_files.read(Path(auth.__file__).parent / "locale/en/LC_MESSAGES/django.po"):
        if message.id:  # Django has its own translations of these.
            messages.add(message.id, locations=[("django.py", 0)], context=message.context)
    catalogue = po_files.updated(po_files.blank("en"), messages)
    for message in catalogue:
        if message.id and message.context != compiling.NAMES:
            forms = [f"{OPEN}{form}{CLOSE}" for form in forms_of(message.id)]
            message.string = forms if message.pluralizable else forms[0]
    files = {
        "locale/en_XA/LC_MESSAGES/django.mo": compiling.for_the_server(catalogue),
        f"static/i18n/{CODE}.js": compiling.for_scripts(catalogue),
    }
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
