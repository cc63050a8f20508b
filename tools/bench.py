#!/usr/bin/env python3
"""Measure the optimised build against its budgets, on a private X server with no GPU.

    bench.py                    everything
    bench.py launch             the launch alone, beside GCompris's
    bench.py WxH [PART]         the frames, or one part, at that size
    bench.py beside DIR         the launch, the openings and four scenes, in turns with the programs in DIR
"""

import contextlib
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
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


def launch_is_in_budget(*others: Path) -> bool:
    # In turns, so that a busy spell on the machine falls on all.
    programs = [NUMBERYARD, GCOMPRIS, *(["--", str(other / "numberyard")] for other in others)]
    runs = [[launch(program) for program in programs] for _ in range(5)]

    def medians(figure: str, scale: float = 1) -> list[float]:
        return [scale * statistics.median(run[side][figure] for run in runs) for side in range(len(programs))]

    cpu, memory, idle = medians("settled_cpu_s"), medians("peak_rss_mib", MIB_TO_MB), medians("idle_cpu_percent")
    rows = [
        ("CPU to reach home, s", cpu, 0.12 * cpu[1]),
        ("peak memory (RSS), MB", memory, 0.6 * memory[1]),
        ("CPU while untouched, %", idle, 0.5),
    ]
    heads = ["Numberyard", "GCompris", *("other" for _ in others), "at most"]
    print(f"{'First launch, median of 5':<26}" + "".join(f"{head:>10}" for head in heads))
    return all([verdict(name, [*figures, most], figures[0] <= most) for name, figures, most in rows])


def verdict(name: str, figures: list[float], is_met: bool) -> bool:
    print(f"{name:<26}" + "".join(f"{each:10.2f}" for each in figures) + ("" if is_met else "  OVER BUDGET"), flush=True)
    return is_met


@contextlib.contextmanager
def environment_for(size: str) -> Iterator[dict[str, str]]:
    with tempfile.TemporaryDirectory() as name, measure.private_display(Path(name), size) as (display, _, _):
        yield os.environ | {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb", "XDG_RUNTIME_DIR": name}


def part_is_in_budget(size: str, *part: str) -> bool:
    with environment_for(size) as environment:
        return subprocess.run([str(PROGRAMS / "numberyard-bench"), size, *part], env=environment).returncode == 0


def rows_of(programs: Path, size: str, part: str) -> dict[str, list[float]]:
    """The figures of each row of that part's table, by the row's name."""
    with environment_for(size) as environment:
        command = [str(programs / "numberyard-bench"), size, part]
        table = subprocess.run(command, env=environment, capture_output=True, text=True).stdout
    rows = re.findall(r"^(\w+)((?: +[\d.]+)+)", table, re.MULTILINE)
    return {name: [float(figure) for figure in figures.split()] for name, figures in rows}


def is_ahead_of(other: Path) -> bool:
    met = [launch_is_in_budget(other)]
    print(f"\n{'ms':<26}{'this':>10}{'other':>10}{'share':>10}")

    def compare(name: str, ours: float, theirs: float, most: float) -> None:
        met.append(verdict(name, [ours, theirs, ours / theirs], ours <= most * theirs))

    ours, theirs = (rows_of(programs, "1920x1080", "opening") for programs in (PROGRAMS, other))
    for game, figures in theirs.items():
        for place, state in enumerate(["new", "saved"]):
            compare(f"opening {game}, {state}", ours[game][place], figures[place], 0.5)
    for size, percent, column in [("1920x1080", 99, 3), ("3840x2160", 95, 2)]:
        for scene in ["sprint", "lanes", "beams", "rain"]:
            ours, theirs = (rows_of(programs, size, scene) for programs in (PROGRAMS, other))
            compare(f"{scene} {size}, {percent} %", ours[scene][column], theirs[scene][column], 0.6)
    return all(met)


def is_in_budget(arguments: list[str]) -> bool:
    if arguments == ["launch"]:
        return launch_is_in_budget()
    if len(arguments) == 2 and arguments[0] == "beside":
        return is_ahead_of(Path(arguments[1]))
    if arguments:
        return part_is_in_budget(arguments[0], *(arguments[1:] or ["frames"]))
    parts = [["1920x1080"], ["3840x2160", "frames"], ["1920x1080", "uploads"]]
    return all([launch_is_in_budget(), *(part_is_in_budget(*part) for part in parts)])


if __name__ == "__main__":
    sys.exit(0 if is_in_budget(sys.argv[1:]) else 1)
