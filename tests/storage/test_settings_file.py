"""Both fixtures hold the same settings, each in its own format."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from blackjack_gui.engine.errors import InputError
from blackjack_gui.engine.limits import Limits
from blackjack_gui.engine.venue import Pace
from blackjack_gui.storage.settings.toml_file import FORMAT, read_settings
from blackjack_gui.storage.store import Store

FIXTURES = Path(__file__).parents[1] / "fixtures"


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
        "format = 2\n[count_setup]\nsystem = 'zen'",
        "format = 2\n[other_ramps]\nzen = [1, 2]",
        "format = 2\nmode = 3",
    ],
)
def test_a_setting_of_the_wrong_shape_is_refused(tmp_path, text):
    (tmp_path / "settings.toml").write_text(text)
    with pytest.raises(InputError):
        read_settings(tmp_path / "settings.toml")
