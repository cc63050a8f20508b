#!/usr/bin/env python3
"""Measure the optimised build against its budgets, on a private X server with no GPU.

    bench.py                    everything
    bench.py launch             the launch alone, beside GCompris's
    bench.py WxH [PART]         the frames, or one part, at that size
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import measure

TOOLS = Path(__file__).resolve().parent
PROGRAMS = TOOLS.parent / "build" / "bin"
NUMBERYARD = ["--", str(PROGRAMS / "numberyard")]
# Its settings turn off downloads and the first-run questions, so that it too goes straight to its menu.
GCOMPRIS = ["--home-template", str(TOOLS / "gcompris-home"), "--", "/usr/games/gcompris-qt", "--software-renderer"]
MIB_TO_MB = 1.048576


def launch(program: list[str]) -> measure.Figures:
    command = [sys.executable, measure.__file__, "--runs", "1", *program]
    figures: measure.Figures = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)["median"]
    return figures


def launch_is_in_budget() -> bool:
    # In turns, so that a busy spell on the machine falls on both.
    runs = [(launch(NUMBERYARD), launch(GCOMPRIS)) for _ in range(5)]

    def medians(figure: str, scale: float = 1) -> tuple[float, float]:
        ours, theirs = (scale * statistics.median(run[side][figure] for run in runs) for side in (0, 1))
        return ours, theirs

    cpu, memory, idle = medians("settled_cpu_s"), medians("peak_rss_mib", MIB_TO_MB), medians("idle_cpu_percent")
    rows = [
        ("CPU to reach home, s", cpu, 0.2 * cpu[1]),
        ("peak memory (RSS), MB", memory, 0.6 * memory[1]),
        ("CPU while untouched, %", idle, 0.5),
    ]
    print(f"{'First launch, median of 5':<26}{'Numberyard':>10}{'GCompris':>10}{'at most':>10}")
    for name, (ours, theirs), most in rows:
        print(f"{name:<26}{ours:10.2f}{theirs:10.2f}{most:10.2f}{'' if ours <= most else '  OVER BUDGET'}", flush=True)
    return all(ours <= most for _, (ours, _), most in rows)


def part_is_in_budget(size: str, *part: str) -> bool:
    with tempfile.TemporaryDirectory() as name, measure.private_display(Path(name), size) as (display, _, _):
        environment = os.environ | {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb", "XDG_RUNTIME_DIR": name}
        return subprocess.run([str(PROGRAMS / "numberyard-bench"), size, *part], env=environment).returncode == 0


def is_in_budget(arguments: list[str]) -> bool:
    if arguments == ["launch"]:
        return launch_is_in_budget()
    if arguments:
        return part_is_in_budget(arguments[0], *(arguments[1:] or ["frames"]))
    parts = [["1920x1080"], ["3840x2160", "frames"], ["1920x1080", "uploads"]]
    return all([launch_is_in_budget(), *(part_is_in_budget(*part) for part in parts)])


if __name__ == "__main__":
    sys.exit(0 if is_in_budget(sys.argv[1:]) else 1)
