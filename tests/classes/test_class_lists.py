import pytest

from classes.lists.names import names_in
from classes.lists.table import Table
from core.refusals import Refusal


def parse_names(pasted, columns=None, **options):
    return [each.name for each in names_in(Table(pasted), columns, None, **options)]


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
    "line breaks in cells": 'Name\tHome\nAmy Jones\t"Oak GameMoved\nLeeds"\n"José\nDíaz"\tHull\n'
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
    "pasted", ["1\n2\n3", "Name", "Sam\n" * 201], ids=["digits", "bare", "201"]
)
def test_a_list_with_no_names_or_too_many_is_refused(pasted):
    with pytest.raises(Refusal) as caught:
        parse_names(pasted)
    assert caught.value.code == "pupils.invalid"
