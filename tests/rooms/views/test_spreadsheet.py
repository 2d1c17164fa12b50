import codecs
import csv

from rooms.models import Entry
from rooms.state.results.debrief_records import work_out_records
from tests.support.playing import PASS, QUIT, RESTART, ROLL, play, win
from tests.support.steps import counts_steps, steps_of


def rows_of(reply):
    file = reply.getvalue()
    assert file.startswith(codecs.BOM_UTF8)
    return list(csv.DictReader(file.decode("utf-8-sig").splitlines()))


def test_each_result_is_one_row_whether_raced_or_played_alone(party_of, visit, clock):
    party = party_of("Ann", "Bob", deal="daily")
    party.go()
    clock.advance(42.5)
    won = win(party.game("Bob"))
    party.end()
    play(party.daily("Ann", "cruncher-hard"), ROLL, QUIT)
    play(party.daily("Bob", "cruncher-hard"), QUIT)
    reply = visit(party, "Ann", "results.csv")
    columns = "Race", "Name", "Place", "Result", "Rolls or rounds", "Seconds"
    assert [tuple(row[column] for column in columns) for row in rows_of(reply)] == [
        ("1", "Bob", "1", "won", str(won["count"]), "42"),
        ("1", "Ann", "2", "unfinished", "0", ""),
        ("", "Ann", "1", "quit", "1", ""),
        ("", "Bob", "2", "quit", "0", ""),
    ]
    assert reply["Content-Disposition"].startswith("attachment")


def test_real_names_come_through_intact_and_none_is_read_as_anything_but_text(party_of, visit):
    real = ["José", "O'Neil", "Zoë", "李明", "محمد", 'Jones, "Amy"', "May"]
    risky = ["=SUM(A1)", "+Sam", "-Sam", "@Sam", "＝A1", "007"]
    party = party_of(*real, *risky, "Another May")
    party.rename("Another May", "May")
    party.go()
    party.end()
    names = [row["Name"] for row in rows_of(visit(party, "José", "results.csv"))]
    assert names == real + [f"'{name}" for name in [*risky, "May 2"]]


def test_every_sum_that_a_pupil_missed_is_listed(party, visit, repeatable_deals):
    party.go()
    play(party.game("Bob"), ROLL, *[PASS] * 25)
    party.end()
    [row] = [row for row in rows_of(visit(party, "Ann", "results.csv")) if row["Name"] == "Bob"]
    entry = Entry.objects.get(player__name="Bob")
    [record] = work_out_records(entry.race.deal, [entry], coach=None).values()
    missed = {miss.sum for miss in record.misses}
    assert row["Sums missed"].count(", missed ") == len(missed) > 6


def test_only_the_host_can_download(party, visit):
    replies = [visit(party, name, "results.csv") for name in ("Ann", "Bob", "Stranger")]
    assert [reply.status_code for reply in replies] == [200, 403, 403]


def test_what_pupils_play_at_home_is_not_in_the_classs_file(party_of, visit):
    lesson = party_of("Teacher", "Red", is_class=True)
    play(lesson.daily("Red"), ROLL, QUIT)
    assert rows_of(visit(lesson, "Teacher", "results.csv")) == []


def test_a_round_that_was_quit_before_its_first_hop_is_not_counted(party_of, visit):
    party = party_of("Ann", "Bob", mode="bunny-1")
    party.go()
    play(party.game("Ann"), RESTART, QUIT)
    party.end()
    rows = rows_of(visit(party, "Ann", "results.csv"))
    assert {row["Name"]: row["Rolls or rounds"] for row in rows} == {"Ann": "1", "Bob": "0"}


@counts_steps
def test_a_race_costs_no_more_in_a_longer_file(party, visit):
    def steps_for_each_race(more):
        for _ in range(more):
            party.go()
            play(party.game("Bob"), ROLL, QUIT)
            party.end()
        Entry.objects.update(record=None)
        reply = visit(party, "Ann", "results.csv")
        return steps_of(reply.getvalue) / party.view["race"]

    party.choose(deal="fresh")
    short, long = steps_for_each_race(5), steps_for_each_race(20)
    assert 0 < long < 1.1 * short
