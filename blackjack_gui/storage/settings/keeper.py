"""Keeps the settings on the disk and backed up, or in memory for as long as they cannot be."""

import logging
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from ...counting.bankroll.bet_terms import BetTerms
from ...engine.errors import InputError
from ...engine.limits import Limits
from ...engine.venue import Pace
from ...trainer.counting.setup import CountSetup
from ..recovery.backed_up_file import BackedUpFile, NewerError
from ..recovery.faults import why_refused
from ..recovery.notices import Notice
from .toml_file import count_settings, read_settings, write_settings
from .values import Settings

_log = logging.getLogger(__name__)


class SettingsKeeper:
    def __init__(self, path: Path, tell: Callable[[Notice], None]) -> None:
        """Read the settings, but write nothing yet."""
        self.file = BackedUpFile(path, count_settings, tell)
        self.trouble: str | None = None  # why they are not being saved
        self.newer, self._opened = False, False
        self._stored = Settings()
        try:
            with suppress(OSError, InputError):
                self._stored = read_settings(path)
        except NewerError:
            self.newer = True
        self.settings = self._stored

    def save(self) -> None:
        """Write any changes. A file that has not been read is never written over."""
        try:
            if not self._opened:
                self._open()
            if self.settings != self._stored:
                write_settings(self.file.path, self.settings)
                self._stored = self.settings
                self._back_up()
            self.trouble = None
        except OSError as error:
            self.trouble = why_refused(error, self.file.path)
        except NewerError:
            self.newer = True

    def restore(self) -> None:
        self.file.accept()
        self._opened, self._stored = False, self.settings
        self.save()

    def _open(self) -> None:
        """Changes made before the file could be read are laid over what it says."""
        stored, before, now = self._read(), self._stored, self.settings
        self.settings, self._stored, self._opened = stored, stored, True
        if (
            not now.has_own_ramp
        ):  # one that was only fitted to the table is no choice of the player's
            now = now.with_ramp(before.count_setup.ramp, own=before.has_own_ramp)
        with suppress(InputError):  # limits that do not go with the stored ones
            self.settings = _laid_over(stored, before, now)

    def _read(self) -> Settings:
        try:
            stored = read_settings(self.file.path)
        except InputError as error:
            self.file.found_damaged(error)
        except FileNotFoundError:
            self.file.found_missing()
        else:
            self.file.offer_backup_if_larger(count_settings(self.file.path) or (0,))
            return stored
        return Settings()

    def _back_up(self) -> None:
        try:
            with self.file.backups.adding((len(vars(self.settings)),)) as partial:
                partial.write_bytes(self.file.path.read_bytes())
        except OSError as error:
            _log.warning("No backup was made: %s", error)


def _laid_over(stored: Any, before: Any, now: Any) -> Any:
    """Return `stored` with whatever differs between `before` and `now`, part by part."""
    if now == before:
        return stored
    if isinstance(now, Settings | CountSetup | Limits | Pace | BetTerms):
        parts = {
            key: _laid_over(vars(stored)[key], vars(before)[key], part)
            for key, part in vars(now).items()
        }
        return replace(stored, **parts)
    return {**stored, **now} if isinstance(now, Mapping) else now
