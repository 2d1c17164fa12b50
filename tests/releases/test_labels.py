"""Release 0.1.0 stored no labels, and no seat for someone who had left."""

import sqlite3
from contextlib import closing
from datetime import timedelta

from tests.releases.recording import DAY, FOLDER, KEY
from tests.support.processes.servers import Dicehop

#: Everyone is Sam, and the first of the two racers has left. Ada has come, and not raced.
NAMESAKES = """
UPDATE accounts_player SET name = 'Sam';
UPDATE rooms_seat SET player_id = (SELECT id FROM accounts_player WHERE username = 'ada'),
    taken_at = '2027-06-01 12:30:00' WHERE id = 1;
DROP TABLE dicehop_backup;
PRAGMA application_id = 0;
"""
SEATS = "print([(str(seat), seat.role, seat.stays.count()) for seat in Seat.objects.all()])"


def test_namesakes_are_numbered_and_a_racer_who_left_gets_a_label_and_a_stay(tmp_path):
    with closing(sqlite3.connect(tmp_path / "dicehop.sqlite3")) as stored:
        stored.executescript((FOLDER / "0.1.0.sql").read_text(encoding="utf-8") + NAMESAKES)
    variables = {"DICEHOP_DATA_DIR": tmp_path, "DICEHOP_SECRET_KEY": KEY}
    with closing(Dicehop.at(DAY + timedelta(hours=1), **variables)) as server:
        server.start()
        seats = [("Sam", "racer", 0), ("Sam 3", "left", 1), ("Sam 2", "racer", 0)]
        assert server.python(SEATS) == str(seats)
