#!/usr/bin/env python3
"""Run a lesson over a bad network, and check that no answer is lost or doubled. It needs root, and Linux.

    room_faults.py [TABLETS]

The board and each tablet are the whole app, in network namespaces that this makes and that reach nothing else.
They are joined by a switch written here, which drops and delays real packets, since not every kernel has netem.
"""

import collections
import contextlib
import fcntl
import json
import os
import random
import select
import sqlite3
import struct
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path

BENCH = Path(__file__).resolve().parent.parent / "build" / "bin" / "numberyard-bench"
# Each way.
LOSS = 0.1
DELAY_S = 0.2
# Longer than a link waits for a sign of life.
PARTITION_S = 20
PATIENCE_S = 240
TUNSETIFF, IFF_TAP_NO_PI = 0x400454CA, 0x1002
HOSTS = {"board": "10.77.0.1", "left": "10.77.0.2", "right": "10.77.0.3"}


def namespace_of(host: str) -> str:
    return f"numberyard-{os.getpid()}-{host}"


def ip(*words: str) -> None:
    subprocess.run(["ip", *words], check=True)


def give_address(host: str, address: str) -> None:
    ip("-n", namespace_of(host), "address", "flush", "dev", host)
    ip("-n", namespace_of(host), "address", "add", f"{address}/24", "broadcast", "+", "dev", host)


class Switch(threading.Thread):
    """Passes each host's frames to the others, late or not at all."""

    def __init__(self) -> None:
        super().__init__(daemon=True)
        self.taps: dict[int, str] = {}
        self.cut_off: set[str] = set()
        self.passed = self.dropped = 0

    def plug_in(self, host: str) -> None:
        tap = os.open("/dev/net/tun", os.O_RDWR)
        fcntl.ioctl(tap, TUNSETIFF, struct.pack("16sH", host.encode(), IFF_TAP_NO_PI))
        ip("link", "set", "dev", host, "netns", namespace_of(host))
        ip("-n", namespace_of(host), "link", "set", "dev", host, "up")
        give_address(host, HOSTS[host])
        self.taps[tap] = host

    def run(self) -> None:
        chance = random.Random(1)
        flying: collections.deque[tuple[float, int, bytes]] = collections.deque()
        with contextlib.suppress(OSError):
            while True:
                wait = max(0.0, flying[0][0] - time.monotonic()) if flying else 1.0
                for tap in select.select(list(self.taps), [], [], wait)[0]:
                    frame = os.read(tap, 65536)
                    if chance.random() < LOSS:
                        self.dropped += 1
                    else:
                        self.passed += 1
                        flying.append((time.monotonic() + DELAY_S, tap, frame))
                while flying and flying[0][0] <= time.monotonic():
                    _, source, frame = flying.popleft()
                    for tap, host in self.taps.items():
                        if tap != source and not self.cut_off & {host, self.taps[source]}:
                            os.write(tap, frame)


@contextlib.contextmanager
def network() -> Iterator[Switch]:
    with contextlib.ExitStack() as cleanup:
        switch = Switch()
        for host in HOSTS:
            ip("netns", "add", namespace_of(host))
            cleanup.callback(ip, "netns", "delete", namespace_of(host))
            switch.plug_in(host)
        switch.start()
        yield switch


class Lesson:
    """The processes, each of which appends what it prints to a file of its name."""

    def __init__(self, folder: Path, tablets: int) -> None:
        self.folder, self.tablets = folder, tablets
        self.running: dict[str, subprocess.Popen[bytes]] = {}
        self.playing = folder / "playing"

    def start(self, name: str, host: str, mode: str, *arguments: str) -> None:
        environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "XDG_RUNTIME_DIR": str(self.folder)}
        command = ["ip", "netns", "exec", namespace_of(host), str(BENCH), mode, str(self.folder / name), *arguments]
        with open(self.folder / f"{name}.txt", "ab") as printed:
            self.running[name] = subprocess.Popen(command, stdout=printed, env=environment)

    def start_board(self) -> None:
        self.start("board", "board", "--board", str(self.tablets))

    def start_tablet(self, place: int) -> None:
        host = "left" if place % 2 == 0 else "right"
        self.start(f"tablet-{place}", host, "--tablet", self.printed("board")[0], str(place), str(self.playing))

    def kill(self, name: str) -> None:
        process = self.running.pop(name)
        process.kill()
        process.wait()

    def printed(self, name: str) -> list[str]:
        return (self.folder / f"{name}.txt").read_text().split()

    def given(self) -> set[str]:
        return {mark for place in range(self.tablets) for mark in self.printed(f"tablet-{place}")}

    def held_by(self, name: str) -> list[str]:
        with contextlib.closing(sqlite3.connect(next((self.folder / name).glob("*/records.sqlite")), 60)) as records:
            return [json.loads(body)["given"] for (body,) in records.execute("SELECT body FROM events WHERE type = 'answer'")]

    def catch_up(self, what: str) -> None:
        given = self.given()
        await_that(what, lambda: given <= set(self.held_by("board")))


def await_that(what: str, holds: Callable[[], bool]) -> None:
    began = time.monotonic()
    while not holds():
        if time.monotonic() - began > PATIENCE_S:
            sys.exit(f"FAILED: {what}, within {PATIENCE_S} s")
        time.sleep(0.5)
    print(f"{time.monotonic() - began:5.0f} s  {what}", flush=True)


def live_through(lesson: Lesson, switch: Switch) -> bool:
    lesson.playing.touch()
    lesson.start_board()
    await_that("the room is open", lambda: bool(lesson.printed("board")))
    places = range(lesson.tablets)
    for place in places:
        lesson.start_tablet(place)
    await_that("every tablet has joined", lambda: all(lesson.printed(f"tablet-{place}") for place in places))

    switch.cut_off.add("right")
    lesson.kill("tablet-0")
    time.sleep(PARTITION_S / 2)
    lesson.kill("tablet-1")
    for place in (0, 1):
        lesson.start_tablet(place)
    time.sleep(PARTITION_S / 2)
    switch.cut_off.clear()
    lesson.catch_up("the board has caught up after a partition and two killed tablets")

    lesson.kill("board")
    time.sleep(3)
    give_address("board", "10.77.0.50")
    lesson.start_board()
    lesson.catch_up("it has caught up after being killed, and coming back at another address")

    give_address("board", "10.77.0.60")
    time.sleep(3)
    lesson.playing.unlink()
    time.sleep(2)
    lesson.catch_up("it has caught up after its address changed under it")

    held = lesson.held_by("board")
    given = lesson.given().union(*(lesson.held_by(f"tablet-{place}") for place in places))
    lost, doubled = len(given - set(held)), len(held) - len(set(held))
    print(f"Packets dropped: {switch.dropped} of {switch.dropped + switch.passed}.")
    print(f"Answers given: {len(given)}. Lost: {lost}. Doubled: {doubled}.")
    return lost == doubled == 0 and all(process.poll() is None for process in lesson.running.values())


def main() -> int:
    if "NUMBERYARD_ISOLATED" not in os.environ:
        # So that even the switch's ports begin outside the machine's own network.
        os.environ["NUMBERYARD_ISOLATED"] = "1"
        os.execvp("unshare", ["unshare", "--net", sys.executable, *sys.argv])
    with tempfile.TemporaryDirectory() as folder, network() as switch:
        lesson = Lesson(Path(folder), int(sys.argv[1]) if len(sys.argv) > 1 else 30)
        try:
            return 0 if live_through(lesson, switch) else 1
        finally:
            for name in list(lesson.running):
                lesson.kill(name)


if __name__ == "__main__":
    sys.exit(main())
