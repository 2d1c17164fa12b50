"""The hot path's own SQL reads and writes just what the ORM would."""

import pytest
from django.apps import apps

from accounts.tables import Table
from rooms.models import Race
from tests.support.playing import PASS, ROLL, play, win
from tests.support.races import Party
from tests.support.tables import dump_tables

MODELS = [
    model for app in ("games", "rooms", "stats") for model in apps.get_app_config(app).get_models()
]


@pytest.fixture
def raced(db, clock, repeatable_deals):
    party = Party(clock, 'Zoë "李" O\'Neil', "Bob", deal="daily")
    party.choose(bots=[1])
    party.go()
    clock.advance(0.123456)
    play(party.game("Bob"), ROLL, PASS)
    win(party.game("Bob"))
    party.end()


def values_of(row):
    return [(type(v), v) for v in (getattr(row, f.attname) for f in row._meta.concrete_fields)]


def test_every_field_is_read_as_the_orm_reads_it_and_written_back_unchanged(raced):
    before, found = dump_tables(), 0
    for model in MODELS:
        table = Table(model)
        rows = table.where("1 = 1")
        assert list(map(values_of, rows)) == list(map(values_of, model.objects.order_by("pk")))
        table.update(rows)
        found += bool(rows)
    assert found >= len(MODELS) - 1
    assert dump_tables() == before


def test_related_rows_cost_no_query_and_a_field_left_out_is_fetched_when_asked_for(
    raced, django_assert_num_queries
):
    races = Table(Race, ["deal"], deal=Table(Race.deal.field.related_model))
    with django_assert_num_queries(1):
        race = races.first(number=1)
        assert race.deal.number == 1
    with django_assert_num_queries(1):
        assert race.number == 1
