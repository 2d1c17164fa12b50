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
from rooms.models import BotEntry, Entry, Placed, Race, Room, Strength
from rooms.state.attendance import Attendance
from rooms.state.bots import bot_game, bot_id, bot_steps, finish_of
from rooms.state.wire import Row


def lobby_rows(room: Room, attendance: Attendance) -> list[Row]:
    size = MODES[room.mode].rules.size
    return [
        Row(
            player=seat.player_id,
            name=attendance.labels.of(seat.player),
            character=seat.player.character,
            online=seat.online,
            presence=attendance.availability_of(seat.player_id),
            of=size,
        )
        for seat in attendance.racers
    ] + [
        Row(player=bot_id(strength), name=str(Strength(strength).label), of=size, bot=strength)
        for strength in room.bots
    ]


def race_rows(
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
    provisional = {} if race.settled_at else places(games)

    def progress(entry: Placed, game: Game) -> dict[str, Any]:
        standing = msgspec.convert(entry.result, Standing) if entry.result else standing_of(game)
        return asdict(standing) | {"place": entry.place or provisional.get(game.pk)}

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
        )

    def bot_row(bot: BotEntry, game: Game) -> Row:
        fields = progress(bot, game)
        fields["game"] = None
        if not bot.result and fields["status"] is Status.PLAYING:
            fields["track"] = track_of(bot_steps(bot, race), race.starts_at)
        return Row(**fields, name=str(bot), bot=bot.strength)

    rows = [*map(player_row, entries), *(bot_row(bot, game) for bot, game in bot_games.items())]
    return by_place(rows) if race.settled_at else rows
