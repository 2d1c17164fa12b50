"""Whom a game is set beside on its result card: a race's field, a challenge's, or its ghosts."""

from dataclasses import dataclass

from django.db.models import Exists, OuterRef, QuerySet
from msgspec import Struct

from accounts.bans import public_name
from accounts.models import Player
from games.models import Game
from games.results import by_place, places
from games.visibility import Standing, standing_of
from rooms.models import BotEntry, Race
from rooms.permissions import is_member
from rooms.state.labels import Labels
from rooms.state.results.ghosts import ghosts_for
from rooms.state.results.races import results_of

RIVALS_LISTED = 20
#: The home page looks for challenges among this many of a player's latest games.
LATEST_GAMES = 300


class Rival(Struct, frozen=True):
    name: str
    place: int | None
    standing: Standing
    hinted: bool = False
    void: bool = False
    bot: int | None = None
    #: The game was played on a race's dice after the race, so it has no place.
    later: bool = False


@dataclass(frozen=True)
class Challenger:
    name: str
    game: Game
    place: int | None

    def as_rival(self, *, later: bool = False) -> Rival:
        game, place = self.game, None if later else self.place
        return Rival(self.name, place, standing_of(game), game.hinted, game.void, later=later)


def rivals_of(own: Game) -> list[Rival]:
    """List everyone in order, this player included, or nobody if there is no one else."""
    if own.deal.date:
        ghosts = ghosts_for(own) if own.ended_at else []
        rivals = [Challenger(g.name, g.game, g.place).as_rival() for g in ghosts]
    elif race := own.deal.races.select_related("room").first():
        rivals = _race_and_after(own, race)
    else:
        rivals = [challenger.as_rival() for challenger in _challengers(own)]
    return rivals if any(rival.standing.game != own.pk for rival in rivals) else []


def challenges_of(player: Player, most: int) -> list[tuple[Game, Challenger]]:
    """Return the player's latest challenges, each with the best of the others in it."""
    others = _unraced().filter(deal=OuterRef("deal")).exclude(player=player)
    latest = player.games.filter(began_at__isnull=False).order_by("-began_at")[:LATEST_GAMES]
    games = Game.objects.filter(
        Exists(others), pk__in=latest.values("pk"), deal__date=None, go_at=None
    )
    return [
        (game, next(other for other in _challengers(game) if other.game != game))
        for game in games.select_related("deal").order_by("-began_at")[:most]
    ]


def _unraced() -> QuerySet[Game]:
    begun = Game.objects.filter(seq__gt=0, void=False, go_at=None)
    return begun.exclude(player__in=Player.objects.banned())


def _challengers(own: Game) -> list[Challenger]:
    """Place every game on a deal that was no part of a race, and return the best and `own`."""
    others = _unraced().filter(deal=own.deal).exclude(pk=own.pk).select_related("player", "deal")
    games = [*([] if own.go_at else [own]), *others.order_by("began_at")]
    place_of = places(games)
    placed = by_place(Challenger(public_name(g.player), g, place_of.get(g.pk)) for g in games)
    return [each for index, each in enumerate(placed) if index < RIVALS_LISTED or each.game == own]


def _race_and_after(own: Game, race: Race) -> list[Rival]:
    """Anyone can come by a link to the dice, so labels are for members, and no pupil is named."""
    if race.settled_at is None:
        return []
    everyone = results_of(race, Labels(race.room)) if race.room.kind.shows_places else []
    results = [result for result in everyone if result.deal == own.deal]
    knows_labels = own.go_at or is_member(own.player_id, own.deal)
    racers = [
        Rival(
            public_name(result.entry.player) if result.entry and not knows_labels else result.name,
            result.place,
            result.standing,
            void=result.place is None,
            bot=result.racer.strength if isinstance(result.racer, BotEntry) else None,
        )
        for index, result in enumerate(results)
        if index < RIVALS_LISTED or result.standing.game == own.pk
    ]
    if own.go_at and not any(racer.standing.game == own.pk for racer in racers):
        racers.append(Challenger(public_name(own.player), own, None).as_rival())
    return racers + [challenger.as_rival(later=True) for challenger in _challengers(own)]
