"""Keeps the history on the disk and backed up, or in memory for as long as it cannot be."""

import logging
import sqlite3
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from ...disk.files import cause, replacing
from ..recovery.backed_up_file import BackedUpFile, NewerError
from ..recovery.faults import is_damage, is_refusal, why_refused
from ..recovery.notices import Notice
from .connections import connect, copy_to, count_backup, count_records, in_memory
from .copies import offer_copy
from .database import Database
from .history import History
from .opening import UnusableError, is_blank, keep_copy, open_history, open_sound_history, stand_in

NEWER = "your data is from a newer version, and is left untouched"
PATIENCE = 0.25  # seconds to wait for a lock, once. Later tries do not wait at all
FOUND = Notice("Your game is back", "Your history can be read again. Play goes on from its game.")
_FAULTS = (OSError, sqlite3.Error, NewerError, UnusableError)
_log = logging.getLogger(__name__)


class HistoryKeeper:
    def __init__(self, path: Path, tell: Callable[[Notice], None]) -> None:
        self.file, self._tell = BackedUpFile(path, count_backup, tell), tell
        self._database = Database(in_memory(), self._replace_damaged, self._fall_back_to_memory)
        self.history = History(self._database)
        self.trouble: str | None = None  # why it is not being saved
        self.given_up = False  # the trouble is not one that passes
        self.other_play_found = False  # the file opens at last, but is not what play followed
        self._backing_up: threading.Thread | None = None
        self._damage: Exception | None = None

    def open(self) -> None:
        self.trouble, self.other_play_found = None, False
        try:
            self._database.use(open_history(self.file, PATIENCE))
        except _FAULTS as error:
            self._set_trouble(error)
            self.open_unsaved()

    def open_unsaved(self) -> None:
        self._database.queue_in(stand_in(self.file.path))

    def retry(self) -> None:
        if not self._database.is_queuing or self.other_play_found:
            return
        try:
            try:
                self._resume()
            except sqlite3.Error as error:
                if not is_damage(error):
                    raise
                if self._database.memory_has_full_history:
                    self._write_back("damaged")
                else:
                    self.file.found_damaged(error)
                self._resume()
        except _FAULTS as error:
            self._set_trouble(error)

    def take_up_stored_play(self) -> Notice | None:
        """Switch to the play on the disk, after saving the play in memory to its own file."""
        self.other_play_found = False
        try:
            kept = self._keep_unsaved_play()
        except (OSError, sqlite3.Error) as error:
            self._set_trouble(error)
            return None
        self._reopen()
        apart = f" What you played meanwhile is kept apart, in {kept.name}." if kept else ""
        return FOUND._replace(text=FOUND.text + apart)

    def restore(self) -> Path:
        self.file.check_offer()
        self._finish_backup()
        with suppress(OSError, sqlite3.Error):
            self._keep_unsaved_play()
        self._database.close()
        try:
            return self.file.accept()
        finally:
            self._reopen()

    def restore_copy(self, source: Path) -> Path:
        """Make this copy the history. Return where the present one was set aside."""
        self._finish_backup()
        offer_copy(source, self.file)
        return self.restore()

    def erase(self) -> Path:
        self._finish_backup()
        if self.trouble:
            raise OSError(self.trouble)
        backup = keep_copy(self._database.connection, self.file.path, "erased")
        self.file.backups.retire_newest()
        self.history.erase()
        return backup

    def start_backup(self) -> None:
        """Back up on a thread, since a long history takes a while to copy and to check."""
        self._finish_backup()
        self._backing_up = threading.Thread(target=self.back_up)
        self._backing_up.start()

    def back_up(self) -> None:
        if self._database.is_queuing:
            return
        try:
            with closing(connect(self.file.path, "mode=rw", PATIENCE)) as source:
                self._add_backup(source)
        except (OSError, sqlite3.Error) as error:
            _log.warning("No backup was made: %s", error)
            self._damage = error if is_damage(error) else None

    def check(self) -> None:
        """Act on any damage that the backup has come across."""
        if self._damage:
            self._replace_damaged(self._damage)

    def close(self, *, may_write: bool) -> None:
        self._finish_backup()
        if may_write:
            with suppress(OSError, sqlite3.Error):
                self._keep_unsaved_play()
                if not (self._database.is_queuing or self.file.path.exists()):  # deleted in play
                    self._add_backup(self._database.connection)
        self._database.close()

    def _resume(self) -> None:
        if self._database.memory_has_full_history and is_blank(self.file.path):
            self._write_back("replaced")
        disk = (open_sound_history if self._database.memory_has_full_history else open_history)(
            self.file, 0
        )
        try:
            self.other_play_found = not self._database.resume(disk)
        except sqlite3.Error:
            disk.close()
            raise
        if self.other_play_found:
            disk.close()
            self.trouble = "your stored game is not the one on the table"
            self._tell(FOUND)
        else:
            disk.execute(f"PRAGMA busy_timeout = {PATIENCE * 1000:.0f}")
            self.trouble = None

    def _write_back(self, why: str) -> None:
        """Rewrite a lost file from memory, which has all of it, and so more than any backup."""
        try:
            with replacing(self.file.path) as partial:
                copy_to(self._database.connection, partial)
                aside = self.file.set_aside(why)
        except sqlite3.Error as error:
            if not is_damage(error):
                raise
            self._replace_damaged(error)
            return
        self._database.start_queue()
        old = f" What was left of the old one is set aside as {aside.name}." * aside.exists()
        text = f"Your history file was lost while saving waited. It is written again, whole.{old}"
        self._tell(Notice("Nothing is lost", text))

    def _fall_back_to_memory(self, refusal: Exception) -> None:
        self._set_trouble(refusal)
        try:
            self._database.queue_in(in_memory(self._database.connection))
        except (OSError, sqlite3.Error):
            self._database.queue_in(in_memory())
            self._begin_generation()
            self.history.save_game_again()

    def _set_trouble(self, error: Exception) -> None:
        self.given_up = not (is_refusal(error) or is_damage(error))
        if isinstance(error, NewerError):
            self.trouble = NEWER
        elif isinstance(error, UnusableError):
            self.trouble = str(error)
        elif self.given_up:
            self.trouble = f"your history cannot be used ({cause(error)}), and is left untouched"
        else:
            self.trouble = why_refused(error, self.file.path)

    def _reopen(self) -> None:
        self.open()
        self._begin_generation()
        self.history.saved_text()  # from now on, this is the game to keep

    def _begin_generation(self) -> None:
        self._database.generation += 1
        self.history.version += 1

    def _replace_damaged(self, error: Exception) -> None:
        """Replace a damaged history with an empty one, in which the game on the table goes on."""
        self._finish_backup()
        self._damage = None
        was_in_memory = self._database.is_queuing
        self._database.queue_in(in_memory())
        if not was_in_memory:  # otherwise the file is not ours to move just now
            try:
                self.file.found_damaged(error)
            except OSError as refusal:
                self._set_trouble(refusal)
            else:
                self.open()
        self._begin_generation()
        self.history.save_game_again()

    def _keep_unsaved_play(self) -> Path | None:
        if not self._database.has_unsaved_play:
            return None
        return keep_copy(self._database.connection, self.file.path, "unsaved")

    def _add_backup(self, source: sqlite3.Connection) -> None:
        with self.file.backups.adding(count_records(source)) as partial:
            copy_to(source, partial)

    def _finish_backup(self) -> None:
        if self._backing_up:
            self._backing_up.join()
