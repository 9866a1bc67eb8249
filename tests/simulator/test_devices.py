from importlib.util import find_spec

import pytest

from blackjack_gui.engine.errors import InputError
from blackjack_gui.engine.rules import Rules
from blackjack_gui.simulator import devices
from blackjack_gui.simulator import kernels as k
from blackjack_gui.simulator.simulation import Simulation
from blackjack_gui.solver.solve import Problem, Solver


class Faulty:
    def __init__(self, place, error):
        self.place, self.error = place, error

    def play(self, *work):
        for sums in devices.Processor(1).play(*work):
            sums[self.place] += self.error
            yield sums


def test_a_device_must_agree_with_the_processor_before_it_is_used():
    plan = Solver(Problem(Rules())).plan()
    assert next(Simulation(plan, 1, Faulty(k.WINS, 0)).edge(0.01)).rounds
    for place in (k.WINS, k.LUCKLESS + k.PROFIT):
        with pytest.raises(InputError, match="differ from the processor's"):
            Simulation(plan, 1, Faulty(place, 1))


@pytest.mark.parametrize(("installed", "missing"), [(False, "extra"), (True, "NVIDIA card")])
def test_what_cuda_lacks_is_named(installed, missing, monkeypatch):
    monkeypatch.setattr(devices, "find_spec", lambda name: installed and find_spec("numba"))
    monkeypatch.setattr(devices.jit.cuda(), "is_available", lambda: False)
    with pytest.raises(InputError, match=missing):
        devices.check_for_card()
