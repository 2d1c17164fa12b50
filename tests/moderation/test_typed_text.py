"""What a moderator types keeps its joiners."""

from tests.moderation.staff import Browser

TYPED = "علی\u200cرضا 👩\u200d🚀"


def test_a_bans_reason_reaches_the_player_as_typed(mo, sam):
    mo.act("ban", sam, reason=TYPED)
    sam.refresh_from_db()
    assert TYPED in Browser(sam).send("/api/session").json()["message"]


def test_a_rooms_name_loses_only_what_is_needless(mo, party):
    mo.edit(party.room, name=f"\u202e{TYPED}\u200d")
    party.room.refresh_from_db()
    assert party.room.name == TYPED
