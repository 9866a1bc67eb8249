"""The data folder: opens what is in it, whatever state that is in, and saves whenever it can."""

import sqlite3
import time
from collections.abc import Callable
from pathlib import Path

from ..disk.files import cause, remove_partial_files
from ..engine.errors import InputError
from ..engine.venue import Venue
from . import played_tables
from .history.keeper import FOUND, NEWER, PATIENCE, HistoryKeeper
from .presets import save_preset
from .recovery.backed_up_file import BackedUpFile
from .recovery.faults import why_refused
from .recovery.lock import LOCK, take_lock
from .recovery.notices import Notice
from .settings.keeper import SettingsKeeper
from .settings.values import Settings

HISTORY, SETTINGS = "history.sqlite3", "settings.toml"
_RETRY_SECONDS = 2
_RETRY_BACKOFF = 50  # times as long as a try took, so slow ones stay a small share of play


class Store:
    def __init__(self, folder: Path, clock: Callable[[], float] = time.monotonic) -> None:
        self.folder, self.clock = folder, clock
        self.notices: list[Notice] = []  # for the player, who has not seen them yet
        self.second_copy = False
        self._lock: sqlite3.Connection | None = None
        self._lock_trouble: str | None = None
        self._take_lock(PATIENCE)
        self._settings = SettingsKeeper(folder / SETTINGS, self._notify)
        self._history = HistoryKeeper(folder / HISTORY, self._notify)
        self.history = self._history.history
        self.history_file, self.settings_file = self._history.file, self._settings.file
        if self._why_read_only:
            self._history.open_unsaved()
        else:
            self._history.open()
        self.save_settings(self.settings)
        self._next_try, self._last_trouble = clock() + _RETRY_SECONDS, self.not_saving

    @property
    def settings(self) -> Settings:
        return self._settings.settings

    @settings.setter
    def settings(self, settings: Settings) -> None:
        self._settings.settings = settings

    @property
    def not_saving(self) -> str | None:
        """The reason that play or the settings are not being saved just now, if any."""
        return self._why_read_only or self._history.trouble or self._settings.trouble

    @property
    def will_retry(self) -> bool:
        """True if saving has stopped for a reason that may pass."""
        final = self.second_copy or self._settings.newer or self._history.given_up
        return bool(self.not_saving) and not final

    @property
    def other_play_found(self) -> bool:
        """True if saving can resume, but only by `take_up_stored_play`."""
        return self._history.other_play_found

    @property
    def offers(self) -> list[BackedUpFile]:
        """The files whose last good backup is waiting for the player's yes or no."""
        both = (self.history_file, self.settings_file)
        return [] if self._why_read_only else [file for file in both if file.offer.exists()]

    def save_settings(self, settings: Settings) -> None:
        self.settings = settings
        if not self._why_read_only:
            self._settings.save()

    def save_preset(self, name: str, venue: Venue) -> Path:
        if self._why_read_only:
            raise InputError(f"The preset cannot be saved: {self._why_read_only}")
        return save_preset(self.folder, name, venue)

    def restore(self, file: BackedUpFile) -> None:
        (self._settings if file is self.settings_file else self._history).restore()

    def restore_copy(self, source: Path) -> Path:
        """Make this copy the history. Return where the present one was set aside."""
        newer = self._settings.newer or self._history.trouble == NEWER
        try:
            if self._lock_trouble or newer:
                raise OSError(self._why_read_only)
            if game := self.history.game():  # the copy brings a table of its own
                limits = self.settings.limits
                played_tables.keep(
                    self.folder, Venue(game.rules, limits, self.settings.pace), limits
                )
            return self._history.restore_copy(source)
        except OSError as error:
            raise InputError(f"Nothing was restored: {cause(error)}") from None

    def take_up_stored_play(self) -> None:
        self.notices = [notice for notice in self.notices if notice is not FOUND]
        if notice := self._history.take_up_stored_play():
            self._notify(notice)

    def erase_history(self) -> Path:
        """Erase the history and return its backup, without which nothing is erased."""
        try:
            if self._why_read_only:
                raise OSError(self._why_read_only)
            return self._history.erase()
        except (OSError, sqlite3.Error) as error:
            raise InputError(
                f"Nothing was erased, as no backup can be made: {cause(error)}"
            ) from None

    def start_backup(self) -> None:
        if not self._why_read_only:
            remove_partial_files(self.folder)
            self._history.start_backup()

    def check(self) -> bool:
        """Act on damage, and retry the disk. Call it often; True means `not_saving` has changed."""
        self._history.check()
        if self.will_retry and (started := self.clock()) >= self._next_try:
            self._retry()
            now = self.clock()
            self._next_try = now + max(_RETRY_SECONDS, _RETRY_BACKOFF * (now - started))
        before, self._last_trouble = self._last_trouble, self.not_saving
        return before != self._last_trouble

    def close(self) -> None:
        if self.will_retry:
            self._retry()
        self._history.close(may_write=not self._why_read_only)
        if self._lock:  # first, so that a long backup does not turn the next start away
            self._lock.close()
        if self.history.version and not self._why_read_only:
            self._history.back_up()

    @property
    def _why_read_only(self) -> str | None:
        """The reason that nothing may be written. If either file is newer, so is the folder."""
        if self._lock_trouble or self._settings.newer:
            return self._lock_trouble or NEWER
        return self._history.trouble if self._history.given_up else None

    def _notify(self, notice: Notice) -> None:
        """Queue a notice, but only the first for each lost file, since that names the cause."""
        if not (notice.lost and any(told.lost == notice.lost for told in self.notices)):
            self.notices.append(notice)

    def _take_lock(self, patience: float) -> None:
        try:
            self._lock = take_lock(self.folder, patience)
        except (OSError, sqlite3.Error) as error:
            self._lock_trouble = why_refused(error, self.folder / LOCK)
        else:
            self.second_copy = not self._lock
            self._lock_trouble = "another copy is using your data" if self.second_copy else None

    def _retry(self) -> None:
        if not self._lock:
            self._take_lock(0)
        if not self._why_read_only:
            self._history.retry()
        self.save_settings(self.settings)
