"""The page is told that a round earned points exactly when it did."""

from datetime import timedelta

import pytest
from django.utils import timezone

from core.clock import today
from games.actions.hints import take_hint
from games.actions.starts import start_daily, start_fresh
from games.models import Deal
from games.state.lookups import find_game
from moderation.actions import void_game
from tests.support.playing import RESTART, play, play_well


@pytest.mark.parametrize(
    ("case", "earns"),
    [("practice", True), ("old", True), ("hinted", False), ("revealed", False), ("void", False)],
)
def test_a_round_is_said_to_earn_only_if_its_points_were_given(client, guest, clock, case, earns):
    game = start_fresh(guest.pk, "bunny-3")
    match case:
        case "old":
            start_daily(guest.pk, "bunny-3", None)
            clock.advance(days=2)
            game = start_daily(guest.pk, "bunny-3", today() - timedelta(days=1))
        case "hinted":
            take_hint(guest.pk, game.pk)
        case "revealed":
            Deal.objects.update(revealed_at=timezone.now())
            clock.advance(1)
    play_well(game.pk, 2)
    reported = play(game.pk, RESTART)["last"]["points"]
    if case == "void":
        void_game(find_game(game.pk))

    points = client.get(f"/api/games/{game.pk}/summary").json()["points"]
    assert (points["earning"], points["today"]) == (earns, reported if earns else 0)
