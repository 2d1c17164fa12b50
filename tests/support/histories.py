"""Generated play, made through the product's own actions under a travelling clock."""

import random
from datetime import timedelta

from django.utils import timezone

from games.actions.moves import MoveRequest, make_moves
from games.actions.starts import start_daily, start_fresh
from games.engine.moves import Quit
from games.registry import MODES
from tests.support.clock import stopped_clock


def play_on(game, luck, clock, moves=400, quits=0.0, blunders=0.1):
    """Make up to so many imperfect moves, a few seconds apart, and return the game."""
    reference = MODES[game.deal.mode].reference
    for _ in range(moves):
        if game.ended_at:
            break
        move = reference.choose(game.deal.rules, game.position)
        if luck.random() < quits:
            move = Quit()
        elif luck.random() < blunders:
            move = reference.blunder(move, luck)
        clock.advance(luck.uniform(1, 6))
        [game] = make_moves([MoveRequest(game.player_id, game.pk, game.seq + 1, move)])
    return game


def play_recent_days(player_id, days, modes=("cruncher-easy", "bunny-1")):
    luck, now = random.Random(player_id), timezone.now()
    for back in reversed(range(days)):
        with stopped_clock((now - timedelta(days=back, hours=1)).isoformat()) as clock:
            for mode in modes:
                daily = start_daily(player_id, mode, None, timed=luck.random() < 0.7)
                play_on(daily, luck, clock, quits=0.5 if back == 6 else 0)
            if back % 3 == 0:
                play_on(start_fresh(player_id, luck.choice(modes)), luck, clock)
