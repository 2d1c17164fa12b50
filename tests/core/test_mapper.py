"""The hot path's own SQL reads and writes just what the ORM would."""

import re

import pytest
from django.apps import apps
from django.db import connection

from accounts.devices.sessions import Identity
from core.db.mapper import Mapper
from core.db.sql import is_sqlite, run
from games.actions.moves import make_moves
from games.models import Move
from realtime.sweep import read_stored_state, recheck
from rooms.actions.days.counting import count_more_days
from rooms.actions.past_wins import count_more_past_wins
from rooms.actions.rooms import set_daily_as_host
from rooms.models import Race
from tests.support.playing import PASS, ROLL, move_request, play, win
from tests.support.races import LEASE, Party
from tests.support.refusals import dump_tables

MODELS = [
    model for app in ("games", "rooms", "stats") for model in apps.get_app_config(app).get_models()
]
ARE_GIVEN = re.compile("VIRTUAL TABLE|CONSTANT ROW")


@pytest.fixture
def raced(db, clock, repeatable_deals):
    party = Party(clock, 'Zoë "李" O\'Neil', "Bob", deal="daily")
    party.choose(bots=[1])
    party.go()
    clock.advance(0.123456)
    play(party.game("Bob"), ROLL, PASS)
    win(party.game("Bob"))
    party.end()
    party.leave("Bob")
    party.join("Bob")
    party.set_level("Bob", "cruncher-combo")
    party.match("bunny-1", "bunny-1")
    party.end()
    clock.advance(days=14)
    party.do(set_daily_as_host, "bunny-1")
    count_more_past_wins()
    count_more_days()


def values_of(row):
    return [(type(v), v) for v in (getattr(row, f.attname) for f in row._meta.concrete_fields)]


def test_every_field_is_read_as_the_orm_reads_it_and_written_back_unchanged(raced):
    before, found = dump_tables(), 0
    for model in MODELS:
        table = Mapper(model)
        rows = table.where("1 = 1")
        assert list(map(values_of, rows)) == list(map(values_of, model.objects.order_by("pk")))
        table.update(rows)
        found += bool(rows)
    assert found >= len(MODELS) - 1
    assert dump_tables() == before


def test_related_rows_cost_no_query_and_a_field_left_out_is_fetched_when_asked_for(
    raced, django_assert_num_queries
):
    races = Mapper(Race, ["deal"], deal=Mapper(Race.deal.field.related_model))
    with django_assert_num_queries(1):
        race = races.first(number=1)
        assert race.deal.number == 1
    with django_assert_num_queries(1):
        assert race.number == 1


def test_inserted_rows_are_those_that_the_orm_would_insert(raced):
    stored = list(Move.objects.order_by("pk"))
    Move.objects.all().delete()
    Mapper(Move).insert(stored)
    assert [values_of(move)[1:] for move in Move.objects.order_by("pk")] == [
        values_of(move)[1:] for move in stored
    ]


@pytest.mark.skipif(not is_sqlite(), reason="It reads SQLite's query plans")
def test_no_statement_of_a_move_or_a_sweep_reads_a_whole_table(db, clock):
    party = Party(clock, "Ann", "Bob")
    party.go()
    request, rooms = move_request(party.game("Ann"), 1, ROLL), [party.room.pk]
    statements = []

    def note(execute, sql, values, many, context):
        statements.append((sql, values))
        return execute(sql, values, many, context)

    with connection.execute_wrapper(note):
        make_moves([request])
        read_stored_state(LEASE, rooms, rooms, rooms)
        recheck([Identity(request.player_id, "key", "hash")])

    plans = [run(f"EXPLAIN QUERY PLAN {sql}", *values or ()) for sql, values in statements]
    steps = [step for plan in plans for *_, step in plan]
    assert len(steps) > 20
    assert [step for step in steps if step.startswith("SCAN") and not ARE_GIVEN.search(step)] == []
    assert [step for step in steps if "(settled_at=?" in step or "expire_date" in step] == []
