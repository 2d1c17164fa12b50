"""Bots in races. They have no player and no stored game, so statistics never count them."""

from datetime import datetime, timedelta

from games.models import Game, Move
from games.state.replay import Step, replay, rewound
from rooms.models import BotEntry, Race


def bot_id(strength: int) -> str:
    return f"bot-{strength}"


def bot_steps(bot: BotEntry, race: Race) -> list[Step]:
    log = [Move(body=body, at=race.starts_at + timedelta(milliseconds=ms)) for ms, body in bot.log]
    return list(replay(_blank(bot, race), log))


def bot_game(bot: BotEntry, race: Race, instant: datetime) -> Game:
    """Return the bot's game as it stands at `instant`. It is never saved."""
    steps = [step for step in bot_steps(bot, race) if step.at <= instant]
    return steps[-1].game if steps else rewound(_blank(bot, race))


def finish_of(bot: BotEntry, race: Race) -> datetime:
    return race.starts_at + timedelta(milliseconds=bot.log[-1][0])


def _blank(bot: BotEntry, race: Race) -> Game:
    name = bot_id(bot.strength)
    return Game(pk=name, player_id=name, deal=race.deal, go_at=race.starts_at)
