import pytest

from classes.lists.changes import changes_to
from classes.lists.names import names_in
from classes.lists.table import Table
from classes.models import Listing, Pupil
from core.refusals import Refusal


def parse_names(pasted, short=False):
    names = names_in(Table(pasted), None, None, first_name_first=short)
    return [match.name for match in changes_to([], names, short=short).matches]


PASTES = {
    "one a line": "Amy Jones\nJosé Díaz\nBen O'Neil",
    "windows": "\ufeffAmy Jones\r\nJosé Díaz\r\nBen O'Neil\r\n",
    "stray blanks": "\n  Amy\u00a0 Jones \n\n\u200b\nJose\u0301 Díaz\t\nBen O'Neil\n\n",
    "numbered": "1. Amy Jones\n2) José Díaz\n3 Ben O'Neil",
    "numbered by a word processor": "1.\tAmy Jones\n2.\tJosé Díaz\n3.\tBen O'Neil",
    "bullets": "• Amy Jones\n- José Díaz\n* Ben O'Neil",
    "emoji bullets": "▪\ufe0f Amy Jones\n▪\ufe0fJosé Díaz\n▪\ufe0e Ben O'Neil",
    "quoted": '"Amy Jones",\n"José Díaz",\n"Ben O\'Neil"',
    "one line": "Amy Jones, José Díaz, Ben O'Neil",
    "recipients": "Amy Jones <a@x.org>; José Díaz <j@x.org>; Ben O'Neil <b@x.org>",
    "addresses": "Amy Jones a@x.org\nJosé Díaz (j@x.org)\nBen O'Neil,b@x.org",
    "heading": "Pupil’s name\nAmy Jones\nJosé Díaz\nBen O'Neil",
    "heading again": "Name\nAmy Jones\nJosé Díaz\nName\nBen O'Neil",
    "heading sorted in": "Amy Jones\nJosé Díaz\nBen O'Neil\nName",
    "title and total": "Class 4B\n\nAmy Jones\nJosé Díaz\n#N/A\nBen O'Neil\nTotal: 3",
    "title and heading": "Oak School\nAutumn\nMs Hill\nName\tAge\nAmy Jones\t8\nJosé Díaz\t9\n"
    "Ben O'Neil\t8",
    "two columns": "Amy\tJones\nJosé\tDíaz\nBen\tO'Neil",
    "short headings": "First\tLast\nAmy\tJones\nJosé\tDíaz\nBen\tO'Neil",
    "other columns": "Name\tClass\tParent name\nAmy Jones\tOak\tSue\nJosé Díaz\tOak\tAna\n"
    "Ben O'Neil\tOak\tPat",
    "no headings": "7\tAmy\tJones\tF\t4B\n8\tJosé\tDíaz\tM\t4B\n9\tBen\tO'Neil\tM\t4B",
    "wrong column": "Name\tNotes\nAmy Jones\t\n\tJosé Díaz\nBen O'Neil\tleft-handed",
    "csv": "Legal Forename,Legal Surname,Email\nAmy,Jones,a@x.org\nJosé,Díaz,\nBen,O'Neil,b@x.org",
    "bare csv": "Amy,Jones,F\nJosé,Díaz,M\nBen,O'Neil,M",
    "semicolons": "sep=;\nFirst name;Surname\nAmy;Jones\nJosé;Díaz\n;\nBen;O'Neil",
    "a stray semicolon": "Name,Notes\nAmy Jones,shy; kind\nJosé Díaz,\nBen O'Neil,",
    "line breaks in cells": 'Name\tHome\nAmy Jones\t"Oak Row\nLeeds"\n"José\nDíaz"\tHull\n'
    "Ben O'Neil\tYork",
    "ruled table": "| Name | Age |\n|---|---|\n| Amy Jones | 8 |\n| José Díaz | 9 |\n"
    "| Ben O'Neil | 8 |",
}


@pytest.mark.parametrize("pasted", PASTES.values(), ids=PASTES)
def test_the_same_pupils_are_read_however_they_were_pasted(pasted):
    assert parse_names(pasted) == ["Amy Jones", "José Díaz", "Ben O'Neil"]


@pytest.mark.parametrize(
    ("pasted", "names"),
    [
        ("Jones, Amy\nKing, Ben, Jr.", ["Jones, Amy", "King, Ben, Jr."]),
        ("Amy, Ben, Cy,\nDee, Eve", ["Amy", "Ben", "Cy", "Dee", "Eve"]),
        ("Amy\tJones\nJulia\tChild\nFranz\tList", ["Amy Jones", "Julia Child", "Franz List"]),
        ("Amy\tLast\nBen\tPage", ["Amy Last", "Ben Page"]),
        ("Amy\tB\nAmy\tM", ["Amy B", "Amy M"]),
        ('Robert "Bobby"\nPage\nCount', ['Robert "Bobby"', "Page", "Count"]),
        ("Pupil 1\nPupil 2", ["Pupil 1", "Pupil 2"]),
        ("李明、王芳、محمد", ["李明", "王芳", "محمد"]),
        ("Sam\nsam\nSam 2", ["Sam", "sam 2", "Sam 2 2"]),
    ],
)
def test_no_real_name_is_dropped_or_split(pasted, names):
    assert parse_names(pasted) == names


def test_long_names_are_shortened_and_stay_distinct():
    names = parse_names("Alexandria Montgomery-Smythe\nAlexandria Montgomery-Smith")
    assert names == ["Alexandria Montgomery-S…", "Alexandria Montgomery… 2"]


def test_a_long_name_is_not_shortened_in_the_middle_of_an_emoji():
    assert parse_names("Alexandria Montgomery👩\u200d🚀 Smith") == ["Alexandria Montgomery…"]


def test_joiners_are_kept_and_do_not_tell_two_pupils_apart():
    assert parse_names("علی\u200cرضا\nعلیرضا") == ["علی\u200cرضا", "علیرضا 2"]


def test_an_empty_paste_clears_the_list():
    assert parse_names(" \n") == []


@pytest.mark.parametrize(
    ("pasted", "names"),
    [
        ("givenName,familyName,role\nAmy,Jones,student\nBen,King,student", None),
        ("givenName,familyName,role\nAmy,Jones,student\nSue,Hill,teacher\nBen,King,student", None),
        ("Amy,Jones,student\nBen,King,student\nSue,Hill,teacher", None),
        ("Vorname;Nachname;Passwort\nAmy;Jones;tiger\nBen;King;apfel", None),
        ("Name of pupil\tSupport\nAmy Jones\tdyslexia\n\tasthma\nBen King\t", None),
        ("Name, Support\nAmy Jones, Dyslexia\nBen King, None", None),
        ("Amy\tJones\t4B\tPresent\nBen\tKing\t4B\tAbsent", None),
        ("1,Amy Jones\n2,Ben King", None),
        ("Name\tFirst name\tLast name\nAmy Jones\tAmy\tJones\nBen King\tBen\tKing", None),
        ("Oak School\rAutumn, 2027\rMs Hill\r\rName;Mark\rAmy Jones;7,5\rBen King;8", None),
        ("Class 4B;;\r\n;;\r\nFirst name;Surname;PIN\r\nAmy;Jones;1\r\nBen;King;2\r\n", None),
        (
            'Student,ID,Quiz\nPoints Possible,,10\n"Jones, Amy",1,9\n"King, Ben",2,8',
            ["Jones, Amy", "King, Ben"],
        ),
        ("Amy, Ben, Cy,\nDee, Eve\nGus", ["Amy", "Ben", "Cy", "Dee", "Eve", "Gus"]),
    ],
)
def test_a_schools_export_gives_its_pupils_and_nothing_else(pasted, names):
    assert parse_names(pasted) == (names or ["Amy Jones", "Ben King"])


@pytest.mark.parametrize(
    "pasted",
    [
        "ajones,tiger,101,a@example.org,Amy,Jones\nbking,apple,102,b@example.org,Ben,King",
        "Amy Jones\tDyslexia\nBen King\tAsthma",
        "Amy\tDyslexia\nBen\tAutism",
        "Amy\ttiger\nBen\tapple",
        "Amy Jones, dyslexia\nBen King, asthma",
        "Amy\tOak\nBen\tElm\nCy\tOak\nDi\tElm",
        "Amy\t\nBen\tAsthma\nCy\t",
        "Leerling;Wachtwoord\nAmy Jones;Tijger\nBen King;Appel",
        "Name\tPreferred name\nAmelia Jones\tAmy\nBenjamin King\tBen",
    ],
)
def test_the_teacher_is_asked_where_a_column_might_not_be_a_name(pasted):
    with pytest.raises(Refusal) as caught:
        parse_names(pasted)
    assert caught.value.code == "pupils.ambiguous"


@pytest.mark.parametrize(
    ("pasted", "names"),
    [
        ("Amy Jones\nKing, Ben\nJan van der Berg\nCher", ["Amy J", "Ben K", "Jan B", "Cher"]),
        ("Surname\tFirst name\nde Vries\tMary Ann\nÉluard\tPaul", ["Mary Ann V", "Paul É"]),
        ("Amy Jones\nAmy James\nAmy King", ["Amy Jo", "Amy Ja", "Amy K"]),
        ("SMITH, Amy\nAmy Stone\nAmy SÁNCHEZ", ["Amy Sm", "Amy St", "Amy Sá"]),
        ("Amy Jones\nAmy Jones", ["Amy J", "Amy J 2"]),
        ("Teacher: Mrs Brown\n1. Ben Smith (EAL)\n2. Cara Lee - nut allergy", ["Ben S", "Cara L"]),
        ("李明\nPupil 12", ["李明", "Pupil 12"]),
    ],
)
def test_names_are_shortened_so_that_they_stay_distinct_and_only_once(pasted, names):
    assert parse_names(pasted, short=True) == names
    assert parse_names("\n".join(names), short=True) == names


def known_again(first, later, short):
    """For each name of the later list, give its line in the first, or None if it is new."""
    saved = changes_to([], names_in(Table(first), [0], None), short=short).matches
    pupils = [
        Pupil(pk=str(line), name=each.name, name_check=each.check, listing=Listing.LISTED)
        for line, each in enumerate(saved)
    ]
    matches = changes_to(pupils, names_in(Table(later), [0], None), short=short).matches
    return [match.pupil and int(match.pupil.pk) for match in matches]


@pytest.mark.parametrize("short", [True, False])
@pytest.mark.parametrize("note", ["(new)", "[EAL]", "- sits at the very front"])
def test_a_note_that_comes_or_goes_leaves_a_pupil_who_they_were(note, short):
    plain, noted = "Amy Jones\nBen O'Neil", f"Amy Jones\nBen O'Neil {note}"
    assert known_again(plain, noted, short) == known_again(noted, plain, short) == [0, 1]


@pytest.mark.parametrize("short", [True, False])
def test_notes_still_tell_namesakes_apart(short):
    both = "Sam Smith (Oak)\nSam Smith (Elm)"
    assert known_again(both, "Sam Smith (Elm)\nSam Smith (Oak)", short) == [1, 0]
    assert known_again(both, "Sam Smith (Elm)\nAmy Jones", short) == [1, None]
    assert known_again("Sam Smith\nAmy Jones", "Sam Smith (new)\nSam Smith", short) == [None, 0]
