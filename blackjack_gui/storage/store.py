"""The data folder: opens what is in it, whatever state that is in, and never overwrites damage."""

import logging
import sqlite3
import threading
from contextlib import closing, suppress
from pathlib import Path

from ..engine.errors import InputError
from ..engine.rules import Rules
from .database import (
    UNWRITABLE,
    Database,
    back_up,
    connect,
    connect_to_read,
    in_memory,
    is_damage,
    why_unwritable,
)
from .files import cause, remove_partial_files, unused_path
from .history import History
from .recovery import BackedUpFile, NewerError
from .rules_files import save_preset
from .settings import Settings, read_settings, write_settings

HISTORY, SETTINGS = "history.sqlite3", "settings.toml"
_NEWER = "your data is from a newer version, and is left untouched"
_log = logging.getLogger(__name__)


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.history_file, self.settings_file = (
            BackedUpFile(folder / HISTORY),
            BackedUpFile(folder / SETTINGS),
        )
        self.notices: list[str] = []  # for the player, who has not seen them yet
        self.second_copy = False
        self._frozen: str | None = None  # why nothing may be written at all
        self._settings_trouble: str | None = None
        self._backing_up: threading.Thread | None = None
        self._damage_found = False
        self._lock = self._take_lock()
        self._check_versions()
        self.settings = self._open_settings()
        self.history = History(self._open_history())

    @property
    def not_saving(self) -> str | None:
        """Why play is not being saved just now."""
        return self._frozen or self.history.database.trouble or self._settings_trouble

    @property
    def offers(self) -> list[BackedUpFile]:
        """The files whose last good backup is waiting for the player's yes or no."""
        both = (self.history_file, self.settings_file)
        return [] if self._frozen else [file for file in both if file.offer.exists()]

    def save_settings(self, settings: Settings) -> None:
        self.settings = settings
        if self._frozen:
            return
        try:
            write_settings(self.settings_file.path, settings)
            write_settings(self.settings_file.backup, settings)
            self._settings_trouble = None
        except OSError as error:
            self._settings_trouble = cause(error)

    def save_preset(self, name: str, rules: Rules) -> Path:
        if self._frozen:
            raise InputError(f"The preset cannot be saved: {self._frozen}")
        return save_preset(self.folder, name, rules)

    def restore(self, file: BackedUpFile) -> None:
        self._finish_backup()
        if file is self.settings_file:
            file.accept()
            self.settings = self._open_settings()
            return
        self.history.database.close()
        try:
            file.accept()
        finally:
            self.history = History(self._open_history())

    def erase_history(self) -> Path:
        """Returns the backup, without which nothing is erased."""
        backup = unused_path(self.history_file.path, ".erased")
        try:
            if self._frozen:
                raise OSError(self._frozen)
            back_up(self.history.database.connection, backup)
        except (OSError, sqlite3.Error) as error:
            raise InputError(
                f"Nothing was erased, as no backup can be made: {cause(error)}"
            ) from None
        self.history.erase()
        return backup

    def start_backup(self) -> None:
        """On a thread, since a long history takes a while to copy and to check."""
        if not self._frozen:
            remove_partial_files(self.folder)
            self._backing_up = threading.Thread(target=self._back_up)
            self._backing_up.start()

    def check(self) -> None:
        """Act on any damage that the backup has come across."""
        if self._damage_found:
            self._damage_found = False
            self.history.database.start_again()
            self.history.version += 1

    def close(self) -> None:
        self._finish_backup()
        if self._settings_trouble:
            self.save_settings(self.settings)
        if self.history.database.trouble:
            self.history.database.write([])
        self.history.database.close()
        if self._lock:  # first, so that a long backup does not turn the next start away
            self._lock.close()
        if self.history.version and not self._frozen:
            self._back_up()

    def _take_lock(self) -> sqlite3.Connection | None:
        """SQLite's own file lock works on every system, and dies with its process."""
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            lock = sqlite3.connect(self.folder / "lock", timeout=0.2, isolation_level=None)
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except (OSError, sqlite3.Error) as error:
            self.second_copy = getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_BUSY
            self._frozen = "another copy is using your data" if self.second_copy else UNWRITABLE
            return None
        return lock

    def _check_versions(self) -> None:
        """If either file is from a newer version, so is the folder."""
        try:
            with suppress(OSError, InputError):
                read_settings(self.settings_file.path)
            with suppress(sqlite3.Error):
                connect_to_read(self.history_file.path).close()
        except NewerError:
            self._frozen = _NEWER

    def _open_settings(self) -> Settings:
        try:
            return read_settings(self.settings_file.path)
        except InputError as error:
            self._set_aside(self.settings_file, "settings", error)
        except (FileNotFoundError, NotADirectoryError, NewerError):
            pass
        except OSError as error:
            self._frozen = self._frozen or f"your settings cannot be read ({cause(error)})"
        return Settings()

    def _open_history(self) -> Database:
        path = self.history_file.path
        existed = not self._frozen and path.exists()  # a file just made cannot be to blame
        try:
            if not self._frozen:
                if self.history_file.emptied:
                    raise sqlite3.DatabaseError("it is empty")
                return self._readable(Database(connect(path), replace=self._replace_history))
        except sqlite3.Error as error:
            if existed and is_damage(error):
                return self._replace_history(error)
            self._frozen = why_unwritable(error)
        except NewerError:
            self._frozen = _NEWER
        with suppress(sqlite3.Error, NewerError), closing(connect_to_read(path)) as source:
            return self._readable(Database(None, in_memory(source)))
        return Database(None, in_memory())

    @staticmethod
    def _readable(database: Database) -> Database:
        try:
            History(Database(database.connection)).game()
        except sqlite3.Error:
            database.close()
            raise
        return database

    def _replace_history(self, error: Exception | None = None) -> Database:
        self._finish_backup()
        self._damage_found = False
        self._set_aside(self.history_file, "history", error)
        return Database(None, in_memory()) if self._frozen else self._open_history()

    def _set_aside(self, file: BackedUpFile, what: str, error: Exception | None) -> None:
        _log.warning("%s is damaged: %s", file.path, error)
        if self._frozen:
            return
        try:
            aside = file.quarantine()
            self.notices.append(f"Your {what} file was damaged. It is set aside as {aside.name}.")
        except OSError:
            self._frozen = f"your {what} file is damaged, and cannot be set aside"

    def _back_up(self) -> None:
        try:
            with closing(sqlite3.connect(self.history_file.path)) as source:
                back_up(source, self.history_file.backup)
        except (OSError, sqlite3.Error) as error:
            _log.warning("No backup was made: %s", error)
            self._damage_found = isinstance(error, sqlite3.Error) and is_damage(error)

    def _finish_backup(self) -> None:
        if self._backing_up:
            self._backing_up.join()
