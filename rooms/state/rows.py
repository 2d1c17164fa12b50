"""A row for each racer: before the first race, during one, and after it."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec.structs import asdict

from games.engine.rules import Status
from games.models import Game
from games.registry import MODES
from games.results import by_place, places
from games.state.ghost_tracks import track_of
from games.visibility import Standing, standing_of
from rooms.models import BotEntry, Entry, Race, Room, Strength
from rooms.state.attendance import Attendance
from rooms.state.bots import bot_game, bot_id, bot_steps, finish_of
from rooms.state.sql import levels_in
from rooms.state.wire import Row


def lobby_rows(room: Room, attendance: Attendance) -> list[Row]:
    """In a class every row has the room's size, since a pupil's own would tell their level."""
    mode = MODES[room.mode]
    levels = levels_in(room) if room.kind.shows_levels else {}

    def level_of(player_id: str) -> dict[str, Any]:
        own = MODES[levels.get(player_id, {}).get(mode.game.slug, mode.key)]
        return {"of": own.rules.size, "mode": own.key if room.kind.shows_levels else None}

    return [
        Row(
            player=seat.player_id,
            name=attendance.labels.of(seat.player),
            character=seat.player.character,
            online=seat.online,
            presence=attendance.availability_of(seat.player_id),
            team=seat.team,
            **level_of(seat.player_id),
        )
        for seat in attendance.racers
    ] + [
        Row(player=bot_id(bot), name=str(Strength(bot).label), bot=bot, **level_of(bot_id(bot)))
        for bot in room.bots
    ]


def race_rows(
    room: Room,
    race: Race,
    entries: Sequence[Entry],
    bots: Sequence[BotEntry],
    attendance: Attendance,
) -> list[Row]:
    # A bot's row changes once, at its finish. Until then, its track moves its lane.
    bot_games = {
        bot: bot_game(
            bot,
            race,
            finish if (finish := finish_of(bot, race)) <= attendance.now else race.starts_at,
        )
        for bot in bots
    }
    games = [*(entry.game for entry in entries), *bot_games.values()]
    pars = race.pars
    provisional = {} if race.settled_at else places(games, pars=pars)
    standings = {
        entry: msgspec.convert(entry.result, Standing) if entry.result else standing_of(game)
        for entry, game in zip([*entries, *bots], games, strict=True)
    }
    has_winner = any(standing.status is Status.WON for standing in standings.values())

    def progress(entry: Entry | BotEntry, game: Game) -> dict[str, Any]:
        standing, par = standings[entry], pars[game.deal_id]
        return asdict(standing) | {
            "place": entry.place or provisional.get(game.pk),
            "extra_carrots": standing.extra_carrots if race.goal_share else 0,
            "mode": game.deal.mode if room.kind.shows_levels else None,
            "par": par if has_winner else None,
            "over_par": standing.count - par if standing.status is Status.WON else None,
        }

    def team_of(entry: Entry) -> int | None:
        """Once the race is over, this is the team for the next."""
        seat = attendance.seat_of(entry.player_id)
        return (seat.team if seat else None) if race.settled_at else entry.team

    def player_row(entry: Entry) -> Row:
        name = attendance.labels.of_racer(entry)
        availability = attendance.availability_of(entry.player_id)
        if entry.result and name != attendance.labels.of(entry.player):
            availability = "left"  # A script has come back under another pupil's name.
        fields = progress(entry, entry.game)
        fields.update(player=entry.player_id, game=entry.game_id)  # A merge may have changed them.
        return Row(
            **fields,
            name=name,
            character=entry.player.character,
            online=availability == "online",
            presence="left" if entry.left_at and not entry.result else availability,
            earlier=entry.earlier,
            void=entry.game.void,
            team=team_of(entry),
            raced_for=entry.team,
        )

    def bot_row(bot: BotEntry, game: Game) -> Row:
        fields = progress(bot, game)
        fields["game"] = None
        if not bot.result and fields["status"] is Status.PLAYING:
            fields["track"] = track_of(bot_steps(bot, race), race.starts_at)
        return Row(**fields, name=str(bot), bot=bot.strength)

    rows = [*map(player_row, entries), *(bot_row(bot, game) for bot, game in bot_games.items())]
    return by_place(rows) if race.settled_at else rows
