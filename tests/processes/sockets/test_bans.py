"""A moderator on one process, and a racer on another."""

import re

import httpx
import pytest

from tests.processes.rivals import racing, sees_each_move
from tests.support.processes.servers import HTTP, cluster, wait_for


@pytest.mark.parametrize("way", ["through Redis", "by the sweep"])
async def test_a_ban_in_mid_race_closes_a_socket_on_another_process_and_says_why(request, way):
    url = request.getfixturevalue("redis_server").url if way == "through Redis" else ""
    with cluster(2, REDIS_URL=url) as pair:
        link = wait_for(lambda: re.search(r"Become admin: +(\S+)", pair[0].log))[1]
        async with racing(pair) as (sam, kim, games), httpx.AsyncClient(**HTTP) as head:
            head.headers["X-CSRFToken"] = (await head.get(link)).cookies["csrftoken"]
            await head.post(link, data={"username": "head", "password": "three blind mice"})
            await sees_each_move(sam, kim, games[kim])

            ban = {"action": "ban", "_selected_action": kim.id, "reason": "Rude"}
            await head.post(f"{pair[0].url}/admin/accounts/player/", data=ban)

            await kim.until(lambda: any(push["push"] == "banned" for push in kim.pushes))
            await kim.socket.wait_closed()
            assert kim.socket.close_code == 4403
            assert "Rude" in kim.pushes[-1]["message"]
            await sam.finish(games[sam])
            await sam.until_phase("finished")
        assert [server.complaints for server in pair] == [[], []]
