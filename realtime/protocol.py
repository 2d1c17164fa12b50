"""The socket's requests, as types. docs/protocol.md describes them for people."""

import datetime
from enum import IntEnum
from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Annotated, Literal

import msgspec
from django.utils.translation import gettext as _
from msgspec import Meta, Struct

from core.http import UNREADABLE_JSON
from core.refusals import Code, Refusal
from games.engine import moves
from games.registry import MODES, any_move
from rooms.actions.racing.matches import FEWEST_RACES, MOST_RACES
from rooms.actions.racing.races import LONGEST_RACE_MINUTES
from rooms.actions.reactions import ReactionName

MAX_MESSAGE_BYTES = 4096
MOST_BOARDS = 6

RequestId = int | float | str | None
Minutes = Annotated[int, Meta(ge=1, le=LONGEST_RACE_MINUTES)]
RowId = Annotated[int, Meta(ge=0, lt=2**63 - 1)]
RoomDeal = Literal["auto", "daily", "fresh"]
if TYPE_CHECKING:
    AnyMove = moves.Move
else:
    AnyMove = any_move()


class Close(IntEnum):
    RESTARTING = 4012
    NO_PLAYER = 4401
    BANNED = 4403
    TOO_BIG = 4413
    FLOODING = 4429
    UNAVAILABLE = 4503


class Request(Struct, tag_field="op", kw_only=True):
    id: RequestId = None

    def __post_init__(self) -> None:
        for field in ("mode", "daily"):
            mode = getattr(self, field, None)
            if mode is not None and mode not in MODES:
                raise ValueError(f"`{field}` must be one of {', '.join(MODES)}")
        if not MODES.keys() >= set(getattr(self, "modes", ())):
            raise ValueError(f"Each of `modes` must be one of {', '.join(MODES)}")


class Ping(Request, tag="ping"):
    pass


class GameStart(Request, tag="game.start"):
    mode: str
    deal: Literal["daily", "fresh"]
    date: datetime.date | None = None
    same_as: str | None = None
    timed: bool | None = None


class GameGet(Request, tag="game.get"):
    game: str


class GameGhosts(Request, tag="game.ghosts"):
    game: str
    room: str | None = None


class GameReview(Request, tag="game.review"):
    game: str


class GameHint(Request, tag="game.hint"):
    game: str


class Move(Request, tag="move"):
    game: str
    seq: int
    move: AnyMove


class RoomCreate(Request, tag="room.create"):
    mode: str
    deal: RoomDeal | None = None
    watch: bool | None = None
    is_class: bool = msgspec.field(default=False, name="class")


class RoomJoin(Request, tag="room.join"):
    code: str
    watch: bool | None = None
    screen: bool = False


class RoomLeave(Request, tag="room.leave"):
    pass


class RoomChoose(Request, tag="room.choose"):
    mode: str | None = None
    deal: RoomDeal | None = None
    minutes: Minutes | None = None
    bots: list[Literal[1, 2, 3]] | None = None


class RoomStart(Request, tag="room.start"):
    pass


class RoomEnd(Request, tag="room.end"):
    pass


class RoomKick(Request, tag="room.kick"):
    player: str


class RoomExtend(Request, tag="room.extend"):
    minutes: Minutes


class RoomSet(Request, tag="room.set"):
    name: str | None = None
    locked: bool | None = None
    reactions: bool | None = None
    last_call: bool | None = None
    daily: str | None = None
    teams: Literal[0, 2, 3, 4] | None = None
    private_list: bool | None = None
    lanes: bool | None = None
    clocks: bool | None = None


class RoomNewCode(Request, tag="room.new_code"):
    pass


class RoomClose(Request, tag="room.close"):
    pass


class RoomMembers(Request, tag="room.members"):
    pass


class RoomReadmit(Request, tag="room.readmit"):
    player: str


class RoomRename(Request, tag="room.rename"):
    player: str
    name: str
    allow: bool = False


class RoomHandOver(Request, tag="room.hand_over"):
    player: str


class RoomReact(Request, tag="room.react"):
    reaction: ReactionName


class RoomSpectate(Request, tag="room.spectate"):
    games: Annotated[list[str], Meta(max_length=MOST_BOARDS)]


class RoomLevel(Request, tag="room.level"):
    player: str
    mode: str
    clear: bool = False


class RoomLevels(Request, tag="room.levels"):
    players: list[str]
    mode: str
    clear: bool = False


class RoomTeam(Request, tag="room.team"):
    player: str
    team: int


class RoomDealTeams(Request, tag="room.deal_teams"):
    pass


class MatchStart(Request, tag="match.start"):
    modes: Annotated[list[str], Meta(min_length=FEWEST_RACES, max_length=MOST_RACES)]
    minutes: Minutes | None = None


class MatchPause(Request, tag="match.pause"):
    paused: bool


class MatchEnd(Request, tag="match.end"):
    pass


class ClassClaim(Request, tag="class.claim"):
    name: str


class ClassUndo(Request, tag="class.undo"):
    player: str


class ClassEnd(Request, tag="class.end"):
    pass


class ClassRegister(Request, tag="class.register"):
    pass


class ClassMend(Request, tag="class.mend"):
    tap: RowId
    pupil: str


class ClassFree(Request, tag="class.free"):
    pupil: str


class ClassAnswer(Request, tag="class.answer"):
    ask: RowId
    agree: bool


class HomeworkNext(Request, tag="homework.next"):
    homework: str


class Malformed(Refusal):
    def __init__(self, request_id: RequestId, detail: str) -> None:
        super().__init__(
            Code.REQUEST_MALFORMED, _("The server didn't understand that. Try reloading the page.")
        )
        self.request_id = request_id
        self.detail = detail


class _JustAnId(Struct):
    id: RequestId = None


_requests = msgspec.json.Decoder(reduce(or_, Request.__subclasses__()))
_ids = msgspec.json.Decoder(_JustAnId)
_encoder = msgspec.json.Encoder()


def decode(text: str | None) -> Request:
    """Read a text frame; a binary one comes as None. Raises Malformed."""
    if text is None:
        raise Malformed(None, "Send JSON in a text frame, not a binary one")
    try:
        request: Request = _requests.decode(text)
    except UNREADABLE_JSON as error:
        raise Malformed(_id_in(text), str(error)) from None
    return request


def encode(message: object) -> str:
    return _encoder.encode(message).decode()


def _id_in(text: str) -> RequestId:
    try:
        return _ids.decode(text).id
    except UNREADABLE_JSON:
        return None
