"""A class's report, counted the plain way from the move logs, by what the manual says.

It uses the rules only to replay a game and the coach only to cost a move. It reads no mark.
"""

from collections import Counter
from datetime import date
from itertools import permutations, product

from classes.models import HomeworkDeal
from games.models import Game
from games.state.coaches import coaches
from rooms.models import Entry

SKILLS = ["add", "subtract", "multiply", "divide", "carry", "choose"]


def worked_out(sign, a, b):
    if a is None or b is None:
        return None
    if sign == "subtract":
        return a - b if a >= b else None
    if sign == "divide":
        return a // b if b and a % b == 0 else None
    return a + b if sign == "add" else a * b


def skill_to_make(number, faces):
    for known in (SKILLS[:count] for count in (1, 2, 3, 4)):
        for (a, b, *rest), (one, other) in product(permutations(faces), product(known, repeat=2)):
            first = worked_out(one, a, b)
            ends = [worked_out(other, first, c) for c in rest]
            ends += [worked_out(other, c, first) for c in rest]
            if number in (ends if rest else [first]):
                return known[-1]
    raise AssertionError(f"{faces} cannot make {number}")


def skills_in(rules, state, numbers):
    if rules.combo:
        return {skill_to_make(n, state.faces) for n in numbers if n not in state.faces}
    return set() if set(numbers) == set(state.faces) else {skill_to_make(numbers[0], state.faces)}


def cruncher_chances(rules, steps):
    chances, blamed, has_slipped = [], set(), False
    for state, move, outcome in steps:
        offered = set()
        for option in rules.options(state.faces, state.open) if state.throws else ():
            offered |= skills_in(rules, state, option.numbers)
        word = outcome.outcome
        if word == "bad_pass" or (word == "slip" and outcome.reason == "not_made"):
            missed = offered if word == "bad_pass" or len(offered) == 1 else set()
            chances += [(skill, False) for skill in missed - blamed]
            blamed |= missed
        if word in ("crunched", "won") and not has_slipped:
            chances += [(skill, True) for skill in skills_in(rules, state, move.numbers)]
        has_slipped = word == "slip"
        blamed = blamed if has_slipped else set()
    return chances


def bunny_chances(rules, steps):
    return [
        (
            "carry" if (state.total + state.rolled.value) % 10 < state.total % 10 else "add",
            move.total == state.total + state.rolled.value,
        )
        for state, move, _outcome in steps
        if hasattr(move, "total") and not state.slipped_on_this_sum
    ]


def choice_chances(rules, steps, coach):
    def needs(state, move):
        return skills_in(rules, state, move.numbers) if hasattr(move, "numbers") else set()

    made = [(s, move) for s, move, outcome in steps if outcome.outcome not in ("slip", "bad_pass")]
    known = set().union(*(needs(state, move) for state, move in made))
    chances = []
    for state, move in made:
        if own := coach.judge(state, move):
            seen = [move, *(m for m in coach.options(state) if needs(state, m) <= known)]
            costs = [coach.judge(state, each).count_cost for each in seen]
            if max(costs) - min(costs) >= 0.1:
                chances.append(("choose", own.count_cost - min(costs) < 0.1))
    return chances


def chances_in(game, moves):
    rules, dice, steps = game.deal.rules, game.deal.dice, []
    state = rules.start(dice)
    for move in moves:
        after, outcome = rules.apply(state, move.intention, dice)
        steps.append((state, move.intention, outcome))
        state = after
    count = cruncher_chances if game.deal.mode.startswith("cruncher") else bunny_chances
    coach = coaches().get(game.deal.mode)
    return count(rules, steps) + (choice_chances(rules, steps, coach) if coach else [])


def games_of(pupil):
    """Yield each game that counts, with the moves that do."""
    entries = Entry.objects.filter(race__room=pupil.room, race__settled_at__isnull=False)
    entries = entries.filter(credited_to=pupil.pk)
    ends = {entry.game: entry.race.settled_at for entry in entries.order_by("race__number")}
    for game, end in ends.items():
        if entries.filter(game=game, earlier=False, race__settled_at__gte=game.began_at or end):
            yield game, list(game.moves.filter(at__lte=end).order_by("seq"))
    set_as = HomeworkDeal.objects.filter(homework__room=pupil.room)
    for game in Game.objects.filter(player=pupil.pk, deal__in=set_as.values("deal")):
        yield game, list(game.moves.order_by("seq"))


def recount(pupil, first=date.min, last=date.max):
    """Return `games` and `skills` as the JSON report has them. The server keeps UTC."""
    games = [
        (game, moves)
        for game, moves in games_of(pupil)
        if moves and moves[0].body["do"] != "quit" and not game.void
        if first <= moves[-1].at.date() <= last
    ]
    chances = Counter(chance for game, moves in games for chance in chances_in(game, moves))
    skills = {
        s: {"right": chances[s, True], "of": chances[s, True] + chances[s, False]} for s in SKILLS
    }
    return {"games": len(games), "skills": skills}


def reported(school, **dates):
    lines = school.teacher.get(f"{school.api}/report", dates).json()["pupils"]
    return {line["name"]: {"games": line["games"], "skills": line["skills"]} for line in lines}


def assert_true_to_the_logs(school, **dates):
    found = reported(school, **dates)
    counted = {pupil.name: recount(pupil, **dates) for pupil in school.room.pupils.listed()}
    assert found == counted, f"{found} is not {counted}"
    return counted
