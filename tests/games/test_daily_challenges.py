"""A link to someone's game on a daily."""

from core.clock import today
from games.actions.starts import start_daily
from tests.support.playing import ROLL, play, win

MODE = "cruncher-easy"


def test_it_gives_the_score_to_beat_on_the_friends_own_daily_and_none_of_the_dice(client, sam):
    won = win(start_daily(sam, MODE, None).pk)
    page = client.get(f"/g/{won['id']}")
    assert f"won in {won['count']} rolls" in page.text
    assert page.context["page_data"] == client.get(f"/play/{MODE}/{today()}").context["page_data"]
    assert client.get(f"/g/{won['id']}/review").status_code == 403


def test_it_leads_to_the_plain_daily_while_there_is_no_score(client, sam):
    begun = play(start_daily(sam, MODE, None).pk, ROLL)
    assert client.get(f"/g/{begun['id']}").url == f"/play/{MODE}/{today()}"
