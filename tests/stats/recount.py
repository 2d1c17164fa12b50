"""Every figure worked out the slow, plain way: from the move logs and the rules, and no more."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date, timedelta

from django.utils import timezone

from games.models import Game

DAY = timedelta(days=1)


@dataclass
class Played:
    player: str
    mode: str
    day: date | None
    status: str = "playing"
    count: int = 0
    ms: int | None = None
    ranked: bool = False
    secret: bool = True
    outcomes: list = field(default_factory=list)
    points: Counter = field(default_factory=Counter)


def local_day(instant):
    return timezone.localtime(instant).date()


def read_log(game):
    deal, moves = game.deal, list(game.moves.order_by("seq"))
    played = Played(game.player_id, deal.mode, deal.date)
    state = deal.rules.start(deal.dice)
    for move in moves:
        state, outcome = deal.rules.apply(state, move.intention, deal.dice)
        played.outcomes.append(outcome.outcome)
        played.secret = deal.revealed_at is None or move.at <= deal.revealed_at
        if outcome.outcome in ("won", "bust", "short") and deal.mode.startswith("bunny"):
            played.points[local_day(move.at)] += state.sums[-1] * played.secret
    played.status, played.count = state.status, deal.rules.progress(state).count
    start, end = game.go_at or moves[0].at, moves[-1].at
    if game.timed:
        played.ms = (end - start) // timedelta(milliseconds=1)
    played.ranked = deal.date == local_day(start) and local_day(end) <= deal.date + DAY
    return played


def everything_played():
    games = Game.objects.filter(player__is_active=True, void=False).exclude(moves=None)
    return [read_log(game) for game in games.select_related("deal")]


def figures(games):
    ended = [game for game in games if game.status != "playing"]
    said = Counter(outcome for game in ended for outcome in game.outcomes)
    if not games or games[0].mode.startswith("cruncher"):
        return +Counter(good_passes=said["good_pass"], bad_passes=said["bad_pass"])
    landed = [
        before
        for game in ended
        for before, outcome in zip(game.outcomes, game.outcomes[1:], strict=False)
        if before in ("picked", "slip") and outcome not in ("slip", "quit")
    ]
    return +Counter(
        rounds=said["won"] + said["bust"] + said["short"],
        rounds_won=said["won"],
        sums=len(landed),
        sums_first_time=landed.count("picked"),
    )


def ranked_wins(games):
    return [game for game in games if game.ranked and game.status == "won"]


def run_ending_on(day, days):
    return 1 + run_ending_on(day - DAY, days) if day in days else 0


def streaks(games, today):
    days = {game.day for game in ranked_wins(games)}
    current = run_ending_on(today, days) or run_ending_on(today - DAY, days)
    return current, max((run_ending_on(day, days) for day in days), default=0)


def placed(values, better):
    """Map each player to (place, value), where equal values share a place."""
    return {
        player: (1 + sum(better(other, value) for other in values.values()), value)
        for player, value in values.items()
    }
