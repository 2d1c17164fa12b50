"""People who use the admin, and what they click."""

from django.contrib.admin.models import LogEntry
from django.test import Client
from django.urls import reverse

from accounts.actions import sign_up
from accounts.models import Player
from games.state.lookups import find_game
from moderation.staff import set_moderator
from tests.support.playing import play, seen
from tests.support.strategy import good_move

PASSWORD = "three blind mice"


def new_account(name):
    player = Player.objects.create_guest(name)
    sign_up(player, name, PASSWORD)
    return player


def new_moderator(name="Mo"):
    player = new_account(name)
    set_moderator(player, appointed=True)
    return player


def admin_path(obj, page="change"):
    args = [obj.pk] if page in ("change", "history", "delete") else []
    return reverse(f"admin:{obj._meta.app_label}_{obj._meta.model_name}_{page}", args=args)


class Browser(Client):
    def __init__(self, player=None, **options):
        super().__init__(**options)
        self.player = player
        if player:
            self.force_login(player)
            self.whoami()  # A first visit notes the device.

    def act(self, action, *chosen, **answers):
        form = {"action": action, "_selected_action": [obj.pk for obj in chosen]}
        return self.post(admin_path(chosen[0], "changelist"), form | {"reason": "Rude"} | answers)

    def edit(self, obj, **fields):
        return self.post(admin_path(obj), {"why": "Rude"} | fields)

    def send(self, path, **body):
        return self.post(path, body, content_type="application/json")

    def whoami(self):
        return (self.get("/api/player").json()["player"] or {}).get("id")


def log_of(obj):
    entries = LogEntry.objects.filter(content_type__model=obj._meta.model_name, object_id=obj.pk)
    return [(entry.user.name, entry.change_message) for entry in entries]


def win_at(clock, game_id, seconds=lambda move: 2):
    """Win a game, taking so many seconds over each move, and return its row."""
    game = seen(game_id)
    while game["status"] == "playing":
        move = good_move(game)
        clock.advance(seconds(move))
        game = play(game_id, move)
    return find_game(game_id)
