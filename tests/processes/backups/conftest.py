import asyncio
from contextlib import ExitStack, closing

import pytest

from server.backups.copies import CHUNK_ROWS
from tests.processes.backups.installations import PASSWORD
from tests.support.processes.scripted import Player
from tests.support.processes.servers import Dicehop

#: A deleted group leaves a gap in the ids, and the failed logins fill more than one chunk.
APPOINT = f"""
from moderation.staff import set_moderator
head = Player.objects.create_superuser("head", {PASSWORD!r})
set_moderator(head, True)
Group.objects.create(name="Gone").delete()
Group.objects.create(name="Helpers").permissions.set(Permission.objects.all()[:3])
FailedLogin.objects.bulk_create(FailedLogin() for _ in range({CHUNK_ROWS + 1}))
head.user_permissions.add(Permission.objects.last())
LogEntry.objects.log_actions(head.pk, Room.objects.all(), 2, "Tab\\t, line\\n, \\\\N and 🎲")
"""


async def play(server):
    async with Player(server.url, "Zoë") as zoe:
        server.won = await zoe.finish(await zoe.start("bunny-1", "daily"))
        server.rolled = await zoe.move(await zoe.start("cruncher-hard", "daily"))
        server.code = await zoe.create("cruncher-easy")
        server.cookie = zoe.cookie


@pytest.fixture(scope="session")
def played():
    """A stopped installation on SQLite, with a guest's games, a room and an administrator."""
    with Dicehop() as server:
        asyncio.run(play(server))
        server.stop()
        server.python(APPOINT)
        yield server


@pytest.fixture(scope="session")
def backup(played):
    path = played.folder / "dicehop.backup"
    played.manage("backup", path)
    return path


@pytest.fixture
def install():
    """Make installations that have never been started."""
    with ExitStack() as stack:
        yield lambda **options: stack.enter_context(closing(Dicehop(**options)))
