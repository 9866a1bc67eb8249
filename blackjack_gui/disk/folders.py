"""Finds the program's folders on this computer."""

import os
from pathlib import Path

import platformdirs

_APP = "BlackjackTrainer"


def data_folder() -> Path:
    chosen = os.environ.get("BLACKJACK_TRAINER_HOME")
    return Path(chosen or platformdirs.user_data_dir(_APP, appauthor=False)).expanduser().absolute()


def cache_folder() -> Path:
    chosen = os.environ.get("BLACKJACK_TRAINER_CACHE")
    return Path(chosen or platformdirs.user_cache_dir(_APP, appauthor=False)).expanduser()


def export_folder() -> Path:
    documents = Path(platformdirs.user_documents_dir())
    portable = "BLACKJACK_TRAINER_HOME" in os.environ
    return data_folder() / "exports" if portable or not documents.is_dir() else documents
