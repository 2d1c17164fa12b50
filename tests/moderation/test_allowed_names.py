import pytest

from accounts.models import AllowedName, BlockedWord
from tests.moderation.staff import Browser, admin_path, log_of
from tests.support.blocked_words import reinstall_words


@pytest.fixture(autouse=True)
def _words(db):
    reinstall_words()


def status_of(name):
    return Browser().send("/api/session", name=name).status_code


def test_a_name_that_a_moderator_allows_is_accepted_until_they_stop_allowing_it(mo):
    assert status_of("Kike") == 400
    mo.post(admin_path(AllowedName(), "add"), {"name": " Kike\u200b "})
    assert status_of("Kike") == 200
    allowed = AllowedName.objects.get(name="Kike")
    mo.act("delete", allowed, reason="Misused")
    assert ("Mo", "Stop allowing: Misused") in log_of(AllowedName(pk=allowed.pk))
    assert status_of("Kike") == 400


def test_the_page_of_blocked_words_links_to_the_allowed_names(mo):
    page = mo.get(admin_path(BlockedWord(), "changelist"))
    assert admin_path(AllowedName(), "add") in page.text


def test_a_player_cannot_allow_a_name(sam):
    Browser(sam).post(admin_path(AllowedName(), "add"), {"name": "Kike"})
    assert status_of("Kike") == 400
