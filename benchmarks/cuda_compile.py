"""What can be known of the CUDA kernels without a card. Needs the `cuda` extra.

It compiles each kernel to PTX, assembles that with `ptxas`, and then plays some shoes under numba's
simulator, which must give the processor's totals.
"""

import os
import subprocess
import sys
import tempfile
import warnings
from importlib.metadata import files
from itertools import product
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import numpy as np

from blackjack_gui.counting.faults import Faults
from blackjack_gui.counting.ramp import parse_ramp
from blackjack_gui.engine.rules import Rules
from blackjack_gui.queries.typed_counter import TypedCounter
from blackjack_gui.simulator import kernels as k
from blackjack_gui.simulator.counters import counted_pages, with_faults, with_spots_and_leaving
from blackjack_gui.simulator.devices import check_against_processor, check_logs
from blackjack_gui.simulator.packed.machine import build_machine
from blackjack_gui.simulator.simulation import Simulation
from blackjack_gui.solver.solve import Problem, Solver

CAPABILITIES = [(7, 5), (8, 6), (9, 0)]
TABLES = [
    (Rules(), 1),
    (Rules(decks=1, cut_card=52), 7),
    (Rules(decks=2, dealer_peeks=False, blackjack_takes="busted_plus_one", free_bets=True), 2),
    (Rules(decks="infinite", spanish_deck=True, spanish_bonuses=True, dealer_22_pushes=True), 1),
]
# The simulator takes milliseconds over a card, and the packed kernel's check deals 512 shoes.
SHORT_SHOES = [
    Rules(decks=1, spanish_deck=True, spanish_bonuses=True, cut_card=48),
    Rules(cut_card=10),
]


def assemble():
    from numba.cuda.typing.typeof import typeof

    from blackjack_gui.simulator import cuda as card
    from blackjack_gui.simulator.packed import cuda_kernels

    (ptxas,) = (f.locate() for f in files("nvidia-cuda-nvcc-cu12") if f.stem == "ptxas")
    records = (np.zeros(1, dtype) for dtype in (k.GAME, k.MOVE, k.SHOE, k.SCHEDULE))
    signature = tuple(map(typeof, (*records, 0, np.zeros((1, 1)))))
    games, shoes, pages, logs = (
        np.zeros(*each) for each in ((1, k.GAME), (1, k.SHOE), ((1, 1), k.MOVE), ((1, 1), k.ROUND))
    )
    logging = tuple(map(typeof, (games, pages, shoes, np.uint64(0), 0, 0, logs)))
    machine, one = build_machine(Solver(Problem(Rules())).plan()), np.int32(1)
    full, generators = cuda_kernels.packed_counts(Rules().shoe_counts), np.zeros((1, 1), np.uint32)
    packed = machine, full, np.uint32(1), one, one, generators, one, np.zeros((1, 1), np.int64)
    entries = [
        (card.play_streams.py_func, signature),
        (card.log_streams.py_func, logging),
        (cuda_kernels.play.py_func, tuple(map(typeof, packed))),
    ]
    for (entry, types), (major, minor) in product(entries, CAPABILITIES):
        # Numba asks the card what to compile the kernel's parts for.
        stand_in = SimpleNamespace(compute_capability=(major, minor))
        with patch("numba.cuda.dispatcher.get_current_device", return_value=stand_in):
            ptx, _ = card.cuda.compile_ptx(entry, types, cc=(major, minor))
        with tempfile.TemporaryDirectory() as folder:
            (Path(folder) / "play.ptx").write_text(ptx)
            command = [ptxas, "-v", f"-arch=sm_{major}{minor}", "play.ptx"]
            said = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True)
        usage = (line for line in said.stderr.splitlines() if "spill" in line or "regist" in line)
        used = "; ".join(line.split(":")[-1].strip() for line in usage)
        print(f"{entry.__name__}, sm_{major}{minor}: {used}", flush=True)


def simulate():
    from blackjack_gui.simulator.cuda import CudaDevice
    from blackjack_gui.simulator.packed.cuda import CudaPackedSimulation

    warnings.filterwarnings("ignore", "overflow")  # the kernels' arithmetic is meant to wrap
    for rules, players in TABLES:
        simulation = Simulation(Solver(Problem(rules)).plan(), 1, players=players)
        check_against_processor(CudaDevice(), simulation.tables, simulation.schedule(forking=True))
        print(f"the simulated card agrees: {rules.summary()}, {players} at the table", flush=True)
    for rules in SHORT_SHOES:
        CudaPackedSimulation(Solver(Problem(rules)).plan(), 1)  # which checks itself
        print(f"the simulated card agrees on the plain average: {rules.summary()}", flush=True)
    solver = Solver(Problem(rules := Rules(decks=2, surrender="early")))
    typed = TypedCounter("red-7", "all", ace_side_count=1, leave_at=-7)
    counter = typed.at(rules).with_spots_of(parse_ramp("-3=1,-2=2x1,1=3x1"))
    pages = with_spots_and_leaving(counted_pages(solver.plan(), solver.chart, counter, 2), counter)
    faults = Faults(slips_per_deck=1, slip_size=2, tray_deviation=0.2)
    check_logs(CudaDevice(), with_faults(pages, faults), rules.cut_card)
    print(f"the simulated card agrees on a counter's rounds: {rules.summary()}")


if __name__ == "__main__":
    if os.environ.get("NUMBA_ENABLE_CUDASIM"):
        simulate()
    else:
        assemble()
        simulated = os.environ | {"NUMBA_ENABLE_CUDASIM": "1"}
        sys.exit(subprocess.run([sys.executable, __file__], env=simulated).returncode)
