"""Release 0.1.0 kept a class's list as names, and its results under them."""

import sqlite3
from contextlib import closing
from datetime import timedelta

from tests.releases.recording import DAY, FOLDER, KEY
from tests.support.processes.servers import Dicehop

#: Ada teaches the recorded room, and has left it. Sam raced as Amy, and still has the name.
AS_A_CLASS = """
UPDATE rooms_room SET is_class = 1, pupils = '["Ben", "Amy"]',
    host_id = (SELECT id FROM accounts_player WHERE username = 'ada');
UPDATE rooms_seat SET alias = CASE id WHEN 1 THEN 'Amy' ELSE 'Odd Duck' END;
UPDATE rooms_entry SET alias =
    (SELECT alias FROM rooms_seat WHERE player_id = rooms_entry.player_id);
UPDATE accounts_player SET name = 'Brave Hare' WHERE name LIKE 'Zo%';
DROP TABLE dicehop_backup;
PRAGMA application_id = 0;
"""
FOUND = """
from accounts.credentials.cards import card_of
from rooms.state.snapshot import read_room
room = Room.objects.get()
view = read_room(room.pk).view
print([(p.name, p.player.on_boards, bool(card_of(p.player))) for p in room.pupils.listed()])
rows = Entry.objects.values_list("game__player__name", "alias", "credited_to__pupil__name")
print(sorted(rows))
print((view.free_names, view.private_list, view.teachers == [room.host_id]))
print(Player.objects.get(name="Brave Hare").character)
from classes.actions.marking import catch_up_marking
from tests.classes.report.recount import recount
amy = room.pupils.get(name="Amy")
print(catch_up_marking(room.pk), recount(amy)["games"])
month = amy.tallies.get(span="month")
added = recount(amy)["skills"]["add"]
print(month.add_of > 0, added == dict(right=month.add_right, of=month.add_of))
"""


def test_each_listed_name_becomes_a_pupil_with_the_results_that_stood_under_it(tmp_path):
    with closing(sqlite3.connect(tmp_path / "dicehop.sqlite3")) as stored:
        stored.executescript((FOLDER / "0.1.0.sql").read_text(encoding="utf-8") + AS_A_CLASS)
    variables = {"DICEHOP_DATA_DIR": tmp_path, "DICEHOP_SECRET_KEY": KEY}
    with closing(Dicehop.at(DAY + timedelta(hours=1), **variables)) as server:
        server.start()
        assert server.python(FOUND).splitlines() == [
            str([("Ben", False, True), ("Amy", False, True)]),
            str([("Brave Hare", "Odd Duck", None), ("Sam", "Amy", "Amy")]),
            str((["Ben"], False, True)),
            "rabbit",
            "0 1",
            "True True",
        ]
