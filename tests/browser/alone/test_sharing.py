import pytest
from playwright.sync_api import expect

from tests.browser.driver import PLAIN_HOST, door
from tests.support.processes.servers import Dicehop

DAILY_POLL_MS = 20_000


def quit_a_daily(person):
    person.open_game("/play/cruncher-easy").quit()
    return person


def test_the_share_sheet_is_used_where_there_is_one(arrive):
    player = arrive()
    player.page.add_init_script("navigator.share = async (data) => { window.shared = data }")
    quit_a_daily(player).press("Share")
    assert player.page.evaluate("shared") == {"text": player.game["share"]}


def test_a_cancelled_share_sheet_is_no_error_and_copies_nothing(arrive):
    player = arrive()
    player.page.add_init_script("""
        navigator.share = async () => { throw new DOMException("", "AbortError") };
        navigator.clipboard.writeText = async () => { window.copied = true };
    """)
    quit_a_daily(player).press("Share")
    assert player.page.evaluate("window.copied") is None
    expect(player.page.locator("#notice p, dialog[open]")).to_have_count(0)


def test_without_a_share_sheet_the_text_goes_to_the_clipboard(arrive):
    player = quit_a_daily(arrive(permissions=["clipboard-read", "clipboard-write"]))
    player.press("Share")
    player.sees("Copied")
    assert player.page.evaluate("navigator.clipboard.readText()") == player.game["share"]


@pytest.fixture(scope="module")
def plain_http(browser):
    server = Dicehop()
    server.environment["DICEHOP_URL"] = url = f"http://{PLAIN_HOST}:{server.port}"
    with server:
        yield url


@pytest.fixture
def arrive_on_plain_http(browser, plain_http):
    with door(browser, plain_http) as arrive:
        yield arrive


def test_on_plain_http_copying_joining_and_playing_all_work(arrive_on_plain_http, plain_http):
    host, friend = arrive_on_plain_http(), arrive_on_plain_http()
    code = host.host_a_race()
    assert (
        host.page.evaluate("[navigator.clipboard, navigator.share, crypto.randomUUID]")
        == [None] * 3
    )
    host.press(host.page.get_by_role("button", name="Invite"))
    host.press(host.in_dialog("Share the link"))
    host.sees("Copied")
    host.page.keyboard.press("Escape")

    box = friend.goto("/").page.get_by_label("Room code")
    box.press("ControlOrMeta+v")
    expect(box).to_have_value(f"{plain_http}/r/{code}")
    box.press("Enter")
    host.sees("2 people are here")
    host.start("daily")
    friend.at_panel().make({"do": "roll"})


def test_where_nothing_can_copy_the_text_is_shown_selected_and_not_called_copied(
    arrive_on_plain_http,
):
    player = arrive_on_plain_http()
    player.page.add_init_script("document.execCommand = () => false")
    quit_a_daily(player).press("Share")
    box = player.page.get_by_role("textbox")
    selected = box.evaluate("box => box.value.slice(box.selectionStart, box.selectionEnd)")
    assert selected == player.game["share"]
    expect(player.page.get_by_text("Copied")).to_have_count(0)


@pytest.mark.thorough
def test_a_challenge_gives_a_friend_the_same_dice_and_shows_both_results_to_both(arrive):
    player, friend = arrive(permissions=["clipboard-read", "clipboard-write"]), arrive()
    quit_a_daily(player).follow("Play again")
    player.until(lambda: player.game["date"] is None)
    player.at_panel().make({"do": "roll"})
    dice = player.game["state"]["dice"]
    player.play().press("More")
    player.press("Challenge a friend")
    player.sees("Copied")

    friend.page.goto(player.page.evaluate("navigator.clipboard.readText()").split()[-1])
    friend.at_panel().make({"do": "roll"})
    assert friend.game["state"]["dice"] == dice
    friend.quit()
    for viewer in (friend, player):
        scores = viewer.page.locator(".ranking .score")
        expect(scores).to_have_text([f"{player.game['count']} rolls", "Stopped at 0 of 13"])
    player.goto("/").sees("stopped after 1 roll")


def test_a_dailys_challenge_gives_a_friend_the_score_to_beat(arrive):
    player = arrive(permissions=["clipboard-read", "clipboard-write"])
    player.open_game("/play/cruncher-easy").make({"do": "roll"})
    player.quit()
    player.press("More")
    player.press("Challenge a friend")
    player.sees("Copied")

    friend = arrive()
    friend.page.goto(player.page.evaluate("navigator.clipboard.readText()").split()[-1])
    friend.at_panel().sees("stopped after 1 roll")
    assert (friend.game["date"], friend.game["ranked"]) == (player.game["date"], True)


def test_a_rooms_daily_is_shared_with_the_rooms_link(arrive):
    player = arrive(permissions=["clipboard-read", "clipboard-write"])
    code = player.host_a_race()
    player.press(player.page.locator("#today a"))
    player.at_panel().quit()
    player.sees("Back to the room")
    player.press("Share")
    player.sees("Copied")
    assert player.page.evaluate("navigator.clipboard.readText()").endswith(f"/r/{code}")


def test_an_open_result_hears_that_it_was_voided_and_shares_that(arrive, server):
    player = arrive(permissions=["clipboard-read", "clipboard-write"])
    player.page.clock.install()
    quit_a_daily(player).sees("Good try!")
    server.python(f"Game.objects.filter(pk={player.game['id']!r}).update(void=True)")
    player.page.clock.run_for(DAILY_POLL_MS)
    player.sees("A moderator has voided this game.")
    player.press("Share")
    player.sees("Copied")
    assert "Voided" in player.page.evaluate("navigator.clipboard.readText()")
