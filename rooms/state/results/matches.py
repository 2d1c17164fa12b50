"""A match as it stands: its table, its teams and its awards, added up from its races' entries."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from datetime import timedelta
from typing import NamedTuple

from msgspec import json

from core import clock
from games.engine.rules import Status
from rooms.models import Match, Room, Strength
from rooms.scoring.awards import Award, Contender, Merits, give_awards
from rooms.scoring.points import Result, match_table, team_results
from rooms.state.bots import bot_id
from rooms.state.labels import Labels
from rooms.state.results.leaders import class_leaders
from rooms.state.sql import MatchEntry, match_entries, named_entries
from rooms.state.wire import MatchView, Score, TeamScore

_merits = json.Decoder(Merits).decode


class _Placing(NamedTuple):
    player: str
    place: int
    status: Status | None


def view_of_match(room: Room, match: Match, leg: int, labels: Labels) -> MatchView:
    """`leg` is the match's latest race. Everyone who was entered has a line."""
    entries = match_entries(match)
    played: defaultdict[int, list[MatchEntry]] = defaultdict(list)
    for entry in entries:
        played[entry.leg].append(entry)
    legs = [n for n in sorted(played) if any(entry.points is not None for entry in played[n])]
    races = [_results(played[n], match.weight_of(n)) for n in legs]
    teams = [_team_results(played[n], match.weight_of(n)) for n in legs]

    scores = _scores(entries, races, labels)
    return MatchView(
        race=leg,
        of=len(match.modes),
        modes=match.modes,
        minutes=match.time_limit // timedelta(minutes=1),
        over=match.ended_at is not None,
        cut_short=match.is_cut_short,
        paused=match.paused,
        next_at=clock.to_ms(match.next_at) if match.next_at and not match.paused else None,
        scores=scores,
        teams=_team_scores(_team_sizes(entries, [played[n] for n in legs]), teams),
        awards=_awards(entries, races, scores) if match.ended_at else [],
        leaders=[] if room.kind.shows_places else _leaders(entries, scores),
    )


def past_match(room: Room, match: Match, labels: Labels) -> MatchView:
    return view_of_match(room, match, match.races.count(), labels)


def _racer(entry: MatchEntry) -> str:
    return bot_id(entry.bot) if entry.bot else entry.player


def _results(entries: Sequence[MatchEntry], weight: int) -> dict[str, Result]:
    return {
        _racer(entry): Result(weight * entry.points, entry.place)
        for entry in entries
        if entry.points is not None and entry.place
    }


def _team_results(entries: Sequence[MatchEntry], weight: int) -> dict[int, Result]:
    results = team_results((entry.team, entry.points) for entry in entries)
    return {team: Result(weight * points, place) for team, (points, place) in results.items()}


def _table_after(races: Sequence[Mapping[str, Result]]) -> dict[str, Result]:
    """The table of those who had played by then."""
    return match_table({who for race in races for who in race}, races)


def _scores(
    entries: Sequence[MatchEntry], races: Sequence[Mapping[str, Result]], labels: Labels
) -> list[Score]:
    latest = {_racer(entry): entry for entry in entries}
    people = {e.pk: e for e in named_entries([e.id for e in latest.values() if not e.bot])}
    latest = {who: entry for who, entry in latest.items() if entry.bot or entry.id in people}
    before = _table_after(races[:-1])

    def score(who: str, total: Result) -> Score:
        bot = latest[who].bot
        person = None if bot else people[latest[who].id]
        return Score(
            player=who,
            name=labels.of_racer(person) if person else str(Strength(bot or 0).label),
            character=person.player.character if person else None,
            bot=bot,
            points=total.points,
            place=total.place,
            gained=races[-1][who].points if races and who in races[-1] else 0,
            was=before[who].place if who in before else None,
        )

    return [score(who, total) for who, total in match_table(latest, races).items()]


def _team_sizes(
    entries: Sequence[MatchEntry], races: Sequence[Sequence[MatchEntry]]
) -> dict[int, int]:
    """Give each team its fewest members in any of the races, since each race's score is shown."""
    sizes = [Counter(entry.team for entry in race) for race in races]
    teams = sorted({entry.team for entry in entries if entry.team})
    return {team: min((race[team] for race in sizes if race[team]), default=0) for team in teams}


def _team_scores(sizes: dict[int, int], races: Sequence[Mapping[int, Result]]) -> list[TeamScore]:
    gained = {team: result.points for team, result in races[-1].items()} if races else {}
    table = match_table(sizes, races)
    return [
        TeamScore(team, *total, sizes[team], gained.get(team, 0)) for team, total in table.items()
    ]


def _merits_by_player(entries: Sequence[MatchEntry]) -> dict[str, list[Merits]]:
    games: defaultdict[str, list[Merits]] = defaultdict(list)
    for entry in entries:
        if entry.merits_as_json and entry.points is not None:
            games[entry.player].append(_merits(entry.merits_as_json))
    return games


def _awards(
    entries: Sequence[MatchEntry], races: Sequence[Mapping[str, Result]], scores: list[Score]
) -> list[Award]:
    games = _merits_by_player(entries)
    tables = [_table_after(races[: index + 1]) for index in range(len(races))]
    people = {
        who: Contender(games[who], [table[who].place for table in tables if who in table])
        for who in (score.player for score in scores if score.player in games)
    }
    return give_awards(people, len(races))


def _leaders(entries: Sequence[MatchEntry], scores: list[Score]) -> list[str]:
    """In a match, a winner is anyone who has won one of its games."""
    games = _merits_by_player(entries)
    winners = {who for who in games if any(game.over_par is not None for game in games[who])}
    placings = [
        _Placing(score.player, score.place, Status.WON if score.player in winners else None)
        for score in scores
    ]
    return [placing.player for placing in class_leaders(placings)]
