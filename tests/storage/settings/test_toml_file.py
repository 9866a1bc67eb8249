"""Both fixtures hold the same settings, each in its own format."""

import shutil
from dataclasses import replace
from datetime import date
from pathlib import Path
from unittest.mock import Mock

import pytest

from blackjack_gui.counting.conventions import Conventions, Resolution, Rounding
from blackjack_gui.counting.leaving import Leaving
from blackjack_gui.counting.ramp import parse_ramp
from blackjack_gui.engine.errors import InputError
from blackjack_gui.engine.limits import Limits
from blackjack_gui.engine.venue import Pace
from blackjack_gui.storage.settings import keeper
from blackjack_gui.storage.settings.toml_file import FORMAT, read_settings, write_settings
from blackjack_gui.storage.settings.values import Settings
from blackjack_gui.storage.store import Store
from blackjack_gui.trainer.counting.setup import CountSetup
from tests.playing import changed

FIXTURES = Path(__file__).parents[2] / "fixtures"


@pytest.mark.parametrize("number", range(1, FORMAT + 1))
def test_every_format_opens_whole_and_is_still_whole_once_saved(home, number):
    shutil.copytree(FIXTURES / f"settings-{number}", home)
    shutil.copy(home / "settings.toml", home / "settings.backup.toml")
    for volume in 5, 10:
        store = Store(home)
        settings, setup = store.settings, store.settings.count_setup
        assert not store.notices
        assert (settings.mode, settings.trip_hours, settings.has_own_ramp) == ("after", 6, True)
        assert (settings.limits, settings.pace) == (Limits(25, 2000), Pace(3, 95))
        assert (setup.system.name, setup.resolution, setup.unit) == ("zen", "half", 2500)
        assert setup.ramp.steps == ((0, 1), (3, 2.5), (6, 8))
        indices = [(each.cell.short, each.play, each.index) for each in setup.indices]
        assert indices == [("Insurance", "insure", 5), ("Hard 16 v 10", "stand", 0)]
        assert {name: ramp.steps for name, ramp in settings.other_ramps.items()} == {
            "ko": ((-4, 0), (0, 5)),
            "-1,1,1,1,2,1,0,0,-1,-1": ((0, 1), (3, 5)),
        }
        store.save_settings(replace(settings, volume=volume))
        store.close()


@pytest.mark.parametrize(
    "text",
    [
        "format = 1\nramp = 4",
        "format = 1\ncount_indices = '-3'",
        "format = 1\ncount_indices = 'own'\nown_indices = 'hard 16'",
        "format = 1\nbet_unit = 2.5",
        "format = 2\nlimits = 5",
        "format = 2\n[pace]\nspeed = 3",
        "format = 2\n[count_setup]\nsystem = 3",
        "format = 2\n[other_ramps]\nzen = [1, 2]",
        "format = 2\nmode = 3",
        "format = 2\n[count_setup]\nace_side_count = 'two'",
        "format = 2\n[count_setup]\nleave_at = 'best'",
    ],
)
def test_a_setting_of_the_wrong_shape_is_refused(tmp_path, text):
    (tmp_path / "settings.toml").write_text(text)
    with pytest.raises(InputError):
        read_settings(tmp_path / "settings.toml")


def test_conventions_spots_and_leaving_are_kept(tmp_path):
    own = Conventions(Resolution.QUARTER, Rounding.TRUNCATE, -2.5, 2)
    setup = CountSetup(conventions=own, ramp=parse_ramp("0=1,2=2x3"), leaving=Leaving(0, 0))
    write_settings(tmp_path / "settings.toml", Settings(count_setup=setup))
    assert read_settings(tmp_path / "settings.toml").count_setup == setup


def test_a_part_that_a_table_of_settings_leaves_out_takes_its_default(tmp_path):
    text = "format = 2\n[count_setup]\nunit = 25\n[limits]\nmin_bet = 10"
    (tmp_path / "settings.toml").write_text(text)
    expected = changed(Settings(), bet_unit=25, min_bet=10)
    assert read_settings(tmp_path / "settings.toml") == expected


def test_a_file_of_format_1_is_copied_before_it_is_replaced(home):
    shutil.copytree(FIXTURES / "settings-1", home)
    old, store = (home / "settings.toml").read_text(), Store(home)
    for volume in 5, 10:
        store.save_settings(replace(store.settings, volume=volume))
    assert [path.read_text() for path in home.glob("settings.format-1-*")] == [old]


def test_a_change_made_before_the_file_can_be_read_leaves_its_other_parts(home, monkeypatch):
    shutil.copytree(FIXTURES / "settings-2", home)
    stored = read_settings(home / "settings.toml")
    with monkeypatch.context() as locked:
        locked.setattr(keeper, "read_settings", Mock(side_effect=PermissionError))
        store = Store(home)
        fitted = store.settings.with_ramp(parse_ramp("0=1,2=3"), own=False)
        store.save_settings(changed(fitted, bet_unit=50, max_bet=900))
    store.save_settings(store.settings)
    assert read_settings(home / "settings.toml") == changed(stored, bet_unit=50, max_bet=900)


def test_a_tiny_bet_and_a_trips_date_are_read_back(tmp_path):
    settings = changed(Settings(), ramp="0=0.00001,2=4", trip_date=date(2031, 2, 3))
    write_settings(tmp_path / "settings.toml", settings)
    assert read_settings(tmp_path / "settings.toml") == settings
