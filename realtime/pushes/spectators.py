"""Rivals' real boards, pushed to the sockets that asked for them and may see them."""

from collections.abc import Mapping
from contextlib import suppress

from core.db.outages import Unavailable
from core.languages import speaking
from core.refusals import Refusal
from games.models import Game
from games.visibility import GameView, show_game
from realtime.coalescer import Coalescer
from realtime.database_thread import DatabaseThread
from realtime.protocol import encode
from realtime.pushes.socket import Socket
from rooms.permissions import is_member

# Each board shown costs a query, so a crowd of spectators is served less often.
PAUSE_SECONDS = 0.1
PAUSE_PER_SPECTATOR_SECONDS = 0.02


class Spectators:
    def __init__(self, database: DatabaseThread) -> None:
        self._database = database
        self._watched: dict[Socket, set[str]] = {}
        self._moved: set[str] = set()
        self._pushes = Coalescer(
            self._push, lambda: max(PAUSE_SECONDS, PAUSE_PER_SPECTATOR_SECONDS * len(self._watched))
        )

    def watch(self, socket: Socket, game_ids: list[str]) -> None:
        """Push these games to the socket, now and as they move, in place of any others."""
        self._watched.pop(socket, None)
        if game_ids:
            self._watched[socket] = set(game_ids)
            self.notice(*game_ids)

    def notice(self, *game_ids: str) -> None:
        if self._watched:
            self._moved.update(game_ids)
            self._pushes.poke()

    def close(self) -> None:
        self._pushes.close()

    async def _push(self) -> None:
        moved, self._moved = self._moved, set()
        wanted = {socket: ids & moved for socket, ids in self._watched.items() if ids & moved}
        if not wanted:
            return
        try:
            boards = await self._database.run(_read_boards, wanted)
        except Unavailable:
            self._moved |= moved
            return
        for socket, games in boards.items():
            if games and socket in self._watched:
                await socket.push(encode({"push": "boards", "games": games}))


def _read_boards(wanted: Mapping[Socket, set[str]]) -> dict[Socket, list[GameView]]:
    games = Game.objects.select_related("deal").in_bulk(set().union(*wanted.values()))
    boards: dict[Socket, list[GameView]] = {socket: [] for socket in wanted}
    for socket, ids in wanted.items():
        for game_id in ids & games.keys():
            with suppress(Refusal), speaking(socket.language):
                view = show_game(
                    socket.identity.player_id, games[game_id], socket.origin, is_member
                )
                boards[socket].append(view)
    return boards
