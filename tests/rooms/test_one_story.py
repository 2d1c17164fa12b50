"""Whatever has happened in a room, every page, reply and file gives the same places and names."""

import csv
import html
import re
from collections import Counter
from datetime import timedelta

import pytest
from django.db import transaction
from django.utils import timezone

from accounts.models import Player
from accounts.names import name_key
from accounts.player_data.export import export_player
from core import clock as calendar
from games.models import Deal, Game
from games.state.lookups import find_game
from rooms.actions.days.counting import count_more_days
from rooms.actions.ghosts import fetch_ghosts_and_mark_rooms_used
from rooms.actions.members import list_members_as_host
from rooms.actions.past_wins import count_more_past_wins
from rooms.models import CountedDays, Entry
from rooms.state.days.weeks import read_fortnights
from tests.rooms import recount
from tests.rooms.random_history import HOST, Evening, History
from tests.support.playing import as_json

MODE = "cruncher-easy"
STEPS = 30
SEEDS = [0, *(pytest.param(seed, marks=pytest.mark.thorough) for seed in (1, 2))]
PLACE_AND_NAME = re.compile(r'class="place"[^>]*>(.*?)</span>.*?<bdi[^>]*>(.*?)</bdi>', re.DOTALL)


def ranking(text):
    """Read the first list of places in some HTML."""
    items = text.partition('<ol class="ranking">')[2].partition("</ol>")[0]
    return [
        (int(place) if place.isdigit() else None, html.unescape(name))
        for place, name in PLACE_AND_NAME.findall(items)
    ]


def same(one, other):
    """Those who share a place may be listed in either order."""
    return Counter(one) == Counter(other) and [p for p, _ in one] == [p for p, _ in other]


def expected_place(row, rows):
    """Work out a winner's place from what the rows say, without the product's own order."""

    def result(winner):
        return winner["over_par"], winner["elapsed_ms"] is None, winner["elapsed_ms"] or 0

    winners = [other for other in rows if other["status"] == "won" and not other["void"]]
    return 1 + sum(result(other) < result(row) for other in winners)


class Reader:
    """Reads the room as its members can, and remembers what must not change."""

    def __init__(self, history, visit):
        self.history, self.party = history, history.party
        self.page = lambda path, who=HOST: visit(self.party, who, path)
        self.labels, self.closed_days = {}, {}

    def check_labels(self):
        view = self.party.view
        named = [(each["player"], each["name"]) for each in view["rows"] + view["others"]]
        named += [(each.player, each.name) for each in self.party.do(list_members_as_host)]
        own = find_game(self.party.daily(HOST))
        for room_id in (self.party.room.pk, None):
            ghosts = fetch_ghosts_and_mark_rooms_used(own, room_id)
            named += [(ghost.standing.player, ghost.name) for ghost in ghosts]
        labels = dict(named)
        assert set(named) == set(labels.items()), "someone has two labels"
        assert len(set(map(name_key, labels.values()))) == len(labels), "two share a label"
        for player in (labels.keys() & self.labels.keys()) - self.history.relabelled:
            assert labels[player] == self.labels[player]
        self.labels = labels

    def check_last_race(self, results):
        view = self.party.view
        rows, number = view["rows"], view["race"]
        told = [(row["place"], row["name"]) for row in rows]
        for row in rows:
            if row["status"] == "won" and not row["void"]:
                assert row["place"] == expected_place(row, rows)
        assert same(ranking(results.partition('<details class="past-race"')[2]), told)
        by_level = {
            mode: [(row["place"], row["name"]) for row in rows if row["mode"] == mode]
            for mode in {row["mode"] for row in rows if row["place"]}
        }
        for mode, on_level in by_level.items():
            legend = self.page(f"debrief/{number}?level={mode}").text.partition('class="legend"')[2]
            in_debrief = re.findall(r"<strong><bdi[^>]*>(.*?)</bdi>", legend.partition("</ol>")[0])
            assert in_debrief == [name for place, name in on_level if place]
        people = [(row["place"], row["name"]) for row in rows if not row["bot"]]
        assert same(self.spreadsheet().get(number, []), people)

        for who in self.members():
            for row in (row for row in rows if row["player"] == self.party.ids[who]):
                exported = list(export_player(Player.objects.get(pk=row["player"]))["races"])
                assert [r["place"] for r in exported if r["race"] == number] == [row["place"]]
                on_level = [(r["place"], r["name"]) for r in rows if r["mode"] == row["mode"]]
                if (
                    len(on_level) > 1
                    and not view["race_daily"]
                    and (card := self.card(who, row["game"]))
                ):
                    raced = [rival for rival in card["rivals"] if not rival["later"]]
                    assert same([(rival["place"], rival["name"]) for rival in raced], on_level)

    def check_scores(self, results):
        view, race = self.party.view, self.party.room.races.latest("number")
        scored = {s["team"]: (s["place"], s["points"]) for s in view["team_scores"]}
        assert scored == recount.team_points(race)
        if not (match := view["match"]):
            return
        scores = {s["player"]: (s["place"], s["points"]) for s in match["scores"]}
        assert scores == recount.match_table(race.match, recount.race_points)
        teams = {s["team"]: (s["place"], s["points"]) for s in match["teams"]}
        assert teams == recount.match_table(race.match, recount.team_points)

        told = [(score["place"], score["name"]) for score in match["scores"]]
        assert ranking(results.partition('<details class="past-match"')[2]) == told
        rows = [r for r in self.rows_of_spreadsheet() if r["Match"] == str(race.match.number)]
        filed = {(int(r["Match place"]), r["Name"], int(r["Match points"])) for r in rows}
        people = [s for s in match["scores"] if not s["bot"]]
        assert filed == {(s["place"], s["name"], s["points"]) for s in people}

    def check_today(self, results):
        today = ranking(results.partition("Wins</h2>")[0])
        winners = self.day_board(calendar.today())
        assert same(today[: len(winners)], winners)

        everyone = self.page(f"/boards/{MODE}").context["board"].top
        on_board = {line.player.pk: (line.place, len(everyone)) for line in everyone}
        for who in self.members():
            games = Game.objects.filter(player=self.party.ids[who], deal__date=calendar.today())
            for game in games.filter(ended_at__isnull=False, void=False):
                card = self.card(who, game.pk)
                assert (card["place"], card["winners"]) == on_board.get(
                    game.player_id, (None, None)
                )
                rivals = [(rival["place"], rival["name"]) for rival in card["rivals"]]
                ended = [each for each in today if each[0]]
                assert same(rivals, ended if len(ended) > 1 else [])

    def check_week(self):
        """What the room has kept and counted, and what home shows, is what the games add up to."""
        today = self.party.view["today"]
        [listed] = self.page("/").context["rooms"]
        with transaction.atomic():
            CountedDays.objects.all().delete()
            truth = read_fortnights([listed.room], timezone.now())[listed.room.pk]
            transaction.set_rollback(True)
        week = as_json([truth.table, truth.champions, truth.streak])
        home = listed.fortnight
        assert as_json([home.table, home.champions, home.streak]) == week
        assert not today or [today["week"], today["champions"], today["streak"]] == week

    def check_wins(self, results):
        """The table is what a reader would count from the spreadsheet and each day's board."""
        counted = Counter()
        for row in self.rows_of_spreadsheet():
            is_contested = Entry.objects.filter(race__number=row["Race"] or 0).count() > 1
            if (row["Place"], row["Result"], row["Dice"]) == ("1", "won", "Fresh dice"):
                counted[row["Name"]] += is_contested
        for deal in Deal.objects.filter(date__lt=calendar.today()):
            board = self.page(self.board_path(deal.date)).context["board"].top
            counted.update(line.name for line in board if line.place == 1)
            places = {line.figures.game: line.place for line in board}
            if deal.pk in self.closed_days and deal.pk not in self.history.overruled:
                assert places == self.closed_days[deal.pk], "a past day's places changed"
            self.closed_days[deal.pk] = places
        table = re.findall(r'<th scope="row">.*?<bdi[^>]*>(.*?)</bdi>.*?<strong>(\d+)', results)
        assert {name: int(total) for name, total in table} == +counted

    def members(self):
        seated = set(self.party.room.seats.active().values_list("player", flat=True))
        return [who for who in self.history.people if self.party.ids.get(who) in seated]

    def card(self, who, game):
        reply = self.page(f"/api/games/{game}/summary", who)
        return reply.json() if reply.status_code == 200 else None

    def board_path(self, day):
        return f"/boards/{MODE}?room={self.party.room.code}&day={day}"

    def day_board(self, day):
        return ranking(self.page(self.board_path(day)).text)

    def rows_of_spreadsheet(self):
        text = self.page("results.csv").getvalue().decode("utf-8-sig")
        return list(csv.DictReader(text.splitlines()))

    def spreadsheet(self):
        races = {}
        for row in filter(lambda row: row["Race"], self.rows_of_spreadsheet()):
            place = int(row["Place"]) if row["Place"] else None
            races.setdefault(int(row["Race"]), []).append((place, row["Name"]))
        return races


@pytest.mark.parametrize("seed", SEEDS)
def test_every_page_reply_and_file_agrees_after_each_step_of_a_random_history(
    party_of, visit, monkeypatch, seed
):
    monkeypatch.setattr("rooms.actions.past_wins.WORTH_COUNTING", timedelta())
    history = History(party_of(HOST, watch=True), seed)
    reader = Reader(history, visit)
    for _step in range(STEPS):
        history.step()
        count_more_past_wins()
        count_more_days()
        reader.check_labels()
        results = reader.page("results").text
        reader.check_last_race(results)
        reader.check_today(results)
        reader.check_week()
        reader.check_wins(results)


@pytest.mark.parametrize("seed", SEEDS)
def test_they_agree_on_an_evening_of_matches_with_levels_and_teams(party_of, visit, seed):
    evening = Evening(party_of(HOST, watch=True), seed)
    reader = Reader(evening, visit)
    for _step in range(STEPS):
        evening.step()
        results = reader.page("results").text
        reader.check_last_race(results)
        reader.check_scores(results)
    reader.check_wins(results)
    assert evening.party.room.matches.exists()
