"""A newcomer's guided game, and the counters for a child who is stuck."""

from itertools import islice

from tests.browser import situations
from tests.browser.learning import add_voice, follow_the_hand, with_speech


def learning(server, arrive):
    player = with_speech(arrive()).open_game("/play/bunny-1")
    add_voice(player, player.page.locator("html").get_attribute("lang"))
    player.press("Read aloud")
    player.press("Show me how")
    for tap, _ in enumerate(follow_the_hand(player)):
        if tap == 4:
            yield "guide-bunny", player
    yield "guide-won", player
    player.press("Got it!")
    player.make({"do": "pick", "die": 20})
    for _ in range(2):
        player.make({"do": "sum", "total": 0})
    yield "counters-bunny", player

    player.open_game("/play/cruncher-starter").press("Show me how")
    list(islice(follow_the_hand(player), 2))
    yield "guide-cruncher", player
    player.press("Skip")
    player.make({"do": "roll"})
    for _ in range(2):
        player.make({"do": "crunch", "numbers": [situations.impossible_number(player.game)]})
    yield "counters-starter", player
