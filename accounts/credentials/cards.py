"""Sign-in cards. A guest's or a pupil's lasts until it is renewed, and an account's works once."""

import re
import secrets
import unicodedata
from datetime import timedelta
from urllib.parse import unquote

from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.actions import refuse_if_pupil
from accounts.bans import refuse_if_banned
from accounts.devices.actions import drop_kept_players
from accounts.devices.switching import become
from accounts.locks import lock_players
from accounts.models import CARD_DIGITS, Card, Player
from core.refusals import Code, Refusal
from core.throttles import WRONG_CARDS, Requester

ACCOUNT_CARDS_LAST = timedelta(minutes=10)
_LOOK_ALIKES = str.maketrans("OoIl", "0011")


def card_of(player: Player) -> Card | None:
    card = Card.objects.filter(player=player).select_related("player").first()
    return card if card and card.is_good else None


def issue_card(player: Player) -> Card:
    """Make a card, in place of any that the player had."""
    Card.objects.filter(player=player).delete()
    return Card.objects.create(
        player=player,
        password_mark=player.password_mark,
        code=f"{secrets.randbelow(10**CARD_DIGITS):0{CARD_DIGITS}}",
        expires_at=None if player.is_guest else timezone.now() + ACCOUNT_CARDS_LAST,
    )


@transaction.atomic
def get_or_issue_own_card(player: Player, device_key: str, *, renew: bool = False) -> Card:
    """Renewing signs out the devices that used the old card, apart from the one that asks."""
    refuse_if_banned(player)
    refuse_if_pupil(player)
    if player.is_staff:
        raise Refusal(Code.PLAYER_STAFF, _("Staff have no card. Log in with your password."))
    lock_players([player.pk])
    if not renew:
        return card_of(player) or issue_card(player)
    card = issue_card(player)
    drop_kept_players(player.kept.filter(by_card=True).exclude(device=device_key))
    return card


def parse_card(typed: str) -> str | None:
    """Find the code in what a person typed or pasted, in any script's digits."""
    text = unicodedata.normalize("NFKC", unquote(typed))
    link = re.search(r"/c/([\d -]+)", text, re.IGNORECASE)
    text = link[1] if link else "".join(filter(str.isalnum, text)).translate(_LOOK_ALIKES)
    digits = text.replace(" ", "").replace("-", "")
    is_code = len(digits) == CARD_DIGITS and digits.isdecimal()
    return f"{int(digits):0{CARD_DIGITS}}" if is_code else None


def find_card(typed: str, requester: Requester) -> Card:
    """Refuses with `card.invalid`, or with `rate.limited` after too many wrong codes."""
    WRONG_CARDS.check(requester)
    code = parse_card(typed)
    card = Card.objects.filter(code=code).select_related("player").first() if code else None
    if card and card.is_good:
        return card
    WRONG_CARDS.count(requester)
    if card and not card.player.is_guest:
        message = _("That card no longer works. Log in with the account's username and password.")
        raise Refusal(Code.CARD_INVALID, message)
    if card and card.player.is_pupil:
        raise Refusal(Code.CARD_INVALID, _("That card has been stopped. Ask your teacher."))
    if code:
        raise card_invalid()
    message = _("A card's code is %(count)d digits. Check that you have them all.")
    raise Refusal(Code.CARD_INVALID, message % {"count": CARD_DIGITS})


@transaction.atomic
def use_card(request: HttpRequest, card: Card, *, keep_account: bool = False) -> None:
    lock_players([card.player_id])  # It may be being renewed, or used elsewhere.
    if card_of(card.player) != card:
        raise card_invalid()
    refuse_if_banned(card.player)
    if card.expires_at:
        card.delete()
    become(request, card.player, keep=card.player.is_guest or keep_account, by_card=True)


def card_invalid() -> Refusal:
    message = _("That card doesn't work. Check each digit, or get a new card: it may be old.")
    return Refusal(Code.CARD_INVALID, message)
