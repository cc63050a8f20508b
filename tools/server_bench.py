#!/usr/bin/env python3
"""The server's benchmarks, with the load, the server and PostgreSQL all on this machine's loopback.

    server_bench.py [load|history|failover]...

It exits 1 if a budget is missed. docs/performance.md explains each.
"""
import json
import os
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from cluster import BUILT, POSTGRES, Cluster, Programs, free_port, runs_sql

DEVICES = 5000
RATE = int(os.environ.get("NUMBERYARD_RATE", 5000))
# For each pupil.
HISTORY = 40

Figures = dict[str, Any]


def cpu_seconds(pids: list[int]) -> float:
    """With that of their children that have ended."""
    ticks = 0
    for pid in pids:
        try:
            ticks += sum(map(int, Path(f"/proc/{pid}/stat").read_text().rsplit(")", 1)[1].split()[11:15]))
        except OSError:
            pass
    return ticks / os.sysconf("SC_CLK_TCK")


def start_postgres(running: Programs) -> str:
    """With its defaults, and so with every commit flushed to the disk."""
    port = free_port()
    running.start("initdb", POSTGRES / "initdb", "--auth=trust", "--username=postgres", "--encoding=UTF8", "postgres").wait()
    del running.processes["initdb"]
    running.start("postgres", POSTGRES / "postgres", "-D", "postgres", "-h", "127.0.0.1", "-p", port, "-k", "")
    database = f"postgresql://postgres@127.0.0.1:{port}/postgres"
    running.wait_for("postgres", lambda: runs_sql(database, "SELECT 1"))
    return database


def invent(database: str, answers_each: int) -> None:
    subprocess.run([BUILT / "numberyard-load", "invent", database, str(DEVICES), str(answers_each)], check=True)
    # As it would have been, had they come over months.
    runs_sql(database, "VACUUM ANALYZE", "CHECKPOINT")


def play(running: Programs, database: str, port: int, seconds: int, traffic: str, rate: int = RATE,
         meanwhile: Callable[[], None] = lambda: None) -> Figures:
    command = [str(BUILT / "numberyard-load"), "play", database, f"127.0.0.1:{port}", str(rate), str(seconds), traffic]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as load:
        try:
            def spent_by(word: str) -> dict[str, float]:
                if not load.stdout or load.stdout.readline().strip() != word:
                    sys.exit("The load stopped early.")
                return {name: cpu_seconds(running.pids_of(name)) for name in running.processes} | {"load": cpu_seconds([load.pid])}

            before = spent_by("playing")
            meanwhile()
            after = spent_by("played")
            figures: Figures = json.loads(load.communicate()[0])
        finally:
            load.kill()
    figures["cost"] = {name: 1e6 * (after[name] - before[name]) / max(1, figures["acknowledged"]) for name in after}
    return figures


def is_whole(figures: Figures) -> bool:
    return bool(figures["acknowledged"] == figures["given"] and figures["lost"] == figures["doubled"] == 0)


def describe(title: str, figures: Figures) -> None:
    costs = ", ".join(f"{name} {cost:.0f}" for name, cost in figures["cost"].items())
    print(f"{title}: {figures['devices']} devices joined in {figures['joiningMs'] / 1000:.0f} s. "
          f"{figures['acknowledged']} of {figures['given']} answers acknowledged, "
          f"{1000 * figures['acknowledged'] / figures['playingMs']:.0f} a second; {figures['lost']} lost, {figures['doubled']} doubled.\n"
          f"  Waits: median {figures['medianMs']} ms, 99 % {figures['p99Ms']} ms, longest {figures['longestMs']} ms.\n"
          f"  CPU microseconds an answer: {costs}.", flush=True)


def on_one_server(running: Programs, database: str, title: str, traffic: str, seconds: int) -> Figures:
    port = free_port()
    running.start_server("server", database, port)
    figures = play(running, database, port, seconds, traffic)
    describe(title, figures)
    status = Path(f"/proc/{running.processes['server'].pid}/status").read_text()
    print(f"  The server's most memory: {int(status.split('VmHWM:')[1].split()[0]) // 1024} MB.", flush=True)
    running.kill("server")
    return figures


def load() -> bool:
    with Programs() as running:
        database = start_postgres(running)
        invent(database, HISTORY)
        figures = on_one_server(running, database, "One server", "all", 60)
        return is_whole(figures) and figures["p99Ms"] <= 250


def history() -> bool:
    costs = []
    for times in (1, 10):
        with Programs() as running:
            database = start_postgres(running)
            invent(database, times * HISTORY)
            figures = on_one_server(running, database, f"After {times * HISTORY * DEVICES} answers", "all", 30)
            costs.append(figures["cost"]["server"] + figures["cost"]["postgres"])
            if not is_whole(figures):
                return False
    print(f"Ten times the history costs {costs[1] / costs[0]:.2f} times as much for each new answer.")
    return bool(costs[1] <= 1.1 * costs[0])


def failover() -> bool:
    deaths = {"The primary": 15, "A server": 75}
    with Programs() as running:
        cluster = Cluster(running)
        invent(cluster.database, HISTORY)
        cluster.start_servers()

        def kill_both() -> None:
            start = time.monotonic()
            for second, name in zip(deaths.values(), (cluster.primary(), "server-1")):
                time.sleep(max(0, start + second - time.monotonic()))
                running.kill(name)

        figures = play(running, cluster.database, cluster.device_port, 120, "all", meanwhile=kill_both)
    describe("Two servers on three nodes", figures)
    # Until the last device had had an answer from that second acknowledged.
    waits = {what: max(figures["longestBySecond"][second - 2:second + 2]) / 1000 for what, second in deaths.items()}
    for what, wait in waits.items():
        print(f"  {what} was killed, and every device was being served again within {wait:.0f} s.")
    return is_whole(figures) and max(waits.values()) <= 60


def main() -> None:
    parts = {part.__name__: part for part in (load, history, failover)}
    if not set(sys.argv[1:]) <= parts.keys():
        sys.exit(__doc__)
    missed = [name for name in sys.argv[1:] or parts if not parts[name]()]
    sys.exit(f"Out of budget: {', '.join(missed)}." if missed else 0)


if __name__ == "__main__":
    main()
