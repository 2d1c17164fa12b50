"""SQLite keeps no queue of writers, so here a process's threads wait on a lock.

A writer that finds SQLite locked sleeps, for longer each time, and can miss every gap in a run of
others' transactions.
"""

from threading import Lock

from django.db.backends.sqlite3 import base

#: A turn this long is probably spent waiting for another process. SQLite's own wait takes over.
LONGEST_WAIT_SECONDS = 0.5

_turn = Lock()


class DatabaseWrapper(base.DatabaseWrapper):
    _has_turn = False

    def set_autocommit(
        self, autocommit: bool, force_begin_transaction_with_broken_autocommit: bool = False
    ) -> None:
        """`atomic` calls this as its outermost block begins, and again once that has ended."""
        self.ensure_connection()
        self._end_turn()
        self._has_turn = not autocommit and _turn.acquire(timeout=LONGEST_WAIT_SECONDS)
        try:
            super().set_autocommit(autocommit, force_begin_transaction_with_broken_autocommit)
        except BaseException:
            self._end_turn()
            raise

    def close(self) -> None:
        try:
            super().close()
        finally:
            self._end_turn()

    def _end_turn(self) -> None:
        if self._has_turn:
            self._has_turn = False
            _turn.release()
