"""A match's table and a race's teams, counted from stored places as the manual says."""

from collections import Counter, defaultdict


def race_points(race):
    """Map each racer to their place and points, or to None if they are nobody's rival."""
    racers = {e.player_id: e for e in race.entries.all()}
    racers |= {f"bot-{bot.strength}": bot for bot in race.bots.all()}
    rivals = {
        who: racer
        for who, racer in racers.items()
        if racer.place and racer.result["seq"] > (racer.result["status"] == "quit")
    }
    return dict.fromkeys(racers) | {
        who: (
            racer.place,
            sum(other.place > racer.place for other in rivals.values())
            + (racer.result["status"] == "won"),
        )
        for who, racer in rivals.items()
    }


def team_points(race):
    points, teams = race_points(race), defaultdict(list)
    for entry in race.entries.exclude(team=None):
        teams[entry.team].append((points[entry.player_id] or (0, 0))[1])
    smallest = min(map(len, teams.values()), default=0)
    totals = {team: sum(sorted(each)[::-1][:smallest]) for team, each in teams.items()}
    return {t: (1 + sum(o > own for o in totals.values()), own) for t, own in totals.items()}


def match_table(match, points_of):
    """Map each racer or team to their place and points."""
    totals, firsts, last = Counter(), Counter(), {}
    for race in match.races.order_by("number"):
        is_doubled = race.leg == len(match.modes) and not match.is_cut_short
        results = points_of(race)
        totals.update({who: (r[1] if r else 0) * (1 + is_doubled) for who, r in results.items()})
        if any(race_points(race).values()):
            last = {who: result[0] for who, result in results.items() if result}
            firsts.update(who for who, place in last.items() if place == 1)
    merit = {who: (totals[who], firsts[who], -last.get(who, 999)) for who in totals}
    return {w: (1 + sum(o > merit[w] for o in merit.values()), totals[w]) for w in totals}
