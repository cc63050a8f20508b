#!/usr/bin/env python3
"""Measure the optimised build against its budgets, on a private X server with no GPU.

    bench.py [WxH [SCENE]]      the size, and a single scene, for the frame times
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import measure

PROGRAMS = Path(__file__).resolve().parent.parent / "build" / "bin"
MIB_TO_MB = 1.048576


def launch_is_in_budget() -> bool:
    command = [sys.executable, measure.__file__, "--runs", "5", "--", str(PROGRAMS / "numberyard")]
    median = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)["median"]
    rows = [
        ("CPU to reach home, s", median["settled_cpu_s"], 0.45),
        ("peak memory (RSS), MB", median["peak_rss_mib"] * MIB_TO_MB, 100),
        ("CPU while untouched, %", median["idle_cpu_percent"], 0),
    ]
    print("First launch at 1920x1080 with default options, median of 5")
    for name, value, most in rows:
        print(f"{name:<24}{value:8.2f}   at most {most}{'' if value <= most else '  OVER BUDGET'}")
    print(flush=True)
    return all(value <= most for _, value, most in rows)


def frames_are_in_budget(arguments: list[str]) -> bool:
    size = arguments[0] if arguments else "1920x1080"
    with tempfile.TemporaryDirectory() as name, measure.private_display(Path(name), size) as (display, _, _):
        environment = os.environ | {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb", "XDG_RUNTIME_DIR": name}
        return subprocess.run([str(PROGRAMS / "numberyard-bench"), *arguments], env=environment).returncode == 0


if __name__ == "__main__":
    results = [launch_is_in_budget(), frames_are_in_budget(sys.argv[1:])]
    sys.exit(0 if all(results) else 1)
