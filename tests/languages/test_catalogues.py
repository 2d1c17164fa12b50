"""The tool that keeps the translations in step with the source, on a project of three files."""

import gettext

import pytest

from tools.translations import po_files
from tools.translations.__main__ import refresh
from tools.translations.compiling import isolated
from tools.translations.faults import forms_of
from tools.translations.sources import SourceError

SOURCES = {
    "app/__init__.py": 'print(_("Hello, %(name)s"), pgettext_lazy("way", "Left"))',
    "templates/page.html": """{% translate "Go" %}
      {% blocktranslate trimmed count n=n %}<b>One</b> die
      {% plural %}<b>{{ n }}</b> dice{% endblocktranslate %}""",
    "static/js/page.js": """class A { #b = `${`${_("Stop")}`}'s`; }
      ngettext(\n"%(count)s hop",\n"%(count)s hops", 2); pgettext("gone", "Left");""",
}
FRENCH = {
    "Hello, %(name)s": "Salut, %(name)s",
    "Left": "Gauche",
    "Go": "Va",
    "<b>%(n)s</b> dice": ["<b>Un</b> dé", "<b>%(n)s</b> de dés", "<b>%(n)s</b> dés"],
    "Stop": "Halte",
    "%(count)s hops": ["%(count)s bond", "%(count)s de bonds", "%(count)s bonds"],
}
PO = "locale/fr/LC_MESSAGES/django.po"


def problems(root, only_check=True):
    return "\n".join(refresh(root, only_check=only_check))


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


@pytest.fixture
def root(tmp_path):
    """A language is added as the manual says: make its folder, run the tool, fill in, run again."""
    for name, text in SOURCES.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    (tmp_path / "locale/fr").mkdir(parents=True)
    assert problems(tmp_path, only_check=False).count("has no translation") == 7
    catalogue = po_files.read(tmp_path / PO)
    for message in filter(lambda message: message.id, catalogue):
        message.string = FRENCH[forms_of(message.id)[-1]]
    (tmp_path / PO).write_bytes(po_files.as_bytes(catalogue))
    assert problems(tmp_path, only_check=False) == problems(tmp_path) == ""
    return tmp_path


def test_the_server_and_the_browser_each_get_their_own_messages(root):
    server = gettext.translation("django", root / "locale", ["fr"])
    script = (root / "static/i18n/fr.js").read_text()
    assert (server.pgettext("way", "Left"), server.gettext("Stop")) == ("Gauche", "Stop")
    assert server.ngettext("<b>One</b> die", "", 0) == "<b>Un</b> dé"
    assert '"Stop":"Halte"' in script
    assert "Salut" not in script


@pytest.mark.parametrize(
    ("name", "old", "new", "problem"),
    [
        ("static/js/page.js", '"Stop"', '"Stop!"', "“Stop!” has no translation"),
        ("templates/page.html", '{% translate "Go" %}', "", "django.po is out of date"),
        ("static/js/page.js", '"%(count)s hops"', '"%(count)s leaps"', "is marked fuzzy"),
        (PO, '"Va"', '"Allez"', "django.mo is out of date"),
        (PO, '"Halte"', '"Arrête"', "fr.js is out of date"),
        (PO, "Salut, %(name)s", "Salut, %(nom)s", "must have the placeholders"),
        (PO, "Salut, %(name)s", "Salut, %(name)", "must have the placeholders"),
        (PO, "%(count)s bonds", "des bonds", "must have the placeholders"),
        (PO, "Salut, %(name)s", "Salut à 100 %, %(name)s", "per cent sign"),
        (PO, "</b> dés", " dés", "the same tags"),
        (PO, '"Va"', '"\\"Va\\""', "the same tags"),
        (PO, 'msgstr "Va"', 'msgstr "Va', "between two quotation marks"),
        (PO, 'msgstr "Va"', 'msgstr "Va "vite""', "between two quotation marks"),
        (PO, 'msgstr "Va"', 'msgtxt "Va"', "can't be read"),
    ],
)
def test_the_check_names_each_kind_of_fault_and_writes_nothing(root, name, old, new, problem):
    edit(root / name, old, new)
    before = {path: path.read_bytes() for path in root.rglob("*.*")}
    assert problem in problems(root)
    assert {path: path.read_bytes() for path in root.rglob("*.*")} == before


def test_a_broken_translation_is_never_compiled(root):
    edit(root / PO, "Salut, %(name)s", "Salut, %(nom)s")
    assert problems(root, only_check=False)
    assert b"%(nom)s" not in (root / PO).with_suffix(".mo").read_bytes()


def test_a_file_saved_by_notepad_is_read_as_any_other(root):
    tidy = (root / PO).read_bytes()
    (root / PO).write_bytes(b"\xef\xbb\xbf" + tidy.replace(b"\n", b"\r\n"))
    assert problems(root, only_check=False) == ""
    assert (root / PO).read_bytes() == tidy


@pytest.mark.parametrize("call", ["_(word)", '_("%(count)s hop")'])
def test_a_message_that_is_built_or_has_two_plurals_is_refused(root, call):
    edit(root / "static/js/page.js", '_("Stop")', call)
    with pytest.raises(SourceError, match=r"static/js/page\.js"):
        problems(root)


@pytest.mark.parametrize(
    ("text", "marked"),
    [
        ("مثل 6 − 2", "مثل [6 − 2]"),
        ("%(goal)s − %(total)s = %(need)s باقٍ", "[%(goal)s − %(total)s = %(need)s] باقٍ"),
        ("1–%(die)s و +1", "[1–%(die)s] و [+1]"),
        ("%(name)s %(count)d", "{%(name)s] %(count)d"),
        ('<a href="%(url)s"><bdi>%(name)s</bdi>', '<a href="%(url)s"><bdi>%(name)s</bdi>'),
    ],
)
def test_sums_and_values_are_kept_apart_in_right_to_left_text(text, marked):
    assert isolated(text) == marked.translate(str.maketrans("[{]", "\u2066\u2068\u2069"))
